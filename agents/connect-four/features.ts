import { Board } from '../../engine/connect-four/board.js';
import { columnHeight, hasDisc, winsAt } from '../../engine/connect-four/game.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { FeatureLayout, Features } from '../neural/features.js';

/** Each part is there twice: for the mover, and then for the opponent. */
const enum Side {
  Discs = 0,
  /** By row: empty cells that would complete a line. Who gets to fill one turns on its row. */
  Threats = 42,
  /** Whether one such cell can be played now, and whether two can. */
  OpenThreats = 48,
  MovesFirst = 50,
  Length = 51,
}

const enum Drop {
  Column = 0,
  Row = 7,
  /** For the mover and then the opponent: whether this cell completes a line, and each of the two above it. */
  Completes = 13,
  Length = 19,
}

const CELLS_JUDGED = 3;
const LAYOUT: FeatureLayout = {
  name: 'connect-four',
  version: 1,
  positionSize: 2 * Side.Length,
  moveSize: Drop.Length,
};

function describeSide(state: Struct, player: number, out: Float32Array, at: number): void {
  let open = 0;
  for (let column = 0; column < Board.Columns; column++) {
    const height = columnHeight(state, column);
    for (let row = 0; row < height; row++) {
      if (hasDisc(state, player, column, row)) out[at + Side.Discs + row * Board.Columns + column] = 1;
    }
    for (let row = height; row < Board.Rows; row++) {
      if (!winsAt(state, player, column, row - height)) continue;
      out[at + Side.Threats + row]++;
      if (row === height) out[at + Side.OpenThreats + Math.min(1, open++)] = 1;
    }
  }
  out[at + Side.MovesFirst] = 1 - player;
}

export function connectFourFeatures(rules: Rules): Features {
  return {
    layout: LAYOUT,
    position(state: Struct, mover: number, out: Float32Array): void {
      describeSide(state, mover, out, 0);
      describeSide(state, 1 - mover, out, Side.Length);
    },
    moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void {
      const mover = rules.actor(state);
      for (let index = 0; index < count; index++) {
        const column = moves[index];
        const at = index * Drop.Length;
        out[at + Drop.Column + column] = 1;
        out[at + Drop.Row + columnHeight(state, column)] = 1;
        for (let above = 0; above < CELLS_JUDGED; above++) {
          out[at + Drop.Completes + above] = Number(winsAt(state, mover, column, above));
          out[at + Drop.Completes + CELLS_JUDGED + above] = Number(winsAt(state, 1 - mover, column, above));
        }
      }
    },
  };
}
