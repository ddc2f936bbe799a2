/** Resolves waiting triggers: the innermost layer first, one player's at a time, in the order they choose (CR 7.6). */

import { type Ability, Ask, Label, On, Procedure, type Program, type Step } from '../model.js';
import { running } from '../state/context.js';
import { Attack, Game, Id, Phase, Seat, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { ofAttack, opponentsOf } from './attributes.js';
import { emit, isHeard } from './events.js';
import { asking, call, finish, jump, setDid, setSlot, steering } from './frames.js';
import { hasUsesLeft } from './lasting.js';
import { areTwins, extraOf, Move, offerObject, offerPlayers } from './moves.js';
import { narrateAbility } from './narration.js';
import { paidFor } from './play-notes.js';

const s = workspace;

/** Resolves the triggers of layer `base` and deeper before the running program goes on. */
export function openWindow(base: number): void {
  if (s.game[Game.Triggers] > 0 && deepestLayer() >= base) {
    s.frames[call(Procedure.Window, Id.None, 0) + Slot.Layer] = base;
  }
}

function deepestLayer(): number {
  let deepest = -1;
  for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    deepest = Math.max(deepest, s.triggers[at + Slot.Layer]);
  }
  return deepest;
}

/** The players with a trigger in the deepest layer; only the one already chosen, if there is one. */
export function playersWithTriggers(): number {
  const layer = deepestLayer();
  if (layer < s.frames[s.frame + Slot.Layer]) return 0;
  let players = 0;
  for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    if (s.triggers[at + Slot.Layer] !== layer) continue;
    if (s.triggers[at + Slot.Copies] < 0) return 1 << s.triggers[at + Slot.You];
    players |= 1 << s.triggers[at + Slot.You];
  }
  return players;
}

/** The active player, or outside the action phase the one with the initiative. */
export function decidingPlayer(): number {
  const player = s.game[s.game[Game.Phase] === Phase.Action ? Game.Active : Game.Initiative];
  const living = s.game[Game.Living];
  let decider = player;
  while (((living >> decider) & 1) === 0 && living !== 0) decider = (decider + 1) % s.players;
  return decider;
}

function listPlayers(): number {
  offerPlayers(playersWithTriggers());
  return decidingPlayer();
}

function choosePlayer(move: number): void {
  if (move === Move.None) {
    s.game[Game.Layer] = s.frames[s.frame + Slot.Layer];
    finish();
    return;
  }
  const player = extraOf(move);
  const layer = deepestLayer();
  const { triggers } = s;
  for (let at = 0; at < s.game[Game.Triggers] * Slot.TriggerLength; at += Slot.TriggerLength) {
    if (triggers[at + Slot.Layer] !== layer || triggers[at + Slot.You] !== player) continue;
    triggers[at + Slot.Copies] = -Math.abs(triggers[at + Slot.Copies]);
  }
  setSlot(Slot.You, player);
}

function listTriggers(): number {
  const layer = deepestLayer();
  for (let index = 0; index < s.game[Game.Triggers]; index++) {
    const at = index * Slot.TriggerLength;
    if (s.triggers[at + Slot.Layer] !== layer || s.triggers[at + Slot.You] !== running.you) continue;
    if (!isOnOffer(at)) offerObject(Move.Trigger, Id.None, index);
  }
  return running.you;
}

function isOnOffer(at: number): boolean {
  const { triggers } = s;
  for (let option = 0; option < s.optionCount; option++) {
    const other = extraOf(s.optionMove[option]) * Slot.TriggerLength;
    let same = triggers[other + Slot.Ability] === triggers[at + Slot.Ability];
    for (let slot = Slot.You; same && slot < Slot.Shared; slot++) same = triggers[other + slot] === triggers[at + slot];
    const first = triggers[other + Slot.Self];
    const second = triggers[at + Slot.Self];
    if (same && (first >= s.firstCard ? s.face[first] === s.face[second] : areTwins(first, second))) return true;
  }
  return false;
}

