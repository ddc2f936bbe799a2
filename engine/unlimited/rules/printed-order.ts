/**
 * Of several effects that set a unit's printed power or HP, the latest to become active wins (CR 1.10.2A, 1.11.2A). Lasting
 * records are in order of age, so a constant ability of this kind gets one as it switches on.
 */
import { type Context, useContext } from '../state/context.js';
import { Duration, Game, Lasting } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { isSwitchedOn } from './active.js';
import { addLasting, endLasting } from './lasting.js';

const s = workspace;

/** The age of an ability that has only now switched on. */
const UNRECORDED = -1;

function isSetter(context: Context): boolean {
  return context.ability.setsPrinted && isSwitchedOn(context);
}

/** An upgrade that moves to another unit starts afresh. */
function isRecordOf(at: number, { ability, self }: Context): boolean {
  const { lasting } = s;
  if (lasting[at + Lasting.Ability] !== s.catalog.builtins.setterBegan.id) return false;
  const isSameCard = lasting[at + Lasting.Target] === self && lasting[at + Lasting.MemoB] === s.host[self];
  return isSameCard && lasting[at + Lasting.MemoA] === ability.id;
}

function recordOf(context: Context): number {
  if (context.record >= 0) return context.record;
  for (let record = 0; record < s.game[Game.Lasting]; record++) {
    if (isRecordOf(record * Lasting.Length, context)) return record;
  }
  return UNRECORDED;
}

function hasSwitchedOff(at: number): boolean {
  if (s.lasting[at + Lasting.Ability] !== s.catalog.builtins.setterBegan.id) return false;
  for (let index = 0; index < s.activeCount; index++) {
    if (isSetter(s.active[index]) && isRecordOf(at, s.active[index])) return false;
  }
  return true;
}

/** Brings the records up to date. It can leave the figures stale. */
export function recordSetters(): void {
  for (let index = 0; index < s.activeCount; index++) {
    const context = s.active[index];
    if (!isSetter(context) || recordOf(context) !== UNRECORDED) continue;
    const at = addLasting(s.catalog.builtins.setterBegan.id, context.self, context.self, context.you, Duration.Game);
    s.lasting[at + Lasting.MemoA] = context.ability.id;
    s.lasting[at + Lasting.MemoB] = s.host[context.self];
  }
  endLasting(hasSwitchedOff, 0);
}

/** Applies each of them once more, from the oldest to the newest. */
export function applySettersInOrder(apply: (context: Context) => void): void {
  const records = s.game[Game.Lasting];
  for (let age = 0; age <= records; age++) {
    for (let index = 0; index < s.activeCount; index++) {
      const context = s.active[index];
      if (!isSetter(context) || recordOf(context) !== (age === records ? UNRECORDED : age)) continue;
      const outer = useContext(context);
      apply(context);
      useContext(outer);
    }
  }
}
