/** The policy and value networks that come with Kessel. */
import { CannotPlayError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { bundledFolder, ModelStore } from '../model-store.js';
import type { Layout } from './features.js';
import { type Model, parseModel } from './model.js';

/** Listed here, so that a lost or damaged model is not taken for one that was never made. Variants differ in features. */
const BUNDLED: readonly { readonly folder: string; readonly game: string; readonly players: number }[] = [
  { folder: 'duels', game: 'duels', players: 2 },
  { folder: 'duels-quick', game: 'duels', players: 2 },
  { folder: 'unlimited', game: 'unlimited', players: 2 },
  { folder: 'twin-suns', game: 'twin-suns', players: 4 },
  { folder: 'twin-suns-3', game: 'twin-suns', players: 3 },
];

const store: ModelStore<Model> = new ModelStore(parseModel);

export function loadModel(folder: string): Model {
  return store.load(folder);
}

export function bundledModelFolder(rules: Rules, layout: Layout): string {
  const ofGame = BUNDLED.filter(({ game }) => game === rules.name);
  const names = ofGame.filter(({ players }) => players === rules.players).map(({ folder }) => folder);
  // If none has these features, `checkModelFits` says how the first differs.
  if (names.length > 0)
    return bundledFolder(names.find((name) => store.loadBundled(name).features.name === layout.name) ?? names[0]);
  const game = ofGame.length === 0 ? rules.name : `${rules.name} with ${rules.players} players`;
  throw new CannotPlayError(
    `Kessel has no model of its own for ${game}. Write neural:model=DIR, with a folder that "kessel train" wrote.`,
  );
}
