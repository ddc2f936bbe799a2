/** How the table looks to the player who is deciding: whom to hurt, and what each base and unit is worth. */
import { type Face, Flag, Keyword } from '../../engine/unlimited/model.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { baseOf, isLeader, powerOf, remainingHp } from '../../engine/unlimited/rules/attributes.js';
import { bitCount } from '../../engine/unlimited/rules/card-sets.js';
import { Game, Seat, Status, Zone } from '../../engine/unlimited/state/fields.js';
import { DECISIVE, WEIGHTS } from './weights.js';

const s = workspace;

/** Once a player is out the game ends with the phase, and units matter only for the attack that they have left. */
const LAST_PHASE_BOARD = 0.1;
/** A point of damage to a base that this phase's attacks can finish. */
const FINISHING_RATE = 4;

class Outlook {
  me: number = 0;
  /** What another's gain is to the player: 1 for their own, and below 0 for an opponent's. */
  readonly favour: Float64Array = new Float64Array(Seat.Limit);
  /** What a point of damage to each base is worth to the player. */
  readonly baseRate: Float64Array = new Float64Array(Seat.Limit);
  /** The power of each player's ready units. */
  readonly readyPower: Int32Array = new Int32Array(Seat.Limit);
  /** The power of all their units. */
  readonly power: Int32Array = new Int32Array(Seat.Limit);
  /** The best that a point of the player's own attack is worth. */
  attackRate: number = 0;
  /** Scales whatever lasts beyond this phase. */
  future: number = 1;
  opponents: number = 1;
  /** The worth of each face's lasting text as a unit. */
  textWorth: Float64Array = new Float64Array(0);
}

export const outlook: Outlook = new Outlook();

export function isLiving(player: number): boolean {
  return ((s.game[Game.Living] >> player) & 1) !== 0;
}

export function baseHp(player: number): number {
  return remainingHp(baseOf(player));
}

export function isReady(unit: number): boolean {
  return unit < s.firstCard && (s.status[unit] & Status.Exhausted) === 0;
}

/** Whether a unit has an attack left in this phase. */
export function canStillAttack(unit: number): boolean {
  return isReady(unit) && s.counterTaken[s.controller[unit]] === 0 && (s.flags[unit] & Flag.CantAttack) === 0;
}

export function attackPower(unit: number): number {
  const power = s.power[unit] + ((s.keywords[unit] & Keyword.Raid) !== 0 ? s.raid[unit] : 0);
  return Math.max(0, (s.keywords[unit] & Keyword.Grit) !== 0 && unit < s.firstCard ? power + s.damage[unit] : power);
}

export function isShielded(unit: number): boolean {
  if (unit >= s.firstCard) return (s.keywords[unit] & Keyword.Shielded) !== 0;
  for (let object = s.upgrades[unit] > 0 ? s.game[Game.Objects] : 0; object > 0; object--) {
    if (s.host[object] === unit && s.zone[object] === Zone.Upgrade && (s.flags[object] & Flag.Shields) !== 0)
      return true;
  }
  return false;
}

export function bodyWorth(power: number, hp: number, face: Face): number {
  return WEIGHTS.body + WEIGHTS.power * power + WEIGHTS.hp * hp + outlook.textWorth[face.index];
}

/** What a unit, or a unit card, is worth to its controller. */
export function unitWorth(unit: number): number {
  const worth = bodyWorth(powerOf(unit), remainingHp(unit), s.face[unit]) + (isLeader(unit) ? WEIGHTS.leader : 0);
  return worth * outlook.future;
}

/** What a point of a unit's attack in this phase is worth to the player. */
export function strikeRate(unit: number): number {
  const { me } = outlook;
  return s.controller[unit] === me ? outlook.attackRate : (WEIGHTS.threat * outlook.baseRate[me]) / outlook.opponents;
}

/** What it is worth to the player that `damage` is dealt to a base by them. */
export function baseHarm(player: number, damage: number): number {
  if (damage < baseHp(player)) return damage * outlook.baseRate[player];
  return player !== outlook.me && winsByEliminating(player, 0) ? DECISIVE : -DECISIVE;
}

