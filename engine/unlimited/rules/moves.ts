/** Moves as integers, and the list of answers to the open question. */

import { CapacityError } from '../../core/errors.js';
import { Attack, Game, Id, Lasting, Slot, Zone } from '../state/fields.js';
import { isPublic, knows } from '../state/knowledge.js';
import { firstIn } from '../state/piles.js';
import { MAX_OPTIONS, workspace } from '../state/workspace.js';
import { Tag } from './variables.js';

const s = workspace;

/** A move is its kind, plus a key that names a card, plus a small number shifted by `ExtraShift`. */
export const enum Move {
  None = -1,
  Pass = 0 << 26,
  Yes = 1 << 26,
  No = 2 << 26,
  Done = 3 << 26,
  Card = 4 << 26,
  /** The extra is a `Way`. */
  Play = 5 << 26,
  /** The extra is the target. */
  Attack = 6 << 26,
  /** The extra is the ability. */
  Use = 7 << 26,
  /** The extra of each of the rest is the value chosen. */
  Take = 8 << 26,
  Player = 9 << 26,
  Number = 10 << 26,
  Mode = 11 << 26,
  Name = 12 << 26,
  /** The extra is an index into the waiting triggers. */
  Trigger = 13 << 26,
  /** The extra is an index into the active abilities, or `ShieldExtra`. */
  Replace = 14 << 26,
  KindMask = 31 << 26,
  ExtraShift = 15,
  ExtraMask = 2047,
  ShieldExtra = 2047,
}

/** How a card is played. */
export const enum Way {
  Normal,
  Piloting,
  Smuggle,
  /** By a Smuggle cost that another card gave it. */
  GainedSmuggle,
  /** By the card's own alternative cost. */
  OtherCost,
  /** Added where a lasting effect or a constant ability allows the play. */
  Permitted = 8,
  Mask = 7,
}

/**
 * The most different cards in a game. Moves and `printed.ts` give a face 9 bits, and the last number stands for a card
 * that the chooser cannot see.
 */
export const MAX_FACES = 511;
const FIRST_PILE_KEY = 256;
const FIRST_CAPTIVE_KEY = 17000;

export function kindOf(move: number): Move {
  return move & Move.KindMask;
}

export function extraOf(move: number): number {
  return (move >> Move.ExtraShift) & Move.ExtraMask;
}

/** Names a card in a pile by what it is and where, so that the key is the same for every copy and every sample. */
function pileKey(faceIndex: number, card: number): number {
  return FIRST_PILE_KEY + (faceIndex * 4 + s.controller[card]) * 8 + s.zone[card] - Zone.Deck;
}

function keyOf(id: number): number {
  if (id < s.firstCard) return id;
  return s.zone[id] === Zone.Captive ? FIRST_CAPTIVE_KEY + id : pileKey(s.face[id].index, id);
}

/** Whether the move picks one of a pile's cards without seeing it. */
export function isBlind(move: number): boolean {
  const key = move & ((1 << Move.ExtraShift) - 1);
  return key < FIRST_CAPTIVE_KEY && (key - FIRST_PILE_KEY) >> 5 === MAX_FACES;
}

function add(move: number, card: number): void {
  const at = s.optionCount++;
  if (at === MAX_OPTIONS) throw new CapacityError('moves', MAX_OPTIONS);
  s.optionMove[at] = move;
  s.optionCard[at] = card;
}

/** Adds a move unless it is there already. Of equal cards, the one that others know of is the one to use. */
function addOnce(move: number, card: number): void {
  for (let at = 0; at < s.optionCount; at++) {
    if (s.optionMove[at] !== move) continue;
    if (card >= s.firstCard && !isPublic(s.optionCard[at]) && s.seen[card] > s.seen[s.optionCard[at]]) {
      s.optionCard[at] = card;
    }
    return;
  }
  add(move, card);
}

/** Offers an answer that names no card. */
export function offer(kind: Move, extra: number = 0): void {
  add(kind | (extra << Move.ExtraShift), Id.None);
}

