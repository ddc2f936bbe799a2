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
const WITHOUT_MODEL: Knowledge = {
  valueModel: undefined,
  presets: { fast: 'heuristic', standard: 'ismcts:iterations=100', strong: 'ismcts:iterations=1000' },
};

/** Half and twice the printed size, which is what the models were trained on. */
const FEWEST_CARDS = 27;
const MOST_CARDS = 108;
/** With values further apart, ties are so rare that a full game is a long grind, which the model plays badly. */
const WIDEST_VALUES = 20;

function suitsModel({ quick, cards: { count, value } }: Duels): boolean {
  return count <= MOST_CARDS && (quick || (count >= FEWEST_CARDS && value[count] - value[1] <= WIDEST_VALUES));
}

export function duelsKnowledge(rules: Rules): Knowledge {
  const duels = rules as Duels;
  const policy = new DuelsPolicy(duels);
  const evaluation = new DuelsEvaluation(duels, policy);
  return {
    ...(duels.quick ? QUICK : FULL),
    ...(!suitsModel(duels) && WITHOUT_MODEL),
    policy: policy.choose.bind(policy),
    evaluate: evaluation.evaluate.bind(evaluation),
    sparseInputs: async () => new (await import('./inputs/inputs.js')).DuelsInputs(duels),
  };
}
