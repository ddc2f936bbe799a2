/** The deck-building rules of each format, on a given day. `content/unlimited/legality.json` has the data. */
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { readJsonFile } from '../../json-file.js';
import { contentPath } from '../../package-root.js';
import type { CardPool } from '../card-pool.js';
import { deckSizeChange, ownCopyLimit, startingAspects } from '../printed-text.js';
import { setOf } from '../printings.js';
import type { Deck } from './deck-file.js';
import { labelOf } from './identify.js';

export const DECK_FORMATS = ['premier', 'eternal', 'twin-suns', 'limited'] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

/** From `from` up to the day before `until`. Days are `YYYY-MM-DD`, which sort as text. */
interface Period {
  readonly from?: string;
  readonly until?: string;
}

interface FormatData {
  readonly title: string;
  readonly leaders: number;
  readonly minimumDeck: readonly (Period & { readonly cards: number })[];
  /** Left out, any number. */
  readonly copies?: number;
  /** Left out, the format takes no notice of a sideboard. */
  readonly sideboard?: number;
  readonly excludedSets?: readonly (Period & { readonly sets: readonly string[] })[];
  readonly suspended?: readonly (Period & { readonly cards: readonly string[] })[];
}

interface LegalityData {
  /** Nothing after this day is known. Decks are checked for it by default. */
  readonly asOf: string;
  /** Release days. */
  readonly sets: Readonly<Record<string, string>>;
  readonly formats: Readonly<Record<DeckFormat, FormatData>>;
}

let data: LegalityData | null = null;

export function legalityData(): LegalityData {
  data ??= readJsonFile(contentPath('unlimited', 'legality.json')) as LegalityData;
  return data;
}

function counted(count: number, noun: string): string {
  return `${count === 0 ? 'no' : count} ${noun}${count > 1 ? 's' : ''}`;
}

export class FormatRules {
  readonly format: DeckFormat;
  readonly title: string;
  private readonly data: FormatData;
  /** The sets that each reprinted card is in, besides its first. */
  private readonly reprintSets: Map<string, string[]> = new Map();

  constructor(
    format: string,
    pool: CardPool,
    readonly date: string = legalityData().asOf,
  ) {
    const known = DECK_FORMATS.find((name) => name === format.toLowerCase());
    if (known === undefined)
      throw new InputError(
        `There is no format "${format}".${didYouMean(format, DECK_FORMATS)} Formats: ${DECK_FORMATS.join(', ')}.`,
      );
    if (new Date(date).toJSON()?.slice(0, 10) !== date)
      throw new InputError(`"${date}" is not a day. Write it like ${legalityData().asOf}.`);
    this.format = known;
    this.data = legalityData().formats[known];
    this.title = this.data.title;
    for (const { id, of } of pool.reprints())
      this.reprintSets.set(of, [...(this.reprintSets.get(of) ?? []), setOf(id)]);
  }

  private inForce<Item extends Period>(items: readonly Item[] = []): Item[] {
    return items.filter(({ from, until }) => (from ?? '') <= this.date && (until === undefined || this.date < until));
  }

  minimumDeck(leadersAndBase: readonly CardDefinition[]): number {
    const [{ cards }] = this.inForce(this.data.minimumDeck);
    return leadersAndBase.reduce((size, card) => size + deckSizeChange(card), cards);
  }

  copyLimit(card: CardDefinition): number {
    return this.data.copies === undefined ? Number.POSITIVE_INFINITY : (ownCopyLimit(card) ?? this.data.copies);
  }

  /** Whether the card is from a real set, and not a user's own. */
  isPrinted(card: CardDefinition): boolean {
    return Object.hasOwn(legalityData().sets, setOf(card.id));
  }

  /** Why the format has no place for the card; null if it has. One legal printing makes them all legal. */
  objectionTo(card: CardDefinition): string | null {
    const { sets: releases } = legalityData();
    const sets = [setOf(card.id), ...(this.reprintSets.get(card.id) ?? [])];
    const released = sets.filter((set) => releases[set] <= this.date);
    if (released.length === 0) return `is in no set released by ${this.date}`;
    const excluded = this.inForce(this.data.excludedSets);
    const exclusions = released.map((set) => excluded.find((rule) => rule.sets.includes(set)));
    if (!exclusions.includes(undefined)) {
      const rotation = exclusions[0]?.from;
      return rotation === undefined ? `is not legal in ${this.title}` : `rotated out of ${this.title} on ${rotation}`;
    }
    const suspension = this.inForce(this.data.suspended).find(({ cards }) => cards.includes(card.id));
    return suspension === undefined ? null : `is suspended in ${this.title} since ${suspension.from}`;
  }

  private leaderProblems({ leaders, bases }: Deck): string[] {
    const problems: string[] = [];
    if (leaders.length !== this.data.leaders)
      problems.push(`The deck has ${counted(leaders.length, 'leader')}, and needs exactly ${this.data.leaders}.`);
    if (this.data.leaders > 1) {
      // Twin Suns 12.2.1.a and 12.3.1.
      if (new Set(leaders).size < leaders.length) problems.push('The leaders must be different cards, not copies.');
      const aspects = leaders.flatMap(startingAspects);
      if (aspects.includes('Heroism') && aspects.includes('Villainy'))
        problems.push('The leaders cannot show both Heroism and Villainy at the start of the game.');
    }
    if (bases.length !== 1) problems.push(`The deck has ${counted(bases.length, 'base')}, and needs exactly 1.`);
    return problems;
  }

  /** Everything that is wrong with the deck, a sentence for each. */
  problems(deck: Deck): string[] {
    const { leaders, bases, cards } = deck;
    const problems = [...deck.misplaced, ...this.leaderProblems(deck)];
    const minimum = this.minimumDeck([...leaders, ...bases.slice(0, 1)]);
    if (cards.length < minimum)
      problems.push(
        `The deck has ${cards.length === 0 ? 'no cards' : counted(cards.length, 'card')}, and needs at least ${minimum}.`,
      );
    const sideboard = this.data.sideboard === undefined ? [] : deck.sideboard;
    if (sideboard.length > (this.data.sideboard ?? 0))
      problems.push(`The sideboard has ${sideboard.length} cards, and may have at most ${this.data.sideboard}.`);
    const all = [...cards, ...sideboard];
    for (const card of new Set(all)) {
      const copies = all.filter((other) => other === card).length;
      const where = sideboard.includes(card) ? ', counting the sideboard' : '';
      if (copies > this.copyLimit(card))
        problems.push(`${labelOf(card)} has ${copies} copies${where}, and the limit is ${this.copyLimit(card)}.`);
    }
    for (const card of new Set([...leaders, ...bases, ...all])) {
      const objection = this.objectionTo(card);
      if (objection !== null) problems.push(`${labelOf(card)} ${objection}.`);
    }
    return problems;
  }
}
