import type { Rules } from '../engine/core/rules.js';
import { partFor } from '../games/create.js';
import { builtInGame } from '../games/registry.js';
import type { Knowledge } from './knowledge.js';

export async function loadKnowledge(rules: Rules): Promise<Knowledge> {
  const knowledge = (await (await partFor(rules, 'knowledge'))?.(rules)) ?? {};
  const model = (await builtInGame(rules.name))?.models?.value?.find(({ players }) => players === rules.players);
  return model === undefined ? knowledge : { valueModel: model.folder, ...knowledge };
}
