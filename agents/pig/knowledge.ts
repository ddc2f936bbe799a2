import type { Struct } from '../../engine/core/rules.js';
import { PigField, PigMove } from '../../engine/pig/game.js';
import type { Knowledge } from '../knowledge.js';

/** At a total of 20, one more roll stops gaining points on average: 20/6 lost against 20/6 won. */
const HOLD_AT = 20;

export function pigKnowledge(): Knowledge {
  return {
    policy: (state: Struct): number => (state[PigField.TurnTotal] >= HOLD_AT ? PigMove.Hold : PigMove.Roll),
    // A short search plays worse than the rule of thumb, since the dice drown the gap between rolling and holding.
    presets: {
      fast: 'heuristic',
      standard: ['optimal', 'heuristic'],
      strong: ['optimal', 'heuristic'],
    },
    searchDefaults: { rollout: 'heuristic' },
  };
}
