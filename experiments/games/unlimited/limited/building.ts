/** Builds a legal limited deck from a pool (CR 10.2.2 and 10.3.4). */
import type { CardPool } from '../../../../datasets/unlimited/card-pool.js';
import { isDeckCard } from '../../../../datasets/unlimited/deck/identify.js';
import { FormatRules } from '../../../../datasets/unlimited/deck/legality.js';
import { startingAspects } from '../../../../datasets/unlimited/printed-text.js';
import type { Random } from '../../../../engine/core/random.js';
import type { Aspect, CardDefinition, Decklist } from '../../../../engine/unlimited/definitions.js';
import { byId } from '../../../../engine/unlimited/definitions.js';
import { ratingOf } from './rating.js';

/** How many cards of each cost a deck of 30 wants, from 0 up to 7 or more. */
const CURVE: readonly number[] = [1, 2, 8, 7, 5, 4, 3, 2];
/** What a card loses for each one of its cost that the deck has beyond the curve. */
const CROWDING = 0.5;
const MOST_CROWDING = 3;

export interface Build {
  readonly leader: CardDefinition;
  readonly base: CardDefinition;
  readonly cards: readonly CardDefinition[];
  readonly worth: number;
}

export function providedBy(...cards: CardDefinition[]): Aspect[] {
  return cards.flatMap(startingAspects);
}

export function decklistOf({ leader, base, cards }: Build, name: string): Decklist {
  return { name, leaders: [leader.id], base: base.id, cards: cards.toSorted(byId).map(({ id }) => id) };
}

export class Builder {
  /** Anyone may use a common base with 30 HP and no ability. There is one here for each aspect. */
  readonly plainBases: readonly CardDefinition[];
  private readonly rules: FormatRules;

  /** Of bases that differ only in name, one of `preferred` is used. */
  constructor(pool: CardPool, preferred: readonly CardDefinition[] = []) {
    const plain = pool
      .all()
      .filter(
        ({ type, rarity, hp, abilities }) =>
          type === 'base' && rarity === 'common' && hp === 30 && abilities.length === 0,
      );
    this.plainBases = [...new Set(plain.map(({ aspects }) => aspects.join()))].map((aspect) => {
      const alike = plain.filter(({ aspects }) => aspects.join() === aspect);
      return alike.find((base) => preferred.includes(base)) ?? alike[0];
    });
    this.rules = new FormatRules('limited', pool);
  }

  /** Every leader with every base for which the pool has enough cards. */
  private pairings(pool: readonly CardDefinition[]): (readonly [CardDefinition, CardDefinition])[] {
    const ofType = (wanted: string): CardDefinition[] => [...new Set(pool)].filter(({ type }) => type === wanted);
    const size = pool.filter(isDeckCard).length;
    return ofType('leader')
      .flatMap((leader) => [...this.plainBases, ...ofType('base')].map((base) => [leader, base] as const))
      .filter((pair) => this.rules.minimumDeck(pair) <= size);
  }

  private fill(pool: readonly CardDefinition[], leader: CardDefinition, base: CardDefinition): Build {
    const provided = providedBy(leader, base);
    const left = pool
      .filter(isDeckCard)
      .map((card) => ({ card, rating: ratingOf(card, provided), step: Math.min(card.cost ?? 0, CURVE.length - 1) }));
    const room = [...CURVE];
    const worthOf = ({ rating, step }: (typeof left)[number]): number =>
      rating + Math.max(-MOST_CROWDING, CROWDING * Math.min(0, room[step] - 1));
    const cards: CardDefinition[] = [];
    let total = 0;
    for (let size = this.rules.minimumDeck([leader, base]); size > 0; size--) {
      const best = left.reduce((kept, next) => (worthOf(next) > worthOf(kept) ? next : kept));
      total += worthOf(best);
      room[best.step]--;
      cards.push(left.splice(left.indexOf(best), 1)[0].card);
    }
    // A leader is in every game, and any one card in about half of them.
    return { leader, base, cards, worth: (30 * total) / cards.length + 2 * (ratingOf(leader) + ratingOf(base)) };
  }

  /** The best deck for each leader and base aspect, best first. Empty if the pool holds no deck. */
  builds(pool: readonly CardDefinition[]): Build[] {
    const builds = this.pairings(pool)
      .map(([leader, base]) => this.fill(pool, leader, base))
      .sort((a, b) => b.worth - a.worth);
    const keyOf = ({ leader, base }: Build): string => `${leader.id} ${base.aspects}`;
    return builds.filter((build) => builds.find((other) => keyOf(other) === keyOf(build)) === build);
  }

  atRandom(pool: readonly CardDefinition[], random: Random): Build {
    const pairings = this.pairings(pool);
    const [leader, base] = pairings[random.below(pairings.length)];
    const cards = pool.filter(isDeckCard);
    random.shuffle(cards);
    return { leader, base, cards: cards.slice(0, this.rules.minimumDeck([leader, base])), worth: 0 };
  }
}
