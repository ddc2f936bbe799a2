import { winsAt } from '../../engine/connect-four/game.js';
import type { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';

const CENTRE = 3;

/** Win, else block, else keep from playing under the opponent's winning cell, leaning to the centre. */
function appeal(state: Struct, player: number, column: number): number {
  if (winsAt(state, player, column)) return 100;
  if (winsAt(state, 1 - player, column)) return 50;
  return (winsAt(state, 1 - player, column, 1) ? -20 : 0) - Math.abs(column - CENTRE);
}

export function connectFourKnowledge(rules: Rules): Knowledge {
  return {
    policy(state: Struct, moves: Int32Array, count: number, random: Random): number {
      const player = rules.actor(state);
      let best = moves[0];
      let bestAppeal = Number.NEGATIVE_INFINITY;
      for (let index = 0; index < count; index++) {
        // The noise is worth up to three columns from the centre, so that games differ.
        const value = appeal(state, player, moves[index]) + 3 * random.float();
        if (value <= bestAppeal) continue;
        best = moves[index];
        bestAppeal = value;
      }
      return best;
    },
    presets: { fast: 'heuristic', standard: 'uct:iterations=1000', strong: 'uct:iterations=20000' },
    searchDefaults: { rollout: 'random' },
  };
}
