/** An attack, in the five steps of CR 6.3. */

import { CapacityError } from '../../core/errors.js';
import { Ask, Flag, Keyword, On, Presence, Procedure, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Attack, Detail, Duration, Game, Id, Mark, Slot, Stage, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { baseOf, powerOf, remainingHp } from './attributes.js';
import { addToPool, pool, poolTop, release } from './card-sets.js';
import { dealDamage } from './damage.js';
import { emit, isHeard, queueAbility } from './events.js';
import { excessWaits, holdExcess } from './excess.js';
import { again, asking, call, doing, jump, setSlot, steering } from './frames.js';
import { expire } from './lasting.js';
import { Move, offer, offerCard } from './moves.js';
import { narrate, objectName } from './narration.js';
import { exhaust } from './readiness.js';
import { noteChange, refresh } from './refresh.js';
import { openWindow } from './window.js';

const s = workspace;

export function canAttack(unit: number, evenIfExhausted: boolean): boolean {
  if (s.zone[unit] !== Zone.Unit || (s.flags[unit] & Flag.CantAttack) !== 0) return false;
  return evenIfExhausted || (s.status[unit] & Status.Exhausted) === 0;
}

/** Adds to the pool all that `attacker` may attack. Sentinel guards only its own controller (CR 11.4.4). */
export function addTargets(attacker: number): void {
  const { units, unitCount, controller, status, keywords } = s;
  const spared = s.sparedPlayers[attacker] | (1 << controller[attacker]);
  const arena = status[attacker] & Status.Space;
  const anyArena = (s.flags[attacker] & Flag.AttacksAnyArena) !== 0;
  let guarded = 0;
  if ((keywords[attacker] & Keyword.Saboteur) === 0) {
    for (let at = 0; at < unitCount; at++) {
      const unit = units[at];
      if ((keywords[unit] & Keyword.Sentinel) !== 0 && (status[unit] & Status.Space) === arena)
        guarded |= 1 << controller[unit];
    }
  }
  for (let at = 0; at < unitCount; at++) {
    const unit = units[at];
    if ((spared >> controller[unit]) & 1 || ((status[unit] & Status.Space) !== arena && !anyArena)) continue;
    // Sentinel overrides Hidden, and whatever else says that a unit cannot be attacked (CR 7.5.11).
    if ((keywords[unit] & Keyword.Sentinel) !== 0 || (((guarded >> controller[unit]) & 1) === 0 && isExposed(unit)))
      addToPool(unit);
  }
  if ((s.flags[attacker] & Flag.CantAttackBases) !== 0) return;
  const open = s.game[Game.Living] & ~guarded & ~spared;
  for (let other = 0; open >> other !== 0; other++) if ((open >> other) & 1) addToPool(baseOf(other));
}

function isExposed(unit: number): boolean {
  if ((s.flags[unit] & Flag.CantBeAttacked) !== 0) return false;
  return (s.keywords[unit] & Keyword.Hidden) === 0 || (s.marks[unit] & Mark.Arrived) === 0;
}

/** Steps that an attack skips to. */
const enum AttackStep {
  Begin = 1,
  End = 4,
  Complete = 6,
  Close,
}

function top(): number {
  return (s.game[Game.Attacks] - 1) * Attack.Length;
}

/** Changes who is in the innermost attack, or whether it is under way. */
function setField(field: Attack, value: number): void {
  s.attacks[top() + field] = value;
  s.combatChanged = true;
}

/** The duration of an effect that lasts for the innermost attack. */
export function thisAttack(): number {
  return Duration.Attack + s.game[Game.Attacks];
}

/** Opens an attack, so that effects can be made to last for it before its target is chosen. */
export function declareAttacker(attacker: number): void {
  const depth = s.game[Game.Attacks]++;
  if (depth === s.capacity.attacks) throw new CapacityError('attacks', depth);
  const at = top();
  for (let field = 0; field < Attack.Length; field++) s.attacks[at + field] = 0;
  setField(Attack.Attacker, attacker);
  s.status[attacker] &= ~Status.HitBase;
}

export function abandonAttack(): void {
  expire(thisAttack());
  s.game[Game.Attacks]--;
  s.combatChanged = true;
}

export function declareDefender(defender: number): void {
  setField(Attack.Defender, defender);
  s.attacks[top() + Attack.DefendingPlayer] = s.controller[defender];
}

/**
 * Plays out the declared attack. `detail` is passed on to the abilities that it triggers. With `allDeclared`, the
 * caller has already asked for a second defender.
 */
export function launchAttack(defender: number, detail: number, allDeclared: boolean = false): void {
  const attacker = s.attacks[top() + Attack.Attacker];
  declareDefender(defender);
  const frame = call(Procedure.Attack, attacker, s.controller[attacker]);
  s.frames[frame + Slot.Detail] = detail;
  if (allDeclared || (s.flags[attacker] & Flag.AttacksTwoUnits) === 0)
    s.frames[frame + Slot.Counter] = AttackStep.Begin;
}

/** A unit that may attack two units names the second once the first is declared. */
function listSecondTargets(): number {
  const first = s.attacks[top() + Attack.Defender];
  const attacker = s.attacks[top() + Attack.Attacker];
  if ((s.flags[attacker] & Flag.AttacksTwoUnits) === 0 || s.zone[first] !== Zone.Unit) return running.you;
  const from = poolTop;
  addTargets(attacker);
  for (let at = from; at < poolTop; at++) {
    if (pool[at] !== first && s.zone[pool[at]] === Zone.Unit) offerCard(Move.Card, pool[at]);
  }
  release(from);
  offer(Move.Done);
  return running.you;
}

function addSecondTarget(_move: number, unit: number): void {
  setField(Attack.SecondDefender, unit);
}

export function secondTargetStep(): Step {
  return asking(Ask.Target, listSecondTargets, addSecondTarget);
}

function mayGiveShield(defender: number): boolean {
  for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    if (s.catalog.abilities[s.triggers[at + Slot.Ability]].givesShield) return s.zone[defender] === Zone.Unit;
  }
  return false;
}

