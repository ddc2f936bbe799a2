/** What damage, defeats and attacks are worth to the deciding player. */
import { Flag, Keyword } from '../../engine/unlimited/model.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { addTargets } from '../../engine/unlimited/rules/attack.js';
import { baseOf, isInSpace, powerOf, remainingHp } from '../../engine/unlimited/rules/attributes.js';
import { pool, poolTop, release } from '../../engine/unlimited/rules/card-sets.js';
import { Zone } from '../../engine/unlimited/state/fields.js';
import { attackPower, baseHarm, canStillAttack, isShielded, outlook, strikeRate, unitWorth } from './outlook.js';
import { DECISIVE, WEIGHTS } from './weights.js';

const s = workspace;

/** What the attack that a unit has left in this phase is worth to the player. */
export function comingAttack(unit: number): number {
  return canStillAttack(unit) ? attackPower(unit) * strikeRate(unit) : 0;
}

/** What it is worth that a unit leaves play. */
export function removal(unit: number): number {
  const holder = s.controller[unit];
  const later = holder === outlook.me ? 0 : WEIGHTS.menace * outlook.future * attackPower(unit) * strikeRate(unit);
  return -outlook.favour[holder] * unitWorth(unit) - comingAttack(unit) - later;
}

/** What it is worth that a unit or a base is dealt damage. */
export function harm(target: number, damage: number): number {
  if (damage <= 0) return 0;
  if (s.zone[target] === Zone.Base) return baseHarm(s.controller[target], damage);
  const shielded = isShielded(target);
  if (!shielded && damage >= remainingHp(target)) return removal(target);
  return -outlook.favour[s.controller[target]] * outlook.future * (shielded ? WEIGHTS.shield : damage * WEIGHTS.wound);
}

/** What an attack by one of the player's units is worth, with `bonus` more power. The attacker may still be a card. */
export function attackWorth(attacker: number, target: number, bonus: number): number {
  const power = attackPower(attacker) + bonus;
  const keywords = s.keywords[attacker];
  const healed = (keywords & Keyword.Restore) === 0 ? 0 : Math.min(s.restore[attacker], s.damage[baseOf(outlook.me)]);
  const restored = -healed * outlook.baseRate[outlook.me];
  if (s.zone[target] === Zone.Base) return baseHarm(s.controller[target], power) + restored;
  const excess = power - remainingHp(target);
  const kills = excess >= 0 && ((keywords & Keyword.Saboteur) !== 0 || !isShielded(target));
  let worth = restored + (kills ? removal(target) : harm(target, power));
  if (kills && excess > 0 && (keywords & Keyword.Overwhelm) !== 0) worth += baseHarm(s.controller[target], excess);
  const reply = kills && (s.flags[attacker] & Flag.StrikesFirst) !== 0 ? 0 : powerOf(target);
  if (reply === 0) return worth;
  if (isShielded(attacker)) return worth - WEIGHTS.shield * outlook.future;
  return worth - (reply >= remainingHp(attacker) ? unitWorth(attacker) : reply * WEIGHTS.wound * outlook.future);
}

/** The worth of the best attack that a unit in play could make. */
export function bestAttack(attacker: number, bonus: number, unitsOnly: boolean): number {
  const from = poolTop;
  let best = -DECISIVE;
  addTargets(attacker);
  for (let at = from; at < poolTop; at++) {
    if (!unitsOnly || s.zone[pool[at]] === Zone.Unit) best = Math.max(best, attackWorth(attacker, pool[at], bonus));
  }
  release(from);
  return best;
}

/** What Ambush adds to playing a card. */
export function ambushWorth(card: number): number {
  let best = 0;
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    if (s.controller[unit] !== outlook.me && isInSpace(unit) === isInSpace(card))
      best = Math.max(best, attackWorth(card, unit, 0));
  }
  return best;
}

/** What Sentinel adds to playing a card. */
export function sentinelWorth(card: number): number {
  let stopped = 0;
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    if (s.controller[unit] !== outlook.me && isInSpace(unit) === isInSpace(card)) stopped -= comingAttack(unit);
  }
  return WEIGHTS.sentinel * stopped;
}

/** What one more point of divided damage is worth, on a target that has been given `assigned` already. */
export function pointOfDamage(target: number, assigned: number): number {
  if (s.zone[target] === Zone.Base) return baseHarm(s.controller[target], 1);
  const left = remainingHp(target) - assigned;
  if (left <= 0) return 0;
  if (s.controller[target] === outlook.me) return left === 1 ? removal(target) : -WEIGHTS.wound;
  if (isShielded(target)) return assigned === 0 ? harm(target, 1) : 0;
  return removal(target) / left;
}
