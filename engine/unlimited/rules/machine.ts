/** Runs programs until a player must decide, and takes the decision. */

import { CapacityError } from '../../core/errors.js';
import { GAME_OVER } from '../../core/rules.js';
import type { Question, Step } from '../model.js';
import { Check, Game, Id, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { release } from './card-sets.js';
import { settle } from './checks.js';
import { popFrame, resumeTopFrame } from './frames.js';
import { Move } from './moves.js';
import { forgetList } from './printed.js';
import { noteChange, refresh } from './refresh.js';

const s = workspace;

/** More steps than this without a decision is a loop that no player can break. */
const MAX_STEPS = 100_000;

let isMidStep: boolean = false;

function currentStep(): Step {
  const { frames, frame } = s;
  return s.catalog.programs[frames[frame + Slot.Program]].steps[frames[frame + Slot.Counter]];
}

export function openQuestion(): Question {
  return currentStep().question as Question;
}

/** Works out again all that the workspace keeps beside a position that was just copied in. */
export function reopen(): void {
  // A step that failed may have left the list half changed.
  if (isMidStep) forgetList();
  s.stale = true;
  resume();
}

/** The same for a position that came from a snapshot, which has most of it. */
export function resume(): void {
  release(0);
  isMidStep = false;
  resumeTopFrame();
  if (s.stale) refresh();
}

/** Makes sure that the answers to the open question are listed. */
export function listOptions(): void {
  if (s.listed) return;
  s.optionCount = 0;
  openQuestion().list();
  s.listed = true;
}

/** Takes the listed answer with this index, and plays on to the next decision. */
export function answer(index: number): void {
  s.listed = false;
  isMidStep = true;
  perform(currentStep(), s.optionMove[index], s.optionCard[index]);
  runToDecision();
  isMidStep = false;
}

function perform(step: Step, move: number, card: number): void {
  s.frames[s.frame + Slot.Counter]++;
  s.batchFrom = s.game[Game.Triggers];
  step.run(move, card);
  if (step.changes || s.stirred) noteChange();
}

export function runToDecision(): void {
  const { game, frames } = s;
  const { programs } = s.catalog;
  let frame = s.frame;
  let program = programs[frames[frame + Slot.Program]].steps;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    if (s.stale) refresh();
    if (s.hurt || ((game[Game.Checks] & ~Check.Reclaim) | game[Game.Hits]) !== 0) settle();
    if (game[Game.Actor] === GAME_OVER) return;
    const isTop = frame === (game[Game.Frames] - 1) * Slot.FrameLength && frames[frame + Slot.Base] >= 0;
    const counter = frames[frame + Slot.Counter];
    if (isTop && counter < program.length) {
      const step = program[counter];
      if (step.question === null) perform(step, Move.None, Id.None);
      else if (!answerIfForced(step, step.question)) return;
      continue;
    }
    if (isTop) popFrame();
    resumeTopFrame();
    frame = s.frame;
    program = programs[frames[frame + Slot.Program]].steps;
    if (frames[frame + Slot.Base] < 0) frames[frame + Slot.Base] = game[Game.Variables];
  }
  throw new CapacityError('steps', MAX_STEPS, `no decision came in ${MAX_STEPS} steps`);
}

function answerIfForced(step: Step, question: Question): boolean {
  s.optionCount = 0;
  const chooser = question.list();
  const last = s.optionCount - 1;
  if (last < 0) perform(step, Move.None, Id.None);
  // What an eliminated player had left to decide takes the last answer, which is the one that declines.
  else if ((last === 0 && !s.seating.asksAlways) || ((s.game[Game.Living] >> chooser) & 1) === 0) {
    perform(step, s.optionMove[last], s.optionCard[last]);
  } else {
    s.game[Game.Actor] = chooser;
    s.listed = true;
    return false;
  }
  return true;
}