/** The most HP on a living opponent's base, leaving one player out. */
function highestRival(except: number): number {
  let highest = 0;
  for (let player = 0; player < s.players; player++) {
    if (player !== outlook.me && player !== except && isLiving(player)) highest = Math.max(highest, baseHp(player));
  }
  return highest;
}

/** The player's base HP after the healing for an elimination, less the most that a survivor has. */
function leadAfterEliminating(victim: number): number {
  const { me } = outlook;
  return baseHp(me) + Math.min(s.format.eliminationHeal, s.damage[baseOf(me)]) - highestRival(victim);
}

/** An elimination ends the game with the phase, and the most HP wins (CR 12.7). `splash` also hits the other bases. */
export function winsByEliminating(victim: number, splash: number): boolean {
  const { me, readyPower } = outlook;
  if (highestRival(victim) <= splash || outlook.future < 1) return true;
  let needed = 0;
  for (let player = 0; player < s.players; player++) {
    if (player === me || player === victim || s.counterTaken[player] !== 0) continue;
    needed += WEIGHTS.margin + WEIGHTS.caution * readyPower[player];
  }
  return leadAfterEliminating(victim) + splash > needed;
}

function urgency(player: number): number {
  return WEIGHTS.base + WEIGHTS.baseUrgency / Math.max(2, baseHp(player));
}

function rateInDuel(player: number): number {
  return outlook.readyPower[outlook.me] >= baseHp(player) && !hasSentinel(player) ? FINISHING_RATE : urgency(player);
}

function hasSentinel(player: number): boolean {
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    if (s.controller[unit] === player && (s.keywords[unit] & Keyword.Sentinel) !== 0) return true;
  }
  return false;
}

/** A player who would win by it goes after the weakest base, and any other after the strongest. */
function rateAtTable(player: number, highest: number, lowest: number): number {
  const hp = baseHp(player);
  if (outlook.future < 1) return hp === highest ? 1 : 0.5 / (1 + highest - hp);
  if (hp === lowest && leadAfterEliminating(player) > 0) return WEIGHTS.hunt * rateInDuel(player);
  const rate = WEIGHTS.baseAtTable;
  // Wearing down a base that is already behind only brings another player's win closer.
  return hp === highest ? rate * (1 + WEIGHTS.focus) : rate * Math.min(1, hp / Math.max(1, baseHp(outlook.me))) ** 2;
}

/** Works out the outlook of `me` in the open position, from public facts alone. */
export function survey(me: number, textWorth: Float64Array): void {
  const { favour, baseRate, readyPower, power } = outlook;
  const { players } = s.capacity;
  outlook.me = me;
  outlook.textWorth = textWorth;
  outlook.opponents = Math.max(1, bitCount(s.game[Game.Living]) - 1);
  outlook.future = outlook.opponents + 1 < players ? LAST_PHASE_BOARD : 1;
  for (let player = 0; player < players; player++) {
    readyPower[player] = 0;
    power[player] = 0;
  }
  for (let at = 0; at < s.unitCount; at++) {
    const unit = s.units[at];
    const attack = attackPower(unit);
    power[s.controller[unit]] += attack;
    if (canStillAttack(unit)) readyPower[s.controller[unit]] += attack;
  }
  const highest = highestRival(me);
  let lowest = highest;
  for (let player = 0; player < players; player++) {
    if (player !== me && isLiving(player)) lowest = Math.min(lowest, baseHp(player));
  }
  let incoming = 0;
  outlook.attackRate = 0;
  for (let player = 0; player < players; player++) {
    favour[player] = outlook.opponents === 1 ? -1 : -WEIGHTS.rivalry;
    baseRate[player] = 0;
    if (player === me || !isLiving(player)) continue;
    baseRate[player] = outlook.opponents === 1 ? rateInDuel(player) : rateAtTable(player, highest, lowest);
    outlook.attackRate = Math.max(outlook.attackRate, baseRate[player]);
    incoming += readyPower[player];
  }
  favour[me] = 1;
  const endangered = incoming >= baseHp(me) * outlook.opponents;
  baseRate[me] = endangered
    ? -FINISHING_RATE / 2
    : outlook.future < 1
      ? -2
      : -urgency(me) * (players > 2 ? WEIGHTS.guard : 1);
}
