import type { Agent, AgentContext, BuiltInAgent } from '../agent.js';
import { BUDGET_OPTIONS } from '../search/definitions.js';
import { GUIDED_OPTIONS, guidedAgent } from '../search/guided.js';
import { bundledModelFolder, loadModel } from './bundled.js';
import { NetworkGuide } from './guide.js';
import { loadFeatures } from './load-features.js';
import { checkModelFits } from './model.js';

export const neural: BuiltInAgent = {
  name: 'neural',
  summary: 'The search of puct, guided by a bundled network or by one from "kessel train".',
  options: {
    model: { type: 'text', path: true, summary: 'The folder of a trained model (default: the bundled one)' },
    ...BUDGET_OPTIONS,
    ...GUIDED_OPTIONS,
    depth: {
      type: 'integer',
      default: 0,
      min: 0,
      max: 1e9,
      summary: 'Choices that the policy makes before a leaf is valued',
    },
  },
  uses: { gameParts: ['features'], modelOption: 'model' },
  async create(context: AgentContext): Promise<Agent> {
    const { rules, options } = context;
    const features = await loadFeatures(rules);
    const folder = String(options.model ?? (await bundledModelFolder(rules, features.layout)));
    const model = loadModel(folder);
    checkModelFits(model, folder, rules, features.layout);
    return guidedAgent(context, new NetworkGuide(rules, features, model, Number(options.depth)));
  },
};
