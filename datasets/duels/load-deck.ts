import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { Options } from '../../engine/core/spec.js';
import { contentPath } from '../package-root.js';
import { type DeckFile, readDeckFile } from './deck-file.js';

export const BUNDLED_DECKS: readonly string[] = ['invented'];

/** The deck that a game's checked options name. A relative path is taken from `directory`. */
export function loadDeck(options: Options, directory: string = '.'): DeckFile {
  const name = String(options.deck);
  if (BUNDLED_DECKS.includes(name)) return readDeckFile(contentPath('duels', `${name}.yaml`));
  const file = isAbsolute(name) ? name : join(directory, name);
  if (!existsSync(file) && !/[./\\]/.test(name)) {
    throw new InputError(`There is no Duels deck or file "${name}".${didYouMean(name, BUNDLED_DECKS)}`);
  }
  const read = readDeckFile(file);
  const lacking = ['blue', 'red'].find((colour) => !read.deck.cards.some((card) => card.colour === colour));
  if (options.variant === 'quick' && lacking !== undefined) {
    throw new InputError(`${file}: the Quick game needs blue and red cards, and the deck has no ${lacking} one.`);
  }
  return read;
}
