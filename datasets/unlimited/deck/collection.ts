/** A player's collection or sealed pool: a sheet, or a decklist of any size whose sections mean nothing. */

import { InputError } from '../../../engine/core/errors.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { byId } from '../../../engine/unlimited/definitions.js';
import { readTextFile } from '../../text-file.js';
import type { CardFinder } from '../printings.js';
import { type CollectionSheet, findSheet, readBareRows, readSheet } from './collection-sheet.js';
import { isDataList, parseList } from './deck-file.js';
import { checkTotal } from './entries.js';
import { lookUp } from './identify.js';

export const MAX_COLLECTION_CARDS = 100_000;
const UNKNOWN_SHOWN = 5;

function readEntries(file: string, finder: CardFinder): CollectionSheet {
  const text = readTextFile(file);
  const listed = (list: string): CollectionSheet['entries'] =>
    parseList(list, file, finder, MAX_COLLECTION_CARDS).entries;
  if (isDataList(text, file)) return { entries: listed(text), warnings: [] };
  const sheet = findSheet(text, file, finder);
  if (sheet !== null) return readSheet(sheet, finder);
  const { entries, warnings, rest } = readBareRows(text, file, finder);
  return { entries: entries.length > 0 && rest.trim() === '' ? entries : [...entries, ...listed(rest)], warnings };
}

/** How many of each card, in order of id. Rows that name no known card are left out, with one warning for them all. */
export function readCollection(
  file: string,
  finder: CardFinder,
  onWarning?: (message: string) => void,
): Map<CardDefinition, number> {
  const { entries, warnings } = readEntries(file, finder);
  checkTotal(entries, file, MAX_COLLECTION_CARDS);
  if (entries.length === 0) throw new InputError(`${file}: there are no cards. A line looks like: 3 Wampa`);
  const counts = new Map<CardDefinition, number>();
  const unknown: (() => string)[] = [];
  for (const entry of entries.filter(({ count }) => count > 0)) {
    const card = lookUp(entry, finder);
    if (typeof card === 'function') unknown.push(card);
    else counts.set(card, (counts.get(card) ?? 0) + entry.count);
  }
  if (unknown.length > 0) {
    const faults = unknown.slice(0, UNKNOWN_SHOWN).map((fault) => fault());
    if (unknown.length > UNKNOWN_SHOWN) faults.push(`There are ${unknown.length - UNKNOWN_SHOWN} more.`);
    if (counts.size === 0) throw new InputError([`${file}: no row names a known card.`, ...faults].join('\n'));
    const rows = unknown.length === 1 ? '1 row is' : `${unknown.length} rows are`;
    warnings.push([`${file}: ${rows} left out.`, ...faults].join('\n  '));
  }
  if (counts.size === 0) warnings.push(`${file}: every count is 0, so no card is owned.`);
  for (const warning of warnings) onWarning?.(warning);
  return new Map([...counts].sort(([a], [b]) => byId(a, b)));
}