function resolveTrigger(move: number): void {
  const { triggers, frames, game } = s;
  const at = extraOf(move) * Slot.TriggerLength;
  const ability = s.catalog.abilities[triggers[at + Slot.Ability]];
  const self = triggers[at + Slot.Self];
  game[Game.Layer] = triggers[at + Slot.Layer] + 1;
  if (hasUsesLeft(ability.limit, self)) {
    const frame = startAbility(
      ability,
      self,
      triggers[at + Slot.You],
      triggers[at + Slot.MemoA],
      triggers[at + Slot.Detail],
    );
    for (let slot = Slot.Subject; slot < Slot.Layer; slot++) frames[frame + slot] = triggers[at + slot];
  }
  if (++triggers[at + Slot.Copies] === 0) removeTrigger(at);
  jump(0);
}

/** Starts a triggered ability as if its own card had just triggered it, and gives its frame. */
export function startAbility(ability: Ability, self: number, player: number, memo: number, detail: number): number {
  const { frames } = s;
  if (ability.label !== Label.None && isHeard(On.AbilityUsed, self)) {
    const after = call(Procedure.Used, self, player);
    frames[after + Slot.Amount] = ability.id;
    frames[after + Slot.MemoA] = memo;
    frames[after + Slot.Detail] = detail;
  }
  const frame = call((ability.program as Program).id, self, player);
  frames[frame + Slot.Subject] = self;
  if (self < s.firstCard) recallEvent(frame, ability.label, self);
  frames[frame + Slot.Player] = ability.label === Label.WhenDefeated && self < s.firstCard ? s.blame[self] : player;
  frames[frame + Slot.MemoA] = memo;
  frames[frame + Slot.Detail] = detail;
  if (s.log !== null) narrateAbility(ability, self, player);
  if (s.coverage !== null) s.coverage[ability.id]++;
  return frame;
}

/** An ability that is used again, or without its trigger, reads its card's own play, attack or defeat (CR 7.6.17). */
function recallEvent(frame: number, label: Label, object: number): void {
  const { frames } = s;
  if (label === Label.WhenPlayed) {
    frames[frame + Slot.Cause] = s.host[object];
    frames[frame + Slot.Amount] = paidFor(object, frames[frame + Slot.You]);
  } else if (label === Label.OnAttack) frames[frame + Slot.Cause] = ofAttack(Attack.Defender);
  else if (label === Label.WhenDefeated) frames[frame + Slot.Cause] = s.killer[object];
}

/** Runs after a labelled ability. One that was declined was not used. */
export function usedSteps(): Step[] {
  const announce = (): void => {
    const { self, you, memoA, event } = running;
    if (s.game[Game.Acted] === 0) return;
    // Passed on, so that the frame below can tell too.
    setDid(true);
    emit(On.AbilityUsed, self, memoA, event.amount, you, event.detail);
  };
  return [steering(announce)];
}

export function removeTrigger(at: number): void {
  const end = s.game[Game.Triggers]-- * Slot.TriggerLength;
  if (at + Slot.TriggerLength < end) s.triggers.copyWithin(at, at + Slot.TriggerLength, end);
}

export function windowSteps(): Step[] {
  return [asking(Ask.TriggerPlayer, listPlayers, choosePlayer), asking(Ask.Trigger, listTriggers, resolveTrigger)];
}

/** Where no opponent is responsible for a Bounty, the unit's controller names the one who collects it (CR 7.5.13). */
export function collectSteps(): Step[] {
  const list = (): number => {
    offerPlayers(opponentsOf(running.you));
    return running.you;
  };
  const name = (move: number): void => {
    for (let at = (s.game[Game.Triggers] - 1) * Slot.TriggerLength; at >= 0; at -= Slot.TriggerLength) {
      if (s.triggers[at + Slot.Self] !== running.self || s.triggers[at + Slot.You] !== Seat.Nobody) continue;
      if (move === Move.None) removeTrigger(at);
      else s.triggers[at + Slot.You] = extraOf(move);
    }
  };
  return [asking(Ask.Collector, list, name)];
}
