/** A player's collection or sealed pool: a decklist of any size, whose sections mean nothing. */
import { InputError } from '../../../engine/core/errors.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { readTextFile } from '../../text-file.js';
import type { CardFinder } from '../printings.js';
import { readCollectionSheet } from './collection-sheet.js';
import { byId, identifyAll, parseList } from './deck-file.js';
import { checkedCount, checkTotal, type Entry } from './entries.js';

export const MAX_COLLECTION_CARDS = 100_000;
/** A row of a sheet with no header, which starts with set, number and count. */
const SHEET_ROW = /^"?([a-z][a-z0-9]{1,4})"?[,;\t] ?"?(\d{1,4})"?[,;\t] ?"?([^,;\t"\n]*)"?(?:[,;\t].*)?$/i;

function readEntries(file: string, finder: CardFinder): readonly Entry[] {
  const text = readTextFile(file);
  const rows = readCollectionSheet(text, file);
  if (rows !== null) {
    checkTotal(rows, file, MAX_COLLECTION_CARDS);
    return rows;
  }
  const lines = text.split('\n').map((line, index) => {
    const [, set, number, count] = SHEET_ROW.exec(line) ?? [];
    // "Wampa,3," is a name and a count.
    if (set === undefined || finder.withName(set).length > 0) return line;
    return `${checkedCount(count, `${file}:${index + 1}`)} ${set}_${number}`;
  });
  return parseList(lines.join('\n'), file, finder, MAX_COLLECTION_CARDS).entries;
}

/** How many of each card, in order of id. */
export function readCollection(file: string, finder: CardFinder): Map<CardDefinition, number> {
  const entries = readEntries(file, finder).filter(({ count }) => count > 0);
  if (entries.length === 0) throw new InputError(`${file}: there are no cards. A line looks like: 3 Wampa`);
  const counts = new Map<CardDefinition, number>();
  for (const [index, card] of identifyAll(entries, finder).entries()) {
    counts.set(card, (counts.get(card) ?? 0) + entries[index].count);
  }
  return new Map([...counts].sort(([a], [b]) => byId(a, b)));
}
