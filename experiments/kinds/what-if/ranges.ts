/** Changes that try several numbers, written `Wampa.cost=2..6` or, with a step, `goal=20..100/20`. */
import { InputError } from '../../../engine/core/errors.js';
import { formatCount } from '../../run/text.js';
import { type Patch, parsePatch } from './patches.js';

const MAX_RANGE_NUMBERS = 100;
const NUMBER = String.raw`\s*([+-]?\d+(?:\.\d+)?)\s*`;
const RANGE = new RegExp(`^${NUMBER}\\.\\.${NUMBER}(?:/${NUMBER})?$`);
/** Adding up a step such as 0.1 spoils the digits past these. */
const DIGITS = 12;

/** A number for each range, by what stands before its `=`. */
export type Values = Readonly<Record<string, number>>;

export interface Range {
  /** What stands before the `=`, such as `Wampa.cost` or `Wampa.cost+`. */
  readonly name: string;
  readonly numbers: readonly number[];
}

export function nameOf({ target, sign }: Patch): string {
  return target + ['-', '', '+'][sign + 1];
}

/** Null if the change has one value. */
export function rangeOf(patch: Patch): Range | null {
  const found = RANGE.exec(patch.value);
  if (found === null) return null;
  const [least, most, step] = [found[1], found[2], found[3] ?? 1].map(Number);
  const refuse = (problem: string): never => {
    throw new InputError(`${patch.text}: ${problem}`);
  };
  if (least > most) refuse(`a range runs upwards. Did you mean ${most}..${least}?`);
  if (step <= 0) refuse('the step must be above 0.');
  if (found[3] === undefined && !(Number.isInteger(least) && Number.isInteger(most)))
    refuse('a range of fractions needs a step, as in 0.5..2/0.25.');
  const count = 1 + Math.floor(Number(((most - least) / step).toPrecision(DIGITS)));
  if (!(count <= MAX_RANGE_NUMBERS)) {
    refuse(
      `the range has ${formatCount(count)} numbers, and the limit is ${MAX_RANGE_NUMBERS}. ` +
        'Narrow it, or give it a step, as in 10..500/10.',
    );
  }
  const numbers = Array.from({ length: count }, (_, at) => Number((least + at * step).toFixed(DIGITS)));
  return { name: nameOf(patch), numbers };
}

/** Every combination, with the last range varying fastest. With no range there is one. */
export function combinations(ranges: readonly Range[], limit: number): Values[] {
  const twice = ranges.find(({ name }, at) => ranges.findIndex((other) => other.name === name) < at);
  if (twice !== undefined) throw new InputError(`${twice.name} has two ranges. Keep one.`);
  const count = ranges.reduce((product, { numbers }) => product * numbers.length, 1);
  if (count > limit) {
    throw new InputError(
      `The ranges make ${formatCount(count)} combinations, and the limit is ${formatCount(limit)}. ` +
        'Narrow them, or vary fewer numbers at once.',
    );
  }
  return ranges.reduce<Values[]>(
    (all, { name, numbers }) => all.flatMap((values) => numbers.map((number) => ({ ...values, [name]: number }))),
    [{}],
  );
}

export function patchesOf(values: Values): Patch[] {
  return Object.entries(values).map((entry) => parsePatch(entry.join('=')));
}

/** "Wampa.cost=3, Wampa.hp=4". */
export function formatValues(values: Values): string {
  return Object.entries(values)
    .map((entry) => entry.join('='))
    .join(', ');
}
