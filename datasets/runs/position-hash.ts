import type { Struct } from '../../engine/core/rules.js';

/** The column of both tables that holds a `positionHash`. Version 1 has none. */
export const POSITION_HASH = 'position_hash';

/** 32 bits that stand for a whole position. No text goes into them, so rewording a move or an event changes nothing. */
export function positionHash(state: Struct): number {
  let hash = state.length;
  for (let at = 0; at < state.length; at++) {
    hash = Math.imul(hash ^ state[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
