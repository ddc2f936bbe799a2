// What a coordinator and its workers keep in Redis. Each offer has a BullMQ queue of its own, which a worker joins
// only if it can play every job in it. The coordinator holds the truth, and puts back whatever Redis loses.
import type { Redis } from 'ioredis';
import { Packr } from 'msgpackr';
import { z } from 'zod';

export const QUEUE_FORMAT_VERSION = 1;
export const KEY_PREFIX = 'kessel';
/** The set of the ids of all offers. */
export const OFFERS_KEY = `${KEY_PREFIX}:offers`;
/** How often each side says that it is there and looks for the other. */
export const BEAT_MS = 250;
/** Either side is taken for dead after this long without a beat. */
export const LEASE_MS = 10_000;

const HASH = z.string().regex(/^[0-9a-f]{16}$/);
export const OFFER_ID = HASH;

/** A user's module by its path, or outside program by its command, with the checksum of its file or scripts. */
export const GUEST = z.object({ kind: z.enum(['module', 'program']), name: z.string(), hash: HASH });
export type Guest = z.infer<typeof GUEST>;

/** Every later format keeps `formatVersion` and `kessel`, so that a worker can say why it is refused. */
export const OFFER_HEAD = z.object({ formatVersion: z.int(), kessel: z.string() });
export const OFFER = OFFER_HEAD.extend({ build: z.record(z.string(), HASH), guests: z.array(GUEST) });
export type Offer = z.infer<typeof OFFER>;

/** A worker's answer to an offer. Every later format keeps these fields too. */
export const ANSWER = z.object({ threads: z.int().min(1).max(65_536), refusal: z.string().nullable() });
export type Answer = z.infer<typeof ANSWER>;

/** A BullMQ job's data. `input` is packed and in base64. `files` gives the hash of each path that `shared` names. */
export const JOB_DATA = z.strictObject({
  task: z.string(),
  input: z.base64(),
  shared: HASH.optional(),
  files: z.record(z.string(), HASH),
});
export type JobData = z.infer<typeof JOB_DATA>;

export const REPLY = z.union([
  z.object({ id: z.string(), error: z.object({ name: z.string(), message: z.string() }) }),
  z.object({ id: z.string(), output: z.unknown() }),
]);
export type Reply = z.infer<typeof REPLY>;

export type OfferKeys = Readonly<Record<'offer' | 'answers' | 'blobs' | 'replies', string>>;

/** An offer's keys, which lie beside those of its BullMQ queue. */
export function keysOf(id: string): OfferKeys {
  const key = (name: string): string => `${KEY_PREFIX}:${id}:${name}`;
  return { offer: key('offer'), answers: key('answers'), blobs: key('blobs'), replies: key('replies') };
}

/** Deletes an offer with its queue. */
export async function removeOffer(redis: Redis, id: string): Promise<void> {
  await redis.del(keysOf(id).offer);
  for await (const keys of redis.scanStream({ match: `${KEY_PREFIX}:${id}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(keys);
  }
  await redis.srem(OFFERS_KEY, id);
}

/** MessagePack carries typed arrays and NaN, which JSON does not. */
const packr = new Packr({ moreTypes: true, useRecords: false });

export function pack(value: unknown): Buffer {
  return packr.pack(value);
}

export function unpack(bytes: Buffer): unknown {
  return packr.unpack(bytes);
}

/** The value that `read` gives, if it gives one of this shape. */
export function readAs<Value>(schema: z.ZodType<Value>, read: () => unknown): Value | undefined {
  try {
    return schema.parse(read());
  } catch {
    return undefined;
  }
}
