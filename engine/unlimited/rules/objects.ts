/** Entering play, changing form and controller, and leaving play. */

import { CapacityError } from '../../core/errors.js';
import { type Face, Flag, Keyword, Kind, On, Procedure } from '../model.js';
import { useContext } from '../state/context.js';
import { CardMark, Check, Game, Id, Mark, Seat, Status, Zone } from '../state/fields.js';
import { showToAll } from '../state/knowledge.js';
import { firstIn, lift, putOnTop } from '../state/piles.js';
import { UNREAD, workspace } from '../state/workspace.js';
import { isSwitchedOn } from './active.js';
import { isGone, isInPlay, isLeader, opponentsOf, powerOf } from './attributes.js';
import { addToPool, bitCount, lowestBit, pool, poolTop, release } from './card-sets.js';
import { announceDefeat, mayBeSpared } from './checks.js';
import { answers, describeEvent, emit, isHeard, queueAbility, queueTrigger } from './events.js';
import { call, holdChecks } from './frames.js';
import { noteLastKnown } from './last-known.js';
import { endEffectsOn, forgetTheGone } from './lasting.js';
import { cardName, narrate, objectName, playerName, tokens } from './narration.js';
import { refresh } from './refresh.js';

const s = workspace;

const MAX_STORED = 127;
const MAX_COPIES = 100;

/** Puts a card, or without one a token, into play, ready. Nothing is announced, and figures are left stale. */
export function createObject(face: Face, card: number, player: number, form: Zone): number {
  const { game } = s;
  let object = s.players + 1;
  if (form === Zone.Base) object = player + 1;
  else while (object <= game[Game.Objects] && s.zone[object] !== Zone.Free) object++;
  if (object > s.capacity.objects) throw new CapacityError('cards in play', s.capacity.objects);
  if (object > game[Game.Objects]) game[Game.Objects] = object;
  if (card !== Id.None) {
    lift(card);
    showToAll(card);
    s.zone[card] = Zone.InPlay;
    s.host[card] = object;
  }
  s.zone[object] = form;
  s.controller[object] = player;
  s.tokenOwner[object] = player;
  s.faceIndex[object] = face.index;
  s.face[object] = face;
  s.identities[object] = UNREAD;
  s.card[object] = card;
  s.host[object] = Id.None;
  s.marks[object] = 0;
  s.damage[object] = 0;
  s.killer[object] = Id.None;
  s.storedPower[object] = 0;
  s.storedHp[object] = 0;
  s.copies[object] = 1;
  s.blame[object] = Seat.Nobody;
  s.status[object] = face.inSpace && form === Zone.Unit ? Status.Space : 0;
  if (face.unique) game[Game.Checks] |= Check.Unique;
  s.stale = true;
  return object;
}

/** A unit that enters play with no HP is defeated by the player whose ability lowers it (CR 1.18.1D). */
function blameForLowHp(unit: number): void {
  for (let at = 0; at < s.activeCount; at++) {
    const context = s.active[at];
    const { hpChange, targets } = context.ability;
    if (hpChange === null || targets === null || !isSwitchedOn(context)) continue;
    const outer = useContext(context);
    if (targets.test(unit) && hpChange(unit) < 0) s.blame[unit] = context.you;
    useContext(outer);
  }
}

/** Announces a unit that was played, deployed or created, and queues the keywords that answer that. */
export function announceArrival(unit: number): void {
  const player = s.controller[unit];
  const keywords = s.keywords[unit];
  const { builtins } = s.catalog;
  s.marks[unit] |= Mark.Entered | Mark.Arrived;
  if (s.hp[unit] <= 0) blameForLowHp(unit);
  if ((keywords & Keyword.Shielded) !== 0) queueAbility(builtins.shielded, unit, player);
  if ((keywords & Keyword.Ambush) !== 0) queueAbility(builtins.ambush, unit, player);
  if ((keywords & Keyword.Support) !== 0) queueAbility(builtins.support, unit, player);
  emit(On.Entered, unit, Id.None, 1, player, 0);
}

