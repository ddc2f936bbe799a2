export const EMPTY_HASH = 0x811c9dc5 | 0;

/** FNV-1a, carried on from `hash`, with a closing step so that "a", "b" differs from "ab". */
export function hashText(hash: number, text: string): number {
  let next = hash;
  for (let at = 0; at < text.length; at++) next = Math.imul(next ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(next ^ 0xffff, 0x01000193);
}

export function bucketOf(hash: number, buckets: number): number {
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8) % buckets;
}
