/** The program at the bottom of the stack: the opening decisions, then round after round (CR 5). */

import { Ask, Moment, PlayerBonus, PlayerFlag, Procedure, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Counter, Duration, Game, Id, Lasting, Phase, Slot, Status, Zone } from '../state/fields.js';
import { firstIn, putOnTop, shuffleDeck, sizeOf, tableRandom } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { listActions, takeAction } from './actions.js';
import { firstFrom } from './attributes.js';
import { draw, makeResource, showTopCard } from './card-flow.js';
import { bitCount } from './card-sets.js';
import { endByRemainingHp, stopAtLengthCap } from './ending.js';
import { emitMoment } from './events.js';
import { again, asking, call, doing, jump, resumeTopFrame, setSlot, steering } from './frames.js';
import { durationAt, endLasting, expire } from './lasting.js';
import { extraOf, kindOf, Move, offer, offerFromHand, offerPlayers } from './moves.js';
import { narrate, playerName } from './narration.js';
import { reclaimObjects } from './objects.js';
import { readiesInRegroup, ready } from './readiness.js';
import { noteChange } from './refresh.js';
import { decidingPlayer, openWindow } from './window.js';

const s = workspace;

const OPENING_HAND = 6;
export const OPENING_RESOURCES = 2;
const REGROUP_DRAW = 2;
/** A phase with more actions than this is going round in circles, and the game counts as unfinished. */
const MAX_ACTIONS = 1000;

const cardMarkWords: Int32Array = new Int32Array(s.cardMarks.buffer, s.cardMarks.byteOffset + s.firstCard);

/** Places in the program that are jumped to. */
const enum At {
  Mulligan = 1,
  FirstResources = 2,
  ActionPhase = 4,
  Action = 6,
  AfterTurn = 9,
  Regroup = 12,
}

/** Starts the program at its first decision, or for a position that was laid out, at the active player's action. */
export function startGame(atAction: boolean): void {
  const frame = call(Procedure.Game, Id.None, 0);
  s.frames[frame + Slot.Counter] = atAction ? At.Action : 0;
  resumeTopFrame();
  if (!atAction) s.game[Game.Initiative] = s.format.initiative === 'first' ? 0 : tableRandom(s.players);
}

/** Starts the program of a position that was laid out in the set-up, once `turn` players have made this decision. */
export function startOpening(decision: 'mulligan' | 'resources', turn: number): void {
  const frame = call(Procedure.Game, Id.None, 0);
  s.frames[frame + Slot.Counter] = decision === 'mulligan' ? At.Mulligan : At.FirstResources;
  s.frames[frame + Slot.Amount] = turn;
  resumeTopFrame();
}

export function openingHandSize(player: number): number {
  return OPENING_HAND + s.playerBonus[player * PlayerBonus.Length + PlayerBonus.OpeningHand];
}

/** CR 5.2.1: a player picked at random chooses who starts with the initiative. */
function listFirstPlayers(): number {
  const picked = s.game[Game.Initiative];
  offerPlayers(s.format.initiative === 'choice' ? s.game[Game.Living] : 1 << picked);
  return picked;
}

function chooseFirstPlayer(move: number): void {
  const first = extraOf(move);
  s.game[Game.Initiative] = first;
  s.game[Game.FirstPlayer] = first;
  s.game[Game.Active] = first;
  if (s.log !== null) narrate('initiative', first, `${playerName(first)} starts with the initiative`);
  for (let player = 0; player < s.players; player++) drawOpeningHand(player);
}

function drawOpeningHand(player: number): void {
  shuffleDeck(player);
  draw(player, openingHandSize(player));
}

/** Decisions that go round the table count their turns in the frame's `Amount`. */
function playerInTurn(): number {
  return (s.game[Game.Initiative] + running.event.amount) % s.players;
}

function passRoundTheTable(): void {
  const turn = running.event.amount + 1;
  setSlot(Slot.Amount, turn % s.players);
  if (turn < s.players) again();
}

function listMulligan(): number {
  const player = playerInTurn();
  if ((s.playerFlags[player] & PlayerFlag.NoMulligan) === 0) offer(Move.Yes);
  offer(Move.No);
  return player;
}

function mulligan(move: number): void {
  const player = playerInTurn();
  if (move === Move.Yes) {
    if (s.log !== null) narrate('mulligan', player, `${playerName(player)} takes a mulligan`);
    while (sizeOf(player, Zone.Hand) > 0) putOnTop(firstIn(player, Zone.Hand), player, Zone.Deck);
    drawOpeningHand(player);
  }
  passRoundTheTable();
}

