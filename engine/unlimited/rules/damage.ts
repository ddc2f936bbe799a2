/** Damage and healing. Damage that an ability might replace waits in a table, and the rest lands at once. */

import { CapacityError } from '../../core/errors.js';
import { TRAITS } from '../definitions.js';
import { Ask, Flag, Moment, On, PlayerBonus, PlayerFlag, Procedure, type Program, type Step } from '../model.js';
import { running, useContext } from '../state/context.js';
import { Attack, Detail, Game, Hit, Id, Mark, Slot, Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { attackWith, baseOf, hasTrait, isDefending, remainingHp, resists } from './attributes.js';
import { answers, describeEvent, emit, emitMoment, isAnswered, isHeard } from './events.js';
import { excessWaits, holdExcess } from './excess.js';
import { again, asking, call, callWith, doing, setSlot } from './frames.js';
import { dropSpent, recordUse, spend } from './lasting.js';
import { extraOf, Move, offerCard, offerObject } from './moves.js';
import { cardName, narrate, objectName } from './narration.js';
import { announceLeaving, doom } from './objects.js';
import { forgetUsed, noteUsed, wasUsed } from './usage.js';
import { append, lengthOf, Tag, timesIn } from './variables.js';

const s = workspace;

const MAX_DAMAGE = 255;
const UNDERWORLD = TRAITS.indexOf('Underworld');

export function canBeDamaged(id: number): boolean {
  const zone = s.zone[id];
  return zone === Zone.Unit || (zone === Zone.Base && ((s.game[Game.Living] >> s.controller[id]) & 1) !== 0);
}

export function dealsUnpreventable(source: number): boolean {
  if ((s.flags[source] & Flag.DealsUnpreventable) !== 0) return true;
  const underworld = (s.playerFlags[s.controller[source]] & PlayerFlag.UnderworldUnpreventable) !== 0;
  return underworld && hasTrait(source, UNDERWORLD);
}

/** `player` is responsible, and `detail` has the `Detail` bits of the damage. */
export function dealDamage(target: number, amount: number, source: number, player: number, detail: number): void {
  if (amount <= 0 || !canBeDamaged(target)) return;
  const kind = dealsUnpreventable(source) ? detail | Detail.Unpreventable : detail;
  if ((kind & (Detail.Combat | Detail.Unpreventable)) === 0 && resists(target, Flag.ResistsDamage, player)) return;
  const shield = shieldAgainst(target, kind);
  // A Shield may be wanted for another hit of the same instant, or may stop one that has yet to be added up.
  const waits = isHeard(On.WouldDamage, target)
    ? shield !== Id.None || isReplaceable(target, amount, source, player, kind)
    : shield !== Id.None && s.game[Game.Together] > 0;
  if (waits) queueHit(target, amount, source, kind + player * Detail.PerPlayer);
  else if (shield === Id.None) land(target, amount, source, player, kind);
  else breakShield(shield, player);
}

/** What one source deals to one target at one instant is one hit (CR 8.34.1A). */
function queueHit(target: number, amount: number, source: number, terms: number): void {
  const { game, hits } = s;
  const end = game[Game.Hits] * Hit.Length;
  for (let at = game[Game.HitsClaimed] * Hit.Length; at < end; at += Hit.Length) {
    if (hits[at + Hit.Target] !== target || hits[at + Hit.Source] !== source || hits[at + Hit.Terms] !== terms)
      continue;
    hits[at + Hit.Amount] += amount;
    return;
  }
  if (game[Game.Hits]++ === s.capacity.hits) throw new CapacityError('waiting damage', s.capacity.hits);
  hits[end + Hit.Target] = target;
  hits[end + Hit.Amount] = amount;
  hits[end + Hit.Source] = source;
  hits[end + Hit.Terms] = terms;
}

function isReplaceable(target: number, amount: number, source: number, player: number, detail: number): boolean {
  describeEvent(target, source, amount, player, detail);
  return isAnswered(On.WouldDamage);
}

function shieldAgainst(target: number, detail: number): number {
  if (s.upgrades[target] === 0 || (detail & Detail.Unpreventable) !== 0) return Id.None;
  let shield: number = Id.None;
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (s.zone[object] !== Zone.Upgrade || s.host[object] !== target) continue;
    if ((s.flags[object] & Flag.Shields) === 0 || (s.status[object] & Status.Doomed) !== 0) continue;
    // One that is set apart is due to be defeated anyway, so its controller would spend it first.
    if (shield === Id.None || (s.status[object] & Status.Apart) !== 0) shield = object;
  }
  return shield;
}

function breakShield(shield: number, player: number): void {
  if (s.log !== null) narrate('prevent', player, `A Shield saves ${objectName(s.host[shield])} from damage`, shield);
  defeatOne(shield, s.controller[shield]);
}

/** Defeats an object at the next check; of a stack of tokens, just one, at once. */
export function defeatOne(object: number, player: number): void {
  if (s.copies[object] <= 1) {
    doom(object, player);
    return;
  }
  const left = s.copies[object] - 1;
  s.copies[object] = 1;
  emit(On.Defeated, object, Id.None, 1, player, 0);
  announceLeaving(object, player);
  s.copies[object] = left;
  s.stale = true;
}