export function createTokenUnit(face: Face, player: number): number {
  const unit = createObject(face, Id.None, player, Zone.Unit);
  s.status[unit] |= Status.Exhausted;
  refresh();
  if ((s.flags[unit] & Flag.EntersReady) !== 0) s.status[unit] &= ~Status.Exhausted;
  if (s.log !== null) narrate('create', player, `${playerName(player)} creates ${tokens(1, cardName(unit))}`, unit);
  announceArrival(unit);
  emit(On.Created, unit, Id.None, 1, player, 0);
  return unit;
}

/** The stack of these tokens on a unit, or `Id.None`. */
export function tokenStack(unit: number, face: Face): number {
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (s.zone[object] !== Zone.Upgrade || s.host[object] !== unit || s.faceIndex[object] !== face.index) continue;
    if ((s.status[object] & (Status.Doomed | Status.Apart)) === 0) return object;
  }
  return Id.None;
}

/** A token upgrade belongs to the controller of its unit (CR 1.5.2F). */
export function stackTokens(unit: number, face: Face, count: number): number {
  let stack = tokenStack(unit, face);
  if (stack === Id.None) {
    stack = createObject(face, Id.None, s.controller[unit], Zone.Upgrade);
    s.host[stack] = unit;
    s.copies[stack] = 0;
  }
  if (s.copies[stack] + count > MAX_COPIES) throw new CapacityError('tokens on one unit', MAX_COPIES);
  s.copies[stack] += count;
  s.stale = true;
  return stack;
}

export function giveTokens(unit: number, face: Face, count: number, giver: number): void {
  const stack = stackTokens(unit, face, count);
  if (s.log !== null) narrate('token', giver, `${objectName(unit)} gets ${tokens(count, face.label)}`, stack, count);
  if (!isHeard(On.Created, Id.None) && !isHeard(On.Attached, Id.None)) return;
  refresh();
  emit(On.Created, stack, unit, count, giver, 0);
  emit(On.Attached, stack, unit, count, giver, 0);
}

/** Splits one token off a stack, so that it can go its own way. Any other object is given back as it is. */
export function singleOut(object: number): number {
  if (s.copies[object] <= 1) return object;
  s.copies[object]--;
  const single = createObject(s.face[object], Id.None, s.controller[object], Zone.Upgrade);
  s.host[single] = s.host[object];
  refresh();
  return single;
}

/** Attaches an upgrade in play to another unit. A unit or leader becomes an upgrade, as the same object (CR 3.5.6). */
export function attach(object: number, host: number, player: number): void {
  if (s.zone[object] === Zone.Upgrade) emit(On.Detached, object, s.host[object], 1, player, 0);
  if (s.log !== null) narrate('attach', player, `${cardName(object)} is attached to ${objectName(host)}`, object);
  let attached = object;
  if ((s.status[object] & Status.Apart) !== 0) {
    s.host[object] = host;
    s.controller[object] = s.controller[host];
    s.tokenOwner[object] = s.controller[host];
  } else if (s.face[object].isToken && s.face[object].kind === Kind.Upgrade) {
    attached = stackTokens(host, s.face[object], 1);
    if (s.copies[object] > 1) s.copies[object]--;
    else retire(object);
  } else {
    if (s.zone[object] !== Zone.Upgrade) changeForm(object, Zone.Upgrade);
    s.host[object] = host;
  }
  refresh();
  emit(On.Attached, attached, host, 1, player, 0);
}

/** Turns a Pilot upgrade into an exhausted ground unit. */
export function detachAsUnit(object: number): void {
  emit(On.Detached, object, s.host[object], 1, s.controller[object], 0);
  changeForm(object, Zone.Unit);
  s.status[object] |= Status.Exhausted;
  if (s.log !== null) narrate('detach', s.controller[object], `${objectName(object)} becomes a unit`, object);
}

