/** The viewer's own hand: what is in it, what it could buy, and what its cards would do to the board as it stands. */
import { Keyword, Kind } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { Way } from '../../../engine/unlimited/rules/moves.js';
import { Id, Zone } from '../../../engine/unlimited/state/fields.js';
import { knows } from '../../../engine/unlimited/state/knowledge.js';
import { firstIn, sizeOf } from '../../../engine/unlimited/state/piles.js';
import { playWorth } from '../actions.js';
import { usualPrice } from '../hand.js';
import type { Notes } from '../notes.js';
import { survey } from '../outlook.js';
import { Card, type CardTexts, FEW } from './cards.js';
import { SHARE } from './sides.js';

const s = workspace;

/** For this phase, and again for each of the next two rounds. */
const enum Outlay {
  Playable,
  /** By `heuristic`'s measure: the best that the resources could buy, in one card and in all. */
  BestCard,
  BestBuy,
  /** Resources that units could not use. */
  Unspent,
  Length,
}

const ROUNDS_AHEAD = 3;

export const enum Hand {
  Outlays = 0,
  /** Cards that cost 2 or less, 3 or 4, 5 or 6, and more. */
  Curve = 12,
  /** Resources by which cards cost more than the player will have next round. */
  Shortfall = 16,
  /** What events and upgrades are worth on this board, and what cards are that next round cannot afford: in all, and at most. */
  Answers,
  BestAnswer,
  Later,
  BestLater,
  /** Resources that can be played from where they are. */
  Stashed,
  Cards,
  Length = Cards + Card.Length,
}

export interface Reference {
  readonly texts: CardTexts;
  readonly notes: Notes;
  /** If false, what a card or move is worth to `heuristic` is left at zero. */
  readonly isHinted: boolean;
}

const MOST_FUNDS = 15;
const USUAL_WORTH = 8;
const MOST_WORTH = 20;

/** The best total worth that each number of resources could buy. */
const bestBuy: Float64Array = new Float64Array(MOST_FUNDS + 1);
const fundsAhead: Int32Array = new Int32Array(ROUNDS_AHEAD);

/** What playing a card would be worth now, if it could be afforded. The outlook must be its holder's. */
export function worthOnBoard(notes: Notes, card: number): number {
  return Math.min(MOST_WORTH, Math.max(0, playWorth(notes, card, Way.Normal))) / USUAL_WORTH;
}

function addWorth(worth: number, out: Float32Array, total: number): void {
  out[total] += worth / 2;
  out[total + 1] = Math.max(out[total + 1], worth);
}

export function describeHand(viewer: number, reference: Reference, out: Float32Array, at: number): void {
  const { texts, notes, isHinted } = reference;
  const resources = Math.max(1, sizeOf(viewer, Zone.Resource));
  const credits = s.credits[viewer];
  fundsAhead[0] = s.counterTaken[viewer] === 0 ? Math.min(MOST_FUNDS, s.readyResources[viewer] + credits) : 0;
  for (let ahead = 1; ahead < ROUNDS_AHEAD; ahead++)
    fundsAhead[ahead] = Math.min(MOST_FUNDS, resources + credits + ahead);
  const most = fundsAhead[ROUNDS_AHEAD - 1];
  /** A bit for each total that the hand's units could cost. */
  let sums = 1;
  for (let funds = 0; funds <= most; funds++) bestBuy[funds] = 0;
  if (isHinted) survey(viewer, notes.textWorth);
  for (let card = firstIn(viewer, Zone.Hand); card !== Id.None; card = s.next[card]) {
    const price = usualPrice(card, viewer);
    texts.add(card, SHARE, out, at + Hand.Cards);
    out[at + Hand.Curve + Math.min(3, Math.max(0, (price - 1) >> 1))] += SHARE;
    out[at + Hand.Shortfall] += Math.min(FEW, Math.max(0, price - fundsAhead[1])) / FEW / 2;
    const worth = isHinted ? worthOnBoard(notes, card) : 0;
    if (price > fundsAhead[1]) addWorth(worth, out, at + Hand.Later);
    if (s.face[card].kind !== Kind.Unit) addWorth(worth, out, at + Hand.Answers);
    else if (price <= most) sums |= sums << price;
    for (let funds = most; worth > 0 && funds >= price; funds--)
      bestBuy[funds] = Math.max(bestBuy[funds], bestBuy[funds - price] + worth);
    for (let ahead = 0; ahead < ROUNDS_AHEAD; ahead++) {
      if (price > fundsAhead[ahead]) continue;
      const outlay = at + Hand.Outlays + ahead * Outlay.Length;
      out[outlay + Outlay.Playable] += SHARE;
      out[outlay + Outlay.BestCard] = Math.max(out[outlay + Outlay.BestCard], worth);
    }
  }
  for (let ahead = 0; ahead < ROUNDS_AHEAD; ahead++) {
    const funds = fundsAhead[ahead];
    const outlay = at + Hand.Outlays + ahead * Outlay.Length;
    out[outlay + Outlay.BestBuy] = bestBuy[funds];
    out[outlay + Outlay.Unspent] = (funds - 31 + Math.clz32(sums & ((2 << funds) - 1))) / FEW;
  }
  for (let card = firstIn(viewer, Zone.Resource); card !== Id.None; card = s.next[card]) {
    const isStashed = (s.face[card].front.keywords & (Keyword.Smuggle | Keyword.Plot)) !== 0;
    if (isStashed && knows(viewer, card)) out[at + Hand.Stashed] += 0.5;
  }
}
