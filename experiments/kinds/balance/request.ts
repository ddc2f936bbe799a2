/** Reads the targets and ranges that a balance is asked for. */
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import type { Options } from '../../../engine/core/spec.js';
import type { Levels } from '../what-if/aids.js';
import { parsePatch } from '../what-if/patches.js';
import { type Range, rangeOf } from '../what-if/ranges.js';
import type { Target } from './folder.js';

function readRate(text: string): number {
  const [, digits, percent] = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(text.slice(0, 100)) ?? [];
  const rate = Number(digits) / (percent === '%' ? 100 : 1);
  if (rate <= 1) return rate;
  const hint = rate <= 100 && percent === '' ? ` Did you mean ${digits}%?` : '';
  throw new InputError(`A target is "${text}", but must be a win rate, such as 0.75 or 75%.${hint}`);
}

/** One rate is for the game as given. More are for its levels, in order or each written `LEVEL=RATE`. */
export function readTargets(given: readonly (number | string)[], levels: Levels | undefined): Target[] {
  if (!Array.isArray(given) || given.length === 0) throw new InputError('Give a win rate with --target, such as 50%.');
  const texts = given.map(String);
  const isNamed = texts.some((text) => text.includes('='));
  if (texts.length === 1 && !isNamed) return [{ level: null, rate: readRate(texts[0]) }];
  if (levels === undefined)
    throw new InputError('This game has no levels of difficulty, so give one rate as the target.');
  const { names } = levels;
  if (!isNamed && texts.length === names.length)
    return names.map((level, at) => ({ level, rate: readRate(texts[at]) }));
  const targets = texts.map((text) => {
    const equals = text.indexOf('=');
    if (equals < 0) {
      throw new InputError(
        `Give one target, or one each for ${names.join(', ')}, or name the level of each, as in ${names[0]}=85%.`,
      );
    }
    const level = text.slice(0, equals).trim().toLowerCase();
    if (names.includes(level)) return { level, rate: readRate(text.slice(equals + 1)) };
    throw new InputError(`There is no level "${level}".${didYouMean(level, names)} Levels: ${names.join(', ')}.`);
  });
  if (new Set(targets.map(({ level }) => level)).size < targets.length)
    throw new InputError('A level has two targets.');
  return targets;
}

/** A range for the number that sets the levels stands for one at each target's level. `options` are the game's. */
export function readRanges(
  texts: readonly string[],
  targets: readonly Target[],
  levels: Levels | undefined,
  options: Options,
): Range[] {
  if (!Array.isArray(texts) || texts.length === 0)
    throw new InputError('Give a number to search with --vary, such as Wampa.cost=2..6.');
  const isOverridden = levels !== undefined && options[levels.override] !== undefined;
  if (isOverridden && targets[0].level !== null)
    throw new InputError(`The option "${levels.override}" makes every level alike. Leave it out, or give one target.`);
  return texts.flatMap((text) => {
    const patch = parsePatch(text);
    const range = patch.sign === 0 ? rangeOf(patch) : null;
    if (range === null) throw new InputError(`"${text}" is not of the form NAME=LEAST..MOST, such as Wampa.cost=2..6.`);
    if (levels === undefined || isOverridden || ![levels.path, levels.override].includes(range.name)) return range;
    return targets.map(({ level }) => ({ ...range, name: `${levels.path}.${level ?? options[levels.option]}` }));
  });
}
