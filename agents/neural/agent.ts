import { InputError } from '../../engine/core/errors.js';
import type { Agent, AgentContext, AgentDefinition } from '../agent.js';
import { BUDGET_OPTIONS, searchAgent } from '../search/definitions.js';
import { Puct } from '../search/puct.js';
import { type Features, loadFeatures } from './features.js';
import { NetworkGuide } from './guide.js';
import { checkModelFits, type Model, readModel } from './model.js';

const DEFAULT_EXPLORATION = 1;

/** Information set search, with the model's priors in PUCT and its values in place of rollouts. */
export function neuralAgent(context: AgentContext, features: Features, model: Model): Agent {
  const { rules, options } = context;
  const guide = new NetworkGuide(rules, features, model);
  const selection = new Puct(rules.maxMoves, guide, {
    exploration: Number(options.exploration ?? DEFAULT_EXPLORATION),
    noise: Number(options.noise ?? 0),
  });
  return searchAgent(context, { selection, leaf: guide, expandAfter: 1 });
}

export const neural: AgentDefinition = {
  name: 'neural',
  summary: 'Tree search guided by a network from "kessel train".',
  options: {
    model: { type: 'text', path: true, summary: 'The folder of a trained model (required)' },
    ...BUDGET_OPTIONS,
    exploration: { type: 'number', default: DEFAULT_EXPLORATION, min: 0, max: 100, summary: 'The PUCT constant' },
    noise: { type: 'number', default: 0, min: 0, max: 1, summary: "Share of the root's priors that is random" },
  },
  async create(context: AgentContext): Promise<Agent> {
    const { rules, options, knowledge } = context;
    if (options.model === undefined) {
      throw new InputError(
        'Agent "neural" needs a model: write neural:model=DIR, with a folder that "kessel train" wrote.',
      );
    }
    const model = readModel(String(options.model));
    const features = await loadFeatures(rules, knowledge);
    checkModelFits(model, String(options.model), rules, features.layout);
    return neuralAgent(context, features, model);
  },
};
