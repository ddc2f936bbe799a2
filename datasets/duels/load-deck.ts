import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { Options } from '../../engine/core/spec.js';
import { contentPath } from '../package-root.js';
import { type DeckFile, readDeckFile } from './deck-file.js';

export const BUNDLED_DECKS: readonly string[] = ['invented'];

/** The file of a bundled deck, or the user's. */
export function deckPath(name: string, directory: string = '.'): string {
  if (BUNDLED_DECKS.includes(name)) return contentPath('duels', `${name}.yaml`);
  return isAbsolute(name) ? name : join(directory, name);
}

/** The deck that a game's checked options name. A relative path is taken from `directory`. */
export function loadDeck(options: Options, directory: string = '.'): DeckFile {
  const name = String(options.deck);
  const file = deckPath(name, directory);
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