function land(target: number, amount: number, source: number, player: number, detail: number): void {
  const onBase = s.zone[target] === Zone.Base;
  const left = Math.max(0, remainingHp(target));
  const lethal = amount >= left && (s.flags[target] & Flag.SurvivesAtZero) === 0;
  const excess = lethal && !onBase ? amount - left : 0;
  const hasExcess = excess > 0 && (detail & Detail.Attacking) !== 0 && isDefending(target);
  const waits = hasExcess && excessWaits(source, detail);
  // CR 6.3.5D: Overwhelm leaves the defender just the lethal amount.
  const dealt = waits || (detail & Detail.Overwhelm) !== 0 ? amount - excess : amount;
  s.damage[target] = Math.min(MAX_DAMAGE, s.damage[target] + dealt);
  s.marks[target] |= Mark.Damaged;
  s.game[Game.Dealt] += dealt;
  s.hurt = true;
  s.combatChanged = true;
  const sourceIsObject = source !== Id.None && source < s.firstCard;
  if (sourceIsObject) s.marks[source] |= onBase ? Mark.DamagedBase | Mark.DealtDamage : Mark.DealtDamage;
  if (sourceIsObject && onBase) s.status[source] |= Status.HitBase;
  if (sourceIsObject && onBase && s.controller[target] !== player) s.marks[source] |= Mark.DamagedEnemyBase;
  if (lethal) {
    // CR 1.18.1A: the unit that deals the damage comes before the ability that has it do so.
    s.blame[target] = (detail & Detail.Compelled) === 0 ? player : s.controller[source];
    if (!onBase && sourceIsObject) s.killer[target] = source;
    if ((detail & Detail.Combat) !== 0) s.status[target] |= Status.KilledInCombat;
  }
  const attack = (detail & Detail.Attacking) !== 0 ? attackWith(Attack.Attacker, source) : -1;
  if (attack >= 0) {
    s.attacks[attack + (onBase ? Attack.BaseDamage : Attack.UnitDamage)] += dealt;
    if (hasExcess && dealt === amount) s.attacks[attack + Attack.Excess] += excess;
  }
  if (s.log !== null)
    narrate('damage', player, `${cardName(source)} deals ${dealt} damage to ${objectName(target)}`, source, dealt);
  if (dealt > 0) emit(On.Damaged, target, source, dealt, player, detail);
  if (waits) holdExcess(source, excess, s.controller[target], detail);
  else if (dealt < amount) dealDamage(baseOf(s.controller[target]), excess, source, player, detail & ~Detail.Overwhelm);
}

/** Gives how much was healed. */
export function heal(target: number, amount: number, player: number): number {
  if (!canBeDamaged(target) || (s.flags[target] & Flag.CantBeHealed) !== 0) return 0;
  const healed = Math.min(amount, s.damage[target]);
  if (healed <= 0) return 0;
  s.damage[target] -= healed;
  s.combatChanged = true;
  s.stirred = true;
  s.marks[target] |= Mark.Healed;
  if (s.log !== null) narrate('heal', player, `${objectName(target)} is healed of ${healed} damage`, target, healed);
  emit(On.Healed, target, Id.None, healed, player, 0);
  return healed;
}

// In a frame that resolves hits, `MemoA` is its first hit, and `Amount` the one whose replacements are being chosen.
const USED_ABILITIES = 1;

/** Offset in `s.hits` of the damage that the running replacement effect concerns. */
export function replacedHit(): number {
  for (let frame = s.frame; frame >= 0; frame -= Slot.FrameLength) {
    if (s.frames[frame + Slot.Program] === Procedure.Hits) return s.frames[frame + Slot.Amount] * Hit.Length;
  }
  return -1;
}

function describeHit(at: number): void {
  const terms = s.hits[at + Hit.Terms];
  const player = (terms / Detail.PerPlayer) | 0;
  describeEvent(
    s.hits[at + Hit.Target],
    s.hits[at + Hit.Source],
    s.hits[at + Hit.Amount],
    player,
    terms % Detail.PerPlayer,
  );
}

/** The controller of what is damaged orders the replacements, and each applies once (CR 7.7.5E). */
function listReplacements(): number {
  const index = running.event.amount;
  if (index === s.game[Game.HitsClaimed]) return 0;
  const at = index * Hit.Length;
  const target = s.hits[at + Hit.Target];
  if (s.hits[at + Hit.Amount] <= 0 || !canBeDamaged(target)) return 0;
  describeHit(at);
  for (let active = 0; active < s.activeCount; active++) {
    if (answers(s.active[active], On.WouldDamage) && !wasUsed(USED_ABILITIES, active))
      offerObject(Move.Replace, Id.None, active);
  }
  useContext(running);
  const shield = shieldAgainst(target, s.hits[at + Hit.Terms] % Detail.PerPlayer);
  // A Shield that is the last replacement left is kept until the hits land, as another hit's may want it.
  if (shield !== Id.None && s.optionCount > 0) offerObject(Move.Replace, shield, Move.ShieldExtra);
  return s.controller[target];
}

