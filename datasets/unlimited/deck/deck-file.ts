/** Reads a decklist, from a file or a bundled name, into cards. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { byId, type CardDefinition, type Decklist } from '../../../engine/unlimited/definitions.js';
import { parseDataText, withoutComments } from '../../data-file.js';
import { contentPath } from '../../package-root.js';
import { readTextFile } from '../../text-file.js';
import type { CardFinder } from '../printings.js';
import { findSheet } from './collection-sheet.js';
import { checkTotal, type Entry, MAX_DECK_CARDS, type WrittenDeck } from './entries.js';
import { isDeckCard, labelOf, lookUp, resemblesCard } from './identify.js';
import { readJsonList } from './json-list.js';
import { checkDeckColumns } from './sheet-columns.js';
import { unheadedSideboard } from './sideboard-gap.js';
import { type ListLine, readTextList, type TextList } from './text-list.js';

export const MAX_DECK_BYTES = 256 * 1024;
const MAX_FAULTS_SHOWN = 10;
const MAX_TITLE_LINES = 5;
const MAX_LEADERS = 2;

/** A list's cards, a copy at a time. It need not be legal, or even playable. */
export interface Deck {
  readonly name: string;
  readonly title: string | null;
  readonly leaders: readonly CardDefinition[];
  readonly bases: readonly CardDefinition[];
  /** In order of id, so that a seed deals the same game however the list was written. */
  readonly cards: readonly CardDefinition[];
  readonly sideboard: readonly CardDefinition[];
  /** A sentence for each card that is in a part where its type cannot be. */
  readonly misplaced: readonly string[];
}

export function bundledDeckNames(): string[] {
  return readdirSync(contentPath('unlimited', 'decks'))
    .map((file) => basename(file, '.txt'))
    .sort();
}

export function bundledDeckPath(name: string): string {
  return contentPath('unlimited', 'decks', `${name}.txt`);
}

function pathOf(deck: string): string {
  const names = bundledDeckNames();
  if (/[./\\]/.test(deck) || (existsSync(deck) && statSync(deck).isFile())) return deck;
  if (names.includes(deck.toLowerCase())) return bundledDeckPath(deck.toLowerCase());
  // The reader says what is wrong with a folder.
  if (existsSync(deck)) return deck;
  const hint = didYouMean(deck, names) || ' "kessel list decks" shows the bundled ones.';
  throw new InputError(`There is no file or bundled deck "${deck.slice(0, 120)}".${hint}`);
}

/** Takes the title off the top of a list. A title may well be a card's name, and a card need not have a count. */
function withoutTitle({ title, entries }: TextList, finder: CardFinder): WrittenDeck {
  const hasCounts = entries.some(({ counted, section }) => counted && section !== 'sideboard');
  const isTitle = (line: ListLine, index: number): boolean => {
    if (!line.leading || index >= (hasCounts ? MAX_TITLE_LINES : 1)) return false;
    const card = lookUp(line, finder);
    const isSetOff = index === 0 && line.standsApart;
    if (typeof card === 'function') return isSetOff || !(/_\d/.test(line.text) || resemblesCard(line.text, finder));
    if (isDeckCard(card)) return isSetOff && hasCounts;
    return entries.slice(index + 1, MAX_DECK_CARDS).some((other) => lookUp(other, finder) === card);
  };
  const titles = entries.slice(0, MAX_TITLE_LINES).filter(isTitle);
  return { title: title ?? titles[0]?.text ?? null, entries: entries.filter((line) => !titles.includes(line)) };
}

