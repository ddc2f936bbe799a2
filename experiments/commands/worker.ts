import { type RunControls, warner, workerCount } from '../run/options.js';

export interface WorkerOptions extends Pick<RunControls, 'workers' | 'onWarning'> {
  /** The URL of a Redis server. */
  readonly queue: string;
  /** Game and agent modules that runs may use. A run's module must have the same bytes as one of these files. */
  readonly allowModules?: readonly string[];
  /** Commands that `external` agents may run, in the current folder. */
  readonly allowPrograms?: readonly string[];
  /** Is told when the worker is ready, and of each run joined or left. */
  readonly onLog?: (message: string) => void;
  /** Stops the worker, which hands back its unfinished jobs. */
  readonly signal?: AbortSignal;
}

export interface WorkerSummary {
  /** Jobs played to their end. */
  readonly jobs: number;
}

/** Plays the games of runs on a queue until `signal` aborts. */
export async function worker(options: WorkerOptions): Promise<WorkerSummary> {
  const { queue: url, allowModules: modules = [], allowPrograms: programs = [], onLog: log = () => {} } = options;
  const { signal = new AbortController().signal } = options;
  const threads = workerCount(options);
  const { serveQueue } = await import('../../workers/queue/worker.js');
  try {
    return { jobs: await serveQueue({ url, threads, modules, programs, log, warn: warner(options), signal }) };
  } catch (error) {
    if (signal.aborted && error === signal.reason) return { jobs: 0 };
    throw error;
  }
}
