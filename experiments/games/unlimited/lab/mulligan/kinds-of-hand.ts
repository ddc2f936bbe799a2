/** The kinds of opening hand that a player can tell at a glance. */
import type { CardDefinition } from '../../../../../engine/unlimited/definitions.js';

/** A card, with its printed cost and any aspect penalty added up. */
export interface PricedCard extends Pick<CardDefinition, 'type' | 'arena'> {
  readonly price: number;
}

type Hand = readonly PricedCard[];

/** CR 5.2.1: a player starts with two resources, and may add one each round. */
const FIRST_RESOURCES = 2;
const DEAR = 6;

const units = (hand: Hand): Hand => hand.filter(({ type }) => type === 'unit');
const firstUnits = (hand: Hand): number => units(hand).filter(({ price }) => price <= FIRST_RESOURCES).length;
const dearCards = (hand: Hand): number => hand.filter(({ price }) => price >= DEAR).length;

/** For how many rounds in a row, from the first, the hand has another unit that it can pay for. */
function roundsWithUnits(hand: Hand): number {
  const prices = units(hand).map(({ price }) => price);
  const firstMissed = prices.sort((a, b) => a - b).findIndex((price, round) => price > FIRST_RESOURCES + round);
  return firstMissed < 0 ? prices.length : firstMissed;
}

/** A hand is of several kinds. Each name follows "a hand with". */
export const KINDS_OF_HAND: Readonly<Record<string, (hand: Hand) => boolean>> = {
  'no unit for round 1': (hand) => firstUnits(hand) === 0,
  'one unit for round 1': (hand) => firstUnits(hand) === 1,
  'two or more units for round 1': (hand) => firstUnits(hand) >= 2,
  'units for rounds 1 and 2': (hand) => roundsWithUnits(hand) >= 2,
  'units for rounds 1, 2 and 3': (hand) => roundsWithUnits(hand) >= 3,
  'no unit before round 3': (hand) => units(hand).every(({ price }) => price > FIRST_RESOURCES + 1),
  'at most two units': (hand) => units(hand).length <= 2,
  'no ground unit': (hand) => units(hand).every(({ arena }) => arena !== 'ground'),
  'no space unit': (hand) => units(hand).every(({ arena }) => arena !== 'space'),
  [`no card that costs ${DEAR} or more`]: (hand) => dearCards(hand) === 0,
  [`three or more cards that cost ${DEAR} or more`]: (hand) => dearCards(hand) >= 3,
};
