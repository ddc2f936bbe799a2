import type { Rules } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import type { Knowledge } from '../knowledge.js';
import { DuelsEvaluation } from './evaluation.js';
import { decodeWeights, PlayValues, suitsPlayValues } from './play-values.js';
import { DuelsPolicy } from './policy.js';
import { QUICK_WEIGHTS } from './quick-weights.js';

const FITTED_PRESETS = { fast: 'fitted', standard: 'fitted:iterations=64', strong: 'fitted:iterations=400' };
const SEARCH_PRESETS = { fast: 'heuristic', standard: 'ismcts:iterations=100', strong: 'ismcts:iterations=1000' };

const weights: Float64Array = decodeWeights(QUICK_WEIGHTS);

export function duelsKnowledge(rules: Rules): Knowledge {
  const duels = rules as Duels;
  const policy = new DuelsPolicy(duels);
  const evaluation = new DuelsEvaluation(duels, policy);
  const playValues = suitsPlayValues(duels) ? new PlayValues(duels, weights) : undefined;
  return {
    policy: policy.choose.bind(policy),
    evaluate: evaluation.evaluate.bind(evaluation),
    valueMoves: playValues?.write.bind(playValues),
    presets: playValues === undefined ? SEARCH_PRESETS : FITTED_PRESETS,
    // One round moves the full game's value far less than the Quick game's, so it is explored on a finer scale.
    searchDefaults: {
      rollout: 'heuristic',
      ...(duels.quick ? { depth: 8, exploration: 0.4 } : { depth: 6, exploration: 0.15 }),
    },
  };
}
