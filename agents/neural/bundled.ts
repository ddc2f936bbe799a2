/** The models that come with Kessel, and a cache of those read from anywhere. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../engine/core/errors.js';
import type { Rules } from '../../engine/core/rules.js';
import type { Layout } from './features.js';
import { MODEL_FILE, type Model, readModel } from './model.js';

const MODELS: string = join('content', 'models');
const MOST_KEPT = 8;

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

/** A bundled model's folder is named after its game, with any variant added. */
export function bundledModelFolder(rules: Rules, layout: Layout): string {
  const parent = modelsFolder();
  const folders = (existsSync(parent) ? readdirSync(parent) : []).filter((name) => name.startsWith(rules.name));
  const found = folders.find((name) => {
    const { game, players, features } = loadModel(join(parent, name));
    return game === rules.name && players === rules.players && features.name === layout.name;
  });
  if (found !== undefined) return join(parent, found);
  const game = folders.length === 0 ? rules.name : `${rules.name} with ${rules.players} players`;
  throw new InputError(
    `Kessel has no model of its own for ${game}. Write neural:model=DIR, with a folder that "kessel train" wrote.`,
  );
}
