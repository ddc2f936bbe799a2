/**
 * Redeals the cards that one player cannot see.
 *
 * The result depends only on what that player knows: the unknown cards are taken in the order of their ids, the places
 * for them in a fixed order, and whatever else could carry a trace of the truth is cleared.
 */
import { GENERATOR_WORDS, type Random } from '../../core/random.js';
import { Game, Id, Lasting, Seat, Slot, Zone } from '../state/fields.js';
import { knows } from '../state/knowledge.js';
import { firstIn, MAX_CARDS, rebuildPile } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { Tag } from './variables.js';

const s = workspace;

const MAX_IDS = MAX_CARDS + 256;
const UNCHANGED: Uint16Array = Uint16Array.from({ length: MAX_IDS }, (_, id) => id);
/** By card, the one that takes its place. */
const replacement: Uint16Array = new Uint16Array(MAX_IDS);
/** One player's hand, resources and deck, in that order. */
const pile: Uint16Array = new Uint16Array(MAX_CARDS);
/** The indices in `pile` of the cards that the viewer does not know, and who knew of each. */
const places: Uint16Array = new Uint16Array(MAX_CARDS);
const seenAt: Uint8Array = new Uint8Array(MAX_CARDS);
const bag: Uint16Array = new Uint16Array(MAX_CARDS + 1);

const enum Group {
  None,
  /** Known to be in a hand or among resources. */
  Held,
  Unknown,
  /** Known to be among the cards put under a deck. */
  Buried,
}

/** By card, its group while it has yet to go into the bag. */
const waiting: Uint8Array = new Uint8Array(MAX_IDS);

export function redeal(viewer: number, random: Random): void {
  replacement.set(UNCHANGED);
  for (let player = 0; player < s.players; player++) redealCardsOf(player, viewer, random);
  followReplacements();
  reseedStreams(random);
}

/** Shuffles among their places the cards of each deck that nobody knows anything of. All that has happened could have with these. */
export function reshuffleUnseen(random: Random): void {
  replacement.set(UNCHANGED);
  for (let player = 0; player < s.players; player++) {
    let count = 0;
    for (let card = firstIn(player, Zone.Deck); card !== Id.None; card = s.next[card]) {
      if (s.seen[card] === 0) bag[count++] = card;
    }
    shuffleBag(0, count, random);
    let size = 0;
    for (let card = firstIn(player, Zone.Deck); card !== Id.None; card = s.next[card]) {
      if (s.seen[card] === 0) replacement[card] = bag[--count];
      pile[size++] = replacement[card];
    }
    rebuildPile(player, Zone.Deck, pile, 0, size);
  }
  followReplacements();
  reseedStreams(random);
}

export function reseedStreams(random: Random): void {
  for (let stream = 0; stream <= s.players; stream++) random.fillGenerator(s.generators, stream * GENERATOR_WORDS);
}

/** Adds a pile to `pile` from index `from`, and gives the new end. */
function readPile(player: number, zone: Zone, from: number): number {
  let end = from;
  for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) pile[end++] = card;
  return end;
}

/** Where the known cards sit among another player's hand or resources would say which of the others were used. */
function sortKnownFirst(from: number, end: number, viewer: number): void {
  for (let next = from, knownEnd = from; next < end; next++) {
    const card = pile[next];
    if (!knows(viewer, card)) continue;
    let at = next;
    for (; at > knownEnd || (at > from && pile[at - 1] > card); at--) pile[at] = pile[at - 1];
    pile[at] = card;
    knownEnd++;
  }
}

/** Moves the waiting cards of one group to the bag from index `from`, in the order of their ids, and gives the new end. */
function fillBag(group: Group, lowest: number, highest: number, from: number): number {
  let end = from;
  // Every card is written, and only one of the group is counted, which spares a branch.
  for (let card = lowest; card <= highest; card++) {
    bag[end] = card;
    end += +(waiting[card] === group);
  }
  return end;
}

function shuffleBag(from: number, to: number, random: Random): void {
  for (let last = to - 1; last > from; last--) {
    const other = from + random.below(last - from + 1);
    const held = bag[last];
    bag[last] = bag[other];
    bag[other] = held;
  }
}

