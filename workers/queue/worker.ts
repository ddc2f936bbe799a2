import { once } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { randomTag } from '../../datasets/runs/files.js';
import { parseAddress } from './address.js';
import { Admission } from './admission.js';
import { briefly, connect, REMINDER_MS, type Tell } from './connection.js';
import { type Answer, BEAT_MS, keysOf, LEASE_MS, OFFER_ID, OFFERS_KEY, removeOffer } from './protocol.js';
import { type Host, Service } from './service.js';

export interface Serving {
  readonly url: string;
  readonly threads: number;
  readonly modules: readonly string[];
  readonly programs: readonly string[];
  readonly log: Tell;
  readonly warn: Tell;
  readonly signal: AbortSignal;
}

/** Plays the jobs of every run on a queue that it can, until `signal` aborts. Gives the number played. */
export async function serveQueue({ url, threads, modules, programs, log, warn, signal }: Serving): Promise<number> {
  const address = parseAddress(url);
  const admission = new Admission(modules, programs);
  const redis = await connect(address, warn, signal);
  // Containers can share both a host name and a process number.
  const host = { redis, threads, name: `${hostname()}:${process.pid}:${randomTag()}`, inTurn: pLimit(threads) };
  const offers = new Offers(host, admission, log, warn, signal);
  log(`The worker ${host.name} serves ${address.label} with ${threads} ${threads === 1 ? 'thread' : 'threads'}.`);
  // While Redis is down a beat never ends, and stopping must not wait for it.
  await Promise.race([offers.follow(), once(signal, 'abort')]);
  await offers.leaveAll();
  redis.disconnect();
  return offers.played;
}

/** Joins each offer that the worker can take, answers all, and tidies up after those that end. */
class Offers {
  played: number = 0;
  /** A service, or the reason for refusing. */
  private readonly known: Map<string, Service | string> = new Map();
  private readonly closing: Set<Promise<void>> = new Set();

  constructor(
    private readonly host: Host,
    private readonly admission: Admission,
    private readonly log: Tell,
    private readonly warn: Tell,
    private readonly signal: AbortSignal,
  ) {}

  /** A Redis that refuses commands, as when it is full, may recover, so the worker stays. */
  async follow(): Promise<void> {
    let warnAt = 0;
    while (!this.signal.aborted) {
      try {
        const listed = (await this.host.redis.smembers(OFFERS_KEY)).filter((id) => OFFER_ID.safeParse(id).success);
        await Promise.all([...new Set([...listed, ...this.known.keys()])].map((id) => this.attend(id)));
      } catch (error) {
        if (!this.signal.aborted && performance.now() >= warnAt) {
          this.warn(`The worker cannot follow the queue (${(error as Error).message}). It keeps trying.`);
          warnAt = performance.now() + REMINDER_MS;
        }
      }
      await sleep(BEAT_MS);
    }
  }

  async leaveAll(): Promise<void> {
    await Promise.all([...[...this.known.keys()].map((id) => this.leave(id)), ...this.closing]);
  }

  private async attend(id: string): Promise<void> {
    const { redis, name, threads } = this.host;
    const keys = keysOf(id);
    const offer = await redis.get(keys.offer);
    if (this.signal.aborted) return;
    if (offer === null) {
      const closed = this.leave(id).finally(() => this.closing.delete(closed));
      this.closing.add(closed);
      return;
    }
    const known = this.known.get(id) ?? this.consider(id, offer);
    this.known.set(id, known);
    const answer: Answer = { threads, refusal: typeof known === 'string' ? known : null };
    await Promise.all([redis.hset(keys.answers, name, JSON.stringify(answer)), redis.pexpire(keys.answers, LEASE_MS)]);
  }

  private consider(id: string, offer: string): Service | string {
    const verdict = this.admission.consider(offer);
    if ('refusal' in verdict) {
      this.warn(`This worker is refused for the run ${id}: ${verdict.refusal}.`);
      return verdict.refusal;
    }
    this.log(`Joined the run ${id}.`);
    return new Service(this.host, id, verdict);
  }

  private async leave(id: string): Promise<void> {
    const { redis } = this.host;
    const known = this.known.get(id);
    this.known.delete(id);
    if (known instanceof Service) {
      await known.close();
      this.played += known.played;
      this.log(`Left the run ${id} after ${known.played} ${known.played === 1 ? 'job' : 'jobs'}.`);
    }
    // A coordinator that was killed leaves its keys, and a late reply can outlive one that tidied up.
    await briefly(redis.exists(keysOf(id).offer).then((isOpen) => (isOpen ? undefined : removeOffer(redis, id))));
  }
}
