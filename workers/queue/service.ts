import { setMaxListeners } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Job as BullJob, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import type { LimitFunction } from 'p-limit';
import { checksum, writeWhole } from '../../datasets/runs/files.js';
import { type Job, type Shared, StoppedError, share } from '../executor.js';
import { PoolExecutor } from '../pool.js';
import { localise, type Permits } from './admission.js';
import { briefly } from './connection.js';
import {
  JOB_DATA,
  type JobData,
  KEY_PREFIX,
  keysOf,
  LEASE_MS,
  type OfferKeys,
  pack,
  type Reply,
  unpack,
} from './protocol.js';
import { check, checkInput, participantsOf } from './tasks.js';

const STALL_CHECK_MS = 1_000;
const RETRY_MS = 500;
/** A job that has outlived this many workers is taken to be what kills them. */
const MOST_DEATHS = 5;
/** Jobs fetched ahead, for each thread. */
const PREFETCH = 0.25;
const SHARED_KEPT = 8;

/** What the services of one worker have in common. */
export interface Host {
  readonly redis: Redis;
  readonly name: string;
  readonly threads: number;
  /** Lets `threads` jobs run at once, in the order they came, whichever offers they are from. */
  readonly inTurn: LimitFunction;
}

/** Redis has lost a job's data or a blob that it needs. The job is dropped, and the coordinator sends it all again. */
class LostJob extends Error {}

/** A worker's end of one offer. It has its own threads, so no module or memory outlasts the run. */
export class Service {
  played: number = 0;
  private readonly keys: OfferKeys;
  private readonly pool: PoolExecutor;
  private readonly worker: Worker;
  private readonly inHand: Set<BullJob> = new Set();
  private readonly leaving: AbortController = new AbortController();
  private readonly shared: LRUCache<string, Promise<Shared | undefined>> = new LRUCache({ max: SHARED_KEPT });
  /** Holds the files received. */
  private folder: string | undefined;

  constructor(
    private readonly host: Host,
    id: string,
    private readonly permits: Permits,
  ) {
    this.keys = keysOf(id);
    this.pool = new PoolExecutor(host.threads);
    setMaxListeners(0, this.leaving.signal);
    this.worker = new Worker(id, (job) => this.serve(job), {
      connection: host.redis,
      prefix: KEY_PREFIX,
      concurrency: host.threads + Math.ceil(host.threads * PREFETCH),
      lockDuration: LEASE_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: RETRY_MS,
      // Set here and not on each job, since a job that has lost its data has lost its options too.
      removeOnComplete: { count: 0 },
      removeOnFail: { count: 0 },
    });
    // These are outages, which the connection tells of, and jobs that Redis has lost, which are sent again.
    this.worker.on('error', () => {});
  }

  /** Hands back the jobs in hand, so that another worker can take them at once. */
  async close(): Promise<void> {
    await this.worker.pause(true);
    const handedBack = [...this.inHand].map((job) => job.moveToWait(job.token));
    await briefly(Promise.allSettled(handedBack));
    const closed = this.worker.close(true);
    this.leaving.abort();
    await Promise.all([briefly(closed), this.pool.close()]);
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  }

  private async serve(job: BullJob): Promise<void> {
    this.inHand.add(job);
    try {
      const reply = await this.replyTo(job);
      if (reply !== undefined) await this.host.redis.rpush(this.keys.replies, pack(reply));
    } finally {
      this.inHand.delete(job);
    }
  }

  private async replyTo({ id = '', name, data, stalledCounter }: BullJob): Promise<Reply | undefined> {
    try {
      // Its id was still in the queue, but its record had gone.
      if (!name) throw new LostJob();
      if (stalledCounter >= MOST_DEATHS) throw new StoppedError(`${stalledCounter} workers have died on one job.`);
      const job = await this.unwrap(check(JOB_DATA, data, 'job'));
      const output = await this.host.inTurn(() => this.pool.run(job, this.leaving.signal));
      this.played++;
      return { id, output };
    } catch (error) {
      if (error instanceof LostJob || this.leaving.signal.aborted) return undefined;
      const { name, message } = error as Error;
      return { id, error: { name, message: `On the worker ${this.host.name}: ${message}` } };
    }
  }

  private async unwrap(data: JobData): Promise<Job> {
    const input = unpack(Buffer.from(data.input, 'base64'));
    await checkInput(data.task, input);
    const key = JSON.stringify([data.task, data.shared, data.files]);
    const shared = this.shared.get(key) ?? this.fetchShared(data);
    this.shared.set(key, shared);
    shared.catch(() => this.shared.delete(key));
    return { task: data.task, input, shared: await shared };
  }

  private async fetchShared({ task, shared, files }: JobData): Promise<Shared | undefined> {
    const value = shared && JSON.parse((await this.fetchBlob(shared)).toString());
    const participants = await participantsOf(task, value);
    const copies = new Map<string, string>();
    for (const [path, hash] of Object.entries(files)) copies.set(path, await this.fetchFile(hash, path));
    await localise(participants, this.permits, copies);
    return value && share(value);
  }

  /** Gives this machine's copy, which keeps the file's name in a folder named for its hash. */
  private async fetchFile(hash: string, path: string): Promise<string> {
    this.leaving.signal.throwIfAborted();
    this.folder ??= mkdtempSync(join(tmpdir(), 'kessel-worker-'));
    const copy = join(this.folder, hash, /\w[\w.-]*$/.exec(path)?.[0] ?? 'file');
    if (existsSync(copy)) return copy;
    const bytes = await this.fetchBlob(hash);
    this.leaving.signal.throwIfAborted();
    mkdirSync(dirname(copy), { recursive: true });
    writeWhole(copy, bytes);
    return copy;
  }

  private async fetchBlob(hash: string): Promise<Buffer> {
    const bytes = await this.host.redis.hgetBuffer(this.keys.blobs, hash);
    if (bytes === null) throw new LostJob();
    if (checksum(bytes) !== hash) throw new StoppedError(`The content stored as ${hash} does not match that hash.`);
    return bytes;
  }
}
