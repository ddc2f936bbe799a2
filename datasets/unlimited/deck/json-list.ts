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
  ['leader1', 'leader'],
  ['leader2', 'leader'],
  ['firstleader', 'leader'],
  ['secondleader', 'leader'],
  ['secondaryleader', 'leader'],
  ['base', 'base'],
  ['bases', 'base'],
  ['deck', 'deck'],
  ['main', 'deck'],
  ['maindeck', 'deck'],
  ['mainboard', 'deck'],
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

/** Whether a field holds cards, at any depth. One card alone with no count may be only the deck's picture. */
function holdsCards(field: unknown, isListed: boolean): boolean {
  if (typeof field === 'string') return isListed && /^[a-z][a-z\d]{1,4}_\d+$/i.test(field);
  const fields = fieldsOf(field);
  if ('count' in fields || 'quantity' in fields) return true;
  if (typeof field !== 'object' || field === null) return false;
  return Object.entries(field).some(
    ([key, inner]) => holdsCards(key, true) || holdsCards(inner, isListed || Array.isArray(field)),
  );
}

/** Exports write a leader or base that is not chosen in several ways. */
function isUnchosen(value: unknown): boolean {
  const parts = typeof value === 'object' ? [fieldsOf(value).id, fieldsOf(value).name] : [value];
  return parts.every((part) => part === null || part === undefined || part === '');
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
      if (/^(metadata|tokens)$/.test(foldName(key)) || !holdsCards(field, /leader/i.test(key))) return [];
      throw new InputError(`${placeOf([key])}: a deck has no part "${key}".${didYouMean(key, SECTIONS.keys())}`);
    }
    const read = (item: unknown, path: readonly PropertyKey[]): Entry[] =>
      (section === 'leader' || section === 'base') && isUnchosen(item) ? [] : [readEntry(item, section, placeOf(path))];
    if (Array.isArray(field)) return field.flatMap((item, index) => read(item, [key, index]));
    return field === null || field === '' ? [] : read(field, [key]);
  });
  const long = entries.find(({ text }) => text.length > MAX_LIST_LINE);
  if (long !== undefined)
    throw new InputError(`${long.place}: the card's name is longer than the limit of ${MAX_LIST_LINE} characters.`);
  const { name } = fieldsOf(metadata);
  const title = typeof name === 'string' ? name.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  return { title: title || null, entries };
}
