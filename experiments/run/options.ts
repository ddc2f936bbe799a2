import { availableParallelism } from 'node:os';
import { InputError } from '../../engine/core/errors.js';
import type { Executor } from '../../workers/executor.js';

export const DEFAULT_GAMES = 1000;
export const DEFAULT_SEED = '1';
export const DEFAULT_KEEP_MOVES = 1000;
export const DEFAULT_MOVE_TIMEOUT = 60;
export const MAX_GAMES = 2_000_000_000;
const MAX_WORKERS = 1024;
export const MOST_MOVE_TIMEOUT = 86_400;

/** How a run is played. None of these changes its results. */
export interface RunControls {
  /** Worker threads. The default is one for each core. */
  readonly workers?: number;
  /** The URL of a Redis server whose workers play the games. `workers` is then not used. */
  readonly queue?: string;
  /** Whether to show a progress bar on standard error. */
  readonly progress?: boolean;
  /** Stops the run cleanly. The call then rejects, and `resume` finishes the run. */
  readonly signal?: AbortSignal;
  readonly onWarning?: (message: string) => void;
  /** Plays the games in place of a new local pool. The caller closes it. @internal */
  readonly executor?: Executor;
}

/** What every function that plays games takes. */
export interface RunOptions extends RunControls {
  readonly games?: number;
  readonly seed?: string | number;
  /** A folder that does not exist yet. The default is a fresh one under `runs/`. */
  readonly out?: string;
  /** For how many games, from the first, every decision is logged. */
  readonly keepMoves?: number | 'all';
  /** Seconds that a user's module may take over one move, after which its agent forfeits or its game fails. */
  readonly moveTimeout?: number;
  /** The arguments of the `kessel` command behind the call, which reports quote. */
  readonly command?: readonly string[];
}

export function checkCount(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${name} is ${value}, but must be a whole number from ${min} to ${max}.`);
}

export function checkMoveTimeout(seconds: number): void {
  if (seconds > 0 && seconds <= MOST_MOVE_TIMEOUT) return;
  throw new InputError(`The move timeout is ${seconds}, but must be above 0 and at most ${MOST_MOVE_TIMEOUT}.`);
}

/** For warnings that explain a wait, and so must be seen even if the caller does not listen. */
export function warner({ onWarning }: RunControls): (message: string) => void {
  return onWarning ?? ((message) => process.emitWarning(message));
}

export function workerCount(controls: RunControls): number {
  return checkCount('workers', controls.workers ?? availableParallelism(), 1, MAX_WORKERS);
}
