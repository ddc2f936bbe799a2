/** The agent `puct`, and the options that it shares with `neural`. */
import type { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import type { OptionTable } from '../../engine/core/spec.js';
import type { Agent, AgentContext, AgentDefinition } from '../agent.js';
import { softmax } from '../logits.js';
import { budgetOf, ROLLOUT_OPTIONS, rolloutOf } from './definitions.js';
import { type Guide, HalvingAgent } from './halving.js';

const DEFAULTS = { exploration: 0.5, trust: 6, noise: 0 };

export const GUIDED_OPTIONS: OptionTable = {
  exploration: { type: 'number', default: DEFAULTS.exploration, min: 0, max: 100, summary: 'The PUCT constant' },
  trust: {
    type: 'number',
    default: DEFAULTS.trust,
    min: 0,
    max: 1e4,
    summary: "Weight of a move's score against its prior",
  },
  margin: {
    type: 'number',
    min: 0,
    max: 1e9,
    summary: 'Drops a move that is this far behind',
  },
  noise: {
    type: 'number',
    default: DEFAULTS.noise,
    min: 0,
    max: 10,
    summary: 'Randomness of the choice; 1 draws moves by their merit',
  },
};

export function guidedAgent(context: AgentContext, guide: Guide): HalvingAgent {
  return new HalvingAgent(context.rules, guide, { ...DEFAULTS, ...context.options, budget: budgetOf(context) });
}

function handMadeGuide(context: AgentContext): Guide {
  const { knowledge, options } = context;
  const rollout = rolloutOf(context);
  const temperature = Number(options.temperature);
  return {
    weigh(state: Struct, moves: Int32Array, count: number, priors: Float64Array): void {
      if (knowledge.scoreMoves === undefined) priors.fill(0, 0, count);
      else knowledge.scoreMoves(state, moves, count, priors);
      for (let index = 0; index < count; index++) priors[index] /= temperature;
      softmax(priors, count);
    },
    evaluate: (state: Struct, random: Random, values: Float64Array): void => rollout.evaluate(state, random, values),
  };
}

export const puct: AgentDefinition = {
  name: 'puct',
  summary: "Tree search that tries first what the game's rules of thumb favour, and halves the moves at its root.",
  options: {
    ...ROLLOUT_OPTIONS,
    ...GUIDED_OPTIONS,
    // From `kessel tune`. Rollouts are noisier than a network's values.
    trust: { ...GUIDED_OPTIONS.trust, default: 3.5 },
    temperature: { type: 'number', default: 2, min: 0.01, max: 1000, summary: 'A higher one evens out the priors' },
  },
  create: (context: AgentContext): Agent => guidedAgent(context, handMadeGuide(context)),
};
