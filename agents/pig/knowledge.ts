import type { Struct } from '../../engine/core/rules.js';
import { PigField, PigMove } from '../../engine/pig/game.js';
import type { Knowledge } from '../knowledge.js';

/** At a total of 20, one more roll stops gaining points on average: 20/6 lost against 20/6 won. */
const HOLD_AT = 20;

export function pigKnowledge(): Knowledge {
  return {
    policy: (state: Struct): number => (state[PigField.TurnTotal] >= HOLD_AT ? PigMove.Hold : PigMove.Roll),
    presets: {
      fast: 'heuristic',
      standard: ['optimal', 'uct:iterations=1000'],
      strong: ['optimal', 'uct:iterations=10000'],
    },
    searchDefaults: { rollout: 'heuristic' },
  };
}
