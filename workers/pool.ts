import { setMaxListeners } from 'node:events';
import { Piscina } from 'piscina';
import { InputError } from '../engine/core/errors.js';
import { type Executor, type Job, StoppedError } from './executor.js';
import { SlowStart } from './slow-start.js';
import type { ThreadReply } from './thread.js';

const THREAD_FILE = new URL(
  import.meta.url.endsWith('.ts') ? './thread-from-source.mjs' : './thread.js',
  import.meta.url,
);
/** How long idle threads get to close their agents before they are ended. */
const RELEASE_MS = 2_000;
const WATCH_MS = 100;
/** About what a new thread takes to load a game. Work that ends sooner is better done by the thread that has it. */
const THREAD_START_MS = 300;

export interface PoolOptions {
  /** The work may be brief, so start one thread, and the rest only if jobs are kept waiting. */
  readonly gradual?: boolean;
  /** A built-in game, which each thread loads as it starts, before it has a job. */
  readonly game?: string;
  readonly threadFile?: URL;
}

/** Runs jobs in a pool of threads on this machine. */
export class PoolExecutor implements Executor {
  private readonly pool: Piscina<Job | null, ThreadReply>;
  /** Rejects a job that has not settled. */
  private readonly outstanding: Set<(error: unknown) => void> = new Set();
  /** Runs while jobs are outstanding, and so also keeps the process alive while a thread is replaced. */
  private watch: NodeJS.Timeout | undefined;
  private hasRun: boolean = false;
  private failure: StoppedError | undefined;
  private readonly slowStart: SlowStart | undefined;

  constructor(
    readonly concurrency: number,
    { gradual = false, game, threadFile = THREAD_FILE }: PoolOptions = {},
  ) {
    this.slowStart = gradual ? new SlowStart(THREAD_START_MS) : undefined;
    this.pool = new Piscina({
      filename: threadFile.href,
      workerData: game,
      minThreads: gradual ? 1 : concurrency,
      maxThreads: concurrency,
      idleTimeout: Number.POSITIVE_INFINITY,
      // Otherwise a waiting thread is blocked, and neither prints nor runs its timers.
      atomics: 'disabled',
      // The parent's flags, such as --eval, may make no sense in a thread.
      execArgv: [],
    });
    // Piscina leaves jobs pending when a thread cannot load, and reports it only here.
    this.pool.on('error', (error) => {
      // It also reports the reply to a job that finished as it was aborted, which is no fault.
      if (!String(error).includes('Unexpected message from Worker')) this.fail(error);
    });
  }

  async run<Output>(job: Job, signal?: AbortSignal): Promise<Output> {
    signal?.throwIfAborted();
    if (this.failure !== undefined) throw this.failure;
    this.hasRun = true;
    if (signal !== undefined) setMaxListeners(0, signal);
    const reply = await new Promise<ThreadReply>((resolve, reject) => {
      this.outstanding.add(reject);
      this.watch ??= setInterval(() => this.checkThreads(), WATCH_MS);
      const send = (): Promise<ThreadReply> => this.pool.run(job, { signal });
      (this.slowStart?.run(send) ?? send())
        .then(resolve, (error) => reject(signal?.aborted ? signal.reason : workerFailure(error)))
        .finally(() => this.outstanding.delete(reject));
    });
    if ('output' in reply) return reply.output as Output;
    const { name, message, stack } = reply.error;
    throw name === 'InputError' ? new InputError(message) : Object.assign(new Error(message), { name, stack });
  }

  async close(): Promise<void> {
    if (this.hasRun && this.failure === undefined && this.outstanding.size === 0) {
      // Each idle thread takes one of these.
      const signal = AbortSignal.timeout(RELEASE_MS);
      setMaxListeners(0, signal);
      await Promise.allSettled(this.pool.threads.map(() => this.pool.run(null, { signal })));
    }
    await this.pool.destroy();
    this.stopWatching();
  }

  /** A thread that exits while it loads is neither replaced nor reported. */
  private checkThreads(): void {
    if (this.outstanding.size === 0) this.stopWatching();
    else if (this.pool.threads.length === 0) this.fail('no thread is left');
  }

  private stopWatching(): void {
    clearInterval(this.watch);
    this.watch = undefined;
  }

  private fail(cause: unknown): void {
    this.failure ??= workerFailure(cause);
    for (const reject of this.outstanding) reject(this.failure);
    this.outstanding.clear();
  }
}

function workerFailure(cause: unknown): StoppedError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new StoppedError(`A worker thread died or could not load (${reason}).`, 1, { cause });
}
