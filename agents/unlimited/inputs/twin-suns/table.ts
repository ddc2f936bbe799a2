/** What the inputs of a duel leave out: the counters, the standings at a larger table, and the last phase. */
import { workspace } from '../../../../engine/unlimited/read-only.js';
import { baseOf } from '../../../../engine/unlimited/rules/attributes.js';
import { hasUsesLeft } from '../../../../engine/unlimited/rules/lasting.js';
import { isEpicSpent } from '../../../../engine/unlimited/rules/leaders.js';
import { Counter, Game, Seat, Zone } from '../../../../engine/unlimited/state/fields.js';
import { sizeOf } from '../../../../engine/unlimited/state/piles.js';
import { Block } from '../../../value/block.js';
import type { InputList } from '../../../value/inputs.js';
import { baseHp, isLiving } from '../../outlook.js';
import { assaultOn, forces } from '../forces.js';
import { standing } from '../standing.js';
import { projection } from './projection.js';

const s = workspace;

const crossed = (firsts: readonly string[], seconds: readonly string[]): string[] =>
  firsts.flatMap((first) => seconds.map((second) => `${first} ${second}`));
const RIVALS_ACTING = ['alone', 'against one', 'against two', 'against three'];
const WHO_ACTS = crossed(['done', 'acting'], RIVALS_ACTING);
const ENDINGS = ['open', 'final'];

export const TWIN_SUNS: Block = new Block();
const PLAYERS = TWIN_SUNS.amounts('two players', 'three players', 'four players');
const BASE_ACTION = TWIN_SUNS.amounts(
  ...crossed(['own base action', 'enemy base action'], ['kept', 'for each leader out', 'for each leader to come']),
);
const BLAST = TWIN_SUNS.amounts(...crossed(['blast left'], WHO_ACTS));
const ACTING = TWIN_SUNS.amounts(...WHO_ACTS);
const INITIATIVE = TWIN_SUNS.amounts(
  ...crossed(['initiative', 'initiative taken'], ['own', 'next', 'across', 'before']),
);
const ODDS = TWIN_SUNS.amounts('odds', 'odds by hp', 'power of the favourite', 'hp of the favourite');
const LEAD = TWIN_SUNS.scale('lead', -12, 12, ['at the end', 'near the end', 'midway', 'early']);
const WEAKEST = TWIN_SUNS.scale('weakest rival', 1, 20, ['far behind', 'behind', 'level', 'ahead']);
const SPARE_NOW = TWIN_SUNS.scale('spare hp now', -4, 14);
const SPARE_LATER = TWIN_SUNS.scale('spare hp later', -20, 14);
const LEAD_NOW = TWIN_SUNS.scale('lead after this round', -12, 12, ENDINGS);
const LEAD_LATER = TWIN_SUNS.scale('lead after the next', -12, 12, ENDINGS);

const OUT = TWIN_SUNS.amounts('out');
const LAST_ACTING = TWIN_SUNS.amounts(
  ...crossed(['last phase'], WHO_ACTS),
  'last phase, to move',
  'last phase, blast left',
);
/** A player eliminates another where these inputs flatter them most, so the fact itself is a warning. */
const ELIMINATOR = TWIN_SUNS.amounts(...crossed(['eliminator'], RIVALS_ACTING));
const LAST_LEAD = TWIN_SUNS.scale('last lead', -12, 12, WHO_ACTS);
const LIKELY_LEAD = TWIN_SUNS.scale('likely lead', -12, 12, RIVALS_ACTING);
const BEST_LEAD = TWIN_SUNS.scale('best lead', -8, 12);
const WORST_LEAD = TWIN_SUNS.scale('worst lead', -15, 8);
const VERDICT = TWIN_SUNS.scale('verdict', -1, 1, crossed(['likely', 'best', 'worst'], RIVALS_ACTING));
const LAST_FUNDS = TWIN_SUNS.scale('last funds', 0, 12, ['own', 'enemy']);
const LAST_ATTACKERS = TWIN_SUNS.scale('last attackers', 0, 8, ['own', 'enemy']);
const LAST_HP = TWIN_SUNS.scale('last hp', 1, 15, ['own', 'weakest rival']);

/** The least HP at the table, and the viewer's lead, are each sorted into four kinds by steps of this much. */
const HP_STEP = 5;
/** A card in hand is taken to use this many resources. */
const USUAL_PRICE = 3;
/** Amounts of power and HP are divided by this, to be near 1. */
const ARMY = 10;
/** A rough log of a player's chance, for each point of these. Only the differences between players count. */
const STRENGTH = { baseHp: 0.16, power: 0.06, unitHp: 0.025, card: 0.06 };
/** In log odds, for each point of base HP, where only that is counted. */
const SHARP_HP = 0.35;
/** Being out is worth exactly nothing, which is far from even in log odds. */
const OUT_AMOUNT = 4;

