import type { Rules, Struct } from '../../engine/core/rules.js';
import { LeducField, LeducMove, PAIR, strengthOf } from '../../engine/leduc-poker/game.js';
import type { Knowledge } from '../knowledge.js';

const [JACK, KING] = [0, 2];

export function leducPokerKnowledge(rules: Rules): Knowledge {
  return {
    /** It never bluffs: it bets a king, raises a pair, and folds a jack. */
    policy(state: Struct, moves: Int32Array, count: number): number {
      const strength = strengthOf(state, rules.actor(state));
      if (state[LeducField.Bets] === 0) return strength >= KING ? LeducMove.Bet : LeducMove.Check;
      if (strength === JACK) return LeducMove.Fold;
      return strength === PAIR && moves.lastIndexOf(LeducMove.Raise, count - 1) >= 0 ? LeducMove.Raise : LeducMove.Call;
    },
    presets: { fast: 'optimal', standard: 'optimal', strong: 'optimal' },
  };
}
