/**
 * Builds a position that no moves led to, such as that of a position file. Call `beginArranging`, then the functions that
 * place things, then `finishArranging`, and use the rules for nothing else in between.
 */
import type { Struct } from '../core/rules.js';
import type { Face } from './model.js';
import { baseOf } from './rules/attributes.js';
import { release } from './rules/card-sets.js';
import { recordUse } from './rules/lasting.js';
import { epicBit } from './rules/leaders.js';
import { runToDecision } from './rules/machine.js';
import { changeForm, createObject, imprison, stackTokens } from './rules/objects.js';
import { startGame, startOpening } from './rules/round.js';
import { layOut, seedStreams } from './rules/set-up.js';
import { type Counter, Game, Phase, Status, Zone } from './state/fields.js';
import { showTo, showToAll } from './state/knowledge.js';
import { putAtBottom, putOnTop } from './state/piles.js';
import { type Seating, storeAfresh, workspace } from './state/workspace.js';

const s = workspace;

/** The words of all a position's generators together. */
export const GENERATORS_LENGTH: number = s.generators.length;

/** Bases and leaders start in play, and every other card in its deck. `generators` take the place of the seed's. */
export function beginArranging(seating: Seating, seed: string, generators?: readonly number[]): void {
  layOut(seating);
  release(0);
  seedStreams(seed);
  if (generators !== undefined) s.generators.set(generators);
}

/**
 * Plays on to the first decision, and writes the position to `state`. With `opening`, that is the active player's
 * decision of the set-up, and not their action.
 */
export function finishArranging(state: Struct, opening?: 'mulligan' | 'resources'): void {
  const { game } = s;
  if (opening === undefined) startGame(true);
  else {
    startOpening(opening, (game[Game.Active] - game[Game.Initiative] + s.players) % s.players);
    game[Game.Round] = 0;
    game[Game.Phase] = Phase.Setup;
    game[Game.Active] = game[Game.Initiative];
  }
  runToDecision();
  storeAfresh(state);
}

/** A turn of the action phase. Players count from 0, and `passes` is how many have just passed in a row. */
export function arrangeTurn(turn: { round: number; active: number; initiative: number; passes: number }): void {
  s.game[Game.Round] = turn.round;
  s.game[Game.Phase] = Phase.Action;
  s.game[Game.Active] = turn.active;
  s.game[Game.Initiative] = turn.initiative;
  s.game[Game.FirstPlayer] = turn.initiative;
  s.game[Game.Passes] = turn.passes;
}

interface PlayerFigures {
  readonly readyResources: number;
  readonly credits: number;
  readonly hasForce: boolean;
  readonly baseDamage: number;
  readonly baseEpicUsed: boolean;
  readonly eliminated: boolean;
  /** The one taken this round. */
  readonly counter?: Counter;
}

export function arrangePlayer(player: number, figures: PlayerFigures): void {
  const base = baseOf(player);
  s.readyResources[player] = figures.readyResources;
  s.credits[player] = figures.credits;
  s.force[player] = Number(figures.hasForce);
  s.damage[base] = figures.baseDamage;
  for (const { limit } of figures.baseEpicUsed ? s.face[base].front.abilities : []) {
    for (let use = 0; limit !== null && use < limit.uses; use++) recordUse(limit, base);
  }
  if (figures.eliminated) s.game[Game.Living] &= ~(1 << player);
  if (figures.counter === undefined) return;
  s.counterTaken[player] = figures.counter;
  s.game[Game.CountersTaken] |= figures.counter;
}

/** A deck is filled from the top down, and any other pile from the bottom up. Everyone knows a discarded card. */
export function arrangeCard(card: number, player: number, zone: Zone, knowers: readonly number[]): void {
  (zone === Zone.Deck ? putAtBottom : putOnTop)(card, player, zone);
  if (zone === Zone.Discard) showToAll(card);
  for (const knower of knowers) showTo(knower, card);
}

export function arrangeLeader(
  leader: number,
  player: number,
  { deployed, flipped, epicUsed }: { deployed: boolean; flipped: boolean; epicUsed: boolean },
): void {
  if (epicUsed) s.epicSpent[player] |= epicBit(leader);
  if (deployed) changeForm(leader, Zone.Unit);
  if (flipped) s.status[leader] |= Status.Flipped;
}

/** Gives the new object. `card` is `Id.None` for a token. */
export function arrangeUnit(
  face: Face,
  card: number,
  { controller, owner, isCopy }: { controller: number; owner: number; isCopy: boolean },
): number {
  const unit = createObject(face, card, controller, Zone.Unit);
  s.tokenOwner[unit] = owner;
  if (isCopy) s.status[unit] |= Status.Copy;
  return unit;
}

/** For a unit or a leader. Left out, the arena is the printed one. */
export function arrangeCondition(
  object: number,
  { damage, exhausted, arena }: { damage: number; exhausted: boolean; arena?: 'ground' | 'space' },
): void {
  const inSpace = arena === undefined ? s.face[object].inSpace : arena === 'space';
  s.damage[object] = damage;
  s.status[object] &= ~Status.Space;
  s.status[object] |= (exhausted ? Status.Exhausted : 0) | (inSpace ? Status.Space : 0);
}

export function arrangeUpgrade(face: Face, card: number, owner: number, host: number): void {
  s.host[createObject(face, card, owner, Zone.Upgrade)] = host;
}

export function arrangeTokenUpgrade(face: Face, host: number): void {
  stackTokens(host, face, 1);
}

export function arrangePilotLeader(leader: number, owner: number, host: number, epicUsed: boolean): void {
  changeForm(leader, Zone.Upgrade);
  s.host[leader] = host;
  if (epicUsed) s.epicSpent[owner] |= epicBit(leader);
}

export function arrangeCaptive(card: number, guard: number): void {
  imprison(card, guard);
}
