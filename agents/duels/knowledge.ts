import type { Rules } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import type { Knowledge } from '../knowledge.js';
import { DuelsEvaluation } from './evaluation.js';
import { DuelsPolicy } from './policy.js';

export function duelsKnowledge(rules: Rules): Knowledge {
  const duels = rules as Duels;
  const policy = new DuelsPolicy(duels);
  const evaluation = new DuelsEvaluation(duels, policy);
  return {
    policy: policy.choose.bind(policy),
    evaluate: evaluation.evaluate.bind(evaluation),
    // One round moves the full game's value far less than the Quick game's, so it is explored on a finer scale.
    searchDefaults: {
      rollout: 'heuristic',
      ...(duels.quick ? { depth: 8, exploration: 0.4 } : { depth: 6, exploration: 0.15 }),
    },
  };
}
