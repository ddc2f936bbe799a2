/** What must happen between two steps, and how the rules' own programs skip the machine when nothing must. */
import { GAME_OVER } from '../../core/rules.js';
import { Check, Game, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { noteChange } from './refresh.js';

const s = workspace;

export function endStep(): void {
  if (s.stirred) noteChange();
  s.stirred = false;
}

export function areChecksDue(): boolean {
  return s.hurt || ((s.game[Game.Checks] & ~Check.Reclaim) | s.game[Game.Hits]) !== 0;
}

export function isTopFrame(frame: number): boolean {
  return frame === (s.game[Game.Frames] - 1) * Slot.FrameLength;
}

/**
 * Called last in a step. If the machine would go straight to the program's next step, this moves on to it, and the caller
 * must run it: a direct call costs much less. `changes` is as in that `Step`.
 */
export function goStraightOn(changes: boolean): boolean {
  endStep();
  if (s.stale || areChecksDue() || !isTopFrame(s.frame) || s.game[Game.Actor] === GAME_OVER) return false;
  s.frames[s.frame + Slot.Counter]++;
  s.stirred = changes;
  return true;
}
