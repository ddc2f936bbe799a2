/** The options that a tuning varies. */
import { InputError } from '../../engine/core/errors.js';
import { type OptionTable, readOptions } from '../../engine/core/spec.js';

export type Values = Readonly<Record<string, number>>;

export interface Range {
  readonly name: string;
  readonly least: number;
  readonly most: number;
  readonly isWhole: boolean;
}

export function readRanges(texts: readonly string[], owner: string, table: OptionTable): Range[] {
  if (!Array.isArray(texts) || texts.length === 0)
    throw new InputError('Name an option to vary, such as exploration=0.1..2.');
  const seen = new Set<string>();
  return texts.map((text) => {
    const [, name, ...bounds] = /^\s*([^=\s]+)\s*=(.+?)\.\.(.+)$/.exec(String(text).slice(0, 200)) ?? [];
    if (name === undefined)
      throw new InputError(`"${text}" is not of the form name=least..most, such as exploration=0.1..2.`);
    if (Object.hasOwn(table, name) && !['integer', 'number'].includes(table[name].type)) {
      throw new InputError(`${owner} option "${name}" is not a number, so it cannot be tuned.`);
    }
    const [least, most] = bounds.map((bound) => Number(readOptions(owner, table, { [name]: bound })[name]));
    if (least >= most) throw new InputError(`In "${text}", the first number must be less than the second.`);
    if (seen.has(name)) throw new InputError(`The option "${name}" is varied twice.`);
    seen.add(name);
    return { name, least, most, isWhole: table[name].type === 'integer' };
  });
}

export function withinRange(share: number): number {
  return Math.min(1, Math.max(0, share));
}

/** `point` holds a share of each range. */
export function valuesAt(ranges: readonly Range[], point: readonly number[]): Values {
  const entries = ranges.map(({ name, least, most, isWhole }, index) => {
    const value = least + withinRange(point[index]) * (most - least);
    const decimals = isWhole ? 0 : Math.min(100, Math.max(0, 3 - Math.floor(Math.log10(most - least))));
    return [name, Math.min(most, Math.max(least, Number(value.toFixed(decimals))))];
  });
  return Object.fromEntries(entries);
}
