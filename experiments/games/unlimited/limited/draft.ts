/** Sealed pools and drafts (CR 10.2 and 10.3), and the agents that pick in them. */
import { isDeckCard } from '../../../../datasets/unlimited/deck/identify.js';
import type { Random } from '../../../../engine/core/random.js';
import type { CardDefinition } from '../../../../engine/unlimited/definitions.js';
import { type Builder, providedBy } from './building.js';
import type { Booster } from './packs.js';
import { ratingOf } from './rating.js';

export const PICKERS = ['rated', 'random'] as const;
export type PickerName = (typeof PICKERS)[number];

const SEALED_PACKS = 6;
const DRAFT_PACKS = 3;
/** Seats are numbered to the left. */
const [LEFT, RIGHT] = [1, -1];
/** A pick is worth what it rates above this, the rating of a card that is barely worth a place. */
const FILLER = -3;
/** A plan that is this far behind the best, in rating, gets 1/e of its say in a pick. */
const COMMITMENT = 4;

/** Gives the index of the card to take. `pool` is what the player has taken so far. */
export type Picker = (offered: readonly CardDefinition[], pool: readonly CardDefinition[]) => number;

export function sealedPool(booster: Booster, random: Random): CardDefinition[] {
  const packs = Array.from({ length: SEALED_PACKS }, () => booster.open(random));
  return packs.flatMap(({ leader, base, cards }) => [leader, ...(base === null ? [] : [base]), ...cards]);
}

/** Weighs each leader and base aspect that is still open by how much of the pool it could use. */
export function ratedPicker(builder: Builder): Picker {
  return (offered, pool) => {
    const leaders = pool.filter(({ type }) => type === 'leader');
    const plans = leaders.flatMap((leader) =>
      builder.plainBases.map((base) => ({ leader, provided: providedBy(leader, base) })),
    );
    const gain = (card: CardDefinition, plan: number): number =>
      Math.max(0, ratingOf(card, plans[plan].provided) - FILLER);
    const taken = pool.filter(isDeckCard);
    const worths = plans.map(({ leader }, plan) =>
      taken.reduce((sum, card) => sum + gain(card, plan), 2 * ratingOf(leader)),
    );
    const says = worths.map((worth) => Math.exp((worth - Math.max(...worths)) / COMMITMENT));
    const values = offered.map((card) => {
      if (card.type === 'leader') return ratingOf(card);
      return isDeckCard(card) ? says.reduce((sum, say, plan) => sum + say * gain(card, plan), 0) : -1;
    });
    return values.indexOf(Math.max(...values));
  };
}

/** Each player's pool. `onPick` hears of each card, with its pick in its pack from 1. Common bases are set aside. */
export function draft(
  booster: Booster,
  pickers: readonly Picker[],
  random: Random,
  onPick: (card: CardDefinition, pick: number) => void = () => {},
): CardDefinition[][] {
  const packs = pickers.map(() => Array.from({ length: DRAFT_PACKS }, () => booster.open(random)));
  const pools = pickers.map((): CardDefinition[] => []);
  const passRound = (hands: CardDefinition[][], direction: number): void => {
    for (let pick = 0; hands[0].length > 0; pick++) {
      for (const [seat, picker] of pickers.entries()) {
        const hand = hands.at((seat - direction * pick) % hands.length) as CardDefinition[];
        const [card] = hand.splice(picker(hand, pools[seat]), 1);
        pools[seat].push(card);
        onPick(card, pick + 1);
      }
    }
  };
  passRound(
    packs.map((own) => own.map(({ leader }) => leader)),
    RIGHT,
  );
  for (const [round, direction] of [LEFT, RIGHT, LEFT].entries())
    passRound(
      packs.map((own) => own[round].cards),
      direction,
    );
  return pools;
}
