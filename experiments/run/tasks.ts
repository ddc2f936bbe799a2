import { parseSpec } from '../../engine/core/spec.js';
import { EXIT_INTERRUPTED, type Executor, StoppedError, share } from '../../workers/executor.js';
import { inOrder } from '../../workers/in-order.js';
import { PoolExecutor } from '../../workers/pool.js';
import { startProgress } from '../../workers/progress.js';
import { type RunControls, type RunOptions, warner, workerCount } from './options.js';

/** So few may well be done before a second thread could load. */
const FEW_JOBS = 16;

export interface TaskOptions extends RunControls {
  /** JSON that every job needs, such as a `GameSetup`. It is the task's second argument. */
  readonly shared?: unknown;
  /** What the progress bar calls the inputs. */
  readonly unit?: string;
}

/**
 * Calls `use` with the caller's executor, or with a new pool or queue that is closed afterwards. Pass it on as
 * `executor` to play several runs or task lists on one pool. No more than `mostJobs` threads are started.
 */
export async function withExecutor<Result>(
  controls: RunControls,
  use: (executor: Executor) => Promise<Result>,
  mostJobs: number = Number.POSITIVE_INFINITY,
): Promise<Result> {
  let executor = controls.executor;
  try {
    executor ??= await openExecutor(controls, mostJobs);
    return await use(executor);
  } catch (error) {
    const interrupted = controls.signal?.aborted && error === controls.signal.reason;
    throw interrupted ? new StoppedError('Interrupted.', EXIT_INTERRUPTED) : error;
  } finally {
    if (executor !== controls.executor) await executor?.close();
  }
}

/**
 * For a run with one table. Its threads start at once, and load the game while `play` reads the decks and makes the plan.
 * The number of seats is not known yet, and so is taken to be two.
 */
export async function withEarlyPool<Options extends RunOptions & { readonly game: string }, Result>(
  options: Options,
  play: (options: Options) => Promise<Result>,
): Promise<Result> {
  const { game, games = Number.POSITIVE_INFINITY } = options;
  const isLocal = options.executor === undefined && options.queue === undefined;
  if (!isLocal || typeof game !== 'string' || !(games >= 1)) return play(options);
  const threads = Math.min(workerCount(options), Math.floor(games));
  const executor = new PoolExecutor(threads, { gradual: games <= 2 * FEW_JOBS, game: parseSpec(game).name });
  try {
    return await play({ ...options, executor });
  } finally {
    await executor.close();
  }
}

async function openExecutor(controls: RunControls, mostJobs: number): Promise<Executor> {
  if (controls.queue === undefined) {
    const threads = Math.max(1, Math.min(workerCount(controls), mostJobs));
    return new PoolExecutor(threads, { gradual: mostJobs <= FEW_JOBS });
  }
  const { QueueExecutor } = await import('../../workers/queue/executor.js');
  return QueueExecutor.open(controls.queue, warner(controls), controls.signal);
}

/**
 * Runs a study task on each input in the workers, and gives the outputs in the same order. A kind's descriptor
 * lists its tasks, and `task` is the kind's name and the task's, such as `study-twin-stars/solve`. Each job should last 10 ms or more.
 */
export async function runTasks<Output>(
  task: string,
  inputs: readonly unknown[],
  options: TaskOptions = {},
): Promise<Output[]> {
  const shared = options.shared === undefined ? undefined : share(options.shared);
  const runAll = async (executor: Executor): Promise<Output[]> => {
    let next = 0;
    const begin = (signal: AbortSignal): Promise<Output> | undefined =>
      next < inputs.length ? executor.run<Output>({ task, input: inputs[next++], shared }, signal) : undefined;
    const outputs: Output[] = [];
    const progress = startProgress(options.progress, options.unit ?? 'tasks', inputs.length);
    try {
      for await (const output of inOrder(() => executor.concurrency, begin, options.signal)) {
        outputs.push(output);
        progress.advance(1);
      }
    } finally {
      progress.stop();
    }
    return outputs;
  };
  return withExecutor(options, runAll, inputs.length);
}
