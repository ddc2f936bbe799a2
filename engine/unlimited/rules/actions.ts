/** The actions that the active player may take (CR 1.15, 12.6). */

import { type Ability, AbilityKind, Flag, Moment, type Program, Role } from '../model.js';
import { announced, Context, pointAt, useContext } from '../state/context.js';
import { Counter, Game, Id, Slot, Zone } from '../state/fields.js';
import { firstIn, sizeOf } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { addTargets, canAttack, declareAttacker, launchAttack } from './attack.js';
import { gather, pool, poolTop, release } from './card-sets.js';
import { emitMoment } from './events.js';
import { call } from './frames.js';
import { hasUsesLeft } from './lasting.js';
import { isEpicSpent } from './leaders.js';
import { areTwins, extraOf, kindOf, Move, offer, offerCard, offerFromHand, offerObject, Way } from './moves.js';
import { narrate, narrateAbility, playerName } from './narration.js';
import { canPay } from './payment.js';
import { declarePlay } from './play.js';
import { canPlay, isUnderPlayRule, penaltyFor, plainWays, smuggleWays } from './quote.js';
import { canExhaust } from './readiness.js';
import { noteChange } from './refresh.js';

const s = workspace;

export const COUNTER_NAMES: Readonly<Record<number, string>> = {
  [Counter.Initiative]: 'initiative',
  [Counter.Blast]: 'blast',
  [Counter.Plan]: 'plan',
};

const user: Context = new Context(announced);

export function listActions(): number {
  const player = s.game[Game.Active];
  if (s.game[Game.Lasting] > 0 && (offerAttacks(player, Zone.Unit) || offerAttacks(player, Zone.Base))) return player;
  offerHand(player);
  if (s.catalog.hasSmuggle) {
    for (let card = firstIn(player, Zone.Resource); card !== Id.None; card = s.next[card]) {
      offerPlays(card, smuggleWays(card), 0, player);
    }
  }
  if (s.catalog.usesDiscard) offerFromDiscard(player);
  offerAttacks(player, Zone.Free);
  offerAbilities(player);
  offerCounters();
  return player;
}

function offerHand(player: number): void {
  const plainTerms = !isUnderPlayRule(player) && s.playerFlags[player] === 0;
  const funds = s.readyResources[player] + s.credits[player];
  for (let card = firstIn(player, Zone.Hand), faces = 0; card !== Id.None; card = s.next[card]) {
    const face = s.face[card];
    if (plainTerms && face.leastCost > funds) continue;
    if (!plainTerms || !face.plainCost) offerPlays(card, plainWays(card), 0, player);
    else if (face.cost + penaltyFor(face.icons, player) <= funds) faces = offerFromHand(Move.Play, card, faces);
  }
}

function offerPlays(card: number, ways: number, permitted: number, player: number): void {
  for (let way = 0; ways >> way !== 0; way++) {
    if ((ways >> way) & 1 && canPlay(card, way | permitted, player, null)) offerCard(Move.Play, card, way | permitted);
  }
}

function offerFromDiscard(player: number): void {
  const outer = useContext(user);
  for (let card = firstIn(player, Zone.Discard); card !== Id.None; card = s.next[card]) {
    const { outOfPlay, ownTerms } = s.face[card];
    if (outOfPlay.length + ownTerms.length === 0 || (s.flags[card] & Flag.Blank) !== 0) continue;
    pointAt(user, card, player);
    for (let at = 0; at < outOfPlay.length; at++) {
      const ability = outOfPlay[at];
      if (ability.kind === AbilityKind.Action && isUsable(ability, card)) offerCard(Move.Use, card, ability.id);
    }
    for (let at = 0; at < ownTerms.length; at++) {
      const { permits, condition } = ownTerms[at];
      if (permits && (condition === null || condition())) offerPlays(card, plainWays(card), Way.Permitted, player);
    }
  }
  useContext(outer);
}

/** Unless `forcedOn` is `Zone.Free`, offers just the attacks on such targets that an effect compels. */
function offerAttacks(player: number, forcedOn: Zone): boolean {
  const { units, unitCount } = s;
  for (let at = 0; at < unitCount; at++) {
    const attacker = units[at];
    if (forcedOn !== Zone.Free && (s.flags[attacker] & Flag.MustAttackUnit) === 0) continue;
    if (s.controller[attacker] !== player || !canAttack(attacker, false) || hasEarlierTwin(attacker)) continue;
    const from = poolTop;
    addTargets(attacker);
    for (let index = from; index < poolTop; index++) {
      const target = pool[index];
      if (forcedOn !== Zone.Free && s.zone[target] !== forcedOn) continue;
      if (s.zone[target] === Zone.Base || !hasEarlierTwin(target)) offerObject(Move.Attack, attacker, target);
    }
    release(from);
  }
  return s.optionCount > 0;
}

