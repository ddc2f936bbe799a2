/**
 * Who knows which hidden card.
 *
 * The low four bits of `seen` are the players who know exactly where the card is. The high four are those who only
 * know roughly: in a deck, that it is one of the cards put at the bottom in a random order; elsewhere, that it is in
 * its holder's hand or resources.
 */
import { Id, Seat, Zone } from './fields.js';
import { firstIn } from './piles.js';
import { workspace } from './workspace.js';

const s = workspace;

const EVERYONE = (1 << Seat.Limit) - 1;

export function knows(player: number, id: number): boolean {
  return id < s.firstCard || (s.seen[id] & (1 << player)) !== 0;
}

export function knowsRoughly(player: number, card: number): boolean {
  return (s.seen[card] & (1 << (player + Seat.Limit))) !== 0;
}

export function showTo(player: number, id: number): void {
  if (id >= s.firstCard) s.seen[id] = (s.seen[id] | (1 << player)) & ~(1 << (player + Seat.Limit));
}

export function showToAll(id: number): void {
  if (id >= s.firstCard) s.seen[id] = EVERYONE;
}

export function isPublic(card: number): boolean {
  return s.seen[card] === EVERYONE;
}

/** Those who knew where `card` was now know only roughly, except the players in `keepers`. */
export function blur(card: number, keepers: number): void {
  const exact = s.seen[card] & EVERYONE;
  s.seen[card] = (s.seen[card] & ~EVERYONE) | ((exact & ~keepers) << Seat.Limit) | (exact & keepers);
}

/** Call before a card goes face down from a hand to the resources, or back: the others cannot tell which it was. */
export function blurPile(player: number, zone: Zone): void {
  for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) blur(card, 1 << player);
}

/** Call before a card goes face down from a hand into a deck: any card that the others knew there may be the one. */
export function forgetHand(player: number): void {
  for (let card = firstIn(player, Zone.Hand); card !== Id.None; card = s.next[card]) s.seen[card] = 1 << player;
  for (let card = firstIn(player, Zone.Resource); card !== Id.None; card = s.next[card]) s.seen[card] &= EVERYONE;
}
