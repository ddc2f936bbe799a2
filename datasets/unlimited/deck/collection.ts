/** A player's collection or sealed pool: a decklist of any size, whose sections mean nothing. */
import { InputError } from '../../../engine/core/errors.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { readTextFile } from '../../text-file.js';
import type { CardFinder } from '../printings.js';
import { byId, identifyAll, parseList } from './deck-file.js';

export const MAX_COLLECTION_CARDS = 100_000;
/** A spreadsheet row that starts with set, number and count. */
const SHEET_ROW = /^"?([a-z][a-z0-9]{1,4})"?[,;\t]"?(\d{1,4})"?[,;\t]"?(\d+)"?(?:[,;\t].*)?$/gim;

/** How many of each card, in order of id. */
export function readCollection(file: string, finder: CardFinder): Map<CardDefinition, number> {
  const text = readTextFile(file).replace(SHEET_ROW, '$3 $1_$2');
  const entries = parseList(text, file, finder, MAX_COLLECTION_CARDS).entries.filter(({ count }) => count > 0);
  if (entries.length === 0) throw new InputError(`${file}: there are no cards. A line looks like: 3 Wampa`);
  const counts = new Map<CardDefinition, number>();
  for (const [index, card] of identifyAll(entries, finder).entries()) {
    counts.set(card, (counts.get(card) ?? 0) + entries[index].count);
  }
  return new Map([...counts].sort(([a], [b]) => byId(a, b)));
}
