/** The immediate checks (CR 1.16.5), which run between any two steps until none applies. */

import { GAME_OVER } from '../../core/rules.js';
import { Ask, Flag, Label, On, PlayerFlag, Presence, Procedure, type Program, type Step } from '../model.js';
import { running, useContext } from '../state/context.js';
import {
  Attack,
  Check,
  Detail,
  Duration,
  FrameFlag,
  Game,
  Id,
  Lasting,
  Phase,
  Seat,
  Slot,
  Stage,
  Status,
  Zone,
} from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isLabelled } from './active.js';
import { attackWith, baseOf, canBearUpgrades, isAttacking, isUnique } from './attributes.js';
import { addToPool, pool, poolTop, release } from './card-sets.js';
import { eliminate } from './ending.js';
import { answers, describeEvent, emit, isAnswered, isHeard, notify } from './events.js';
import { again, asking, call, callWith, holdChecks } from './frames.js';
import { addLasting, endEffectsOfTheGone } from './lasting.js';
import { Move, offerCard } from './moves.js';
import { narrate, objectName } from './narration.js';
import { announceLeaving, awardBounties, discardDefeated, doom, rescueUnguarded } from './objects.js';
import { isPaying } from './play.js';
import { recordSetters } from './printed-order.js';
import { noteChange, refresh } from './refresh.js';

const s = workspace;

/** Returns early when a check needs a decision, having started a frame that holds the others. */
export function settle(): void {
  const { game } = s;
  if ((game[Game.Checks] & Check.Orphans) !== 0) endEffectsOfTheGone();
  while (game[Game.Actor] !== GAME_OVER) {
    // A check can heal, or add to a tally, after its own refresh.
    if (s.stirred) noteChange();
    if (s.stale) refresh();
    if (s.catalog.setsPrinted) recordSetters();
    if (s.stale) continue;
    if (game[Game.Together] > 0 && isMidInstant()) return;
    if (game[Game.Hits] > game[Game.HitsClaimed]) {
      const frame = call(Procedure.Hits, Id.None, 0);
      s.frames[frame + Slot.MemoA] = game[Game.HitsClaimed];
      s.frames[frame + Slot.Amount] = game[Game.HitsClaimed];
      game[Game.HitsClaimed] = game[Game.Hits];
      holdChecks(frame);
    }
    if (game[Game.Held] > 0) return;
    if (s.hurt && checkBases()) continue;
    const due = game[Game.Checks];
    if ((due & Check.Unique) !== 0 && checkUniqueness()) return;
    if ((due & Check.Orphans) !== 0) {
      game[Game.Checks] &= ~Check.Orphans;
      doomOrphans();
      rescueUnguarded();
      continue;
    }
    // A duplicate goes before anything is defeated for want of HP, but other defeats of one instant go together.
    if ((due & Check.Doomed) === 0 || (due & Check.Duplicate) === 0) checkHealth();
    if ((game[Game.Checks] & Check.Doomed) === 0) return;
    defeatTheDoomed();
  }
}

/** Paying for a card, and resolving a trigger, are no part of the instant in which they are called for. */
function isMidInstant(): boolean {
  for (let frame = (s.game[Game.Frames] - 1) * Slot.FrameLength; frame >= 0; frame -= Slot.FrameLength) {
    if ((s.frames[frame + Slot.Flags] & FrameFlag.Together) !== 0) return true;
    const program = s.frames[frame + Slot.Program];
    if (program === Procedure.Window || program === Procedure.Attack || isPaying(frame)) return false;
  }
  return false;
}

function checkBases(): boolean {
  let fallen = 0;
  for (let player = 0; player < s.players; player++) {
    const base = baseOf(player);
    if (s.damage[base] >= s.hp[base]) fallen |= 1 << player;
  }
  fallen &= s.game[Game.Living];
  if (fallen !== 0) eliminate(fallen);
  return fallen !== 0;
}