export function changeForm(object: number, form: Zone): void {
  s.zone[object] = form;
  s.host[object] = Id.None;
  s.damage[object] = 0;
  s.storedPower[object] = 0;
  s.storedHp[object] = 0;
  s.blame[object] = Seat.Nobody;
  s.status[object] &= ~(Status.Exhausted | Status.Space | Status.Doomed | Status.Offered | Status.KilledInCombat);
  s.game[Game.Checks] |= Check.Orphans | Check.Unique;
  s.stale = true;
}

/** A leader unit that would change control is defeated instead (CR 3.4.6). */
export function takeControl(object: number, player: number): void {
  if (isLeader(object)) {
    doom(object, player);
    return;
  }
  if (s.log !== null)
    narrate('control', player, `${playerName(player)} takes control of ${objectName(object)}`, object);
  s.controller[object] = player;
  for (let other = 1; other <= s.game[Game.Objects]; other++) {
    if (s.zone[other] !== Zone.Upgrade || s.host[other] !== object || s.card[other] !== Id.None) continue;
    s.controller[other] = player;
    s.tokenOwner[other] = player;
  }
  s.game[Game.Checks] |= Check.Unique;
  s.stale = true;
}

/** Marks an object to be defeated at the next check. `player` is responsible, or `Seat.Nobody`. */
export function doom(object: number, player: number): void {
  s.status[object] |= Status.Doomed;
  s.blame[object] = player;
  s.game[Game.Checks] |= Check.Doomed;
}

/** Queues a unit's Bounties for the opponent who defeated or captured it (CR 7.5.13). */
export function awardBounties(unit: number, responsible: number): void {
  if ((s.keywords[unit] & Keyword.Bounty) === 0) return;
  const opponents = opponentsOf(s.controller[unit]);
  let collector: number = Seat.Nobody;
  if (responsible !== Seat.Nobody && ((opponents >> responsible) & 1) !== 0) collector = responsible;
  else if (bitCount(opponents) === 1) collector = lowestBit(opponents);
  describeEvent(unit, Id.None, 0, collector, 0);
  const outer = useContext(s.active[0]);
  for (let at = 0; at < s.activeCount; at++) {
    const context = s.active[at];
    if (!answers(context, On.Bounty)) continue;
    context.you = collector;
    queueTrigger(context, 1);
    context.you = context.controller;
  }
  useContext(outer);
  if (collector === Seat.Nobody) holdChecks(call(Procedure.Collect, unit, s.controller[unit]));
}

export function announceLeaving(object: number, player: number): void {
  if (s.zone[object] === Zone.Upgrade) emit(On.Detached, object, s.host[object], s.copies[object], player, 0);
  emit(On.LeftPlay, object, Id.None, s.copies[object], player, 0);
}

/** Keeps an object as last known information. Its card is left for the caller to place. */
export function retire(object: number): void {
  const host = s.host[object];
  if (s.zone[object] === Zone.Unit) noteLastKnown(object);
  else if (isGone(host) || (s.status[host] & Status.Doomed) !== 0) s.status[object] |= Status.LeftWithHost;
  s.storedPower[object] = Math.min(MAX_STORED, powerOf(object));
  s.storedHp[object] = Math.max(-MAX_STORED, Math.min(MAX_STORED, s.hp[object]));
  s.zone[object] |= Zone.Gone;
  s.game[Game.Checks] |= Check.Orphans | Check.Reclaim;
  s.stale = true;
}

/** Removes a defeated object: a card goes to its owner's discard pile, and a leader back to the base zone. */
export function discardDefeated(object: number): void {
  const card = s.card[object];
  const wasUnit = s.zone[object] === Zone.Unit;
  retire(object);
  s.status[object] |= Status.Defeated;
  if (card === Id.None) return;
  const face = s.face[card];
  if (face.kind === Kind.Leader) {
    s.status[createObject(face, card, s.owner[card], Zone.Leader)] |= Status.Exhausted;
    return;
  }
  endEffectsOn(card);
  putOnTop(card, s.owner[card], Zone.Discard);
  // A Pilot that was defeated as an upgrade is not a unit that was defeated.
  if (wasUnit || face.kind === Kind.Upgrade) s.cardMarks[card] = CardMark.Defeated;
}

