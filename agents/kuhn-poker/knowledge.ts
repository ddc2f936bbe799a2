import type { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import { KuhnField, KuhnMove, lastMove } from '../../engine/kuhn-poker/game.js';
import type { Knowledge } from '../knowledge.js';

// Chances by card, from jack to king. Together they are the equilibrium in which the first player never opens.
const CALL: readonly number[] = [0, 1 / 3, 1];
const BET_AFTER_CHECK: readonly number[] = [1 / 3, 0, 1];

export function kuhnPokerKnowledge(rules: Rules): Knowledge {
  return {
    policy(state: Struct, _moves: Int32Array, _count: number, random: Random): number {
      const card = state[KuhnField.Card + rules.actor(state)];
      const last = lastMove(state);
      if (last === KuhnMove.Bet) return random.float() < CALL[card] ? KuhnMove.Call : KuhnMove.Fold;
      return last === KuhnMove.Check && random.float() < BET_AFTER_CHECK[card] ? KuhnMove.Bet : KuhnMove.Check;
    },
    // Nothing beats an equilibrium.
    presets: { fast: 'heuristic', standard: 'heuristic', strong: 'heuristic' },
  };
}
