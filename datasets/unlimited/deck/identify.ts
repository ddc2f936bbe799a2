/** Decides which card a line of a decklist means. */
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean, nearest } from '../../../engine/core/nearest.js';
import { type CardDefinition, titleOf } from '../../../engine/unlimited/definitions.js';
import { foldName, keepingOldMeaning } from '../card-pool.js';
import { type CardFinder, setOf, standardId } from '../printings.js';
import type { Entry } from './entries.js';

const SET = '[a-z][a-z0-9]{1,7}';
const NUMBER = '\\d{1,4}f?(?:/\\d+)?';
/** Where a line may have a printing beside the name. Each has the groups `name`, `set` and perhaps `number`. */
const LAYOUTS: readonly RegExp[] = [
  `(?<name>.*?)[([](?<set>${SET})[)\\]][\\s#-]*(?<number>${NUMBER})?`,
  `(?<name>.*?)[([](?<set>${SET})[\\s_#-]+(?<number>${NUMBER})[)\\]]`,
  `(?<name>.*)[\\s,;|](?<set>${SET})[\\s_#-]+(?<number>${NUMBER})`,
  `(?<name>.*)[\\s,;|([](?<set>[a-z]{3,5})(?<number>\\d{2,4})[)\\]]?`,
  `[([]?(?<set>${SET})[)\\]]?[\\s_#-]+(?<number>${NUMBER})[)\\]]?[\\s,;|:](?<name>.*)`,
].map((layout) => new RegExp(`^${layout}$`, 'i'));
/** Letters by which a name may be off, and still be taken for a slip of the pen. */
const SLIP = 2;

/** One way to split a line. */
interface Reading {
  readonly name: string;
  readonly printings: readonly string[];
  readonly set?: string;
}

export function isDeckCard({ type }: CardDefinition): boolean {
  return type === 'unit' || type === 'event' || type === 'upgrade';
}

export function labelOf(card: CardDefinition): string {
  return `${titleOf(card)} (${card.id})`;
}

function isSlipFor(name: string, card: CardDefinition, letters: number = SLIP): boolean {
  return [card.name, titleOf(card)].some((title) => distance(foldName(name), foldName(title)) <= letters);
}

/** Whether text is a card's name, or nearly. */
export function resemblesCard(text: string, finder: CardFinder): boolean {
  const letters = Math.min(SLIP, Math.floor(text.length / 5));
  return finder.pool.all().some((card) => isSlipFor(text, card, letters));
}

function readingOf({ text, printings }: Entry, finder: CardFinder): Reading {
  // Names such as Restored ARC-170 end in something like a set and number.
  if (finder.withName(text).length > 0) return { name: text, printings };
  if (standardId(text) !== null && (text.includes('_') || finder.withPrinting(text) !== undefined))
    return { name: '', printings: [text] };
  const readings = LAYOUTS.flatMap((layout): Reading[] => {
    const { name, set, number } = layout.exec(text)?.groups ?? {};
    // "Wampa 1 Repair" is two cards side by side, and not Repair from a set called Wampa.
    if (set === undefined || finder.withName(set).length > 0) return [];
    const printing = number === undefined ? [] : [`${set}_${number}`];
    return [{ name: name.trim(), set: set.toUpperCase(), printings: [...printings, ...printing] }];
  });
  return (
    readings.find(({ name }) => finder.withName(name).length > 0) ??
    readings.find((reading) => reading.printings.some((id) => finder.withPrinting(id) !== undefined)) ??
    readings.find(() => /[([_]/.test(text)) ?? { name: text, printings }
  );
}

function unknownCard({ name, printings }: Reading, place: string, finder: CardFinder): string {
  if (name !== '') {
    const titles = finder.pool.all().map(titleOf);
    return `${place}: there is no card "${name.slice(0, 120)}".${didYouMean(name, titles, 3)}`;
  }
  const [id] = printings;
  if (id === undefined) return `${place}: the card has no name and no number.`;
  const alias = finder.aliasOf(id);
  if (alias !== undefined) return `${place}: the alias of ${id} is "${alias}", which is no one card.`;
  const ids = finder.pool.all().map((card) => card.id);
  const [near] = nearest(standardId(id) ?? id, ids);
  const hint = near === undefined ? '' : ` Did you mean ${labelOf(finder.pool.find(near, place))}?`;
  return `${place}: there is no card "${id}".${hint} For a promotional number, add the card's name or give an alias file.`;
}

/** Narrows the cards by each test in turn that some of them pass. */
function narrow(
  cards: readonly CardDefinition[],
  tests: readonly ((card: CardDefinition) => boolean)[],
): readonly CardDefinition[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), cards);
}

/** The card that an entry means, or a function that says why there is none: looking for a near name is slow. */
export function lookUp(entry: Entry, finder: CardFinder): CardDefinition | (() => string) {
  const { section, count, place } = entry;
  const reading = readingOf(entry, finder);
  const { name, printings, set } = reading;
  const named = name === '' ? [] : finder.withName(name);
  const numbered = printings.flatMap((id) => finder.withPrinting(id) ?? []);
  if (numbered.length > 0) {
    const fits = (card: CardDefinition): boolean =>
      named.length > 0 ? named.includes(card) : foldName(name) === '' || isSlipFor(name, card);
    const card = numbered.find(fits);
    if (card !== undefined) return card;
    return () => `${place}: the number is that of ${labelOf(numbered[0])}, but the name is "${name}".`;
  }
  if (named.length === 0) return () => unknownCard(reading, place, finder);
  const fitting = narrow(named, [
    (card) => card.type !== 'token',
    (card) => {
      if (section === 'leader' || section === 'base') return card.type === section;
      return isDeckCard(card) || (section === 'any' && count === 1);
    },
    (card) => setOf(card.id) === set,
    (card) => card.subtitle === undefined,
  ]);
  const cards = keepingOldMeaning(fitting);
  if (cards.length === 1) return cards[0];
  const choices = cards.map((card) => `"${titleOf(card)}" (${card.type} ${card.id})`);
  return () => `${place}: "${name}" could be ${choices.join(' or ')}.`;
}

export function identify(entry: Entry, finder: CardFinder): CardDefinition {
  const found = lookUp(entry, finder);
  if (typeof found === 'function') throw new InputError(found());
  return found;
}
