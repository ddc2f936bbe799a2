/** Finds the models that come with Kessel, and keeps those read from anywhere. */

import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LRUCache } from 'lru-cache';
import { InputError } from '../engine/core/errors.js';
import { MODEL_FILE, readModelFile } from './model-file.js';

const MODELS: string = join('content', 'models');
const MOST_KEPT = 8;

/** This code is one folder deeper in `dist` than in the source, and agents may not import `contentPath`. */
export function bundledFolder(name: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, MODELS)) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, MODELS, name);
}

/** An agent is made for every table of a run, and a model takes longer to read than a game to play. */
export class ModelStore<Model extends object> {
  private readonly kept: LRUCache<string, Model> = new LRUCache({ max: MOST_KEPT });

  constructor(private readonly parse: (text: string, file: string) => Model) {}

  load(folder: string): Model {
    const { kept } = this;
    const file = join(folder, MODEL_FILE);
    if (!existsSync(file)) return this.read(folder);
    const { ino, size, ctimeNs } = statSync(file, { bigint: true });
    const key = `${ino} ${size} ${ctimeNs} ${file}`;
    const model = kept.get(key) ?? this.read(folder);
    kept.set(key, model);
    return model;
  }

  loadBundled(name: string): Model {
    const folder = bundledFolder(name);
    try {
      return this.load(folder);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = existsSync(join(folder, MODEL_FILE)) ? error.message : `${folder}: ${MODEL_FILE} is missing.`;
      throw new InputError(`${cause} This model comes with Kessel, so install Kessel again.`, { cause: error });
    }
  }

  private read(folder: string): Model {
    const { file, text } = readModelFile(folder);
    return this.parse(text, file);
  }
}