/** Damage that something else prevented was still the "first time" or the "next time". */
function useUpReplacements(at: number): void {
  describeHit(at);
  for (let active = 0; active < s.activeCount; active++) {
    const context = s.active[active];
    if (!answers(context, On.WouldDamage)) continue;
    const { limit, oneShot } = context.ability;
    if (limit !== null) recordUse(limit, context.self);
    else if (oneShot && context.record >= 0) spend(context.record);
  }
  useContext(running);
  dropSpent();
}

function applyReplacement(move: number, shield: number): void {
  const index = running.event.amount;
  if (index === s.game[Game.HitsClaimed]) return;
  const at = index * Hit.Length;
  again();
  if (move === Move.None) {
    if (s.hits[at + Hit.Amount] <= 0) useUpReplacements(at);
    forgetUsed(USED_ABILITIES);
    setSlot(Slot.Amount, index + 1);
  } else if (shield !== Id.None) {
    s.hits[at + Hit.Amount] = 0;
    breakShield(shield, s.controller[shield]);
  } else {
    const context = s.active[extraOf(move)];
    describeHit(at);
    callWith((context.ability.program as Program).id, context);
    if (s.coverage !== null) s.coverage[context.ability.id]++;
    // An effect that is spent needs no note, which its next copy would inherit.
    if (context.ability.oneShot && context.record >= 0) {
      spend(context.record);
      dropSpent();
    } else noteUsed(USED_ABILITIES, extraOf(move));
  }
}

/** What is left of the hits lands together. Excess that is itself replaceable is queued again. */
function landHits(): void {
  const { game, hits } = s;
  const first = running.memoA;
  const end = game[Game.HitsClaimed];
  // These land at the same instant as the hits that did not wait.
  s.batchFrom = 0;
  for (let at = first * Hit.Length; at < end * Hit.Length; at += Hit.Length) {
    const target = hits[at + Hit.Target];
    if (hits[at + Hit.Amount] <= 0 || !canBeDamaged(target)) continue;
    const player = (hits[at + Hit.Terms] / Detail.PerPlayer) | 0;
    const detail = hits[at + Hit.Terms] % Detail.PerPlayer;
    const shield = shieldAgainst(target, detail);
    if (shield === Id.None) land(target, hits[at + Hit.Amount], hits[at + Hit.Source], player, detail);
    else breakShield(shield, player);
  }
  hits.copyWithin(first * Hit.Length, end * Hit.Length, game[Game.Hits] * Hit.Length);
  game[Game.Hits] -= end - first;
  game[Game.HitsClaimed] = first;
}

export function hitSteps(): Step[] {
  return [asking(Ask.Replacement, listReplacements, applyReplacement, true), doing(landHits)];
}

/** Has `victim` divide the damage among their units and base (CR 8.35). */
export function dealIndirect(victim: number, amount: number, source: number, player: number): void {
  if (amount <= 0) return;
  const bonus = victim === player ? 0 : s.playerBonus[player * PlayerBonus.Length + PlayerBonus.IndirectDamage];
  const frame = call(Procedure.Indirect, source, player);
  s.frames[frame + Slot.Player] = victim;
  s.frames[frame + Slot.Amount] = amount + bonus;
}

const UNIT_SHARES = Tag.HoldsCards;

/** One point at a time. In `MemoA` are the points given to the base. */
export function indirectSteps(): Step[] {
  const list = (): number => {
    const { player: victim, amount } = running.event;
    if (lengthOf(UNIT_SHARES) + running.memoA >= amount || !canBeDamaged(baseOf(victim))) return 0;
    for (let at = 0; at < s.unitCount; at++) {
      const unit = s.units[at];
      if (s.controller[unit] === victim && timesIn(UNIT_SHARES, unit) < remainingHp(unit)) offerCard(Move.Card, unit);
    }
    offerCard(Move.Card, baseOf(victim));
    const dealerAssigns =
      (s.playerFlags[running.you] & PlayerFlag.AssignsIndirect) !== 0 ||
      (s.flags[running.self] & Flag.AssignsIndirect) !== 0;
    return dealerAssigns ? running.you : victim;
  };
  const assign = (move: number, target: number): void => {
    if (move === Move.None) return;
    if (s.zone[target] === Zone.Base) setSlot(Slot.MemoA, running.memoA + 1);
    else append(UNIT_SHARES, target);
    again();
  };
  const deal = (): void => {
    const { self, you, event } = running;
    const detail = Detail.Indirect | Detail.Unpreventable;
    for (let at = 0; at < s.unitCount; at++) {
      const unit = s.units[at];
      const share = timesIn(UNIT_SHARES, unit);
      s.marks[unit] = share > 0 ? s.marks[unit] | Mark.LatestIndirect : s.marks[unit] & ~Mark.LatestIndirect;
      dealDamage(unit, share, self, you, detail);
    }
    dealDamage(baseOf(event.player), running.memoA, self, you, detail);
    s.game[Game.Result] = running.memoA;
    emitMoment(Moment.DealtIndirect, you, event.amount, baseOf(event.player));
  };
  return [asking(Ask.Share, list, assign), doing(deal)];
}
