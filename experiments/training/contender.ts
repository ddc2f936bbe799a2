import { loadKnowledge } from '../../agents/knowledge.js';
import { neuralAgent } from '../../agents/neural/agent.js';
import { loadFeatures } from '../../agents/neural/features.js';
import { type Model, parseModel } from '../../agents/neural/model.js';
import { createAgent, type ResolvedAgent } from '../../agents/registry.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import type { Player } from './field.js';

/** The `neural` agent with the text of its model, so that workers need no file. */
export interface NetworkContender {
  readonly model: string;
  readonly options: Options;
}

export type Contender = ResolvedAgent | NetworkContender;

const models: WeakMap<NetworkContender, Model> = new WeakMap();

export async function createPlayer(contender: Contender, rules: Rules): Promise<Player> {
  if (!('model' in contender)) {
    return { agent: await createAgent(contender, rules), seesEverything: contender.seesEverything };
  }
  const model = models.get(contender) ?? parseModel(contender.model, 'the model in training');
  models.set(contender, model);
  const knowledge = await loadKnowledge(rules);
  const features = await loadFeatures(rules, knowledge);
  return {
    agent: neuralAgent({ rules, options: contender.options, knowledge }, features, model),
    seesEverything: false,
  };
}
