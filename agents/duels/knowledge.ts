import type { Rules } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import type { Knowledge } from '../knowledge.js';
import { DuelsEvaluation } from './evaluation.js';
import { DuelsPolicy } from './policy.js';

// One round moves the full game's value far less than the Quick game's, so it is searched on a finer scale.
const QUICK: Knowledge = {
  valueModel: 'duels-quick-value',
  presets: { fast: 'value', standard: 'value:iterations=32,margin=0.4', strong: 'value:iterations=300,margin=0.8' },
  searchDefaults: { rollout: 'heuristic', depth: 8, exploration: 0.4 },
};
const FULL: Knowledge = {
  valueModel: 'duels-value',
  presets: { fast: 'value', standard: 'value:iterations=16,margin=0.06', strong: 'value:iterations=120,margin=0.15' },
  searchDefaults: { rollout: 'heuristic', depth: 6, exploration: 0.15 },
};

export function duelsKnowledge(rules: Rules): Knowledge {
  const duels = rules as Duels;
  const policy = new DuelsPolicy(duels);
  const evaluation = new DuelsEvaluation(duels, policy);
  return {
    ...(duels.quick ? QUICK : FULL),
    policy: policy.choose.bind(policy),
    evaluate: evaluation.evaluate.bind(evaluation),
    sparseInputs: async () => new (await import('./inputs/inputs.js')).DuelsInputs(duels),
  };
}
