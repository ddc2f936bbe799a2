/** Reads a decklist in SWUDB's JSON, or in the same shape as YAML. */
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import type { DataFile } from '../../data-file.js';
import { refuseNewer } from '../../format-version.js';
import { foldName } from '../card-pool.js';
import { checkedCount, type Entry, type Section, type WrittenDeck } from './entries.js';
import { MAX_LIST_LINE } from './text-list.js';

/** The version that Kessel marks the lists that it writes with. */
export const DECK_FORMAT = 1;

const SECTIONS: ReadonlyMap<string, Section> = new Map([
  ['leader', 'leader'],
  ['leaders', 'leader'],
  ['secondleader', 'leader'],
  ['base', 'base'],
  ['deck', 'deck'],
  ['maindeck', 'deck'],
  ['cards', 'deck'],
  ['sideboard', 'sideboard'],
]);

type Fields = Readonly<Record<string, unknown>>;

/** An object's fields, under names with no case or punctuation. */
function fieldsOf(value: unknown): Fields {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return Object.fromEntries(entries.map(([key, field]) => [foldName(key), field]));
}

export function looksLikeJsonList(value: unknown): boolean {
  const fields = fieldsOf(value);
  return ['leader', 'leaders', 'base', 'sideboard'].some((key) => key in fields) && !('players' in fields);
}

function isCounted(value: unknown): boolean {
  return ['count', 'quantity'].some((key) => key in fieldsOf(value));
}

function readEntry(value: unknown, section: Section, place: string): Entry {
  if (typeof value === 'string') return { section, count: 1, text: value, printings: [], place };
  const { id, name, subtitle, count, quantity } = fieldsOf(value);
  const title = [name, subtitle].filter((part) => typeof part === 'string' && part !== '').join(' | ');
  const printings = typeof id === 'string' ? [id] : [];
  if (title === '' && printings.length === 0)
    throw new InputError(`${place}: a card needs an "id", as in { "id": "SOR_095", "count": 3 }.`);
  const copies = checkedCount(count ?? quantity ?? (section === 'leader' || section === 'base' ? 1 : undefined), place);
  return title === ''
    ? { section, count: copies, text: printings[0], printings: [], place }
    : { section, count: copies, text: title, printings, place };
}

export function readJsonList({ value, placeOf }: DataFile): WrittenDeck {
  if (typeof value !== 'object' || Array.isArray(value))
    throw new InputError(`${placeOf([])}: a deck is one object, with the fields "leader", "base" and "deck".`);
  refuseNewer({ value, placeOf }, 'format', DECK_FORMAT);
  const { metadata } = fieldsOf(value);
  const entries = Object.entries(value as Fields).flatMap(([key, field]): Entry[] => {
    const section = SECTIONS.get(foldName(key));
    if (section === undefined) {
      // Sites add fields of their own. One that holds cards must not be lost.
      if (foldName(key) === 'metadata' || ![field].flat().some(isCounted)) return [];
      throw new InputError(`${placeOf([key])}: a deck has no part "${key}".${didYouMean(key, SECTIONS.keys())}`);
    }
    if (Array.isArray(field)) return field.map((item, index) => readEntry(item, section, placeOf([key, index])));
    // Exports write an empty second leader in several ways.
    const isEmpty = (part: unknown): boolean => part === null || part === undefined || part === '';
    const parts = typeof field === 'object' ? [fieldsOf(field).id, fieldsOf(field).name] : [field];
    if (section === 'leader' ? parts.every(isEmpty) : isEmpty(field)) return [];
    return [readEntry(field, section, placeOf([key]))];
  });
  const long = entries.find(({ text }) => text.length > MAX_LIST_LINE);
  if (long !== undefined)
    throw new InputError(`${long.place}: the card's name is longer than the limit of ${MAX_LIST_LINE} characters.`);
  const { name } = fieldsOf(metadata);
  const title = typeof name === 'string' ? name.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  return { title: title || null, entries };
}
