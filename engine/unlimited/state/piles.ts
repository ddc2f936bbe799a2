/** Decks, hands, discard piles, resources and captives, as lists linked through the cards. */
import { GENERATOR_WORDS, nextBelow } from '../../core/random.js';
import { Id, Zone } from './fields.js';
import { workspace } from './workspace.js';

const s = workspace;

/** The most cards that a game can have. */
export const MAX_CARDS = 1000;

const shuffled: Uint16Array = new Uint16Array(MAX_CARDS);

function pileIndex(player: number, zone: Zone): number {
  return player * Zone.Piles + zone - Zone.Deck;
}

/** The top card of a pile, or `Id.None`. The others follow through `s.next`. */
export function firstIn(player: number, zone: Zone): number {
  return s.pileHead[player * Zone.Piles + zone - Zone.Deck];
}

export function sizeOf(player: number, zone: Zone): number {
  return s.pileSize[player * Zone.Piles + zone - Zone.Deck];
}

/** Takes a card out of its pile, if it is in one. */
export function lift(card: number): void {
  const zone = s.zone[card];
  if (zone < Zone.Deck || zone > Zone.Captive) return;
  const player = s.controller[card];
  const pile = pileIndex(player, zone);
  const { next } = s;
  let before = s.pileHead[pile];
  if (before === card) s.pileHead[pile] = next[card];
  else {
    while (next[before] !== card) before = next[before];
    next[before] = next[card];
  }
  const left = --s.pileSize[pile];
  // The player may always arrange that an exhausted resource is the one to go (CR 1.7.4).
  if (zone === Zone.Resource && s.readyResources[player] > left) s.readyResources[player] = left;
  next[card] = Id.None;
  s.zone[card] = Zone.Removed;
  s.host[card] = Id.None;
  s.cardMarks[card] = 0;
}

export function putOnTop(card: number, player: number, zone: Zone): void {
  lift(card);
  const pile = pileIndex(player, zone);
  s.next[card] = s.pileHead[pile];
  s.pileHead[pile] = card;
  s.pileSize[pile]++;
  s.zone[card] = zone;
  s.controller[card] = player;
  s.host[card] = Id.None;
}

export function putAtBottom(card: number, player: number, zone: Zone): void {
  putOnTop(card, player, zone);
  const { next } = s;
  let last = next[card];
  if (last === Id.None) return;
  s.pileHead[pileIndex(player, zone)] = last;
  while (next[last] !== Id.None) last = next[last];
  next[last] = card;
  next[card] = Id.None;
}

/** Makes `cards[from..to)` the whole of a pile, top first. */
export function rebuildPile(player: number, zone: Zone, cards: Uint16Array, from: number, to: number): void {
  let following: number = Id.None;
  for (let at = to - 1; at >= from; at--) {
    const card = cards[at];
    s.next[card] = following;
    s.zone[card] = zone;
    s.controller[card] = player;
    following = card;
  }
  s.pileHead[pileIndex(player, zone)] = following;
  s.pileSize[pileIndex(player, zone)] = to - from;
}

/** A number below `bound` from the stream of a player's deck. */
export function deckRandom(player: number, bound: number): number {
  return nextBelow(s.generators, player * GENERATOR_WORDS, bound);
}

/** A number below `bound` from the stream that serves everything but shuffles. */
export function tableRandom(bound: number): number {
  return deckRandom(s.players, bound);
}

export function shuffleDeck(player: number): void {
  let count = 0;
  for (let card = firstIn(player, Zone.Deck); card !== Id.None; card = s.next[card]) {
    const other = deckRandom(player, count + 1);
    shuffled[count++] = shuffled[other];
    shuffled[other] = card;
    s.seen[card] = 0;
  }
  rebuildPile(player, Zone.Deck, shuffled, 0, count);
}
