import { checksum } from '../datasets/runs/files.js';

/** JSON that many jobs have in common. A worker parses it once, and a queue need send it only once, by its hash. */
export interface Shared {
  readonly hash: string;
  readonly json: string;
}

/** A piece of work for any worker. */
export interface Job {
  /** `PLAY_TASK`, or the full name of a task in an experiment's descriptor, such as `study-twin-stars/solve`. */
  readonly task: string;
  /** JSON, which may hold typed arrays. */
  readonly input: unknown;
  readonly shared?: Shared;
}

/**
 * What a task's module exports as `runTask`. The output is JSON, which may hold typed arrays. `shared` is the same
 * object from job to job, so what is built from it can be kept in a `WeakMap`.
 */
export type TaskFunction<Input = never, Output = unknown, Common = never> = (
  input: Input,
  shared: Common,
) => Output | Promise<Output>;

/** Runs jobs somewhere else. A job always settles: if its worker dies or cannot load, it rejects. */
export interface Executor {
  /** How many jobs keep it busy. On a queue this changes as workers come and go, and may be 0. */
  readonly concurrency: number;
  /** How many of those run at once, if not all. */
  readonly threads?: number;
  /** How long a batch should last at least, where a job costs more than it does in a local pool. */
  readonly leastBatchMs?: number;
  /** Rejects soon after `signal` aborts. An `InputError` thrown by the task stays one. */
  run<Output>(job: Job, signal?: AbortSignal): Promise<Output>;
  close(): Promise<void>;
}

/** The task that plays a batch of a run's games. */
export const PLAY_TASK = 'play';

export function share(value: unknown): Shared {
  const json = JSON.stringify(value);
  return { hash: checksum(json), json };
}

/** The work could not go on, through no fault in the user's input. The command line prints the message alone. */
export class StoppedError extends Error {
  override readonly name: string = 'StoppedError';

  constructor(
    message: string,
    readonly exitCode: number = 1,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The shell's exit code for Ctrl-C. */
export const EXIT_INTERRUPTED = 130;
