/** The words that most tests of a card are made of, as bits, so that any number of them cost one comparison. */
import { cx } from '../state/context.js';
import { Status, Zone } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isInSpace, isLeader, isUnit } from './attributes.js';
import { pool, poolTop, release } from './card-sets.js';

const s = workspace;

export const enum Quality {
  None = 0,
  Unit = 1,
  Friendly = 2,
  Enemy = 4,
  Another = 8,
  NonLeader = 16,
  Ground = 32,
  Space = 64,
}

export function hasQualities(id: number, wanted: number): boolean {
  let has = s.controller[id] === cx.you ? Quality.Friendly : Quality.Enemy;
  if (id !== cx.self) has |= Quality.Another;
  if (isUnit(id)) has |= Quality.Unit | (isInSpace(id) ? Quality.Space : Quality.Ground);
  if ((wanted & Quality.NonLeader) !== 0 && !isLeader(id)) has |= Quality.NonLeader;
  return (wanted & ~has) === 0;
}

/** Drops the cards of the pool, from `from` on, that lack a quality. */
export function keepWith(from: number, wanted: number): void {
  let kept = from;
  for (let at = from, end = poolTop; at < end; at++) if (hasQualities(pool[at], wanted)) pool[kept++] = pool[at];
  release(kept);
}

/** Adds to the pool the units in play that have the qualities. Each is written, and kept by counting it, to spare a branch. */
export function addUnitsWith(wanted: number): void {
  const { you, self } = cx;
  const wantsNonLeader = (wanted & Quality.NonLeader) !== 0;
  let top = poolTop;
  for (let at = 0, count = s.unitCount; at < count; at++) {
    const unit = s.units[at];
    // `Friendly` is the bit below `Enemy`, and `Space` the bit above `Ground`.
    let has = Quality.Unit | (Quality.Enemy >> +(s.controller[unit] === you)) | (Quality.Another * +(unit !== self));
    has |= Quality.Ground << +((s.status[unit] & Status.Space) !== 0);
    if (wantsNonLeader && !isLeader(unit)) has |= Quality.NonLeader;
    // The list of units may be a step old.
    if ((s.zone[unit] & Zone.FormMask) !== Zone.Unit) continue;
    pool[top] = unit;
    top += +((wanted & ~has) === 0);
  }
  release(top);
}
