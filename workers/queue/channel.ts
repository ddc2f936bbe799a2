import { randomBytes } from 'node:crypto';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { InputError } from '../../engine/core/errors.js';
import { type Job, StoppedError } from '../executor.js';
import { briefly } from './connection.js';
import type { Parcel } from './parcel.js';
import {
  BEAT_MS,
  type JobData,
  KEY_PREFIX,
  keysOf,
  LEASE_MS,
  OFFERS_KEY,
  type Offer,
  type OfferKeys,
  pack,
  REPLY,
  readAs,
  removeOffer,
  unpack,
} from './protocol.js';
import type { Roster } from './roster.js';

/** How often Redis is asked whether it still has each job that is awaited. */
const AUDIT_MS = 2_000;
const BLOCK_SECONDS = 5;
const REPLIES_AT_ONCE = 64;
/** BullMQ logs every step of a job to a stream, which nothing here reads. */
const EVENTS_KEPT = 100;
const LIVE_STATES = ['waiting', 'active'];

interface Awaited {
  readonly data: JobData;
  readonly parcel: Parcel;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

/** The coordinator's end of one offer: sends jobs, and settles each with the first reply to it. */
export class Channel {
  private readonly id: string = randomBytes(8).toString('hex');
  private readonly keys: OfferKeys = keysOf(this.id);
  private readonly queue: Queue<JobData>;
  /** Waiting for a reply takes a connection of its own. */
  private readonly listener: Redis;
  private readonly awaited: Map<string, Awaited> = new Map();
  private readonly uploaded: Set<string> = new Set();
  private readonly timer: NodeJS.Timeout;
  private unsent: string[] = [];
  private jobCount: number = 0;
  private auditedAt: number = performance.now();
  private isBeating: boolean = false;
  /** Why no more jobs can be run. */
  private ended: Error | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly offer: Offer,
    readonly roster: Roster,
  ) {
    this.queue = new Queue(this.id, {
      connection: redis,
      prefix: KEY_PREFIX,
      streams: { events: { maxLen: EVENTS_KEPT } },
    });
    // The main connection tells of outages.
    this.queue.on('error', () => {});
    this.listener = redis.duplicate().on('error', () => {});
    this.timer = setInterval(() => this.guard(this.beat()), BEAT_MS);
    this.guard(this.beat());
    this.guard(this.listen());
  }

  run({ task, input, shared }: Job, parcel: Parcel, signal?: AbortSignal): Promise<unknown> {
    if (this.ended !== undefined) return Promise.reject(this.ended);
    const id = `job-${this.jobCount++}`;
    const data = { task, input: pack(input).toString('base64'), shared: shared?.hash, files: parcel.files };
    const withdraw = (): void => {
      this.take(id)?.reject(signal?.reason);
      this.queue.remove(id).catch(() => {});
    };
    signal?.addEventListener('abort', withdraw);
    return new Promise((resolve, reject) => {
      this.awaited.set(id, { data, parcel, resolve, reject });
      if (this.unsent.push(id) === 1) setImmediate(() => this.guard(this.send(this.unsent.splice(0))));
    }).finally(() => signal?.removeEventListener('abort', withdraw));
  }

  async close(): Promise<void> {
    this.end(new StoppedError('The queue was closed.'));
    this.listener.disconnect();
    await briefly(this.queue.close());
    if (this.redis.status === 'ready') await briefly(removeOffer(this.redis, this.id));
  }

  /** Commands wait out an outage, so a rejection means that Redis refused one, as it does when full. */
  private guard(work: Promise<void>): void {
    work.catch((error: Error) => this.end(new StoppedError(`Redis refused a command (${error.message}).`)));
  }

  private end(reason: Error): void {
    this.ended ??= reason;
    clearInterval(this.timer);
    for (const id of [...this.awaited.keys()]) this.take(id)?.reject(this.ended);
  }

  private take(id: string): Awaited | undefined {
    const job = this.awaited.get(id);
    this.awaited.delete(id);
    return job;
  }

  /** A job that Redis already has under its id is not added again. */
  private async send(ids: readonly string[]): Promise<void> {
    const uploads: Promise<unknown>[] = [];
    const jobs = ids.flatMap((jobId) => {
      const job = this.awaited.get(jobId);
      if (job === undefined) return [];
      for (const [hash, bytes] of job.parcel.blobs) {
        if (!this.uploaded.has(hash)) uploads.push(this.redis.hset(this.keys.blobs, hash, bytes));
        this.uploaded.add(hash);
      }
      return [{ name: job.data.task, data: job.data, opts: { jobId } }];
    });
    // One connection keeps its order, so the blobs arrive first.
    if (jobs.length > 0) await Promise.all([...uploads, this.queue.addBulk(jobs)]);
  }

  private async listen(): Promise<void> {
    while (this.ended === undefined) {
      const first = await this.listener.blpopBuffer(this.keys.replies, BLOCK_SECONDS);
      if (first === null) continue;
      this.settle(first[1]);
      for (const bytes of (await this.listener.lpopBuffer(this.keys.replies, REPLIES_AT_ONCE)) ?? [])
        this.settle(bytes);
    }
  }

  /** A second reply to a job finds nothing awaited, and is dropped. */
  private settle(bytes: Buffer): void {
    const reply = readAs(REPLY, () => unpack(bytes));
    const job = reply && this.take(reply.id);
    if (reply === undefined || job === undefined) return;
    if (!('error' in reply)) job.resolve(reply.output);
    else job.reject(new (reply.error.name === 'InputError' ? InputError : StoppedError)(reply.error.message));
  }

  private async beat(): Promise<void> {
    if (this.isBeating || this.redis.status !== 'ready') return;
    this.isBeating = true;
    const { redis, keys } = this;
    const [answers] = await Promise.all([
      redis.hgetall(keys.answers),
      redis.del(keys.answers),
      redis.set(keys.offer, JSON.stringify(this.offer), 'PX', LEASE_MS),
      redis.sadd(OFFERS_KEY, this.id),
    ]);
    if (this.ended !== undefined) return;
    this.roster.hear(answers, this.awaited.size > 0);
    if (performance.now() - this.auditedAt >= AUDIT_MS) await this.audit();
    this.isBeating = false;
  }

  /** Sends again the jobs that left the queue with no reply, and deletes the blobs that no job needs. */
  private async audit(): Promise<void> {
    const { redis, keys, awaited, uploaded } = this;
    const ids = [...awaited.keys()];
    const states = await Promise.all(ids.map((id) => this.queue.getJobState(id)));
    const unread = await redis.llen(keys.replies);
    // While replies are unread, a job that is gone has most likely been played.
    const lost = unread > 0 ? [] : ids.filter((id, index) => !LIVE_STATES.includes(states[index]) && awaited.has(id));
    // A job's record can outlast its place in the queue, and would stop it being added again.
    await Promise.all(lost.map((id) => this.queue.remove(id)));
    const needed = new Set([...awaited.values()].flatMap(({ parcel }) => [...parcel.blobs.keys()]));
    const unneeded = [...uploaded].filter((hash) => !needed.has(hash));
    for (const hash of lost.length > 0 ? [...uploaded] : unneeded) uploaded.delete(hash);
    await Promise.all([unneeded.length > 0 && redis.hdel(keys.blobs, ...unneeded), this.send(lost)]);
    this.auditedAt = performance.now();
  }
}
