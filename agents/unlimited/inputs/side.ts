/** The inputs that name no card and are repeated for each player: their supplies, their units and their threats. */
import { type Face, Kind } from '../../../engine/unlimited/model.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { isEpicSpent } from '../../../engine/unlimited/rules/leaders.js';
import { Game, Seat, Zone } from '../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../engine/unlimited/state/piles.js';
import { Block } from '../../value/block.js';
import type { InputList } from '../../value/inputs.js';
import { baseHp, isLiving } from '../outlook.js';
import { assaultOn, forces, isReady, laterStrike, Peril, perilOf, shields, strike, toughness } from './forces.js';
import { standing } from './standing.js';

const s = workspace;

const ARENAS = ['ground', 'space'];
const numbered = (name: string, count: number): string[] => Array.from({ length: count }, (_, at) => `${name} ${at}`);
const inArenas = (...kinds: string[]): string[] => ARENAS.flatMap((arena) => kinds.map((kind) => `${arena} ${kind}`));

export const SIDE: Block = new Block();
const OUT = SIDE.amounts('out');
const BASE_HP = SIDE.scale('base hp', 1, 35);
const RESOURCES = SIDE.scale('resources', 0, 13);
const FUNDS = SIDE.scale('funds', 0, 11, numbered('cards', 4));
const CREDITS = SIDE.scale('credits', 1, 6);
const HAND = SIDE.scale('hand', 0, 10);
const DECK = SIDE.scale('deck pairs', 0, 14);
const FORCE = SIDE.amounts('force');
const TURN = SIDE.amounts('waits', 'acts', 'done', 'acts though done');
const INITIATIVE = SIDE.amounts('initiative', 'initiative taken');
const CAPTIVES = SIDE.amounts('captives');
const DISCARD = SIDE.amounts('discard');
const RESERVE = SIDE.scale('deploys in', 0, 6);
const RESERVE_FIGURES = SIDE.amounts('reserve power', 'reserve hp');
const DECKLIST = SIDE.amounts('list cheap', 'list dear', 'list space', 'list events', 'list upgrades');
const UNITS = SIDE.scale('units', 0, 7, ARENAS);
const POWER = SIDE.scale('power', 1, 24, ARENAS);
const HP = SIDE.scale('hp', 1, 30, ARENAS);
const READY_POWER = SIDE.scale('ready power', 1, 18, ARENAS);
const SENTINEL_HP = SIDE.scale('sentinel hp', 1, 12, ARENAS);
const UNOPPOSED = SIDE.amounts(...inArenas('unopposed'));
const ATTACKERS = SIDE.scale('attackers', 0, 6);
const UNIT_POWER = SIDE.scale('unit power', 0, 10, inArenas('idle', 'ready'));
const UNIT_HP = SIDE.scale('unit hp', 1, 10, inArenas('safe', 'later', 'trade', 'loss'));
const MASS = SIDE.amounts(...inArenas('mass'));
const PERIL = SIDE.amounts('peril later', 'peril trade', 'peril loss', 'worst peril');
const SHIELDED = SIDE.scale('shielded power', 0, 8);
const PASSING = SIDE.amounts('power this phase', 'hp this phase', 'damage');
const KEYWORDS = SIDE.amounts(...numbered('keyword', 32));
const FLAGS = SIDE.amounts(...numbered('flag', 32));
const SHORT_NOW = SIDE.scale('short now', -2, 14);
const SHORT_LATER = SIDE.scale('short later', -5, 20);
const CLOCK = SIDE.scale('clock', 1, 8);

/** Amounts are divided by this, to be near 1. */
const FEW = 5;
const CHEAP = 2;
const DEAR = 6;

/** By seat, after `writeSide`: the fewest attacks that would defeat an opponent in this round, and in the next. */
export const attacksNow: Int32Array = new Int32Array(Seat.Limit);
export const attacksLater: Int32Array = new Int32Array(Seat.Limit);

/** How a decklist is made up, in the order of `DECKLIST`. */
export function describeDecklist(faces: readonly Face[]): Float32Array {
  const tests: ((face: Face) => boolean)[] = [
    ({ cost, kind }) => kind === Kind.Unit && cost <= CHEAP,
    ({ cost }) => cost >= DEAR,
    ({ inSpace }) => inSpace,
    ({ kind }) => kind === Kind.Event,
    ({ kind }) => kind === Kind.Upgrade,
  ];
  return Float32Array.from(tests, (test) => (3 * faces.filter(test).length) / Math.max(1, faces.length));
}

/** How far some lists lean to space and to speed, from about −0.5 to 0.5. */
export interface Leaning {
  readonly fleets: number;
  readonly speed: number;
}

export function leaningOf(decklists: readonly Float32Array[]): Leaning {
  const [cheap, dear, space] = [0, 1, 2].map(
    (at) => decklists.reduce((sum, list) => sum + list[at], 0) / decklists.length,
  );
  return { fleets: (space - 0.9) / 2, speed: (cheap - dear - 0.2) / 2 };
}

/** `at` is where the player's block starts. Call after `musterForces`. */
export function writeSide(player: number, decklist: Float32Array, list: InputList, at: number): void {
  if (!isLiving(player)) {
    list.add(at + OUT, 1);
    return;
  }
  writeSupplies(player, list, at);
  for (let index = 0; index < decklist.length; index++) list.add(at + DECKLIST + index, decklist[index]);
  for (let space = 0; space < 2; space++) writeForce(player, space, list, at);
  ATTACKERS.mark(list, at, forces[2 * player].readyCount + forces[2 * player + 1].readyCount);
  writeUnits(player, list, at);
  writeThreats(player, list, at);
}

