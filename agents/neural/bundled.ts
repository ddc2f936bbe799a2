/** The models that come with Kessel, and a cache of those read from anywhere. */
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotPlayError, InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import { MODEL_FILE } from '../model-file.js';
import type { Layout } from './features.js';
import { type Model, readModel } from './model.js';

const MODELS: string = join('content', 'models');
const MOST_KEPT = 8;

/** Listed here, so that a lost or damaged model is not taken for one that was never made. Variants differ in features. */
const BUNDLED: readonly { readonly folder: string; readonly game: string; readonly players: number }[] = [
  { folder: 'duels', game: 'duels', players: 2 },
  { folder: 'duels-quick', game: 'duels', players: 2 },
  { folder: 'unlimited', game: 'unlimited', players: 2 },
  { folder: 'twin-suns', game: 'twin-suns', players: 4 },
  { folder: 'twin-suns-3', game: 'twin-suns', players: 3 },
];

/** An agent is made for every table of a run, and a model takes longer to read than a game to play. */
const kept: Map<string, Model> = new Map();

export function loadModel(folder: string): Model {
  const file = join(folder, MODEL_FILE);
  if (!existsSync(file)) return readModel(folder);
  const { ino, size, ctimeNs } = statSync(file, { bigint: true });
  const key = `${ino} ${size} ${ctimeNs} ${file}`;
  const model = kept.get(key) ?? readModel(folder);
  if (!kept.has(key) && kept.size === MOST_KEPT) kept.clear();
  kept.set(key, model);
  return model;
}

/** This code is one folder deeper in `dist` than in the source, and agents may not import `contentPath`. */
function modelsFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, MODELS)) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, MODELS);
}

function loadBundled(folder: string): Model {
  try {
    return loadModel(folder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = existsSync(join(folder, MODEL_FILE)) ? error.message : `${folder}: ${MODEL_FILE} is missing.`;
    throw new InputError(`${cause} This model comes with Kessel, so install Kessel again.`, { cause: error });
  }
}

export function bundledModelFolder(rules: Rules, layout: Layout): string {
  const ofGame = BUNDLED.filter(({ game }) => game === rules.name);
  const folders = ofGame
    .filter(({ players }) => players === rules.players)
    .map(({ folder }) => join(modelsFolder(), folder));
  // If none has these features, `checkModelFits` says how the first differs.
  if (folders.length > 0)
    return folders.find((folder) => loadBundled(folder).features.name === layout.name) ?? folders[0];
  const game = ofGame.length === 0 ? rules.name : `${rules.name} with ${rules.players} players`;
  throw new CannotPlayError(
    `Kessel has no model of its own for ${game}. Write neural:model=DIR, with a folder that "kessel train" wrote.`,
  );
}