function redealCardsOf(player: number, viewer: number, random: Random): void {
  const handEnd = readPile(player, Zone.Hand, 0);
  const resourceEnd = readPile(player, Zone.Resource, handEnd);
  const deckEnd = readPile(player, Zone.Deck, resourceEnd);
  if (player !== viewer) {
    sortKnownFirst(0, handEnd, viewer);
    sortKnownFirst(handEnd, resourceEnd, viewer);
  }
  const roughly = 1 << (viewer + Seat.Limit);
  let count = 0;
  let heldPlaces = 0;
  let anySeen = 0;
  let lowest = s.ids;
  let highest = 0;
  for (let at = 0; at < deckEnd; at++) {
    const card = pile[at];
    const seen = s.seen[card];
    if (((seen >> viewer) & 1) !== 0) continue;
    waiting[card] = (seen & roughly) === 0 ? Group.Unknown : at < resourceEnd ? Group.Held : Group.Buried;
    seenAt[count] = seen;
    places[count++] = at;
    if (at < resourceEnd) heldPlaces++;
    anySeen |= seen;
    lowest = Math.min(lowest, card);
    highest = Math.max(highest, card);
  }
  const isAnyRough = (anySeen & roughly) !== 0;
  const heldEnd = isAnyRough ? fillBag(Group.Held, lowest, highest, 0) : 0;
  const unknownEnd = fillBag(Group.Unknown, lowest, highest, heldEnd);
  if (isAnyRough) fillBag(Group.Buried, lowest, highest, unknownEnd);
  shuffleBag(heldEnd, unknownEnd, random);
  if (heldEnd > 0) shuffleBag(0, heldPlaces, random);
  shuffleBag(unknownEnd, count, random);
  for (let place = 0, loose = 0, buried = unknownEnd; place < count; place++) {
    const card = pile[places[place]];
    const dealt = waiting[card] === Group.Buried ? bag[buried++] : bag[loose++];
    waiting[card] = Group.None;
    replacement[card] = dealt;
    pile[places[place]] = dealt;
    // Who else knows a place in a deck is public. In a hand, only its holder is sure to.
    s.seen[dealt] = (place < heldPlaces ? 1 << player : seenAt[place] & ~roughly) | (s.seen[dealt] & roughly);
    s.cardMarks[dealt] = 0;
  }
  rebuildPile(player, Zone.Hand, pile, 0, handEnd);
  rebuildPile(player, Zone.Resource, pile, handEnd, resourceEnd);
  rebuildPile(player, Zone.Deck, pile, resourceEnd, deckEnd);
}

/** Says whether the entry changed. */
function follow(table: Int16Array, at: number): boolean {
  const id = table[at];
  if (id < s.firstCard) return false;
  table[at] = replacement[id];
  return table[at] !== id;
}

/** An ability that refers to an unknown card now refers to the one in its place. */
function followReplacements(): void {
  const { game } = s;
  for (let at = 0; at < game[Game.Variables]; at++)
    if (s.variableTag[at] >= Tag.HoldsCards) follow(s.variableValue, at);
  for (let at = 0; at < game[Game.Frames] * Slot.FrameLength; at += Slot.FrameLength) {
    followContext(s.frames, at, s.catalog.programs[s.frames[at + Slot.Program]].cardMemos);
  }
  for (let at = 0; at < game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    followContext(s.triggers, at, s.catalog.abilities[s.triggers[at + Slot.Ability]].cardMemos);
  }
  for (let at = 0; at < game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    const { cardMemos } = s.catalog.abilities[s.lasting[at + Lasting.Ability]];
    if (follow(s.lasting, at + Lasting.Target)) s.stale = true;
    if ((cardMemos & 1) !== 0 && follow(s.lasting, at + Lasting.MemoA)) s.stale = true;
    if ((cardMemos & 2) !== 0 && follow(s.lasting, at + Lasting.MemoB)) s.stale = true;
  }
}

function followContext(table: Int16Array, at: number, cardMemos: number): void {
  follow(table, at + Slot.Subject);
  if ((cardMemos & 1) !== 0) follow(table, at + Slot.MemoA);
  if ((cardMemos & 2) !== 0) follow(table, at + Slot.MemoB);
}