function begin(): void {
  const { self: attacker, you: player, event } = running;
  const at = top();
  const defender = s.attacks[at + Attack.Defender];
  const second = s.attacks[at + Attack.SecondDefender];
  const layer = ++s.game[Game.Layer];
  setField(Attack.Stage, Stage.Begun);
  if (s.log !== null) narrate('attack', player, `${objectName(attacker)} attacks ${objectName(defender)}`, attacker);
  if ((s.status[attacker] & Status.Exhausted) === 0) exhaust(attacker, player);
  noteChange();
  if (s.stale) refresh();
  const keywords = s.keywords[attacker];
  const { builtins } = s.catalog;
  emit(On.Attack, attacker, defender, 1, player, event.detail);
  emit(On.Defense, defender, attacker, 1, player, event.detail);
  if (second !== Id.None) emit(On.Defense, second, attacker, 1, player, event.detail);
  if ((keywords & Keyword.Restore) !== 0) queueAbility(builtins.restore, attacker, player);
  // With no upgrade on a defender and nothing that could give it one, Saboteur has no Shield to defeat.
  if ((keywords & Keyword.Saboteur) !== 0 && (s.upgrades[defender] + s.upgrades[second] > 0 || mayGiveShield(defender)))
    queueAbility(builtins.saboteur, attacker, player);
  const onBase = s.zone[defender] === Zone.Base;
  s.marks[attacker] |= onBase
    ? Mark.Attacked | Mark.AttackedBase | (Mark.AttackedBaseOf << s.controller[defender])
    : Mark.Attacked;
  s.marks[defender] |= Mark.Defended;
  if (second !== Id.None) s.marks[second] |= Mark.Defended;
  if (onBase) s.game[Game.BaseAttackedNow] |= 1 << s.controller[defender];
  openWindow(layer);
}

function combatPower(unit: number): number {
  if (s.zone[unit] !== Zone.Unit || (s.flags[unit] & Flag.NoCombatDamage) !== 0) return 0;
  return (s.flags[unit] & Flag.StrikesWithHp) !== 0 ? remainingHp(unit) : powerOf(unit);
}

/** Positive when the attacker strikes first, and negative when the defender does. */
function strikeOrder(attacker: number, defender: number): number {
  if (s.zone[defender] !== Zone.Unit) return 0;
  return speedOf(attacker) - speedOf(defender);
}

/** Striking last is its controller's choice, so it prevails (CR 6.3.5C). */
function speedOf(unit: number): number {
  if ((s.flags[unit] & Flag.StrikesLast) !== 0) return -1;
  return (s.flags[unit] & Flag.StrikesFirst) !== 0 ? 1 : 0;
}

/** With a defender gone, all of the damage is excess (CR 7.5.7F). */
function overrun(attacker: number, power: number, victim: number): void {
  const detail = Detail.Combat | Detail.Attacking;
  if (power > 0 && excessWaits(attacker, detail | Detail.Overwhelm))
    holdExcess(attacker, power, victim, detail | Detail.Overwhelm);
  else dealDamage(baseOf(victim), power, attacker, s.controller[attacker], detail);
}

