/** Applies modifiers, and notes what they touch, so that the next refresh gives it its printed figures again. */
import type { Cards } from '../model.js';
import { MAX_ALTERED, UNREAD, workspace } from '../state/workspace.js';
import { gather, pool, poolTop, release } from './card-sets.js';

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

export function alterEach(targets: Cards, apply: (target: number) => void): void {
  const from = gather(targets);
  for (let at = from, end = poolTop; at < end; at++) alter(pool[at], apply);
  release(from);
}