/** Whether a list is JSON or YAML, and not lines of text. */
export function isDataList(text: string, file: string): boolean {
  return /^\s*\{/.test(withoutComments(text)) || /\.(json|ya?ml)$/i.test(file);
}

/** Reads a list in any of its forms. */
export function parseList(text: string, file: string, finder: CardFinder, maxCards: number): WrittenDeck {
  if (text.trim() === '') throw new InputError(`${file}: the file is empty.`);
  const isData = isDataList(text, file);
  const list = isData ? readJsonList(parseDataText(text, file)) : readTextList(text, file);
  checkTotal(list.entries, file, maxCards);
  return isData ? list : withoutTitle(list as TextList, finder);
}

/** Looks every entry up, and reports the faults together. */
function identifyAll(entries: readonly Entry[], finder: CardFinder): CardDefinition[] {
  const faults: string[] = [];
  const cards: CardDefinition[] = [];
  for (const entry of entries) {
    const card = lookUp(entry, finder);
    if (typeof card !== 'function') cards.push(card);
    else if (faults.push(card()) > MAX_FAULTS_SHOWN) {
      faults[MAX_FAULTS_SHOWN] = 'There are more faults after these.';
      break;
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return cards;
}

export function readDeck(deck: string, finder: CardFinder): Deck {
  const file = pathOf(deck);
  const text = readTextFile(file, MAX_DECK_BYTES);
  const sheet = isDataList(text, file) ? null : findSheet(text, file, finder);
  if (sheet !== null) checkDeckColumns(sheet);
  const written = parseList(text, file, finder, MAX_DECK_CARDS);
  const entries = written.entries.filter(({ count }) => count > 0);
  if (entries.length === 0)
    throw new InputError(`${file}: there are no cards. A line looks like: 3 Battlefield Marine`);
  const parts: Record<string, CardDefinition[]> = { leader: [], base: [], deck: [], sideboard: [] };
  const misplaced: string[] = [];
  const cards = identifyAll(entries, finder);
  const setOff = unheadedSideboard(entries, cards);
  for (const [index, card] of cards.entries()) {
    const { count, place } = entries[index];
    const section = setOff.includes(entries[index]) ? 'sideboard' : entries[index].section;
    const home = isDeckCard(card) ? 'deck' : card.type;
    // Some lists have the leader and the base among the other cards.
    const isLoose = section === 'any' || (section === 'deck' && !entries.some((other) => other.section === home));
    const part = isLoose && card.type !== 'token' ? home : section;
    if (part === home || (part === 'sideboard' && home === 'deck')) parts[part].push(...Array(count).fill(card));
    else {
      const role = part === 'leader' || part === 'base' ? `a ${part}` : `in the ${part === 'any' ? 'deck' : part}`;
      misplaced.push(`${place}: the ${card.type} ${labelOf(card)} cannot be ${role}.`);
    }
  }
  return {
    name: basename(file, extname(file)),
    title: written.title,
    leaders: parts.leader.sort(byId),
    bases: parts.base,
    cards: parts.deck.sort(byId),
    sideboard: parts.sideboard.sort(byId),
    misplaced,
  };
}

/** The deck as a game takes it. One that could not be set up at all is refused. */
export function playable(deck: Deck, source: string): Decklist {
  const { name, title, leaders, bases, cards, misplaced } = deck;
  if (misplaced.length > 0) throw new InputError(misplaced.slice(0, MAX_FAULTS_SHOWN).join('\n'));
  const refuse = (fault: string): InputError =>
    new InputError(`${source}: the deck${title === null ? '' : ` "${title.slice(0, 120)}"`} has ${fault}.`);
  if (leaders.length === 0) throw refuse('no leader');
  if (leaders.length > MAX_LEADERS) throw refuse(`${leaders.length} leaders, and can have at most ${MAX_LEADERS}`);
  if (bases.length !== 1) throw refuse(bases.length === 0 ? 'no base' : `${bases.length} bases, and needs one`);
  if (cards.length === 0) throw refuse('no units, events or upgrades');
  return { name, leaders: leaders.map(({ id }) => id), base: bases[0].id, cards: cards.map(({ id }) => id) };
}

export interface CardCount {
  readonly id: string;
  readonly count: number;
}

/** In order of id. */
export function countCards(ids: readonly string[]): CardCount[] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].map(([id, count]) => ({ id, count })).sort(byId);
}
