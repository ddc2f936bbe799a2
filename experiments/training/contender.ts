import type { ResolvedAgent } from '../../agents/agent.js';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { NetworkGuide } from '../../agents/neural/guide.js';
import { loadFeatures } from '../../agents/neural/load-features.js';
import { type Model, parseModel } from '../../agents/neural/model.js';
import { createAgent } from '../../agents/registry.js';
import { guidedAgent } from '../../agents/search/guided.js';
import { createValueAgent } from '../../agents/value/agent.js';
import type { ValueModel } from '../../agents/value/model.js';
import { parseValueModel } from '../../agents/value/model-format.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import type { Player } from './deal.js';

/** The `neural` agent with the text of its model, so that workers need no file. */
export interface NetworkContender {
  readonly model: string;
  readonly options: Options;
}

/** The same for `value`, looking one action ahead. */
export interface ValueContender {
  readonly valueModel: string;
}

export type Contender = ResolvedAgent | NetworkContender | ValueContender;

/** Only the latest is kept, since a training sends a new one with each generation. */
let latest: { readonly contender: ValueContender; readonly model: ValueModel } | undefined;

export function valueModelOf(contender: ValueContender): ValueModel {
  if (latest?.contender !== contender) {
    latest = { contender, model: parseValueModel(contender.valueModel, 'the model in training') };
  }
  return latest.model;
}

const models: WeakMap<NetworkContender, Model> = new WeakMap();

export async function loadGuide(contender: NetworkContender, rules: Rules): Promise<NetworkGuide> {
  const model = models.get(contender) ?? parseModel(contender.model, 'the model in training');
  models.set(contender, model);
  return new NetworkGuide(rules, await loadFeatures(rules), model);
}

export async function createPlayer(contender: Contender, rules: Rules): Promise<Player> {
  if ('valueModel' in contender) {
    const agent = await createValueAgent(rules, await loadKnowledge(rules), valueModelOf(contender), {});
    return { agent, seesEverything: false };
  }
  if (!('model' in contender)) {
    return { agent: await createAgent(contender, rules), seesEverything: contender.seesEverything };
  }
  const guide = await loadGuide(contender, rules);
  return { agent: guidedAgent({ rules, options: contender.options, knowledge: {} }, guide), seesEverything: false };
}
