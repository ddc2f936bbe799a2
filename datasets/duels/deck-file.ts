import { parse as parsePath } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import {
  COLOURS,
  type DuelsCard,
  type DuelsDeck,
  MAX_CARDS,
  MAX_SYMBOLS,
  MAX_VALUE,
} from '../../engine/duels/cards.js';
import { parseDataText } from '../data-file.js';
import { refuseNewer } from '../format-version.js';
import { readTextFile } from '../text-file.js';
import { type CardEntry, readCardSheet } from './deck-csv.js';
import { departures } from './departures.js';
import { fold, quote, readChoice, readList, readMapping, readText, readWhole, tidy } from './fields.js';

export const DECK_FORMAT = 1;
export const PRINTED_SYMBOLS: readonly string[] = ['Jedi', 'Rebels', 'Droid Army', 'Sith', 'Bounty Hunters'];

const MAX_DECK_BYTES = 256 * 1024;
const MAX_NAME_LENGTH = 100;
const DECK_FIELDS: readonly string[] = ['game', 'format', 'name', 'invented', 'symbols', 'cards'];
const CARD_FIELDS: readonly string[] = ['name', 'value', 'colour', 'color', 'symbols', 'copies'];
const NO_SYMBOL = /^([-–—]*|none|null|na)$/;

export interface DeckFile {
  readonly deck: DuelsDeck;
  readonly warnings: string[];
}

export function isSheet(file: string): boolean {
  return /\.(csv|tsv|txt)$/i.test(file);
}

/** Reads a deck from CSV, YAML or JSON. */
export function readDeckFile(file: string): DeckFile {
  return parseDeckText(readTextFile(file, MAX_DECK_BYTES), file);
}

export function parseDeckText(text: string, file: string): DeckFile {
  const { deck, warnings } = isSheet(file) ? readSheet(text, file) : readData(text, file);
  return { deck, warnings: [...warnings, ...departures(deck)].map((warning) => `${file}: ${warning}`) };
}

function readSheet(text: string, file: string): DeckFile {
  const { entries, ignoredColumns } = readCardSheet(text, file, MAX_CARDS);
  const { cards, warnings } = readCards(file, entries, undefined);
  const ignored = ignoredColumns.map((heading) => `the column ${quote(heading)} is not used.`);
  return { deck: { name: parsePath(file).name, invented: false, cards }, warnings: [...ignored, ...warnings] };
}

function readData(text: string, file: string): DeckFile {
  const { value, placeOf } = parseDataText(text, file);
  refuseNewer({ value, placeOf }, 'format', DECK_FORMAT);
  const given = readMapping(placeOf([]), 'a Duels deck', value, DECK_FIELDS);
  readChoice(placeOf(['game']), 'game', given.game ?? 'duels', ['duels']);
  readWhole(placeOf(['format']), 'format', given.format ?? DECK_FORMAT, 1, DECK_FORMAT);
  const declared = given.symbols === undefined ? undefined : symbolNames(placeOf(['symbols']), given.symbols);
  const entries = readList(placeOf(['cards']), 'cards', given.cards)
    .slice(0, MAX_CARDS + 1)
    .map((card, index): CardEntry => {
      const place = placeOf(['cards', index]);
      return { place, fields: readMapping(place, 'a card', card, CARD_FIELDS) };
    });
  const { cards, warnings } = readCards(file, entries, declared);
  const invented = readChoice(placeOf(['invented']), 'invented', given.invented ?? false, [
    'true',
    'false',
    'yes',
    'no',
  ]);
  const name = readText(placeOf(['name']), 'name', given.name ?? parsePath(file).name);
  return { deck: { name, invented: invented === 'true' || invented === 'yes', cards }, warnings };
}

/** From a list, or from text such as `Jedi; Rebels`. */
function symbolNames(place: string, given: unknown): string[] {
  return [given ?? []]
    .flat()
    .filter((item) => item !== '' && item !== null)
    .flatMap((item) =>
      readText(place, 'a symbol', item)
        .replace(/^n\/a$/i, '')
        .split(/[,;|/+&]/),
    )
    .map(tidy)
    .filter((name) => !NO_SYMBOL.test(fold(name)));
}

/** With `declared` symbols, any other is an error. Without, any is taken, and one that may be a slip is warned of. */
function readCards(
  file: string,
  entries: readonly CardEntry[],
  declared: readonly string[] | undefined,
): { cards: DuelsCard[]; warnings: string[] } {
  const known = new Map((declared ?? PRINTED_SYMBOLS).map((symbol) => [fold(symbol), symbol]));
  const used = new Set<string>();
  const warnings: string[] = [];
  const readSymbol = (place: string, text: string): string => {
    if (!known.has(fold(text))) {
      if (declared !== undefined) readChoice(place, 'a symbol', text, declared);
      warnings.push(`${quote(text)} is not one of ${PRINTED_SYMBOLS.join(', ')}; it links only with itself.`);
      known.set(fold(text), text);
    }
    if (used.add(fold(text)).size > MAX_SYMBOLS) {
      throw new InputError(`${place}: the deck has more than the limit of ${MAX_SYMBOLS} symbols.`);
    }
    return known.get(fold(text)) ?? text;
  };
  const cards: DuelsCard[] = [];
  for (const { place, fields } of entries) {
    const name = readName(place, fields.name);
    if (fields.colour !== undefined && fields.color !== undefined) {
      throw new InputError(`${place}: ${name} has both a "colour" and a "color". Keep one.`);
    }
    const card: DuelsCard = {
      name,
      value: readWhole(place, `the value of ${name}`, fields.value, 0, MAX_VALUE),
      colour: readChoice(place, `the colour of ${name}`, fields.colour ?? fields.color, COLOURS),
      symbols: [...new Set(symbolNames(place, fields.symbols).map((text) => readSymbol(place, text)))],
    };
    cards.push(...Array(readWhole(place, `copies of ${name}`, fields.copies ?? 1, 1, MAX_CARDS)).fill(card));
    if (cards.length > MAX_CARDS) throw new InputError(`${place}: the deck passes the limit of ${MAX_CARDS} cards.`);
  }
  if (cards.length < 2) throw new InputError(`${file}: a deck needs at least 2 cards, and this has ${cards.length}.`);
  return { cards, warnings };
}

function readName(place: string, value: unknown): string {
  const name = readText(place, "the card's name", value);
  if (name.length > MAX_NAME_LENGTH) {
    throw new InputError(`${place}: the card's name is longer than the limit of ${MAX_NAME_LENGTH} characters.`);
  }
  if (/(^| )\+( |$)/.test(name)) {
    throw new InputError(`${place}: a name cannot hold " + ", which joins the cards of a play. Write "and".`);
  }
  return name;
}