const strengths: Float64Array = new Float64Array(Seat.Limit);

const powerOf = (player: number): number => forces[2 * player].power + forces[2 * player + 1].power;
const unitHpOf = (player: number): number => forces[2 * player].hp + forces[2 * player + 1].hp;
const kindOf = (steps: number): number => Math.max(0, Math.min(3, Math.floor(steps)));

/** A bit for each player who may still act in this phase or, between rounds, in the next. */
function actors(): number {
  let bits = 0;
  for (let player = 0; player < s.players; player++) if (isLiving(player)) bits |= standing.canAct[player] << player;
  return bits;
}

function rivalsAmong(players: number, viewer: number): number {
  let count = 0;
  for (let other = 0; other < s.players; other++) if (other !== viewer) count += (players >> other) & 1;
  return count;
}

function isBlastLeft(): boolean {
  return standing.isBetweenRounds || (s.game[Game.CountersTaken] & Counter.Blast) === 0;
}

function weakestRivalHp(viewer: number): number {
  let least = Number.MAX_SAFE_INTEGER;
  for (let other = 0; other < s.players; other++) {
    if (other !== viewer && isLiving(other)) least = Math.min(least, baseHp(other));
  }
  return least;
}

/** What the other players' ready units could do to the viewer's base. */
function incoming(viewer: number): number {
  let damage = 0;
  for (let other = 0; other < s.players; other++) {
    if (other !== viewer && isLiving(other)) damage += assaultOn(viewer, 1, other, false, 0).damage;
  }
  return damage;
}

/** For a position in which nobody is out. `at` is where the block starts. Call after `musterForces`. */
export function writeTable(viewer: number, list: InputList, at: number): void {
  const acting = actors();
  const whoActs = ((acting >> viewer) & 1) * RIVALS_ACTING.length + rivalsAmong(acting, viewer);
  list.add(at + PLAYERS + s.players - 2, 1);
  for (let player = 0; player < s.players; player++) writeBaseAction(player, viewer, list, at);
  if (!standing.isBetweenRounds) list.add(at + (isBlastLeft() ? BLAST : ACTING) + whoActs, 1);
  if (s.players === 2) return;
  const after = (s.game[Game.Initiative] - viewer + s.players) % s.players;
  const isTaken = standing.isBetweenRounds || (s.game[Game.CountersTaken] & Counter.Initiative) !== 0;
  list.add(at + INITIATIVE + Number(isTaken) * Seat.Limit + (after === s.players - 1 ? Seat.Limit - 1 : after), 1);
  writeOdds(viewer, list, at);
  writeRace(viewer, acting, list, at);
}

/** A base's Epic Action may do more once the leaders are out, so it can be worth keeping. */
function writeBaseAction(player: number, viewer: number, list: InputList, at: number): void {
  const base = baseOf(player);
  if (!s.face[base].front.abilities.some(({ limit }) => limit !== null && hasUsesLeft(limit, base))) return;
  const first = at + BASE_ACTION + (player === viewer ? 0 : 3);
  const share = player === viewer ? 1 : 1 / (s.players - 1);
  list.add(first, share);
  for (let index = 0, { leaders } = s.seating.seats[player]; index < leaders.length; index++) {
    const leader = s.host[leaders[index]];
    if (s.zone[leader] === Zone.Unit) list.add(first + 1, share);
    else if (!isEpicSpent(leader)) list.add(first + 2, share);
  }
}

/** The viewer's log odds if chances went by a rough strength. They move most with whichever rival is the favourite. */
function writeOdds(viewer: number, list: InputList, at: number): void {
  const rivals = s.players - 1;
  let total = 0;
  let totalByHp = 0;
  for (let player = 0; player < s.players; player++) {
    strengths[player] = Math.exp(
      STRENGTH.baseHp * baseHp(player) +
        STRENGTH.power * powerOf(player) +
        STRENGTH.unitHp * unitHpOf(player) +
        STRENGTH.card * sizeOf(player, Zone.Hand),
    );
    if (player === viewer) continue;
    total += strengths[player];
    totalByHp += Math.exp(SHARP_HP * (baseHp(player) - baseHp(viewer)));
  }
  let power = 0;
  let unitHp = 0;
  for (let other = 0; other < s.players; other++) {
    const excess = other === viewer ? 0 : strengths[other] / total - 1 / rivals;
    power += excess * powerOf(other);
    unitHp += excess * unitHpOf(other);
  }
  list.add(at + ODDS, Math.log((rivals * strengths[viewer]) / total));
  list.add(at + ODDS + 1, Math.log(rivals / totalByHp) / 2);
  list.add(at + ODDS + 2, power / ARMY);
  list.add(at + ODDS + 3, unitHp / ARMY);
}

