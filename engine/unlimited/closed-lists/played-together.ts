/** Figures on which cards are played together: how they are measured from lists, and what they say of a new one. */
import { memoize } from '../../core/memoize.js';
import type { Aspect, CardDefinition, Decklist } from '../definitions.js';

export interface CardFigures {
  /** The share of lists that play it, among those that have its aspects and among those that do not. */
  readonly inAspect: number;
  readonly offAspect: number;
  /** How many copies such a list usually has. */
  readonly copies: number;
}

export interface PartnerFigures {
  /** How many lists have this card or leader. */
  readonly lists: number;
  /** As `ID POINTS, ID POINTS`: by how many points those lists' share of each card exceeds the usual one. */
  readonly with: string;
}

export interface PlayedTogether {
  /** How many lists were counted. */
  readonly lists: number;
  readonly cards: Readonly<Record<string, CardFigures>>;
  readonly partners: Readonly<Record<string, PartnerFigures>>;
}

/** A card, a leader or a pair that is in fewer lists than this is left out, so the figures give no single list away. */
const LEAST_LISTS = 2;
const MOST_PARTNERS = 20;
/** Lists without the card that are added to each count, which draws a share from few lists toward 0. */
const PRIOR_LISTS = { card: 4, partner: 1 };
/** A leader says as much as this many cards. */
const LEADER_WEIGHT = 3;
/** What a partner's figure counts for, in a list that has its aspects and in one that does not. */
const PARTNER_WEIGHT = { inAspect: 2, offAspect: 0.6 };

const gainsOf: (partners: PartnerFigures) => [string, number][] = memoize((partners) =>
  Array.from(partners.with.matchAll(/(\w+) (\d+)/g), ([, id, points]) => [id, Number(points) / 100]),
);

function timesIn(icons: readonly Aspect[], aspect: Aspect): number {
  return icons.reduce((times, icon) => times + Number(icon === aspect), 0);
}

/** Whether leaders and a base with these icons pay no aspect penalty for the card. */
function isInAspect({ aspects }: CardDefinition, icons: readonly Aspect[]): boolean {
  return aspects.every((aspect) => timesIn(aspects, aspect) <= timesIn(icons, aspect));
}

function usualShare({ inAspect, offAspect }: CardFigures, card: CardDefinition, icons: readonly Aspect[]): number {
  return isInAspect(card, icons) ? inAspect : offAspect;
}

export function measurePlayedTogether(
  decks: readonly Decklist[],
  cardOf: (id: string) => CardDefinition,
): PlayedTogether {
  const lists = decks.map(({ leaders, base, cards }) => ({
    cards,
    has: new Set([...leaders, ...cards]),
    icons: [...leaders, base].flatMap((id) => cardOf(id).aspects),
  }));
  const having = (id: string, among: typeof lists = lists): typeof lists => among.filter(({ has }) => has.has(id));
  const ids = [...new Set(lists.flatMap(({ has }) => [...has]))]
    .filter((id) => having(id).length >= LEAST_LISTS)
    .sort();
  const cards: Record<string, CardFigures> = {};
  for (const id of ids.filter((one) => cardOf(one).type !== 'leader')) {
    const [inAspect, offAspect] = [true, false].map((fits) => {
      const among = lists.filter(({ icons }) => isInAspect(cardOf(id), icons) === fits);
      return Math.round((1000 * having(id, among).length) / (among.length + PRIOR_LISTS.card)) / 1000;
    });
    const copies = lists.flatMap((list) => list.cards.filter((one) => one === id)).length / having(id).length;
    cards[id] = { inAspect, offAspect, copies: Math.round(copies) };
  }
  const partnersOf = (anchor: string): PartnerFigures => {
    const among = having(anchor);
    const gains = Object.entries(cards).flatMap(([id, figures]): [string, number][] => {
      const together = having(id, among).length;
      if (id === anchor || together < LEAST_LISTS) return [];
      const usual = among.reduce((sum, { icons }) => sum + usualShare(figures, cardOf(id), icons), 0);
      return [[id, Math.round((100 * (together - usual)) / (among.length + PRIOR_LISTS.partner))]];
    });
    const best = gains.filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]);
    return {
      lists: among.length,
      with: best
        .slice(0, MOST_PARTNERS)
        .map((pair) => pair.join(' '))
        .join(', '),
    };
  };
  return { lists: lists.length, cards, partners: Object.fromEntries(ids.map((id) => [id, partnersOf(id)])) };
}

/**
 * For each card that may be in a list with these leaders, base and seen cards, about how likely it is: its usual share,
 * plus the mean gain from those cards. A rare card says more than a common one, and is weighted by the square of its
 * inverse document frequency.
 */
export function sharesGiven(
  figures: PlayedTogether,
  known: readonly CardDefinition[],
  cardOf: (id: string) => CardDefinition,
): Map<string, number> {
  const icons = known.flatMap(({ type, aspects }) => (type === 'leader' || type === 'base' ? aspects : []));
  const gains = new Map<string, number>();
  let totalWeight = 1;
  for (const { id, type } of new Set(known)) {
    const partners = figures.partners[id];
    if (partners === undefined) continue;
    const weight = Math.log(figures.lists / partners.lists) ** 2 * (type === 'leader' ? LEADER_WEIGHT : 1);
    totalWeight += weight;
    for (const [partner, gain] of gainsOf(partners)) gains.set(partner, (gains.get(partner) ?? 0) + weight * gain);
  }
  const shares = new Map<string, number>();
  for (const [id, card] of Object.entries(figures.cards)) {
    const kind = isInAspect(cardOf(id), icons) ? 'inAspect' : 'offAspect';
    const share = card[kind] + (PARTNER_WEIGHT[kind] * (gains.get(id) ?? 0)) / totalWeight;
    if (share > 0) shares.set(id, share);
  }
  return shares;
}
