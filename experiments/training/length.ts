/** How long a training of either method goes on. */
import { InputError } from '../../engine/core/errors.js';
import { checkCount, type RunControls, workerCount } from '../run/options.js';

export const DEFAULT_GENERATIONS = 10;

export interface LengthControls extends RunControls {
  /** How many there are to be in all. */
  readonly generations?: number;
  /** No generation is begun after this long. Without `generations`, the training goes on until then. */
  readonly minutes?: number;
}

/** Checks the controls, and gives the number of generations to plan. */
export function plannedBy(controls: LengthControls, otherwise: number, most: number): number {
  const { generations, minutes } = controls;
  workerCount(controls);
  if (minutes !== undefined && !(minutes > 0)) throw new InputError(`minutes is ${minutes}, but must be more than 0.`);
  return checkCount('generations', generations ?? otherwise, 1, most);
}

/** Whether only the clock ends the training. */
export function isOpenEnded({ minutes, generations }: LengthControls): boolean {
  return minutes !== undefined && generations === undefined;
}

/** By `performance.now()`. */
export function deadlineOf({ minutes = Number.POSITIVE_INFINITY }: LengthControls): number {
  return performance.now() + minutes * 60_000;
}
