/**
 * Redeals the cards that one player cannot see.
 *
 * The result depends only on what that player knows: the unknown cards are taken in the order of their ids, the places
 * for them in a fixed order, and whatever else could carry a trace of the truth is cleared.
 */
import { GENERATOR_WORDS, type Random } from '../../core/random.js';
import { Game, Id, Lasting, Seat, Slot, Zone } from '../state/fields.js';
import { knows, knowsRoughly } from '../state/knowledge.js';
import { firstIn, MAX_CARDS, rebuildPile } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { Tag } from './variables.js';

const s = workspace;

const MAX_IDS = MAX_CARDS + 256;
/** The true cards in a fixed order of places, and for each the card that takes its place. */
const places: Uint16Array = new Uint16Array(MAX_CARDS);
const dealt: Uint16Array = new Uint16Array(MAX_CARDS);
const replacement: Uint16Array = new Uint16Array(MAX_IDS);
const pile: Uint16Array = new Uint16Array(MAX_CARDS);
const bag: Uint16Array = new Uint16Array(MAX_CARDS);
const seenAfter: Uint8Array = new Uint8Array(MAX_IDS);
const HIDDEN_ZONES: readonly Zone[] = [Zone.Hand, Zone.Resource, Zone.Deck];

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
const groupEnds: Int32Array = new Int32Array(Group.Buried + 1);

export function redeal(viewer: number, random: Random): void {
  for (let card = s.firstCard; card < s.ids; card++) replacement[card] = card;
  for (let player = 0; player < s.players; player++) redealCardsOf(player, viewer, random);
  followReplacements();
  reseedStreams(random);
}

/** Shuffles among their places the cards of each deck that nobody knows anything of. All that has happened could have with these. */
export function reshuffleUnseen(random: Random): void {
  for (let card = s.firstCard; card < s.ids; card++) replacement[card] = card;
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

function groupOf(card: number, viewer: number): Group {
  if (!knowsRoughly(viewer, card)) return Group.Unknown;
  return s.zone[card] === Zone.Deck ? Group.Buried : Group.Held;
}

/**
 * Fills `bag` with the cards at the first `count` of `places`: those known to be held, then the unknown ones, then the
 * buried ones, each in the order of their ids. `groupEnds` says where each group stops.
 */
function fillBag(count: number, viewer: number): void {
  let lowest = s.ids;
  let highest = 0;
  for (let group = Group.Held; group <= Group.Buried; group++) groupEnds[group] = 0;
  for (let at = 0; at < count; at++) {
    const card = places[at];
    const group = groupOf(card, viewer);
    waiting[card] = group;
    for (let later = group + 1; later <= Group.Buried; later++) groupEnds[later]++;
    lowest = Math.min(lowest, card);
    highest = Math.max(highest, card);
  }
  for (let card = lowest; card <= highest; card++) {
    if (waiting[card] !== Group.None) bag[groupEnds[waiting[card]]++] = card;
    waiting[card] = Group.None;
  }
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
  let count = 0;
  let heldPlaces = 0;
  for (const zone of HIDDEN_ZONES) {
    for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) {
      if (!knows(viewer, card)) places[count++] = card;
    }
    if (zone === Zone.Resource) heldPlaces = count;
  }
  fillBag(count, viewer);
  const heldEnd = groupEnds[Group.Held];
  const unknownEnd = groupEnds[Group.Unknown];
  shuffleBag(heldEnd, unknownEnd, random);
  if (heldEnd > 0) shuffleBag(0, heldPlaces, random);
  shuffleBag(unknownEnd, count, random);
  let loose = 0;
  let buried = unknownEnd;
  for (let at = 0; at < count; at++) {
    const card = places[at];
    dealt[at] = groupOf(card, viewer) === Group.Buried ? bag[buried++] : bag[loose++];
    replacement[card] = dealt[at];
    // Who else knows a place in a deck is public. In a hand, only its holder is sure to.
    const others = s.zone[card] === Zone.Deck ? s.seen[card] & ~(1 << (viewer + Seat.Limit)) : 1 << player;
    seenAfter[dealt[at]] = others | (s.seen[dealt[at]] & (1 << (viewer + Seat.Limit)));
  }
  const handEnd = collectPile(player, Zone.Hand, viewer, 0);
  const resourceEnd = collectPile(player, Zone.Resource, viewer, handEnd);
  const deckEnd = collectPile(player, Zone.Deck, viewer, resourceEnd);
  rebuildPile(player, Zone.Hand, pile, 0, handEnd);
  rebuildPile(player, Zone.Resource, pile, handEnd, resourceEnd);
  rebuildPile(player, Zone.Deck, pile, resourceEnd, deckEnd);
  for (let at = 0; at < count; at++) {
    s.seen[dealt[at]] = seenAfter[dealt[at]];
    s.cardMarks[dealt[at]] = 0;
  }
}

/** Adds a pile's new cards to `pile` from index `from`, and gives the new end. */
function collectPile(player: number, zone: Zone, viewer: number, from: number): number {
  let end = from;
  // Where the known cards sit among another player's hand or resources would say which of the others were used.
  const knownFirst = zone !== Zone.Deck && player !== viewer;
  for (let card = firstIn(player, zone); knownFirst && card !== Id.None; card = s.next[card]) {
    if (!knows(viewer, card)) continue;
    let at = end++;
    for (; at > from && pile[at - 1] > card; at--) pile[at] = pile[at - 1];
    pile[at] = card;
  }
  for (let card = firstIn(player, zone); card !== Id.None; card = s.next[card]) {
    if (!knownFirst || !knows(viewer, card)) pile[end++] = replacement[card];
  }
  return end;
}

function follow(table: Int16Array, at: number): void {
  if (table[at] >= s.firstCard) table[at] = replacement[table[at]];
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
    follow(s.lasting, at + Lasting.Target);
    if ((cardMemos & 1) !== 0) follow(s.lasting, at + Lasting.MemoA);
    if ((cardMemos & 2) !== 0) follow(s.lasting, at + Lasting.MemoB);
  }
}

function followContext(table: Int16Array, at: number, cardMemos: number): void {
  follow(table, at + Slot.Subject);
  if ((cardMemos & 1) !== 0) follow(table, at + Slot.MemoA);
  if ((cardMemos & 2) !== 0) follow(table, at + Slot.MemoB);
}
