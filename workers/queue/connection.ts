import { once } from 'node:events';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { InputError } from '../../engine/core/errors.js';
import { StoppedError } from '../executor.js';
import type { QueueAddress } from './address.js';

const CONNECT_MS = 10_000;
const RETRY_MS = 500;
/** A server that owes an answer for this long is taken to be gone, though the socket is open. */
const SILENCE_MS = 30_000;
/** How long tidying up may wait for a server that may be gone. */
const FAREWELL_MS = 2_000;
/** How often someone who is kept waiting is told again. */
export const REMINDER_MS = 60_000;

export type Tell = (message: string) => void;

/** Connects, or rejects with the reason. After that it reconnects for ever, and tells of each outage. */
export async function connect(address: QueueAddress, tell: Tell, signal?: AbortSignal): Promise<Redis> {
  const { label, host, port, username, password } = address;
  const redis = new Redis({
    host,
    port,
    username,
    password,
    db: address.database,
    tls: address.isSecure ? { servername: isIP(host) ? undefined : host } : undefined,
    connectTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 0,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  // Each BullMQ queue and worker listens to the connection.
  redis.setMaxListeners(0);
  const settled = new AbortController();
  const waiting = { signal: AbortSignal.any([settled.signal, ...(signal ? [signal] : [])]) };
  const timeOut = async (): Promise<never> => {
    await sleep(CONNECT_MS, undefined, waiting);
    throw new Error(`no answer in ${CONNECT_MS / 1000} s`);
  };
  // Without a listener the client prints each error.
  redis.on('error', () => {});
  try {
    await Promise.race([once(redis, 'ready', waiting).then(() => refuseEviction(redis, label)), timeOut()]);
  } catch (error) {
    redis.disconnect();
    signal?.throwIfAborted();
    throw error instanceof InputError ? error : explain(address, error as Error);
  } finally {
    settled.abort();
  }
  tellOutages(redis, label, tell);
  return redis;
}

/** BullMQ needs all its keys kept. `INFO` is asked, since hosted servers often forbid `CONFIG`. */
async function refuseEviction(redis: Redis, label: string): Promise<void> {
  const policy = /^maxmemory_policy:(\S+)/m.exec(await redis.info('memory'))?.[1];
  if (policy === undefined || policy === 'noeviction') return;
  throw new InputError(
    `Redis at ${label} has the maxmemory-policy ${policy}, so it may delete a run's jobs. ` +
      'Set it to noeviction, as with "redis-cli config set maxmemory-policy noeviction".',
  );
}

/** Waits for work that needs Redis and can be done without. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(FAREWELL_MS, undefined, { signal: done.signal })]).catch(() => {});
  done.abort();
}

function tellOutages(redis: Redis, label: string, tell: Tell): void {
  let toldAt: number | undefined;
  let cause = '';
  redis.on('error', (error: Error) => {
    cause = ` (${reasonOf(error)})`;
  });
  redis.on('reconnecting', () => {
    if (toldAt !== undefined && performance.now() - toldAt < REMINDER_MS) return;
    toldAt = performance.now();
    tell(`Redis at ${label} cannot be reached${cause}. Waiting for it to come back.`);
  });
  redis.on('ready', () => {
    if (toldAt !== undefined) tell(`Redis at ${label} is back.`);
    toldAt = undefined;
    cause = '';
  });
}

/** The client's error is never kept as a cause: it holds the command that failed, password and all. */
function explain({ label, isSecure }: QueueAddress, error: Error): Error {
  const reason = reasonOf(error);
  if (/WRONGPASS|NOAUTH/.test(reason)) {
    return new InputError(
      `Redis at ${label} needs a password, and none or a wrong one was given. Write redis://:PASSWORD@HOST.`,
    );
  }
  if (error.name === 'ReplyError') return new InputError(`Redis at ${label} refused the connection (${reason}).`);
  const advice = /certificate/i.test(reason)
    ? 'To trust a private authority, set NODE_EXTRA_CA_CERTS to its certificate file.'
    : `Check that it is running there, and that it ${isSecure ? 'uses TLS' : 'does not need rediss://'}.`;
  return new StoppedError(`Redis at ${label} cannot be reached (${reason}). ${advice}`);
}

/** A host with several addresses fails with a code and no message. */
function reasonOf({ message, code }: NodeJS.ErrnoException): string {
  return message.split(', with args')[0].trim() || String(code);
}