function checkHealth(): void {
  const lapsed = (s.game[Game.Checks] & Check.Lapsed) !== 0;
  s.game[Game.Checks] &= ~Check.Lapsed;
  if (!s.hurt) return;
  s.hurt = false;
  const { units, damage, hp, status } = s;
  for (let at = 0; at < s.unitCount; at++) {
    const unit = units[at];
    if ((status[unit] & Status.Doomed) !== 0) continue;
    if (damage[unit] < hp[unit] || (s.flags[unit] & Flag.SurvivesAtZero) !== 0) {
      if (s.blame[unit] !== Seat.Nobody) forgetBlame(unit);
    } else doom(unit, s.blame[unit] === Seat.Nobody && !lapsed ? blameForShrinking() : s.blame[unit]);
  }
}

function forgetBlame(unit: number): void {
  s.blame[unit] = Seat.Nobody;
  s.killer[unit] = Id.None;
  s.status[unit] &= ~Status.KilledInCombat;
}

/** Where no lasting effect has ended: the player whose ability is resolving, or else the active player (CR 1.18.1). */
function blameForShrinking(): number {
  if (running.self !== Id.None) return running.controller;
  return s.game[Game.Phase] === Phase.Action && s.game[Game.Frames] > 1 ? s.game[Game.Active] : Seat.Nobody;
}

function isContender(object: number): boolean {
  const form = s.zone[object];
  return (form === Zone.Unit || form === Zone.Upgrade) && isUnique(object) && (s.status[object] & Status.Doomed) === 0;
}

function areDuplicates(first: number, second: number): boolean {
  return (
    s.face[first].titleId === s.face[second].titleId &&
    s.controller[first] === s.controller[second] &&
    isContender(first) &&
    isContender(second)
  );
}

/** False if no two unique objects can have one title. */
function mayHaveDuplicates(): boolean {
  let titles = 0;
  let repeated = 0;
  for (let object = s.players + 1, last = s.game[Game.Objects]; object <= last; object++) {
    const { unique, titleId } = s.face[object];
    const bit = +unique << titleId;
    repeated |= titles & bit;
    titles |= bit;
  }
  return repeated !== 0;
}

function findDuplicate(): number {
  if (!mayHaveDuplicates()) return Id.None;
  for (let first = s.players + 1, last = s.game[Game.Objects]; first < last; first++) {
    if (!isContender(first)) continue;
    for (let second = first + 1; second <= last; second++) {
      if (s.zone[second] !== Zone.Free && areDuplicates(first, second)) return first;
    }
  }
  return Id.None;
}

function checkUniqueness(): boolean {
  s.game[Game.Checks] &= ~Check.Unique;
  if (findDuplicate() === Id.None) return false;
  holdChecks(call(Procedure.Unique, Id.None, 0));
  return true;
}

/** The controller of duplicate unique cards defeats them, one by one, until one is left (CR 8.29). */
export function uniqueSteps(): Step[] {
  const list = (): number => {
    const first = findDuplicate();
    if (first === Id.None) return 0;
    for (let other = first; other <= s.game[Game.Objects]; other++) {
      if (s.zone[other] !== Zone.Free && areDuplicates(first, other)) offerCard(Move.Card, other);
    }
    return s.controller[first];
  };
  const defeat = (move: number, object: number): void => {
    if (move === Move.None) return;
    doom(object, s.controller[object]);
    s.game[Game.Checks] |= Check.Duplicate;
    again();
  };
  return [asking(Ask.Unique, list, defeat)];
}

function isDoomed(object: number): boolean {
  return (s.status[object] & Status.Doomed) !== 0 && s.zone[object] !== Zone.Free && s.zone[object] < Zone.Gone;
}

/** Dooms each upgrade whose unit has gone, or is about to. */
function doomOrphans(): void {
  if ((s.presence & Presence.Upgrade) === 0) return;
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (s.zone[object] !== Zone.Upgrade || isDoomed(object)) continue;
    const host = s.host[object];
    if (!canBearUpgrades(host) || isDoomed(host)) doom(object, s.blame[host]);
  }
}