function writeSupplies(player: number, list: InputList, at: number): void {
  const { game } = s;
  const hand = sizeOf(player, Zone.Hand);
  const isDone = standing.canAct[player] === 0;
  BASE_HP.mark(list, at, baseHp(player));
  RESOURCES.mark(list, at, sizeOf(player, Zone.Resource));
  FUNDS.mark(list, at + Math.min(3, hand) * FUNDS.length, standing.funds[player]);
  HAND.mark(list, at, hand);
  DECK.mark(list, at, sizeOf(player, Zone.Deck) >> 1);
  list.add(at + DISCARD, Math.min(2, sizeOf(player, Zone.Discard) / (3 * FEW)));
  list.add(at + TURN + (isDone ? 2 : 0) + (game[Game.Actor] === player ? 1 : 0), 1);
  if (game[Game.Initiative] === player) list.add(at + INITIATIVE + (isDone ? 1 : 0), 1);
  if (s.credits[player] > 0) CREDITS.mark(list, at, s.credits[player]);
  if (s.force[player] !== 0) list.add(at + FORCE, 1);
  if (sizeOf(player, Zone.Captive) > 0) list.add(at + CAPTIVES, sizeOf(player, Zone.Captive));
}

function writeForce(player: number, space: number, list: InputList, at: number): void {
  const { count, power, hp, readyPower, sentinelHp } = forces[2 * player + space];
  UNITS.mark(list, at + space * UNITS.length, count);
  if (count === 0) return;
  POWER.mark(list, at + space * POWER.length, power);
  HP.mark(list, at + space * HP.length, hp);
  if (readyPower > 0) READY_POWER.mark(list, at + space * READY_POWER.length, readyPower);
  if (sentinelHp > 0) SENTINEL_HP.mark(list, at + space * SENTINEL_HP.length, sentinelHp);
  let rivals = 0;
  for (let other = 0; other < s.players; other++) if (other !== player) rivals += forces[2 * other + space].count;
  if (rivals === 0) list.add(at + UNOPPOSED + space, Math.min(3, power / FEW));
}

function writeBits(bits: number, list: InputList, first: number): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) list.add(first + 31 - Math.clz32(rest & -rest), 1);
}

function writeUnits(player: number, list: InputList, at: number): void {
  let worstPeril = 0;
  let damage = 0;
  for (let space = 0; space < 2; space++) {
    const force = forces[2 * player + space];
    let totalMass = 0;
    for (let index = 0; index < force.count; index++) {
      const unit = force.units[index];
      const mass = Math.min(3, Math.sqrt(Math.max(0, (laterStrike[unit] + 1) * toughness[unit])) / FEW);
      let peril = Peril.None;
      for (let other = 0; other < s.players; other++) {
        if (other !== player) peril = Math.max(peril, perilOf(unit, force, forces[2 * other + space]));
      }
      UNIT_POWER.mark(
        list,
        at + (2 * space + isReady[unit]) * UNIT_POWER.length,
        isReady[unit] === 1 ? strike[unit] : laterStrike[unit],
      );
      UNIT_HP.mark(list, at + (4 * space + peril) * UNIT_HP.length, toughness[unit]);
      if (peril !== Peril.None) list.add(at + PERIL + peril - 1, mass);
      if (peril >= Peril.Trade) worstPeril = Math.max(worstPeril, mass);
      if (shields[unit] > 0) SHIELDED.mark(list, at, strike[unit]);
      if (s.storedPower[unit] !== 0) list.add(at + PASSING, s.storedPower[unit] / FEW);
      if (s.storedHp[unit] !== 0) list.add(at + PASSING + 1, s.storedHp[unit] / FEW);
      writeBits(s.keywords[unit], list, at + KEYWORDS);
      writeBits(s.flags[unit], list, at + FLAGS);
      totalMass += mass;
      damage += s.damage[unit];
    }
    if (totalMass > 0) list.add(at + MASS + space, totalMass / 2);
  }
  if (worstPeril > 0) list.add(at + PERIL + 3, worstPeril);
  if (damage > 0) list.add(at + PASSING + 2, Math.min(3, damage / FEW));
}

/** The leaders that have yet to deploy, and how near the player is to defeating the weakest opponent. */
function writeThreats(player: number, list: InputList, at: number): void {
  let deploysNow = 0;
  let deploysLater = 0;
  for (let index = 0, { leaders } = s.seating.seats[player]; index < leaders.length; index++) {
    const leader = s.host[leaders[index]];
    if (s.zone[leader] !== Zone.Leader || isEpicSpent(leader)) continue;
    const { cost, power, hp } = s.face[leader];
    const short = Math.max(0, cost - standing.resources[player]);
    const rounds = Math.max(short, 1 - standing.canAct[player]);
    RESERVE.mark(list, at, rounds);
    list.add(at + RESERVE_FIGURES, power / FEW / (1 + rounds));
    list.add(at + RESERVE_FIGURES + 1, hp / FEW / (1 + rounds));
    if (rounds === 0) deploysNow += power;
    if (rounds <= 1) deploysLater += power;
  }
  let victim = -1;
  for (let other = 0; other < s.players; other++) {
    if (other !== player && isLiving(other) && (victim < 0 || baseHp(other) < baseHp(victim))) victim = other;
  }
  if (victim < 0) return;
  const now = assaultOn(victim, baseHp(victim), player, false, deploysNow);
  const left = baseHp(victim) - now.damage;
  attacksNow[player] = now.attacksToWin;
  SHORT_NOW.mark(list, at, left);
  const later = assaultOn(victim, Math.max(1, left), player, true, deploysLater);
  attacksLater[player] = later.attacksToWin;
  SHORT_LATER.mark(list, at, left - later.damage);
  CLOCK.mark(list, at, Math.ceil(left / Math.max(1, later.damage)));
}
