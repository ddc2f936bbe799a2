/** Notes, in two variables of the running frame, which active abilities it has used, so that each is used once. */
import { CapacityError } from '../../core/errors.js';
import { Game, Slot } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { append, clear, Tag } from './variables.js';

const s = workspace;

/** An ability's id takes the low bits of a variable, and the rest say which copy it is. */
const ID_BITS = 11;
const MAX_COPIES = 16;

/** A card can have gained one ability, or made one lasting effect, several times. */
function abilityAndCopy(index: number): number {
  const { ability, self } = s.active[index];
  let copy = 0;
  for (let at = 0; at < index; at++) if (s.active[at].ability === ability && s.active[at].self === self) copy++;
  if (copy >= MAX_COPIES) throw new CapacityError('copies of one ability', MAX_COPIES);
  return ability.id | (copy << ID_BITS);
}

/** `index` is into `s.active`. A note is two neighbouring entries: the ability, and then its card. */
export function noteUsed(tag: number, index: number): void {
  append(tag, abilityAndCopy(index));
  append(tag | Tag.HoldsCards, s.active[index].self);
}

export function wasUsed(tag: number, index: number): boolean {
  const { variableTag, variableValue } = s;
  for (let at = s.frames[s.frame + Slot.Base], end = s.game[Game.Variables]; at < end; at++) {
    if (variableTag[at] !== tag || variableValue[at + 1] !== s.active[index].self) continue;
    if (variableValue[at] === abilityAndCopy(index)) return true;
  }
  return false;
}

/** Whether this entry of the variables begins a note. No other shares its tag with the next one of its frame. */
export function isUsageNote(at: number): boolean {
  for (let frame = 0; frame < s.game[Game.Frames] * Slot.FrameLength; frame += Slot.FrameLength) {
    if (s.frames[frame + Slot.Base] === at + 1) return false;
  }
  return at + 1 < s.game[Game.Variables] && s.variableTag[at + 1] === s.variableTag[at] + Tag.HoldsCards;
}

export function renumberedNote(note: number, renumber: (ability: number) => number): number {
  const ability = note % (1 << ID_BITS);
  return note - ability + renumber(ability);
}

export function forgetUsed(tag: number): void {
  clear(tag);
  clear(tag | Tag.HoldsCards);
}
