import { loadFeatures } from '../../agents/neural/features.js';
import { NetworkGuide } from '../../agents/neural/guide.js';
import { type Model, parseModel } from '../../agents/neural/model.js';
import { createAgent, type ResolvedAgent } from '../../agents/registry.js';
import { guidedAgent } from '../../agents/search/guided.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import type { Player } from './deal.js';

/** The `neural` agent with the text of its model, so that workers need no file. */
export interface NetworkContender {
  readonly model: string;
  readonly options: Options;
}

export type Contender = ResolvedAgent | NetworkContender;

const models: WeakMap<NetworkContender, Model> = new WeakMap();

export async function loadGuide(contender: NetworkContender, rules: Rules): Promise<NetworkGuide> {
  const model = models.get(contender) ?? parseModel(contender.model, 'the model in training');
  models.set(contender, model);
  return new NetworkGuide(rules, await loadFeatures(rules), model);
}

export async function createPlayer(contender: Contender, rules: Rules): Promise<Player> {
  if (!('model' in contender)) {
    return { agent: await createAgent(contender, rules), seesEverything: contender.seesEverything };
  }
  const guide = await loadGuide(contender, rules);
  return { agent: guidedAgent({ rules, options: contender.options, knowledge: {} }, guide), seesEverything: false };
}
