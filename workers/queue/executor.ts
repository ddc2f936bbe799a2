import { setMaxListeners } from 'node:events';
import type { Redis } from 'ioredis';
import { kesselVersion } from '../../datasets/version.js';
import type { Executor, Job, Shared } from '../executor.js';
import { buildFingerprints } from '../fingerprints/fingerprint.js';
import { parseAddress } from './address.js';
import { Channel } from './channel.js';
import { connect, type Tell } from './connection.js';
import { type Parcel, parcelOf } from './parcel.js';
import { type Guest, QUEUE_FORMAT_VERSION } from './protocol.js';
import { Roster } from './roster.js';

/** One job to play and one on its way, so that no thread waits for the network or the coordinator. */
const JOBS_PER_THREAD = 2;

/** Runs jobs on the workers of a Redis queue. With no worker, or Redis down, it says so and waits. */
export class QueueExecutor implements Executor {
  /** A job costs a few milliseconds in Redis and at its two ends. */
  readonly leastBatchMs: number = 1000;
  private readonly build: Record<string, string> = buildFingerprints();
  /** One for each set of guests, since a worker may allow some and not others. */
  private readonly channels: Map<string, Channel> = new Map();
  /** By task. Files are read once for a shared value, so all its jobs see the same. */
  private readonly parcels: WeakMap<Shared, Map<string, Promise<Parcel>>> = new WeakMap();
  private latest: Channel | undefined;

  private constructor(
    private readonly redis: Redis,
    private readonly label: string,
    private readonly tell: Tell,
  ) {}

  static async open(url: string, tell: Tell, signal?: AbortSignal): Promise<QueueExecutor> {
    const address = parseAddress(url);
    return new QueueExecutor(await connect(address, tell, signal), address.label, tell);
  }

  get threads(): number {
    return this.latest?.roster.threads ?? 0;
  }

  get concurrency(): number {
    return this.threads * JOBS_PER_THREAD;
  }

  async run<Output>(job: Job, signal?: AbortSignal): Promise<Output> {
    signal?.throwIfAborted();
    if (signal !== undefined) setMaxListeners(0, signal);
    const parcel = await this.parcelFor(job);
    signal?.throwIfAborted();
    this.latest = this.channelFor(parcel.guests);
    return (await this.latest.run(job, parcel, signal)) as Output;
  }

  async close(): Promise<void> {
    await Promise.all([...this.channels.values()].map((channel) => channel.close()));
    this.redis.disconnect();
  }

  private parcelFor(job: Job): Promise<Parcel> {
    if (job.shared === undefined) return parcelOf(job);
    const byTask = this.parcels.get(job.shared) ?? new Map<string, Promise<Parcel>>();
    const parcel = byTask.get(job.task) ?? parcelOf(job);
    this.parcels.set(job.shared, byTask.set(job.task, parcel));
    return parcel;
  }

  private channelFor(guests: readonly Guest[]): Channel {
    const key = JSON.stringify(guests);
    const known = this.channels.get(key);
    if (known !== undefined) return known;
    const offer = {
      formatVersion: QUEUE_FORMAT_VERSION,
      kessel: kesselVersion(),
      build: this.build,
      guests: [...guests],
    };
    const channel = new Channel(this.redis, offer, new Roster(this.label, this.tell));
    this.channels.set(key, channel);
    return channel;
  }
}