/**
 * Takes an object out of play without defeating it, and gives its card for the caller to place. A token vanishes, and
 * a leader is defeated instead (CR 3.4.6): both give `Id.None`.
 */
export function takeFromPlay(id: number, player: number): number {
  if (isLeader(id)) {
    doom(id, player);
    return Id.None;
  }
  const object = singleOut(id);
  const from = poolTop;
  if (s.upgrades[object] > 0) addUpgradesOn(object, player);
  const end = poolTop;
  for (let at = from; at < end; at++) announceDefeat(pool[at]);
  announceLeaving(object, player);
  retire(object);
  for (let at = from; at < end; at++) discardDefeated(pool[at]);
  release(from);
  return s.card[object];
}

/**
 * A unit's upgrades are defeated at the instant that it leaves play, so it sees them go (CR 1.5.5D). Adds them to the
 * pool. One whose defeat might be replaced is left for the checks.
 */
function addUpgradesOn(unit: number, player: number): void {
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (s.zone[object] !== Zone.Upgrade || s.host[object] !== unit || mayBeSpared(object, player)) continue;
    s.blame[object] = player;
    addToPool(object);
  }
}

export function capture(unit: number, guard: number, player: number): void {
  if (!isLeader(unit)) {
    if (s.log !== null) narrate('capture', player, `${objectName(guard)} captures ${objectName(unit)}`, unit);
    emit(On.Captured, unit, guard, 1, player, 0);
    awardBounties(unit, player);
  }
  const card = takeFromPlay(unit, player);
  if (card !== Id.None) imprison(card, guard);
}

export function imprison(card: number, guard: number): void {
  putOnTop(card, s.owner[card], Zone.Captive);
  showToAll(card);
  s.host[card] = guard;
}

/** A rescued unit enters play exhausted, on its owner's side, and is not played (CR 8.33.3). */
export function rescue(card: number): number {
  const player = s.owner[card];
  const unit = createObject(s.face[card], card, player, Zone.Unit);
  s.status[unit] |= Status.Exhausted;
  s.marks[unit] |= Mark.Entered;
  refresh();
  if ((s.flags[unit] & Flag.EntersReady) !== 0) s.status[unit] &= ~Status.Exhausted;
  if (s.hp[unit] <= 0) blameForLowHp(unit);
  const { beforeEntering } = s.face[card];
  if (beforeEntering !== null) holdChecks(call(beforeEntering.id, unit, player));
  if (s.log !== null) narrate('rescue', player, `${objectName(unit)} is rescued`, unit);
  emit(On.Entered, unit, Id.None, 1, player, 0);
  return unit;
}

export function rescueUnguarded(): void {
  for (let player = 0; player < s.players; player++) {
    for (let card = firstIn(player, Zone.Captive); card !== Id.None; ) {
      const following = s.next[card];
      if (!isInPlay(s.host[card])) rescue(card);
      card = following;
    }
  }
}

/** Frees the objects that left play. Call only between actions, when no ability can still refer to them. */
export function reclaimObjects(): void {
  const { game, zone } = s;
  if ((game[Game.Checks] & Check.Reclaim) === 0) return;
  game[Game.Checks] &= ~Check.Reclaim;
  if (game[Game.Lasting] > 0) forgetTheGone();
  for (let object = s.players + 1; object <= game[Game.Objects]; object++) {
    if (zone[object] >= Zone.Gone) zone[object] = Zone.Free;
  }
  while (zone[game[Game.Objects]] === Zone.Free) game[Game.Objects]--;
}
