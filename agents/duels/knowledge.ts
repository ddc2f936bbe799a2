import type { Rules } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import type { Knowledge } from '../knowledge.js';
import { DuelsEvaluation } from './evaluation.js';
import { DuelsPolicy } from './policy.js';

export function duelsKnowledge(rules: Rules): Knowledge {
  const duels = rules as Duels;
  const policy = new DuelsPolicy(duels);
  const evaluation = new DuelsEvaluation(duels);
  return {
    policy: policy.choose.bind(policy),
    evaluate: evaluation.evaluate.bind(evaluation),
    // A Quick game is some 30 moves, and is played out. The full game can last thousands.
    searchDefaults: duels.quick ? { rollout: 'heuristic' } : { rollout: 'heuristic', depth: 12 },
  };
}
