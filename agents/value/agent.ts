import type { Rules } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import type { Agent, AgentContext, BuiltInAgent } from '../agent.js';
import { forCurrentTable } from '../current-table.js';
import type { Knowledge } from '../knowledge.js';
import { BUDGET_OPTIONS } from '../search/definitions.js';
import { Evaluator } from './evaluator.js';
import { loadInputs } from './hashed-inputs.js';
import type { ValueModel } from './model.js';
import { ValueSearch } from './search.js';
import { loadValueModel } from './store.js';

const DEFAULTS = { depth: 1, margin: 0.6 };

export async function createValueAgent(
  rules: Rules,
  knowledge: Knowledge,
  model: ValueModel,
  options: Options,
): Promise<ValueSearch> {
  const inputs = await loadInputs(rules, knowledge);
  model.checkFits(String(options.model ?? 'The bundled model'), rules, inputs.scheme);
  const ms = Number(options.ms ?? Number.POSITIVE_INFINITY);
  const iterations = Number(options.iterations ?? (Number.isFinite(ms) ? Number.POSITIVE_INFINITY : 0));
  const settings = { ...DEFAULTS, ...options, iterations, ms };
  return forCurrentTable(rules, () => new ValueSearch(rules, knowledge, new Evaluator(inputs, model), settings));
}

export const value: BuiltInAgent = {
  name: 'value',
  summary: 'Values the position after each action with a network that knows each card, and can look further.',
  options: {
    model: { type: 'text', path: true, summary: 'The folder of a trained model (default: the bundled one)' },
    iterations: {
      type: 'integer',
      min: 0,
      max: 1e9,
      summary: 'The most rollouts for each move (none unless ms is given)',
    },
    ms: BUDGET_OPTIONS.ms,
    depth: {
      type: 'integer',
      default: DEFAULTS.depth,
      min: 1,
      max: 1000,
      summary: "How many more of the player's own actions a rollout plays",
    },
    margin: {
      type: 'number',
      default: DEFAULTS.margin,
      min: 0,
      max: 1e9,
      summary: 'Drops a move that is this far behind, in log odds',
    },
    endgame: { type: 'boolean', default: false, summary: 'Rolls out only near the end of the game' },
  },
  uses: { modelOption: 'model' },
  create({ rules, options, knowledge }: AgentContext): Promise<Agent> {
    const model = loadValueModel(options.model?.toString(), rules, knowledge);
    return createValueAgent(rules, knowledge, model, options);
  },
};