/** Offers an answer that names an object, where the caller has ruled out equivalent ones. */
export function offerObject(kind: Move, object: number, extra: number): void {
  add(kind | (extra << Move.ExtraShift) | object, object);
}

/** Offers an answer that names a card or an object, unless an equivalent one is on offer. */
export function offerCard(kind: Move, id: number, extra: number = 0): void {
  const head = kind | (extra << Move.ExtraShift);
  if (id < s.firstCard) {
    for (let at = 0; at < s.optionCount; at++) {
      const other = s.optionCard[at];
      if (s.optionMove[at] === (head | other) && other !== Id.None && (other === id || areTwins(other, id))) return;
    }
    add(head | id, id);
  } else addOnce(head | keyOf(id), id);
}

/**
 * The same for a card of a hand. `faces` has bit `face.index % 32` set for each card of that hand offered so far, and the
 * result is that with this card's bit. Most often it shows that no equal card need be looked for.
 */
export function offerFromHand(kind: Move, card: number, faces: number): number {
  const { index } = s.face[card];
  if (((faces >> index) & 1) === 0) add(kind | pileKey(index, card), card);
  else addOnce(kind | pileKey(index, card), card);
  return faces | (1 << index);
}

/** Offers a card for `chooser` to pick. Cards that they cannot see are one answer for each pile. */
export function offerChoice(chooser: number, id: number): void {
  if (knows(chooser, id)) offerCard(Move.Card, id);
  else addOnce(Move.Card | pileKey(MAX_FACES, id), id);
}

export function offerPlayers(players: number): void {
  for (let player = 0; players >> player !== 0; player++) if ((players >> player) & 1) offer(Move.Player, player);
}

/** Whether two objects differ in nothing, so that choosing either comes to the same. */
export function areTwins(first: number, second: number): boolean {
  return (
    s.faceIndex[first] === s.faceIndex[second] &&
    s.zone[first] === s.zone[second] &&
    s.controller[first] === s.controller[second] &&
    s.owner[first] === s.owner[second] &&
    s.host[first] === s.host[second] &&
    s.damage[first] === s.damage[second] &&
    s.status[first] === s.status[second] &&
    s.marks[first] === s.marks[second] &&
    s.storedPower[first] === s.storedPower[second] &&
    s.storedHp[first] === s.storedHp[second] &&
    !isReferredTo(first) &&
    !isReferredTo(second)
  );
}

function isReferredTo(object: number): boolean {
  const { game } = s;
  if (s.upgrades[object] > 0) return true;
  for (let player = 0; player < s.players; player++) {
    for (let card = firstIn(player, Zone.Captive); card !== Id.None; card = s.next[card])
      if (s.host[card] === object) return true;
  }
  for (let at = 0; at < game[Game.Variables]; at++) {
    if (s.variableValue[at] === object && s.variableTag[at] >= Tag.HoldsCards) return true;
  }
  for (let at = 0; at < game[Game.Attacks] * Attack.Length; at += Attack.Length) {
    if (s.attacks[at + Attack.Attacker] === object || s.attacks[at + Attack.Defender] === object) return true;
  }
  const { lasting } = s;
  for (let at = 0; at < game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    if (lasting[at + Lasting.Target] === object || lasting[at + Lasting.Source] === object) return true;
    if (lasting[at + Lasting.MemoA] === object || lasting[at + Lasting.MemoB] === object) return true;
  }
  return (
    isInContexts(s.frames, game[Game.Frames], Slot.FrameLength, object) ||
    isInContexts(s.triggers, game[Game.Triggers], Slot.TriggerLength, object)
  );
}

function isInContexts(table: Int16Array, count: number, length: number, object: number): boolean {
  for (let at = 0; at < count * length; at += length) {
    if (table[at + Slot.Self] === object || table[at + Slot.Subject] === object) return true;
    if (table[at + Slot.Cause] === object || table[at + Slot.MemoA] === object) return true;
  }
  return false;
}
