/** The stack of running programs. It lives in the position, so play can stop at any step and be copied there. */
import { CapacityError } from '../../core/errors.js';
import type { Ask, Question, Step } from '../model.js';
import { type Context, running } from '../state/context.js';
import { FrameFlag, Game, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';

const s = workspace;

/** Points `running` at the top frame. */
export function resumeTopFrame(): void {
  const { frames } = s;
  const frame = (s.game[Game.Frames] - 1) * Slot.FrameLength;
  s.frame = frame;
  running.self = frames[frame + Slot.Self];
  running.you = frames[frame + Slot.You];
  running.controller = frames[frame + Slot.Controller];
  running.memoA = frames[frame + Slot.MemoA];
  running.memoB = frames[frame + Slot.MemoB];
  const { event } = running;
  event.subject = frames[frame + Slot.Subject];
  event.cause = frames[frame + Slot.Cause];
  event.amount = frames[frame + Slot.Amount];
  event.player = frames[frame + Slot.Player];
  event.detail = frames[frame + Slot.Detail];
}

/**
 * Starts a program above the current one, and gives its frame's offset, for `s.frames[frame + Slot.…]`. It runs once
 * the current step ends; until then the current frame stays in force.
 */
export function call(program: number, self: number, you: number): number {
  const { frames, game } = s;
  const depth = game[Game.Frames]++;
  if (depth === s.capacity.frames) throw new CapacityError('frames', depth);
  const frame = depth * Slot.FrameLength;
  for (let slot = 0; slot < Slot.FrameLength; slot++) frames[frame + slot] = 0;
  frames[frame + Slot.Program] = program;
  frames[frame + Slot.Self] = self;
  frames[frame + Slot.You] = you;
  frames[frame + Slot.Controller] = you;
  frames[frame + Slot.Layer] = game[Game.Layer];
  // Set when the frame first runs, since the current step may still add variables.
  frames[frame + Slot.Base] = -1;
  return frame;
}

/** Starts a program with the card, player, memos and event of `context`. */
export function callWith(program: number, context: Context): number {
  const frame = call(program, context.self, context.you);
  writeContext(s.frames, frame, context, true);
  return frame;
}

/** Writes the slots that frames and triggers share. */
export function writeContext(table: Int16Array, at: number, context: Context, withEvent: boolean): void {
  const { event } = context;
  table[at + Slot.Self] = context.self;
  table[at + Slot.You] = context.you;
  table[at + Slot.MemoA] = context.memoA;
  table[at + Slot.MemoB] = context.memoB;
  table[at + Slot.Layer] = s.game[Game.Layer];
  table[at + Slot.Subject] = withEvent ? event.subject : 0;
  table[at + Slot.Cause] = withEvent ? event.cause : 0;
  table[at + Slot.Amount] = withEvent ? event.amount : 0;
  table[at + Slot.Player] = withEvent ? event.player : 0;
  table[at + Slot.Detail] = withEvent ? event.detail : 0;
}

/** Makes the immediate checks wait until this frame has ended. */
export function holdChecks(frame: number): void {
  s.frames[frame + Slot.Flags] |= FrameFlag.Holds;
  s.game[Game.Held]++;
}

export function popFrame(): void {
  const { frames, game, frame } = s;
  if ((frames[frame + Slot.Flags] & FrameFlag.Holds) !== 0) {
    game[Game.Held]--;
    s.hurt = true;
  }
  game[Game.Acted] = frames[frame + Slot.Flags] & FrameFlag.Acted;
  game[Game.Variables] = frames[frame + Slot.Base];
  game[Game.Frames]--;
}

/** Changes a slot of the running frame. */
export function setSlot(slot: Slot, value: number): void {
  s.frames[s.frame + slot] = value;
  const { frame } = s;
  if (frame === (s.game[Game.Frames] - 1) * Slot.FrameLength) resumeTopFrame();
}

export function jump(counter: number): void {
  s.frames[s.frame + Slot.Counter] = counter;
}

/** Runs the current step once more. */
export function again(): void {
  s.frames[s.frame + Slot.Counter]--;
}

/** Ends the running program after this step. */
export function finish(): void {
  jump(s.catalog.programs[s.frames[s.frame + Slot.Program]].steps.length);
}

export function did(): boolean {
  return (s.frames[s.frame + Slot.Flags] & FrameFlag.Did) !== 0;
}

export function setDid(happened: boolean): void {
  const at = s.frame + Slot.Flags;
  s.frames[at] = happened ? s.frames[at] | FrameFlag.Did | FrameFlag.Acted : s.frames[at] & ~FrameFlag.Did;
}

/** A step that changes the game. */
export function doing(run: () => void): Step {
  return { question: null, run, changes: true };
}

/** A step that only steers the program or its variables. */
export function steering(run: () => void): Step {
  return { question: null, run, changes: false };
}

/** A step that asks a player. With one answer or none, it goes straight on. */
export function asking(
  ask: Ask,
  list: Question['list'],
  run: Step['run'],
  changes: boolean = false,
  modes: Question['modes'] = [],
): Step {
  return { question: { ask, list, purpose: null, text: null, modes }, run, changes };
}