/** Starts the replacement effects, if there are any, for the next doomed object of this form. */
function offerReplacements(form: Zone): boolean {
  if ((s.presence & Presence.ReplacesDefeat) === 0) return false;
  const depth = s.game[Game.Frames];
  for (let object = 1; object <= s.game[Game.Objects] && s.game[Game.Frames] === depth; object++) {
    if (s.zone[object] !== form || (s.status[object] & (Status.Doomed | Status.Offered)) !== Status.Doomed) continue;
    if (!isHeard(On.WouldDefeat, object)) continue;
    s.status[object] |= Status.Offered;
    describeEvent(object, s.killer[object], 1, s.blame[object], defeatDetail(object));
    startReplacements(On.WouldDefeat);
  }
  return s.game[Game.Frames] > depth;
}

/** Whether a replacement effect would answer this object's defeat by `player`. */
export function mayBeSpared(object: number, player: number): boolean {
  if (!isHeard(On.WouldDefeat, object)) return false;
  describeEvent(object, Id.None, 1, player, 0);
  return isAnswered(On.WouldDefeat);
}

/** Starts each replacement effect that answers the event last described. The checks wait for them. */
export function startReplacements(event: On): void {
  const outer = useContext(running);
  for (let at = 0; at < s.activeCount; at++) {
    const context = s.active[at];
    if (!answers(context, event)) continue;
    if (s.coverage !== null) s.coverage[context.ability.id]++;
    holdChecks(callWith((context.ability.program as Program).id, context));
  }
  useContext(outer);
}

function defeatDetail(object: number): number {
  const combat = (s.status[object] & Status.KilledInCombat) !== 0 ? Detail.Combat : 0;
  return combat | (isAttacking(object) ? Detail.Attacking : 0);
}

/** All are announced while all are still in play, so that each sees the others go (CR 7.6.4). */
function defeatTheDoomed(): void {
  if (offerReplacements(Zone.Unit)) return;
  doomOrphans();
  if (offerReplacements(Zone.Upgrade)) return;
  s.game[Game.Checks] &= ~(Check.Doomed | Check.Duplicate);
  const from = poolTop;
  for (let object = 1; object <= s.game[Game.Objects]; object++) if (isDoomed(object)) addToPool(object);
  const end = poolTop;
  for (let at = from; at < end; at++) announceDefeat(pool[at]);
  for (let at = from; at < end; at++) discardDefeated(pool[at]);
  release(from);
  endEffectsOfTheGone();
}

export function announceDefeat(object: number): void {
  const player = s.blame[object];
  if (s.log !== null) narrate('defeat', s.controller[object], `${objectName(object)} is defeated`, object);
  for (let copy = s.copies[object]; copy > 0; copy--) {
    emit(On.Defeated, object, s.killer[object], 1, player, defeatDetail(object));
  }
  announceLeaving(object, player);
  if (s.zone[object] !== Zone.Unit) return;
  awardBounties(object, player);
  if ((s.playerFlags[s.controller[object]] & PlayerFlag.RecallsWhenDefeated) !== 0) noteWhenDefeated(object);
  // An attacker's own When Attack Ends abilities fire even if combat damage defeats it (CR 7.6.16C).
  const attack = attackWith(Attack.Attacker, object);
  if (attack < 0 || s.attacks[attack + Attack.Stage] !== Stage.Damage || !isHeard(On.AttackEnds, object)) return;
  describeEvent(
    object,
    s.attacks[attack + Attack.Defender],
    s.attacks[attack + Attack.BaseDamage],
    s.controller[object],
    0,
  );
  notify(On.AttackEnds, object);
}

function noteWhenDefeated(unit: number): void {
  for (let at = 0; at < s.activeCount; at++) {
    const { ability, self, memoA } = s.active[at];
    if (self !== unit || !isLabelled(s.active[at], Label.WhenDefeated)) continue;
    const note = addLasting(s.catalog.builtins.recalled.id, Id.None, unit, s.controller[unit], Duration.Phase);
    s.lasting[note + Lasting.MemoA] = ability.id;
    s.lasting[note + Lasting.MemoB] = memoA;
  }
}
