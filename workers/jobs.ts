import { LRUCache } from 'lru-cache';
import type { Executor, Job, Shared, TaskFunction } from './executor.js';
import { findTask } from './registry.js';

/** A training sends a new model of many megabytes with each generation, so the length of the JSON is bounded too. */
const SHARED_KEPT = { count: 8, length: 32 * 2 ** 20 };
const parsed = new LRUCache<string, object>({ max: SHARED_KEPT.count, maxSize: SHARED_KEPT.length });

/** Runs a job in this thread. */
export async function runJob({ task, input, shared }: Job): Promise<unknown> {
  const found = await findTask(task);
  if (found === undefined) throw new Error(`"${task}" is not the name of a task`);
  const runTask = (await found.run()) as TaskFunction<unknown, unknown, unknown>;
  return runTask(input, shared && parseShared(shared));
}

/** Closes the agents that this thread has kept between jobs. */
export async function releaseJobs(): Promise<void> {
  parsed.clear();
  (await import('./play/batch.js')).releaseTables();
}

/** The agents that a thread keeps are shared by all its executors, so one must not close them during another's job. */
let lastTurn: Promise<unknown> = Promise.resolve();

function inTurn<Output>(work: () => Promise<Output>): Promise<Output> {
  const output = lastTurn.then(work);
  lastTurn = output.catch(() => {});
  return output;
}

/** Runs jobs one after another in the calling thread: for agent objects, tests, debuggers and profilers. */
export class InlineExecutor implements Executor {
  readonly concurrency: number = 1;

  run<Output>(job: Job, signal?: AbortSignal): Promise<Output> {
    return inTurn(async () => {
      // Lets timers and signals be heard between jobs.
      await new Promise(setImmediate);
      signal?.throwIfAborted();
      return (await runJob(job)) as Output;
    });
  }

  close(): Promise<void> {
    return inTurn(releaseJobs);
  }
}

function parseShared({ hash, json }: Shared): unknown {
  const value = parsed.get(hash) ?? JSON.parse(json);
  parsed.set(hash, value, { size: Math.min(json.length, SHARED_KEPT.length) });
  return value;
}
