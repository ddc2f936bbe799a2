// A play is one to three card ids, a byte each, the highest id in the lowest byte.
import type { Struct } from '../core/rules.js';
import type { CardTable } from './cards.js';
import { Field, HAND_SIZE, handSlot } from './layout.js';

/** Marks a move that stakes its cards from the hand instead of playing them. */
export const PLEDGE = 1 << 24;

/** Every choice of one, two or three hand slots. Bit n of a mask below stands for `SUBSETS[n]`. */
const SUBSETS: readonly number[][] = [1, 2, 3].flatMap((size) => slotSubsets(size, 0));
const PAIRS: readonly number[][] = slotSubsets(2, 0);

export const MAX_PLAYS: number = SUBSETS.length;

function slotSubsets(size: number, from: number): number[][] {
  if (size === 0) return [[]];
  const firsts = Array.from({ length: HAND_SIZE - from }, (_, index) => from + index);
  return firsts.flatMap((first) => slotSubsets(size - 1, first + 1).map((rest) => [first, ...rest]));
}

function maskTable(length: number, allows: (key: number, slots: number[]) => boolean): Int32Array {
  return Int32Array.from({ length }, (_, key) =>
    SUBSETS.reduce((mask, slots, bit) => (allows(key, slots) ? mask | (1 << bit) : mask), 0),
  );
}

/** By which `PAIRS` share a symbol. Two cards must match; of three, one must match both others, so two pairs do. */
const LINKED: Int32Array = (() => {
  const pairsWithin = SUBSETS.map((slots) =>
    PAIRS.flatMap((pair, bit) => (pair.every((slot) => slots.includes(slot)) ? [bit] : [])),
  );
  return maskTable(
    1 << PAIRS.length,
    (links, slots) =>
      pairsWithin[SUBSETS.indexOf(slots)].filter((bit) => (links >> bit) & 1).length >= slots.length - 1,
  );
})();
/** By the number of cards in the hand. */
const HELD: Int32Array = maskTable(HAND_SIZE + 1, (count, slots) => slots.every((slot) => slot < count));
/** By the number of cards chosen. */
const SIZED: Int32Array = maskTable(4, (size, slots) => slots.length === size);
/** By which slots play like the slot before. Such a card goes only with that one, so that no play is offered twice. */
const DISTINCT: Int32Array = maskTable(1 << HAND_SIZE, (repeats, slots) =>
  slots.every((slot) => ((repeats >> slot) & 1) === 0 || slots.includes(slot - 1)),
);
/** Each subset's three slots, a byte each, padded with the slot that is always empty. */
const SLOT_BYTES: Int32Array = Int32Array.from(
  SUBSETS,
  ([first, second = HAND_SIZE, third = HAND_SIZE]) => first | (second << 8) | (third << 16),
);

/** 1 if two sets of symbols meet, without a branch. */
function meet(a: number, b: number): number {
  return (0 - (a & b)) >>> 31;
}

/** Which `PAIRS` of the hand at `hand` share a symbol. */
function linkBits(symbols: Int32Array, state: Struct, hand: number): number {
  const a = symbols[state[hand]];
  const b = symbols[state[hand + 1]];
  const c = symbols[state[hand + 2]];
  const d = symbols[state[hand + 3]];
  const e = symbols[state[hand + 4]];
  const withFirst = meet(a, b) | (meet(a, c) << 1) | (meet(a, d) << 2) | (meet(a, e) << 3);
  const withSecond = meet(b, c) | (meet(b, d) << 1) | (meet(b, e) << 2);
  return withFirst | (withSecond << 4) | (meet(c, d) << 7) | (meet(c, e) << 8) | (meet(d, e) << 9);
}

function repeatBits(face: Int32Array, state: Struct, hand: number): number {
  let repeats = 0;
  let before = face[state[hand]];
  for (let slot = 1; slot < HAND_SIZE; slot++) {
    const here = face[state[hand + slot]];
    repeats |= (((here ^ before) - 1) >>> 31) << slot;
    before = here;
  }
  return repeats;
}

function writeSubsets(cards: CardTable, state: Struct, player: number, allowed: number, moves: Int32Array): number {
  const hand = handSlot(player, 0);
  let rest = allowed & HELD[state[Field.HandCount + player]] & DISTINCT[repeatBits(cards.face, state, hand)];
  let count = 0;
  for (; rest !== 0; rest &= rest - 1) {
    const slots = SLOT_BYTES[31 - Math.clz32(rest & -rest)];
    moves[count++] =
      state[hand + (slots & 255)] | (state[hand + ((slots >> 8) & 255)] << 8) | (state[hand + (slots >> 16)] << 16);
  }
  return count;
}

/** Writes the plays that the player's hand allows, and returns how many. */
export function listPlays(cards: CardTable, state: Struct, player: number, moves: Int32Array): number {
  return writeSubsets(cards, state, player, LINKED[linkBits(cards.symbols, state, handSlot(player, 0))], moves);
}

/** Writes the ways to cover the player's owed stakes from the hand, and returns how many. */
export function listPledges(cards: CardTable, state: Struct, player: number, moves: Int32Array): number {
  const count = writeSubsets(cards, state, player, SIZED[state[Field.Owed + player]], moves);
  for (let index = 0; index < count; index++) moves[index] |= PLEDGE;
  return count;
}

/** The sum of a per-card table, such as the values, over a play's cards. */
export function sumOver(table: Int32Array, play: number): number {
  return table[play & 255] + table[(play >> 8) & 255] + table[(play >> 16) & 255];
}

export function cardsOfPlay(play: number): number[] {
  return [play & 255, (play >> 8) & 255, (play >> 16) & 255].filter((card) => card !== 0);
}

export function playText(cards: CardTable, play: number): string {
  const labels = cardsOfPlay(play).map((card) => cards.labels[card]);
  return `${play & PLEDGE ? 'stake ' : ''}${labels.join(' + ')}`;
}
