/** Works through sets of cards without allocating: members are gathered on one shared stack, the pool. */
import type { Amount, Cards, Test } from '../model.js';
import { Id, type Zone } from '../state/fields.js';
import { firstIn } from '../state/piles.js';
import { workspace } from '../state/workspace.js';

const s = workspace;

export const pool: Uint16Array = new Uint16Array(16384);
/** One past the last card in the pool. */
export let poolTop: number = 0;

export function addToPool(id: number): void {
  pool[poolTop++] = id;
}

export function addUnits(): void {
  const { units, unitCount } = s;
  for (let at = 0; at < unitCount; at++) pool[poolTop++] = units[at];
}

/** Adds the objects in play that have this form. A stack of tokens is added once for each token. */
export function addObjects(form: Zone, highestId: number): void {
  for (let object = 1; object <= highestId; object++) {
    if (s.zone[object] !== form) continue;
    for (let copy = s.copies[object]; copy > 0; copy--) pool[poolTop++] = object;
  }
}

/** Adds the first `limit` cards of that pile of each player in the mask. */
export function addPiles(players: number, zone: Zone, limit: number): void {
  for (let player = 0; players >> player !== 0; player++) {
    if (((players >> player) & 1) === 0) continue;
    let card = firstIn(player, zone);
    for (let left = limit; left > 0 && card !== Id.None; left--, card = s.next[card]) pool[poolTop++] = card;
  }
}

/** Drops the cards from `from` on that fail the test. */
export function keepPassing(from: number, test: Test): void {
  const end = poolTop;
  let kept = from;
  for (let at = from; at < end; at++) {
    const id = pool[at];
    if (test(id)) pool[kept++] = id;
  }
  poolTop = kept;
}

/** Drops the cards from `from` on, unless their amount less `mark` is from `least` to `most`. */
export function keepWithin(from: number, amount: Amount, mark: number, least: number, most: number): void {
  const end = poolTop;
  let kept = from;
  for (let at = from; at < end; at++) {
    const difference = amount(pool[at]) - mark;
    if (difference >= least && difference <= most) pool[kept++] = pool[at];
  }
  poolTop = kept;
}

/** Puts the members in `pool[from..poolTop)` and gives `from`, which the caller then passes to `release`. */
export function gather(cards: Cards): number {
  const from = poolTop;
  cards.members();
  return from;
}

export function release(from: number): void {
  poolTop = from;
}

export function countOf(cards: Cards): number {
  const from = gather(cards);
  const count = poolTop - from;
  poolTop = from;
  return count;
}

/** The first member, or `Id.None`. */
export function firstOf(cards: Cards): number {
  const from = gather(cards);
  const found = poolTop > from ? pool[from] : Id.None;
  poolTop = from;
  return found;
}

export function someOf(cards: Cards, test: Test): boolean {
  const from = gather(cards);
  let found = false;
  for (let at = from, end = poolTop; at < end && !found; at++) found = test(pool[at]);
  poolTop = from;
  return found;
}

export function sumOver(cards: Cards, amount: Amount): number {
  const from = gather(cards);
  let sum = 0;
  for (let at = from, end = poolTop; at < end; at++) sum += amount(pool[at]);
  poolTop = from;
  return sum;
}

/** The members are fixed first, so `act` may move them. */
export function forEachOf(cards: Cards, act: (card: number) => void): void {
  const from = gather(cards);
  for (let at = from, end = poolTop; at < end; at++) act(pool[at]);
  poolTop = from;
}

/** The bitwise union of `bits` over the members. */
export function unionOver(cards: Cards, bits: Amount): number {
  const from = gather(cards);
  let union = 0;
  for (let at = from, end = poolTop; at < end; at++) union |= bits(pool[at]);
  poolTop = from;
  return union;
}

export function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The index of the lowest set bit, or -1. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
