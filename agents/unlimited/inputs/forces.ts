/** The units in play, sorted by player and arena, and what they threaten. */
import { Flag, Keyword } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { isInSpace, remainingHp } from '../../../engine/unlimited/rules/attributes.js';
import { Game, Seat, Status, Zone } from '../../../engine/unlimited/state/fields.js';
import { FIRST_CARD } from '../../../engine/unlimited/state/layout.js';
import { attackPower } from '../outlook.js';
import { standing } from './standing.js';

const s = workspace;

/** What `attacksToWin` gives where this many or more would be needed, and where no number would do. */
export const MANY_ATTACKS = 5;
export const OUT_OF_REACH = 6;

/** One player's units in one arena. */
export class Force {
  /** The strongest first. */
  readonly units: Uint8Array = new Uint8Array(FIRST_CARD);
  count: number = 0;
  /** `power` and `hp` leave out what lasts only for this phase. */
  power: number = 0;
  hp: number = 0;
  readyPower: number = 0;
  readyCount: number = 0;
  /** A shield counts as some HP. */
  sentinelHp: number = 0;
}

/** The ground and then space, for each seat. */
export const forces: readonly Force[] = Array.from({ length: 2 * Seat.Limit }, () => new Force());

/** By object: its power in an attack now, and in the next round; the HP that it has left; whether it can attack; its shields. */
export const strike: Int16Array = new Int16Array(FIRST_CARD);
export const laterStrike: Int16Array = new Int16Array(FIRST_CARD);
export const toughness: Int16Array = new Int16Array(FIRST_CARD);
export const isReady: Uint8Array = new Uint8Array(FIRST_CARD);
export const shields: Uint8Array = new Uint8Array(FIRST_CARD);

const SHIELD_HP = 3;

/** Call after `takeStanding`. */
export function musterForces(): void {
  for (let at = 0; at < 2 * s.players; at++) {
    const force = forces[at];
    force.count = force.power = force.hp = force.readyPower = force.readyCount = force.sentinelHp = 0;
  }
  for (let at = 0; at < s.unitCount; at++) shields[s.units[at]] = 0;
  for (let object = s.game[Game.Objects]; object > s.players; object--) {
    if (s.zone[object] === Zone.Upgrade && (s.flags[object] & Flag.Shields) !== 0)
      shields[s.host[object]] += s.copies[object];
  }
  for (let at = 0; at < s.unitCount; at++) enlist(s.units[at]);
}

function enlist(unit: number): void {
  const player = s.controller[unit];
  const force = forces[2 * player + (isInSpace(unit) ? 1 : 0)];
  const power = (s.flags[unit] & Flag.CantAttack) === 0 ? attackPower(unit) : 0;
  const isExhausted = (s.status[unit] & Status.Exhausted) !== 0;
  const readies = standing.isBetweenRounds && (s.flags[unit] & (Flag.CantReady | Flag.CantReadyInRegroup)) === 0;
  const canAttack = standing.canAct[player] === 1 && (!isExhausted || readies);
  strike[unit] = power;
  laterStrike[unit] = Math.max(0, attackPower(unit) - s.storedPower[unit]);
  toughness[unit] = remainingHp(unit);
  isReady[unit] = canAttack ? 1 : 0;
  force.power += laterStrike[unit];
  force.hp += toughness[unit] - s.storedHp[unit];
  if (canAttack) {
    force.readyPower += power;
    force.readyCount++;
  }
  if ((s.keywords[unit] & Keyword.Sentinel) !== 0) force.sentinelHp += toughness[unit] + SHIELD_HP * shields[unit];
  let place = force.count++;
  for (; place > 0 && strike[force.units[place - 1]] < power; place--) force.units[place] = force.units[place - 1];
  force.units[place] = unit;
}

class Assault {
  /** The damage that would reach the base, and how many attacks would defeat it. */
  damage: number = 0;
  attacksToWin: number = 0;
}

const assault: Assault = new Assault();
const blows: Int16Array = new Int16Array(FIRST_CARD + 1);

function addBlow(power: number, count: number): number {
  let place = count;
  for (; place > 0 && blows[place - 1] < power; place--) blows[place] = blows[place - 1];
  blows[place] = power;
  return count + 1;
}

/**
 * What one player's attacks would do to another's base, in this round or the next, if nothing else happened. The weakest
 * attackers clear the Sentinels. `leaderPower` is that of a leader who could deploy first. The result is reused.
 */
export function assaultOn(victim: number, hp: number, player: number, isLater: boolean, leaderPower: number): Assault {
  let count = 0;
  let attacks = 0;
  for (let space = 0; space < 2; space++) {
    const { units, count: size } = forces[2 * player + space];
    let wall = forces[2 * victim + space].sentinelHp;
    for (let at = size - 1; at >= 0; at--) {
      const unit = units[at];
      const power = isLater ? laterStrike[unit] : isReady[unit] * strike[unit];
      if (power === 0 || (s.flags[unit] & Flag.CantAttackBases) !== 0) continue;
      if (wall > 0 && (s.keywords[unit] & Keyword.Saboteur) === 0) {
        wall -= power;
        attacks++;
      } else count = addBlow(power, count);
    }
    if (space === 0 && wall <= 0 && leaderPower > 0) count = addBlow(leaderPower, count);
  }
  assault.damage = 0;
  assault.attacksToWin = OUT_OF_REACH;
  for (let at = 0; at < count; at++) {
    const wasShort = assault.damage < hp;
    assault.damage += blows[at];
    if (wasShort && assault.damage >= hp) assault.attacksToWin = Math.min(MANY_ATTACKS, at + 1 + (attacks > 0 ? 1 : 0));
  }
  return assault;
}

export const enum Peril {
  None,
  /** An enemy could defeat it in the next round. */
  Later,
  /** One could now, and be defeated too; or now, and survive. */
  Trade,
  Loss,
}

/** The worst that one attack by `enemies` could do to a unit of `own`. */
export function perilOf(unit: number, own: Force, enemies: Force): Peril {
  const isGuarded = own.sentinelHp > 0 && (s.keywords[unit] & Keyword.Sentinel) === 0;
  let peril = Peril.None;
  for (let at = 0; at < enemies.count; at++) {
    const enemy = enemies.units[at];
    if (strike[enemy] < toughness[unit]) break;
    if ((isGuarded || shields[unit] > 0) && (s.keywords[enemy] & Keyword.Saboteur) === 0) continue;
    if (isReady[enemy] === 0) peril = Math.max(peril, Peril.Later);
    else if (shields[enemy] > 0 || s.power[unit] < toughness[enemy]) return Peril.Loss;
    else peril = Peril.Trade;
  }
  return peril;
}
