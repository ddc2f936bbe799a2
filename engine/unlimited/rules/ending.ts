/** Losing, leaving a table of several players, and the end of the game. */

import { GAME_OVER } from '../../core/rules.js';
import { Procedure } from '../model.js';
import { Check, Counter, FrameFlag, Game, Id, Seat, Slot, Status, Zone } from '../state/fields.js';
import { showToAll } from '../state/knowledge.js';
import { lift, putOnTop } from '../state/piles.js';
import { workspace } from '../state/workspace.js';
import { baseOf, isInPlay, remainingHp } from './attributes.js';
import { bitCount } from './card-sets.js';
import { heal } from './damage.js';
import { endEffectsOfTheGone } from './lasting.js';
import { narrate, playerName } from './narration.js';
import { retire } from './objects.js';
import { refresh } from './refresh.js';
import { removeTrigger } from './window.js';

const s = workspace;

/** `reason` is for the narration, and follows the result. */
export function endGame(winners: number, reason: string = ''): void {
  s.game[Game.Winners] = winners;
  s.game[Game.Actor] = GAME_OVER;
  if (s.log === null) return;
  const names = [0, 1, 2, 3].filter((player) => (winners >> player) & 1).map(playerName);
  const result = names.length === 1 ? `${names[0]} wins` : `${names.join(' and ')} share the result`;
  narrate('end', Seat.Nobody, result + reason);
}

export function stopAtLengthCap(): void {
  s.game[Game.Unfinished] = 1;
  endGame(s.game[Game.Living]);
}

/** The players with the most HP left on their bases win (CR 12.7). */
export function endByRemainingHp(): void {
  let best = Number.MIN_SAFE_INTEGER;
  let winners = 0;
  for (let player = 0; player < s.players; player++) {
    if (((s.game[Game.Living] >> player) & 1) === 0) continue;
    const left = remainingHp(baseOf(player));
    if (left > best) winners = 0;
    if (left >= best) winners |= 1 << player;
    best = Math.max(best, left);
  }
  endGame(winners, s.log === null ? '' : remainingHpReason());
}

function remainingHpReason(): string {
  const living = [0, 1, 2, 3].filter((player) => (s.game[Game.Living] >> player) & 1);
  const standing = living.map((player) => `${playerName(player)} has ${remainingHp(baseOf(player))}`).join(', ');
  return ` with the most HP left on a base (${standing}). The game ends with the phase in which a player goes out`;
}

/** The players in the mask lose together. If that is everyone left, they share the result. */
export function eliminate(fallen: number): void {
  const { game } = s;
  const living = game[Game.Living] & ~fallen;
  game[Game.Living] = living;
  for (let player = 0; player < s.players; player++) {
    if (((fallen >> player) & 1) === 0) continue;
    if (s.log !== null) narrate('eliminate', player, `${playerName(player)} is out of the game`);
    if (game[Game.Eliminator] === Seat.Nobody) game[Game.Eliminator] = eliminatorOf(player);
    if (bitCount(living) > 1) clearAway(player);
  }
  refresh();
  // CR 12.6.2: the cards go first, so that they cannot stop the healing.
  for (let player = 0; s.format.twinSuns && player < s.players; player++) {
    const eliminator = (fallen >> player) & 1 ? eliminatorOf(player) : Seat.Nobody;
    if (eliminator === Seat.Nobody || ((living >> eliminator) & 1) === 0) continue;
    heal(baseOf(eliminator), s.format.eliminationHeal, eliminator);
  }
  if (living === 0) endGame(fallen, ', having gone out together');
  else if (bitCount(living) === 1) endGame(living, s.players > 2 ? ' as the last player left' : '');
}

function eliminatorOf(player: number): number {
  const blamed = s.blame[baseOf(player)];
  return blamed === player ? Seat.Nobody : blamed;
}

function goesWith(object: number, player: number): boolean {
  return s.owner[object] === player || s.controller[object] === player;
}

/** CR 11.3.1: their cards leave the game, others' cards that they held are discarded, and nothing triggers. */
function clearAway(player: number): void {
  const { game } = s;
  for (let object = s.players + 1; object <= game[Game.Objects]; object++) {
    const goesWithHost = s.zone[object] === Zone.Upgrade && goesWith(s.host[object], player);
    if (!isInPlay(object) || !(goesWithHost || goesWith(object, player))) continue;
    retire(object);
    const card = s.card[object];
    if (card !== Id.None) removeOrDiscard(card, player);
  }
  for (let card = s.firstCard; card < s.ids; card++) {
    if (s.zone[card] > Zone.Captive) continue;
    if (s.controller[card] === player || s.owner[card] === player) removeOrDiscard(card, player);
  }
  for (let at = (game[Game.Triggers] - 1) * Slot.TriggerLength; at >= 0; at -= Slot.TriggerLength) {
    if (s.triggers[at + Slot.You] === player) removeTrigger(at);
  }
  stopAbilitiesOf(player);
  s.status[baseOf(player)] |= Status.Defeated;
  s.credits[player] = 0;
  s.force[player] = 0;
  // CR 11.3.4: the initiative counter can be taken again.
  if (game[Game.Initiative] === player) game[Game.CountersTaken] &= ~Counter.Initiative;
  game[Game.Checks] |= Check.Orphans;
  endEffectsOfTheGone();
}

/** The rest of what they were resolving does not happen (CR 5.6.2). The rules' own procedures run to their ends. */
function stopAbilitiesOf(player: number): void {
  const { frames, game } = s;
  for (let frame = 0; frame < game[Game.Frames] * Slot.FrameLength; frame += Slot.FrameLength) {
    const program = frames[frame + Slot.Program];
    if (program < Procedure.Length || frames[frame + Slot.Controller] !== player) continue;
    frames[frame + Slot.Counter] = s.catalog.programs[program].steps.length;
    if ((frames[frame + Slot.Flags] & FrameFlag.Together) !== 0) game[Game.Together]--;
    frames[frame + Slot.Flags] &= ~FrameFlag.Together;
  }
}

/** Cards that leave with their owner stay as secret as they were. */
function removeOrDiscard(card: number, eliminated: number): void {
  if (s.owner[card] === eliminated || ((s.game[Game.Living] >> s.owner[card]) & 1) === 0) {
    lift(card);
    s.zone[card] = Zone.Removed;
    s.host[card] = Id.None;
    s.controller[card] = s.owner[card];
    s.seen[card] = 0;
  } else {
    putOnTop(card, s.owner[card], Zone.Discard);
    showToAll(card);
  }
}
