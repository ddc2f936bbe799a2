import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/core/errors.js';

const MAX_FIELD = 100;
const DECK_FILE = /^[^.].*\.(json|txt|ya?ml|dec?k)$/i;

/** Each folder gives its deck files, in order of name. */
export function expandFolders(sources: readonly string[], limit: number = MAX_FIELD): string[] {
  const decks = sources.flatMap((source) => {
    if (!existsSync(source) || !statSync(source).isDirectory()) return [source];
    const files = readdirSync(source).filter((name) => DECK_FILE.test(name) && !/^(readme|licen[cs]e)\b/i.test(name));
    if (files.length === 0) throw new InputError(`${source}: the folder has no deck files, such as .json or .txt.`);
    return files.sort().map((name) => join(source, name));
  });
  if (decks.length > limit) throw new InputError(`The field has ${decks.length} decks. The limit is ${limit}.`);
  return decks;
}