/** How near the end is, and who would be ahead then. */
function writeRace(viewer: number, acting: number, list: InputList, at: number): void {
  const hp = baseHp(viewer);
  const weakest = weakestRivalHp(viewer);
  projection.begin();
  const lead = projection.leadOf(viewer);
  LEAD.mark(list, at + kindOf(Math.min(hp, weakest) / HP_STEP) * LEAD.length, lead);
  WEAKEST.mark(list, at + kindOf(2.5 + lead / HP_STEP) * WEAKEST.length, weakest);
  let later = hp;
  for (let other = 0; other < s.players; other++) if (other !== viewer) later -= powerOf(other);
  SPARE_NOW.mark(list, at, hp - incoming(viewer));
  SPARE_LATER.mark(list, at, later);
  const holder = s.game[Game.Initiative];
  projection.playPhase(standing.isBetweenRounds ? holder : s.game[Game.Actor], acting, isBlastLeft(), false);
  LEAD_NOW.mark(list, at + Number(projection.isLastPhase) * LEAD_NOW.length, projection.leadOf(viewer));
  if (!projection.isLastPhase) projection.playPhase(holder, s.game[Game.Living], true, true);
  LEAD_LATER.mark(list, at + Number(projection.isLastPhase) * LEAD_LATER.length, projection.leadOf(viewer));
}

/** Once a player is out, nothing counts but the HP that each will end the phase with. Call after `musterForces`. */
export function writeLastPhase(viewer: number, list: InputList, at: number): void {
  if (!isLiving(viewer)) {
    list.add(at + OUT, OUT_AMOUNT);
    return;
  }
  const acting = standing.isBetweenRounds ? 0 : actors();
  const rivals = rivalsAmong(acting, viewer);
  const whoActs = ((acting >> viewer) & 1) * RIVALS_ACTING.length + rivals;
  const hasBlast = acting !== 0 && isBlastLeft();
  list.add(at + LAST_ACTING + whoActs, 1);
  if (s.game[Game.Actor] === viewer) list.add(at + LAST_ACTING + WHO_ACTS.length, 1);
  if (s.game[Game.Eliminator] === viewer) list.add(at + ELIMINATOR + rivals, 1);
  if (hasBlast) list.add(at + LAST_ACTING + WHO_ACTS.length + 1, 1);
  projection.begin();
  LAST_LEAD.mark(list, at + whoActs * LAST_LEAD.length, projection.leadOf(viewer));
  projection.playPhase(s.game[Game.Actor], acting, hasBlast, false);
  const likely = projection.leadOf(viewer);
  projection.begin();
  projection.playPhase(viewer, acting & (1 << viewer), hasBlast, false);
  const best = projection.leadOf(viewer);
  const worst = best - (rivals === 0 ? 0 : incoming(viewer) + (hasBlast ? s.format.blastDamage : 0));
  LIKELY_LEAD.mark(list, at + rivals * LIKELY_LEAD.length, likely);
  BEST_LEAD.mark(list, at, best);
  WORST_LEAD.mark(list, at, worst);
  VERDICT.mark(list, at + rivals * VERDICT.length, likely);
  VERDICT.mark(list, at + (RIVALS_ACTING.length + rivals) * VERDICT.length, best);
  VERDICT.mark(list, at + (2 * RIVALS_ACTING.length + rivals) * VERDICT.length, worst);
  writeMeans(acting & (1 << viewer), list, at, 0);
  writeMeans(acting & ~(1 << viewer), list, at, 1);
  LAST_HP.mark(list, at, baseHp(viewer));
  LAST_HP.mark(list, at + LAST_HP.length, weakestRivalHp(viewer));
}

/** What some players have left to act with. `side` is 0 for the viewer, and 1 for the others. */
function writeMeans(players: number, list: InputList, at: number, side: number): void {
  let funds = 0;
  let attackers = 0;
  for (let player = 0; player < s.players; player++) {
    if (((players >> player) & 1) === 0) continue;
    funds += Math.min(standing.funds[player], USUAL_PRICE * sizeOf(player, Zone.Hand));
    attackers += forces[2 * player].readyCount + forces[2 * player + 1].readyCount;
  }
  LAST_FUNDS.mark(list, at + side * LAST_FUNDS.length, funds);
  LAST_ATTACKERS.mark(list, at + side * LAST_ATTACKERS.length, attackers);
}
