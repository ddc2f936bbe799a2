/** The policy and value networks that come with Kessel. */

import { CannotPlayError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { builtInGame } from '../../games/registry.js';
import { bundledFolder, ModelStore } from '../model-store.js';
import type { FeatureLayout } from './features.js';
import { type Model, parseModel } from './model.js';

const store: ModelStore<Model> = new ModelStore(parseModel);

export function loadModel(folder: string): Model {
  return store.load(folder);
}

export async function bundledModelFolder(rules: Rules, layout: FeatureLayout): Promise<string> {
  const ofGame = (await builtInGame(rules.name))?.models?.neural ?? [];
  const names = ofGame.filter(({ players }) => players === rules.players).map(({ folder }) => folder);
  // Variants differ in features. If none has these, `checkModelFits` says how the first differs.
  if (names.length > 0)
    return bundledFolder(names.find((name) => store.loadBundled(name).features.name === layout.name) ?? names[0]);
  const game = ofGame.length === 0 ? rules.name : `${rules.name} with ${rules.players} players`;
  throw new CannotPlayError(
    `Kessel has no model of its own for ${game}. Write neural:model=DIR, with a folder that "kessel train" wrote.`,
  );
}
