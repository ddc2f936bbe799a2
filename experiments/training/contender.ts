import type { Agent, ResolvedAgent } from '../../agents/agent.js';
import { withClosedLists } from '../../agents/closed-lists.js';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { NetworkGuide } from '../../agents/neural/guide.js';
import { loadFeatures } from '../../agents/neural/load-features.js';
import { type Model, parseModel } from '../../agents/neural/model.js';
import { guidedAgent } from '../../agents/search/guided.js';
import { createValueAgent } from '../../agents/value/agent.js';
import type { ValueModel } from '../../agents/value/model.js';
import { parseValueModel } from '../../agents/value/model-format.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Options } from '../../engine/core/spec.js';
import { createSeat, Seat } from '../../workers/play/seat.js';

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

export async function seatContender(contender: Contender, rules: Rules): Promise<Seat> {
  if ('name' in contender) return createSeat(contender, rules);
  const options = 'model' in contender ? contender.options : {};
  const create = async (given: Rules): Promise<Agent> =>
    'model' in contender
      ? guidedAgent({ rules: given, options, knowledge: {} }, await loadGuide(contender, given))
      : createValueAgent(given, await loadKnowledge(given), valueModelOf(contender), options);
  return new Seat(await withClosedLists(rules, create), { options, seesEverything: false }, rules, 'built-in');
}
