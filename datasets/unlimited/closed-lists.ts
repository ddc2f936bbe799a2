/** Reads what closed lists are guessed from: the bundled figures, and any folder of the user's lists. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import type { OptionValue } from '../../engine/core/spec.js';
import type { ClosedLists } from '../../engine/unlimited/closed-lists/likely-lists.js';
import type { PlayedTogether } from '../../engine/unlimited/closed-lists/played-together.js';
import { closesLists, type Decklist, idsIn } from '../../engine/unlimited/definitions.js';
import { expandFolders } from '../deck-folders.js';
import { readJsonFile } from '../json-file.js';
import { contentPath } from '../package-root.js';
import type { CardPool } from './card-pool.js';
import { playable, readDeck } from './deck/deck-file.js';
import type { CardFinder } from './printings.js';

const MAX_GIVEN_LISTS = 1000;

export const PLAYED_TOGETHER_FILE: string = contentPath('unlimited', 'played-together.json');
export const PLAYED_TOGETHER_FORMAT = { format: 'kessel-played-together', formatVersion: 1 } as const;

export function closedListsOf(
  pool: CardPool,
  given: readonly Decklist[] = [],
  figures: PlayedTogether = readJsonFile(PLAYED_TOGETHER_FILE) as PlayedTogether,
): ClosedLists {
  const ids = new Set([...Object.keys(figures.cards), ...idsIn(given)]);
  return { figures, given, cards: [...pool.tokens(), ...Array.from(ids, (id) => pool.find(id, 'a likely list'))] };
}

/** For the game's option `lists`, and undefined where that leaves them open. A relative path is taken from `directory`. */
export function readClosedLists(
  lists: OptionValue | undefined,
  finder: CardFinder,
  directory: string = '.',
): ClosedLists | undefined {
  if (!closesLists(lists)) return undefined;
  if (lists === 'closed') return closedListsOf(finder.pool);
  const folder = resolve(directory, String(lists));
  if (lists === '' || !existsSync(folder)) {
    throw new InputError(`lists must be open, closed or a folder of decklists, and there is no folder "${lists}".`);
  }
  const given = expandFolders([folder], MAX_GIVEN_LISTS).map((file) => playable(readDeck(file, finder), file));
  return closedListsOf(finder.pool, given);
}

export function closedListNotices(closedLists: ClosedLists | undefined): string[] {
  if (closedLists === undefined) return [];
  const figures = "Kessel's figures of which cards are played together";
  const source = closedLists.given.length === 0 ? figures : `your lists, or for any other leader ${figures}`;
  return [`Lists are closed. Each agent guesses the others' from the cards that it has seen, and from ${source}.`];
}