function hasEarlierTwin(unit: number): boolean {
  const { units, faceIndex } = s;
  if (((s.repeatedFaces >> faceIndex[unit]) & 1) === 0) return false;
  for (let at = 0; units[at] !== unit; at++) {
    if (faceIndex[units[at]] === faceIndex[unit] && areTwins(units[at], unit)) return true;
  }
  return false;
}

/** Most actions that cannot be used fail here, with no compiled test called. */
function meetsPlainNeeds({ exhausts, price, leastResources, epic }: Ability, holder: number, player: number): boolean {
  if (epic && isEpicSpent(holder)) return false;
  if (exhausts && !canExhaust(holder)) return false;
  return sizeOf(player, Zone.Resource) >= leastResources && (price === 0 || canPay(player, price));
}

function isUsable(ability: Ability, holder: number): boolean {
  if (!meetsPlainNeeds(ability, holder, user.you)) return false;
  if (ability.condition !== null && !ability.condition()) return false;
  return (ability.usable === null || ability.usable()) && hasUsesLeft(ability.limit, holder);
}

function offerAbilities(player: number): void {
  const outer = useContext(user);
  for (let at = 0; at < s.activeCount; at++) {
    const role = s.roles[at];
    if (role !== Role.Action && role !== Role.PlayRule) continue;
    const context = s.active[at];
    const { ability, self } = context;
    if (role === Role.Action) {
      if (context.you !== player && !ability.public) continue;
      useContext(pointAt(user, self, player));
      user.memoA = context.memoA;
      if (isUsable(ability, self)) offerCard(Move.Use, self, ability.id);
    } else if (ability.permits && ability.targets !== null && s.controller[context.target] === player) {
      useContext(context);
      const from = gather(ability.targets);
      for (let index = from, end = poolTop; index < end; index++) {
        offerPlays(pool[index], plainWays(pool[index]), Way.Permitted, player);
      }
      release(from);
    }
  }
  useContext(outer);
}

/** In Twin Suns nobody may pass while a counter is available (CR 12.6.1). */
function offerCounters(): void {
  const { twinSuns } = s.format;
  const available = (twinSuns ? Counter.All : Counter.Initiative) & ~s.game[Game.CountersTaken];
  for (let counter = 1; counter <= available; counter <<= 1) if ((available & counter) !== 0) offer(Move.Take, counter);
  if (!twinSuns || available === 0) offer(Move.Pass);
}

export function takeAction(move: number, card: number): void {
  const { game } = s;
  const player = game[Game.Active];
  const kind = kindOf(move);
  game[Game.Passes] = kind === Move.Pass || kind === Move.Take ? game[Game.Passes] + 1 : 0;
  if (kind === Move.Play) declarePlay(card, extraOf(move), player);
  else if (kind === Move.Attack) {
    declareAttacker(card);
    launchAttack(extraOf(move), 0);
  } else if (kind === Move.Use) useAbility(s.catalog.abilities[extraOf(move)], card, player);
  else if (kind === Move.Take) takeCounter(extraOf(move), player);
  else if (s.log !== null) narrate('pass', player, `${playerName(player)} passes`);
}

function useAbility(ability: Ability, holder: number, player: number): void {
  const frame = call((ability.program as Program).id, holder, player);
  for (let at = 0; at < s.activeCount; at++) {
    const context = s.active[at];
    if (context.ability === ability && context.self === holder) s.frames[frame + Slot.MemoA] = context.memoA;
  }
  if (s.log !== null) narrateAbility(ability, holder, player);
  if (s.coverage !== null) s.coverage[ability.id]++;
}

function takeCounter(counter: Counter, player: number): void {
  s.game[Game.CountersTaken] |= counter;
  s.counterTaken[player] = counter;
  if (s.log !== null) narrate('take', player, `${playerName(player)} takes the ${COUNTER_NAMES[counter]} counter`);
  const { blast, plan } = s.catalog.builtins;
  if (counter !== Counter.Initiative) {
    call(((counter === Counter.Blast ? blast : plan).program as Program).id, Id.None, player);
    return;
  }
  s.game[Game.Initiative] = player;
  noteChange();
  emitMoment(Moment.TookInitiative, player);
}
