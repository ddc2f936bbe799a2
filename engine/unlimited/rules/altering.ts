import { MAX_ALTERED, UNREAD, workspace } from '../state/workspace.js';
import { pool, poolTop, release } from './card-sets.js';

const s = workspace;

export function markAltered(id: number): void {
  if (id < s.firstCard) s.storedFigures[id] = UNREAD;
  else if (s.alteredCount < MAX_ALTERED) s.alteredCards[s.alteredCount++] = id;
}

/** A modifier is applied only through this. */
export function alter(target: number, apply: (target: number) => void): void {
  markAltered(target);
  apply(target);
}

/** Alters the cards of the pool from `from` on, and releases them. */
export function alterFrom(from: number, apply: (target: number) => void): void {
  for (let at = from, end = poolTop; at < end; at++) alter(pool[at], apply);
  release(from);
}
