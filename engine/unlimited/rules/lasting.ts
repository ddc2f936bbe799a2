/** Lasting and delayed effects, and the uses of limited abilities, which are kept in the same table. */
import { CapacityError } from '../../core/errors.js';
import { AbilityKind, type Limit } from '../model.js';
import { Check, Duration, Game, Id, Lasting } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isGone, isInPlay } from './attributes.js';

const s = workspace;

/** Adds an effect, and gives its offset in `s.lasting`, where its memos may then be written. */
export function addLasting(ability: number, target: number, source: number, player: number, duration: number): number {
  const record = s.game[Game.Lasting]++;
  if (record === s.capacity.lasting) throw new CapacityError('lasting effects', record);
  const at = record * Lasting.Length;
  s.lasting[at + Lasting.Ability] = ability;
  s.lasting[at + Lasting.Target] = target;
  s.lasting[at + Lasting.Source] = source;
  s.lasting[at + Lasting.Terms] = duration + player * Duration.PerPlayer;
  s.lasting[at + Lasting.MemoA] = 0;
  s.lasting[at + Lasting.MemoB] = 0;
  if (s.catalog.abilities[ability].kind !== AbilityKind.Use) s.stale = true;
  return at;
}

export function durationAt(at: number): number {
  return s.lasting[at + Lasting.Terms] % Duration.PerPlayer;
}

export function hasLasting(ability: number, target: number, duration: number): boolean {
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    const same = s.lasting[at + Lasting.Ability] === ability && s.lasting[at + Lasting.Target] === target;
    if (same && durationAt(at) === duration) return true;
  }
  return false;
}

/** Nobody is responsible for a unit that falls as such an effect ends (CR 1.18.1C). */
function wasInForce(at: number): boolean {
  if (wasSpent(at) || !isInPlay(s.lasting[at + Lasting.Target])) return false;
  return s.catalog.abilities[s.lasting[at + Lasting.Ability]].kind === AbilityKind.Constant;
}

/** Removes the effects for which `ends`, given the offset of each and `argument`, is true. */
export function endLasting(ends: (at: number, argument: number) => boolean, argument: number): void {
  const { lasting } = s;
  const end = s.game[Game.Lasting] * Lasting.Length;
  let kept = 0;
  for (let at = 0; at < end; at += Lasting.Length) {
    if (ends(at, argument)) {
      if (wasInForce(at)) s.game[Game.Checks] |= Check.Lapsed;
      continue;
    }
    if (kept !== at) lasting.copyWithin(kept, at, at + Lasting.Length);
    kept += Lasting.Length;
  }
  if (kept === end) return;
  s.game[Game.Lasting] = kept / Lasting.Length;
  s.stale = true;
}

function lastsFor(at: number, duration: number): boolean {
  return durationAt(at) === duration;
}

export function expire(duration: number): void {
  if (s.game[Game.Lasting] > 0) endLasting(lastsFor, duration);
}

const SPENT = -1;

/** Marks a one-shot effect as used. Records keep their places until `dropSpent`. */
export function spend(record: number): void {
  s.lasting[record * Lasting.Length + Lasting.Ability] = SPENT;
}

export function isSpent(record: number): boolean {
  return record >= 0 && s.lasting[record * Lasting.Length + Lasting.Ability] === SPENT;
}

function wasSpent(at: number): boolean {
  return s.lasting[at + Lasting.Ability] === SPENT;
}

export function dropSpent(): void {
  endLasting(wasSpent, 0);
}

function hasLostItsCard(at: number): boolean {
  if (isGone(s.lasting[at + Lasting.Target])) return true;
  return durationAt(at) === Duration.WhileSourceInPlay && isGone(s.lasting[at + Lasting.Source]);
}

/** Ends the effects on objects that have left play, and those that lasted while such an object was in play. */
export function endEffectsOfTheGone(): void {
  if (s.game[Game.Lasting] > 0) endLasting(hasLostItsCard, 0);
}

function rewrite(at: number, value: number): void {
  s.lasting[at] = value;
  s.stale = true;
}

function isRecordOf(at: number, ability: number): boolean {
  return s.lasting[at + Lasting.Ability] === ability;
}

/** Lets go of the objects that have left play, before their ids are used again. */
export function forgetTheGone(): void {
  endEffectsOfTheGone();
  endLasting(isRecordOf, s.catalog.builtins.lastKnown.id);
  const { lasting } = s;
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    const source = lasting[at + Lasting.Source];
    if (isGone(source)) rewrite(at + Lasting.Source, s.card[source]);
    const { cardMemos } = s.catalog.abilities[lasting[at + Lasting.Ability]];
    if ((cardMemos & 1) !== 0 && isGone(lasting[at + Lasting.MemoA])) rewrite(at + Lasting.MemoA, Id.None);
    if ((cardMemos & 2) !== 0 && isGone(lasting[at + Lasting.MemoB])) rewrite(at + Lasting.MemoB, Id.None);
  }
}

/** Hands the effects that were put on a card as it was played to the object that it has become. */
export function retarget(card: number, object: number): void {
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    if (s.lasting[at + Lasting.Target] === card) s.lasting[at + Lasting.Target] = object;
  }
}

/** Leave to play a card is on the player who has it, and names the card by a memo, or is that card's own. */
function isOn(at: number, card: number): boolean {
  if (s.lasting[at + Lasting.Target] === card) return true;
  const { permits, cardMemos } = s.catalog.abilities[s.lasting[at + Lasting.Ability]];
  return permits && s.lasting[at + (cardMemos === 0 ? Lasting.Source : Lasting.MemoA)] === card;
}

/** A card that changes zones is a new copy (CR 8.5.4). */
export function endEffectsOn(target: number): void {
  if (s.game[Game.Lasting] > 0) endLasting(isOn, target);
}

/** A limit for a phase or round binds the player who used the ability, and not a later controller (CR 8.32.3). */
export function hasUsesLeft(limit: Limit | null, holder: number): boolean {
  if (limit === null) return true;
  let used = 0;
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    if (s.lasting[at + Lasting.Ability] !== limit.record || s.lasting[at + Lasting.Target] !== holder) continue;
    const user = (s.lasting[at + Lasting.Terms] / Duration.PerPlayer) | 0;
    if (limit.duration === Duration.Game || user === s.controller[holder]) used++;
  }
  return used < limit.uses;
}

export function recordUse(limit: Limit, holder: number): void {
  addLasting(limit.record, holder, holder, s.controller[holder], limit.duration);
}