function listResources(): number {
  const player = playerInTurn();
  if (((s.game[Game.Living] >> player) & 1) === 0) return player;
  for (let card = firstIn(player, Zone.Hand), faces = 0; card !== Id.None; card = s.next[card]) {
    faces = offerFromHand(Move.Card, card, faces);
  }
  if (s.game[Game.Phase] === Phase.Regroup) offer(Move.Done);
  return player;
}

function resource(move: number, card: number): void {
  const player = playerInTurn();
  const opening = s.game[Game.Phase] === Phase.Setup;
  const chose = kindOf(move) === Move.Card;
  if (chose) makeResource(card, player, opening);
  if (chose && opening && sizeOf(player, Zone.Resource) < OPENING_RESOURCES) again();
  else passRoundTheTable();
}

/** Setting up is no phase: what was drawn in it triggers nothing, and counts toward nothing. */
function endSetUp(): void {
  s.game[Game.Triggers] = 0;
  clearPhaseHistory(true);
}

function startActionPhase(): void {
  const { game } = s;
  if (game[Game.Round] === s.format.maxRounds) {
    stopAtLengthCap();
    return;
  }
  game[Game.Round]++;
  game[Game.Phase] = Phase.Action;
  game[Game.Active] = firstFrom(game[Game.Initiative], game[Game.Living]);
  game[Game.Passes] = 0;
  game[Game.Actions] = 0;
  game[Game.Regroups] = 0;
  if (s.log !== null) narrate('round', -1, `Round ${game[Game.Round]} begins`, Id.None, game[Game.Round]);
  announce(Moment.ActionPhaseStarts);
}

function announce(moment: Moment): void {
  s.game[Game.Layer] = 0;
  emitMoment(moment, decidingPlayer());
  openWindow(0);
}

function resolveTriggers(): void {
  openWindow(0);
}

/** Nothing is resolving here, so objects that left play can be let go. */
function prepareAction(): void {
  s.game[Game.Layer] = 0;
  reclaimObjects();
  for (let player = 0; player < s.players; player++) {
    if ((s.playerFlags[player] & PlayerFlag.SeesTopCard) !== 0) showTopCard(player);
  }
}

function afterAction(): void {
  const { game } = s;
  if (game[Game.Triggers] > 0) {
    resolveTriggers();
    again();
    return;
  }
  const player = game[Game.Active];
  s.basesLastAttacked[player] = game[Game.BaseAttackedNow];
  game[Game.BaseAttackedNow] = 0;
  if (s.actionsTaken[player] < 255) s.actionsTaken[player]++;
  if (game[Game.Lasting] > 0) endLasting(endsWithAction, player);
  announce(Moment.ActionEnds);
  // With nothing to resolve or check first, the next step can be taken at once.
  if (game[Game.Frames] === 1 && !s.stale && !s.stirred) {
    jump(At.AfterTurn);
    nextTurn();
    noteChange();
  }
}

function endsWithAction(at: number, player: number): boolean {
  return durationAt(at) === Duration.NextAction && s.controller[s.lasting[at + Lasting.Target]] === player;
}

/** A player who has taken a counter passes for the rest of the phase, which ends when all pass in a row. */
function nextTurn(): void {
  const { game } = s;
  const living = game[Game.Living];
  if (++game[Game.Actions] === MAX_ACTIONS) {
    stopAtLengthCap();
    return;
  }
  let player = game[Game.Active];
  const extra = game[Game.ExtraActions] > 0 && ((living >> player) & 1) !== 0 && s.counterTaken[player] === 0;
  game[Game.ExtraActions] = extra ? game[Game.ExtraActions] - 1 : 0;
  while (!extra) {
    if (game[Game.Passes] >= bitCount(living)) return;
    player = firstFrom(player + 1, living);
    if (s.counterTaken[player] === 0) break;
    s.basesLastAttacked[player] = 0;
    game[Game.Passes]++;
  }
  game[Game.Active] = player;
  prepareAction();
  jump(At.Action);
}