function strike(byAttacker: boolean, byDefender: boolean): void {
  const attacker = running.self;
  // An attacker that has changed sides is out of the attack (CR 8.27.3).
  if (s.zone[attacker] !== Zone.Unit || s.controller[attacker] !== running.you) return;
  const at = top();
  const defender = s.attacks[at + Attack.Defender];
  const second = s.attacks[at + Attack.SecondDefender];
  const power = byAttacker ? combatPower(attacker) : 0;
  const reply = byDefender ? combatPower(defender) + combatPower(second) : 0;
  const player = s.controller[attacker];
  const detail = Detail.Combat | Detail.Attacking;
  const overwhelm = (s.keywords[attacker] & Keyword.Overwhelm) !== 0 ? Detail.Overwhelm : 0;
  const stands = s.zone[defender] === Zone.Unit;
  if (s.zone[defender] === Zone.Base) dealDamage(defender, power, attacker, player, detail);
  else if (stands) dealDamage(defender, power, attacker, player, detail | overwhelm);
  else if (overwhelm !== 0) overrun(attacker, power, s.attacks[at + Attack.DefendingPlayer]);
  if (s.zone[second] === Zone.Unit) dealDamage(second, power, attacker, player, detail | overwhelm);
  else if (second !== Id.None && overwhelm !== 0) overrun(attacker, power, s.controller[second]);
  const replier = stands ? defender : second;
  if (reply > 0) dealDamage(attacker, reply, replier, s.controller[replier], Detail.Combat);
}

/** Asks once, before the damage, and says whether it does. `MemoB` of the attack's frame notes that it has. */
function offerStandIn(defender: number): boolean {
  const attacker = running.self;
  if (running.memoB !== 0 || s.zone[defender] !== Zone.Base || combatPower(attacker) === 0) return false;
  setSlot(Slot.MemoB, 1);
  again();
  call(Procedure.StandIn, attacker, s.controller[attacker]);
  return true;
}

function strikeFirst(): void {
  const at = top();
  const defender = s.attacks[at + Attack.Defender];
  s.attacks[at + Attack.Stage] = Stage.Damage;
  s.game[Game.Layer] = s.frames[s.frame + Slot.Layer] + 1;
  if (s.catalog.hasStandIns && offerStandIn(defender)) return;
  // An attack ends without damage once one player controls both sides of it (CR 8.27.3).
  if (s.zone[defender] === Zone.Unit && s.controller[defender] === s.controller[running.self]) return;
  if (s.zone[defender] === Zone.Unit) s.attacks[at + Attack.DefendingPlayer] = s.controller[defender];
  const standing = s.zone[defender] === Zone.Unit ? defender : s.attacks[at + Attack.SecondDefender];
  const order = strikeOrder(running.self, standing);
  s.frames[s.frame + Slot.Amount] = order;
  strike(order >= 0, order <= 0);
  if (order === 0) jump(AttackStep.End);
}

function strikeSecond(): void {
  const order = s.frames[s.frame + Slot.Amount];
  if (order === 0) return;
  strike(order < 0, order > 0);
}

function end(): void {
  const at = top();
  const { self: attacker, you: player, event } = running;
  const defender = s.attacks[at + Attack.Defender];
  const second = s.attacks[at + Attack.SecondDefender];
  emit(On.AttackEnds, attacker, defender, s.attacks[at + Attack.BaseDamage], player, event.detail);
  emit(On.DefenseEnds, defender, attacker, 1, player, 0);
  if (second !== Id.None) emit(On.DefenseEnds, second, attacker, 1, player, 0);
  setField(Attack.Stage, Stage.Ended);
  expire(thisAttack());
  if (s.game[Game.Triggers] === 0 && !s.stale && (s.presence & Presence.Volatile) === 0)
    jump(isHeard(On.AttackCompleted, attacker) ? AttackStep.Complete : AttackStep.Close);
}

function resolveLastTriggers(): void {
  openWindow(s.frames[s.frame + Slot.Layer] + 1);
}

/** What is to happen "after" the attack waits for all of its triggers (CR 7.6.8A). */
function complete(): void {
  if (!isHeard(On.AttackCompleted, running.self)) return;
  emit(On.AttackCompleted, running.self, Id.None, 1, running.you, 0);
  resolveLastTriggers();
}

function close(): void {
  s.game[Game.Layer] = s.frames[s.frame + Slot.Layer];
  abandonAttack();
}

export function attackSteps(): Step[] {
  return [
    secondTargetStep(),
    doing(begin),
    doing(strikeFirst),
    doing(strikeSecond),
    doing(end),
    steering(resolveLastTriggers),
    steering(complete),
    doing(close),
  ];
}
