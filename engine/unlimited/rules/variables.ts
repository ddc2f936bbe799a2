/** The variables of the top frame. Each is a list of values: cards, or one number. */
import { CapacityError } from '../../core/errors.js';
import { Game, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { addToPool } from './card-sets.js';

const s = workspace;

export const enum Tag {
  /** Set in the tag of a variable that holds cards, so that sampling can follow them. */
  HoldsCards = 128,
}

export function append(tag: number, value: number): void {
  const at = s.game[Game.Variables]++;
  if (at === s.capacity.variables) throw new CapacityError('variables', at);
  s.variableTag[at] = tag;
  s.variableValue[at] = value;
}

export function clear(tag: number): void {
  const { variableTag, variableValue, game } = s;
  let kept = s.frames[s.frame + Slot.Base];
  for (let at = kept, end = game[Game.Variables]; at < end; at++) {
    if (variableTag[at] === tag) continue;
    variableTag[kept] = variableTag[at];
    variableValue[kept++] = variableValue[at];
  }
  game[Game.Variables] = kept;
}

function indexOf(tag: number): number {
  for (let at = s.frames[s.frame + Slot.Base], end = s.game[Game.Variables]; at < end; at++) {
    if (s.variableTag[at] === tag) return at;
  }
  return -1;
}

export function assign(tag: number, value: number): void {
  const at = indexOf(tag);
  if (at < 0) append(tag, value);
  else s.variableValue[at] = value;
}

/** The first value, or 0. */
export function read(tag: number): number {
  const at = indexOf(tag);
  return at < 0 ? 0 : s.variableValue[at];
}

/** Removes the first value and gives it, or gives 0. */
export function shift(tag: number): number {
  const at = indexOf(tag);
  if (at < 0) return 0;
  const value = s.variableValue[at];
  const end = s.game[Game.Variables]--;
  s.variableTag.copyWithin(at, at + 1, end);
  s.variableValue.copyWithin(at, at + 1, end);
  return value;
}

export function timesIn(tag: number, value: number): number {
  let times = 0;
  for (let at = s.frames[s.frame + Slot.Base], end = s.game[Game.Variables]; at < end; at++) {
    if (s.variableTag[at] === tag && s.variableValue[at] === value) times++;
  }
  return times;
}

export function lengthOf(tag: number): number {
  let length = 0;
  for (let at = s.frames[s.frame + Slot.Base], end = s.game[Game.Variables]; at < end; at++) {
    if (s.variableTag[at] === tag) length++;
  }
  return length;
}

export function addVariable(tag: number): void {
  for (let at = s.frames[s.frame + Slot.Base], end = s.game[Game.Variables]; at < end; at++) {
    if (s.variableTag[at] === tag) addToPool(s.variableValue[at]);
  }
}
