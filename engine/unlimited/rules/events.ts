/** Announces what happens, and queues the triggers that answer it. */
import { CapacityError } from '../../core/errors.js';
import { type Ability, AbilityKind, Flag, type Moment, On, Presence } from '../model.js';
import { announced, Context, pointAt, useContext } from '../state/context.js';
import { Game, Id, Slot } from '../state/fields.js';
import { showToAll } from '../state/knowledge.js';
import { workspace } from '../state/workspace.js';
import { writeContext } from './frames.js';
import { dropSpent, hasUsesLeft, isSpent, spend } from './lasting.js';
import { refresh } from './refresh.js';

const s = workspace;

const MAX_TALLY = 255;
const outsider: Context = new Context(announced);

export function isHeard(event: On, subject: number): boolean {
  return (((s.heard | s.listens[subject]) >> event) & 1) !== 0;
}

export function describeEvent(subject: number, cause: number, amount: number, player: number, detail: number): void {
  announced.subject = subject;
  announced.cause = cause;
  announced.amount = amount;
  announced.player = player;
  announced.detail = detail;
}

/** Announces an event. `player` is responsible for it. Without a listener it costs one mask test. */
export function emit(event: On, subject: number, cause: number, amount: number, player: number, detail: number): void {
  if ((((s.heard | s.listens[subject]) >> event) & 1) === 0) return;
  describeEvent(subject, cause, amount, player, detail);
  notify(event, Id.None);
}

export function emitMoment(moment: Moment, player: number, amount: number = 0, cause: number = Id.None): void {
  if ((s.presence & (Presence.Moment << moment)) !== 0) emit(On.Moment, Id.None, cause, amount, player, moment);
}

/** Whether an active ability answers the event last described. It is left as the current context. */
export function answers(context: Context, event: On): boolean {
  const { ability } = context;
  if (ability.kind !== AbilityKind.Trigger || ability.event !== event) return false;
  if (ability.selfOnly && context.self !== announced.subject) return false;
  useContext(context);
  return (
    !isSpent(context.record) &&
    ability.hears(announced.subject) &&
    (ability.condition === null || ability.condition()) &&
    hasUsesLeft(ability.limit, context.self)
  );
}

/** Whether any active ability answers the event last described. */
export function isAnswered(event: On): boolean {
  const outer = useContext(outsider);
  let found = false;
  for (let at = 0; at < s.activeCount && !found; at++) found = s.roles[at] === event && answers(s.active[at], event);
  useContext(outer);
  return found;
}

/** Queues the triggers for the event last described: of every card, or only those of `listener`. */
export function notify(event: On, listener: number): void {
  const outer = useContext(outsider);
  let spent = false;
  for (let at = 0; at < s.activeCount; at++) {
    if (s.roles[at] !== event) continue;
    const context = s.active[at];
    if ((listener !== Id.None && context.self !== listener) || !answers(context, event)) continue;
    // Each token of a stack has the ability.
    queueTrigger(context, context.record < 0 && context.self < s.firstCard ? s.copies[context.self] : 1);
    if (context.ability.oneShot && context.record >= 0) {
      spend(context.record);
      spent = true;
    }
  }
  if (listener === Id.None && ((s.catalog.alwaysHeard >> event) & 1) !== 0) {
    addToTallies(event);
    if (announced.subject >= s.firstCard) notifyOutOfPlay(event, announced.subject);
  }
  useContext(outer);
  if (!spent) return;
  dropSpent();
  refresh();
}

function addToTallies(event: On): void {
  const { tallies } = s.catalog;
  for (let index = 0; index < tallies.length; index++) {
    const tally = tallies[index];
    if (tally.event !== event) continue;
    const first = tally.friendlyOnly ? s.controller[announced.subject] : 0;
    for (let player = first, end = tally.friendlyOnly ? first + 1 : s.players; player < end; player++) {
      useContext(pointAt(outsider, Id.None, player));
      if (!tally.hears(announced.subject)) continue;
      const at = player * tallies.length + index;
      s.tallies[at] = Math.min(MAX_TALLY, s.tallies[at] + (tally.sums ? announced.amount : 1));
      s.stirred = true;
    }
  }
}

function notifyOutOfPlay(event: On, card: number): void {
  const { outOfPlay } = s.face[card];
  if ((s.flags[card] & Flag.Blank) !== 0) return;
  for (let at = 0; at < outOfPlay.length; at++) {
    pointAt(outsider, card, s.controller[card]).ability = outOfPlay[at];
    if (!answers(outsider, event)) continue;
    showToAll(card);
    queueTrigger(outsider, 1);
  }
}

/** Queues an ability of `self` that is not among the active ones, such as a keyword's. */
export function queueAbility(ability: Ability, self: number, player: number): void {
  pointAt(outsider, self, player).ability = ability;
  queueTrigger(outsider, 1);
}

export function queueTrigger(context: Context, copies: number): void {
  const { triggers, game } = s;
  const { ability } = context;
  const count = game[Game.Triggers];
  if (count === s.capacity.triggers) throw new CapacityError('triggers', count);
  const added = count * Slot.TriggerLength;
  writeContext(triggers, added, context, ability.readsEvent);
  triggers[added + Slot.Ability] = ability.id;
  triggers[added + Slot.Copies] = copies;
  // A delayed effect resolves before the triggers of the same moment (CR 7.7.4B), as a deeper layer does.
  if (ability.oneShot && context.record >= 0) triggers[added + Slot.Layer]++;
  const batch = game[Game.Together] > 0 ? 0 : s.batchFrom * Slot.TriggerLength;
  for (let at = 0; at < added; at += Slot.TriggerLength) {
    if (triggers[at + Slot.Self] !== context.self) continue;
    const waiting = s.catalog.abilities[triggers[at + Slot.Ability]];
    // The abilities that one line makes for its several events share a program.
    const isSameBatch = at >= batch && triggers[at + Slot.Layer] === game[Game.Layer];
    if (ability.oncePerBatch && waiting.program === ability.program && isSameBatch) return;
    if (waiting !== ability || !haveSameContext(at, added)) continue;
    triggers[at + Slot.Copies] += triggers[at + Slot.Copies] < 0 ? -copies : copies;
    return;
  }
  game[Game.Triggers]++;
}

function haveSameContext(first: number, second: number): boolean {
  for (let slot = 0; slot < Slot.Shared; slot++)
    if (s.triggers[first + slot] !== s.triggers[second + slot]) return false;
  return true;
}
