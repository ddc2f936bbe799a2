// Connect Four on 7 columns by 6 rows: no chance and nothing hidden. A move is a column, from 0.
import type { Random } from '../core/random.js';
import { GAME_OVER, type GameDefinition, type Observer, type Rules, type Struct } from '../core/rules.js';
import { Board, hasFour, highBit, lowBit } from './board.js';

const enum Field {
  /** One word a player, as are `High`. */
  Low = 0,
  High = 2,
  /** Four bits a column. */
  Heights = 4,
  Discs = 5,
  Winner = 6,
  Size = 7,
}

const NOBODY = -1;

function heightOf(heights: number, column: number): number {
  return (heights >> (column * 4)) & 15;
}

/** Whether a disc of `player` dropped in this open column would make four in a line. */
export function winsAt(state: Struct, player: number, column: number, rowsAbove: number = 0): boolean {
  const row = heightOf(state[Field.Heights], column) + rowsAbove;
  if (row >= Board.Rows) return false;
  return hasFour(state[Field.Low + player] | lowBit(column, row), state[Field.High + player] | highBit(column, row));
}

export function columnHeight(state: Struct, column: number): number {
  return heightOf(state[Field.Heights], column);
}

export function hasDisc(state: Struct, player: number, column: number, row: number): boolean {
  return (
    ((state[Field.Low + player] & lowBit(column, row)) | (state[Field.High + player] & highBit(column, row))) !== 0
  );
}

function cellText(state: Struct, column: number, row: number): string {
  return hasDisc(state, 0, column, row) ? 'x' : hasDisc(state, 1, column, row) ? 'o' : '.';
}

class ConnectFour implements Rules {
  readonly name: string = 'connect-four';
  readonly players: number = 2;
  readonly size: number = Field.Size;
  readonly maxMoves: number = Board.Columns;
  readonly hiddenInformation: boolean = false;

  setUp(state: Struct): void {
    state.fill(0);
    state[Field.Winner] = NOBODY;
  }

  actor(state: Struct): number {
    const discs = state[Field.Discs];
    return state[Field.Winner] !== NOBODY || discs === Board.Cells ? GAME_OVER : discs & 1;
  }

  legalMoves(state: Struct, moves: Int32Array): number {
    let count = 0;
    for (let column = 0; column < Board.Columns; column++) {
      if (heightOf(state[Field.Heights], column) < Board.Rows) moves[count++] = column;
    }
    return count;
  }

  step(state: Struct, column: number, observer?: Observer): void {
    const player = state[Field.Discs]++ & 1;
    const row = heightOf(state[Field.Heights], column);
    state[Field.Heights] += 1 << (column * 4);
    state[Field.Low + player] |= lowBit(column, row);
    state[Field.High + player] |= highBit(column, row);
    const won = hasFour(state[Field.Low + player], state[Field.High + player]);
    if (won) state[Field.Winner] = player;
    observer?.({ kind: 'drop', player, text: `p${player + 1} plays column ${column + 1}${won ? ' and wins' : ''}.` });
  }

  playOut(state: Struct, random: Random): void {
    if (state[Field.Winner] !== NOBODY) return;
    let heights = state[Field.Heights];
    let discs = state[Field.Discs];
    while (discs < Board.Cells) {
      // Drawing again on a full column is uniform, and quicker than listing the open ones.
      const column = random.below(Board.Columns);
      const row = heightOf(heights, column);
      if (row === Board.Rows) continue;
      const player = discs++ & 1;
      heights += 1 << (column * 4);
      const low = state[Field.Low + player] | lowBit(column, row);
      const high = state[Field.High + player] | highBit(column, row);
      state[Field.Low + player] = low;
      state[Field.High + player] = high;
      if (hasFour(low, high)) {
        state[Field.Winner] = player;
        break;
      }
    }
    state[Field.Heights] = heights;
    state[Field.Discs] = discs;
  }

  scores(state: Struct, scores: Float64Array): void {
    const winner = state[Field.Winner];
    scores[0] = winner === NOBODY ? 0.5 : 1 - winner;
    scores[1] = 1 - scores[0];
  }

  unfinished(): boolean {
    return false;
  }

  /** The board from the top row down, with `x` for the first player. */
  view(state: Struct): unknown {
    const rowText = (row: number): string =>
      Array.from({ length: Board.Columns }, (_, column) => cellText(state, column, row)).join('');
    return { board: Array.from({ length: Board.Rows }, (_, fromTop) => rowText(Board.Rows - 1 - fromTop)) };
  }

  sample(state: Struct, _player: number, _random: Random, into: Struct): void {
    for (let word = 0; word < Field.Size; word++) into[word] = state[word];
  }

  moveText(_state: Struct, column: number): string {
    return String(column + 1);
  }
}

export const connectFour: GameDefinition = {
  name: 'connect-four',
  summary: 'Connect Four on 7 columns by 6 rows, for calibration',
  options: {},
  create: (): Rules => new ConnectFour(),
};
