/** Guesses a player's list from their leaders, their base and the cards of theirs that have been seen. */
import { Random } from '../../core/random.js';
import type { CardDefinition, Decklist } from '../definitions.js';
import { type PlayedTogether, sharesGiven } from './played-together.js';

/** All that lists are guessed from. It is plain JSON, and is copied into a run's plan. */
export interface ClosedLists {
  readonly figures: PlayedTogether;
  /** The user's lists. A guess is made from the figures only where none of these has the leaders. */
  readonly given: readonly Decklist[];
  /** The definition of each card in either, and of every token. */
  readonly cards: readonly CardDefinition[];
  /** The seats, from 0, whose lists everyone knows all the same. */
  readonly openSeats?: readonly number[];
}

/** What is known of a list. */
export interface Sighting {
  readonly leaders: readonly CardDefinition[];
  readonly base: CardDefinition;
  /** Each copy. */
  readonly seen: readonly CardDefinition[];
  /** How many cards the list has, the seen ones included. */
  readonly size: number;
  /** Whether it may have only one copy of each. */
  readonly isSingleton: boolean;
}

export interface Guess {
  /** Each copy that is not among the seen ones. From the figures, the likeliest come first. */
  readonly unseen: readonly CardDefinition[];
  /** The given lists with these leaders, the closest first. With none, the guess is from the figures. */
  readonly candidates: readonly Decklist[];
}

/** The scale of the Gumbel noise on a card's log share. At 1, cards would be drawn in proportion to their shares. */
const TEMPERATURE = 0.25;
/** A given list's likelihood is multiplied by these for each seen card that it lacks, and for another base. */
const MISMATCH = { card: 0.1, base: 0.2 };

/** `cards` less one copy for each of `taken` that is there. */
export function without(cards: readonly string[], taken: readonly string[]): string[] {
  const rest = [...cards];
  for (const id of taken) if (rest.includes(id)) rest.splice(rest.indexOf(id), 1);
  return rest;
}

/** The items by their weights, greatest first. With `random`, drawn without replacement by the Gumbel-top-k trick. */
function ranked<Item>(weights: Iterable<[Item, number]>, temperature: number, random?: Random): Item[] {
  const noise = (): number => (random === undefined ? 0 : -temperature * Math.log(-Math.log(random.float())));
  return Array.from(weights, ([item, weight]) => ({
    item,
    key: Math.log(Math.max(weight, Number.MIN_VALUE)) + noise(),
  }))
    .sort((a, b) => b.key - a.key)
    .map(({ item }) => item);
}

export class LikelyLists {
  private readonly definitions: ReadonlyMap<string, CardDefinition>;

  constructor(private readonly source: ClosedLists) {
    this.definitions = new Map(source.cards.map((card) => [card.id, card]));
  }

  /** The likeliest list, or with a `seed` one that is drawn from the likely ones. */
  guess(sighting: Sighting, seed?: string): Guess {
    const random = seed === undefined ? undefined : new Random(seed);
    const seen = sighting.seen.map(({ id }) => id).sort();
    const candidates = this.rankGiven(sighting, seen, random);
    const unseen = without(candidates[0]?.cards ?? [], seen);
    // Each seen card that the list lacks takes the place of another.
    (random ?? new Random('likeliest')).shuffle(unseen);
    const wanted = sighting.size - seen.length;
    if (unseen.length < wanted) {
      const likely = this.fromFigures(sighting, random);
      unseen.push(...without(likely, [...seen, ...unseen]));
      // A very large list has more than the usual copies.
      while (unseen.length < wanted) unseen.push(...likely);
    }
    return { unseen: unseen.slice(0, wanted).map(this.cardOf), candidates };
  }

  private readonly cardOf = (id: string): CardDefinition => this.definitions.get(id) as CardDefinition;

  private rankGiven({ leaders, base }: Sighting, seen: readonly string[], random?: Random): Decklist[] {
    const key = String(leaders.map(({ id }) => id).sort());
    const likelihood = (list: Decklist): number =>
      MISMATCH.card ** without(seen, list.cards).length * (list.base === base.id ? 1 : MISMATCH.base);
    const lists = this.source.given.filter((list) => String(list.leaders.toSorted()) === key);
    return ranked(
      lists.map((list) => [list, likelihood(list)]),
      1,
      random,
    );
  }

  /** At least a list's worth of cards with their usual copies, the likeliest first. A seen card may well have more copies. */
  private fromFigures({ leaders, base, seen, size, isSingleton }: Sighting, random?: Random): string[] {
    const { figures } = this.source;
    const shares = sharesGiven(figures, [...leaders, base, ...seen], this.cardOf);
    const certain = new Set(seen.map(({ id }) => id).filter((id) => shares.has(id)));
    const ids = [...new Set([...certain, ...ranked(shares, TEMPERATURE, random)])].slice(0, size);
    return isSingleton ? ids : ids.flatMap((id) => Array<string>(figures.cards[id].copies).fill(id));
  }
}