function clearPhaseHistory(endsRound: boolean): void {
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    s.marks[object] = 0;
    s.status[object] &= ~Status.HitBase;
    if (s.zone[object] >= Zone.Gone || (s.storedPower[object] | s.storedHp[object]) === 0) continue;
    s.storedPower[object] = 0;
    s.storedHp[object] = 0;
    s.stale = true;
  }
  // Four cards to a word, since `fill` is a slow call.
  for (let word = 0, words = (s.ids - s.firstCard + 3) >> 2; word < words; word++) cardMarkWords[word] = 0;
  const { tallies } = s.catalog;
  for (let player = 0; player < s.players; player++) {
    s.actionsTaken[player] = 0;
    s.basesLastAttacked[player] = 0;
    for (let index = 0; index < tallies.length; index++) {
      if (endsRound || !tallies[index].perRound) s.tallies[player * tallies.length + index] = 0;
    }
  }
}

function expireActionPhase(): void {
  expire(Duration.NextAction);
  expire(Duration.Phase);
  clearPhaseHistory(false);
}

/** CR 12.7.1: once a player is out, the game ends with the phase. */
function endIfSomeoneIsOut(): void {
  if (bitCount(s.game[Game.Living]) < s.players) endByRemainingHp();
}

function startRegroup(): void {
  const { game } = s;
  game[Game.Phase] = Phase.Regroup;
  game[Game.Regroups]++;
  game[Game.CountersTaken] &= Counter.Initiative;
  reclaimObjects();
  announce(Moment.RegroupStarts);
}

/** All draw at once, so that two empty decks can end the game in a draw. */
function drawForRegroup(): void {
  for (let turn = 0; turn < s.players; turn++) {
    const player = (s.game[Game.Initiative] + turn) % s.players;
    const count = REGROUP_DRAW + s.playerBonus[player * PlayerBonus.Length + PlayerBonus.RegroupDraw];
    if ((s.game[Game.Living] >> player) & 1) draw(player, count);
  }
}

function readyCards(): void {
  let limited = 0;
  for (let player = 0; player < s.players; player++) s.readyResources[player] = sizeOf(player, Zone.Resource);
  for (let object = 1; object <= s.game[Game.Objects]; object++) {
    if (!readiesInRegroup(object)) continue;
    const player = s.controller[object];
    if ((s.playerFlags[player] & PlayerFlag.ReadiesOnePerArena) === 0 || s.zone[object] !== Zone.Unit)
      ready(object, player);
    else limited |= 1 << player;
  }
  announce(Moment.ReadyStep);
  // The last frame to be started runs first, so these choices come before the step's triggers.
  for (let turn = s.players - 1; turn >= 0 && limited !== 0; turn--) {
    const player = (s.game[Game.Initiative] + turn) % s.players;
    if ((limited >> player) & 1) call(Procedure.LimitedReadying, Id.None, player);
  }
}

function hasAnotherRegroup(): boolean {
  let regroups = 1;
  for (let player = 0; player < s.players; player++) {
    regroups += s.playerBonus[player * PlayerBonus.Length + PlayerBonus.ExtraRegroups];
  }
  return s.game[Game.Regroups] < regroups;
}

function expireRegroup(): void {
  const endsRound = !hasAnotherRegroup();
  setSlot(Slot.Player, endsRound ? 1 : 0);
  expire(Duration.Phase);
  clearPhaseHistory(endsRound);
  if (!endsRound) return;
  expire(Duration.Round);
  for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
    if (durationAt(at) === Duration.NextRound) s.lasting[at + Lasting.Terms] += Duration.Round - Duration.NextRound;
  }
  s.game[Game.CountersTaken] = 0;
  for (let player = 0; player < s.players; player++) s.counterTaken[player] = 0;
}

function goOn(): void {
  endIfSomeoneIsOut();
  jump(running.event.player === 1 ? At.ActionPhase : At.Regroup);
}

/** The positions of these steps are those in `At`. */
export function gameSteps(): Step[] {
  return [
    asking(Ask.FirstPlayer, listFirstPlayers, chooseFirstPlayer),
    asking(Ask.Mulligan, listMulligan, mulligan),
    asking(Ask.Resource, listResources, resource),
    steering(endSetUp),
    doing(startActionPhase),
    steering(prepareAction),
    asking(Ask.Action, listActions, takeAction),
    steering(afterAction),
    doing(nextTurn),
    steering(() => announce(Moment.ActionPhaseEnds)),
    doing(expireActionPhase),
    steering(resolveTriggers),
    steering(endIfSomeoneIsOut),
    doing(startRegroup),
    doing(drawForRegroup),
    steering(resolveTriggers),
    asking(Ask.Resource, listResources, resource, true),
    doing(readyCards),
    steering(() => announce(Moment.RegroupEnds)),
    doing(expireRegroup),
    steering(resolveTriggers),
    steering(goOn),
  ];
}
