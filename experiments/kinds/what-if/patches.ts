/** Changes to a game's cards or options, written `Wampa.cost=3`, `Wampa.power+=1` or `blastDamage=2`. */
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';

export const MAX_FIGURE = 100;
const MAX_PATCH_LENGTH = 1000;

export interface Patch {
  readonly text: string;
  /** An option, or a card and a field with a full stop between. */
  readonly target: string;
  /** 0 sets the value; 1 adds it, and -1 takes it away. */
  readonly sign: number;
  readonly value: string;
}

export function parsePatch(text: string): Patch {
  if (text.length > MAX_PATCH_LENGTH)
    throw new InputError(`"${text.slice(0, 40)}…" is longer than the limit of ${MAX_PATCH_LENGTH} characters.`);
  const [, target, operator, value] = /^([^=]*?)([+-]?)=(.+)$/.exec(text) ?? [];
  if (!target?.trim())
    throw new InputError(`"${text.slice(0, 120)}" is not a change. Write one like Wampa.cost=3 or blastDamage=2.`);
  return { text, target: target.trim(), sign: operator === '' ? 0 : Number(`${operator}1`), value: value.trim() };
}

export function isOnCard({ target }: Patch): boolean {
  return target.includes('.');
}

export function changed({ text, sign, value }: Patch, old: number, least: number, most: number): number {
  const result = sign === 0 ? Number(value) : old + sign * Number(value);
  if (value !== '' && Number.isInteger(result) && result >= least && result <= most) return result;
  throw new InputError(`${text}: the new value must be a whole number from ${least} to ${most}. It is now ${old}.`);
}

/** The card and the field that a patch names. */
export function split({ target }: Patch): [string, string] {
  const stop = target.lastIndexOf('.');
  return [target.slice(0, stop), target.slice(stop + 1)];
}

export function noSuch(patch: Patch, what: string, text: string, known: readonly string[]): InputError {
  return new InputError(`${patch.text}: there is no ${what} "${text}".${didYouMean(text, known)}`);
}
