// Checks of the values in Duels deck and position files. `place` is where the value stands, for the message.
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import { wholeNumberIn } from '../csv.js';
import { isMapping } from '../data-file.js';

const SHOWN_LENGTH = 60;

/** A value as a message shows it. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'missing';
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

/** Text with its spacing and Unicode form made regular, and invisible marks removed. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200B\u2060\uFEFF\u00AD]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The form in which two names are compared. */
export function fold(text: string): string {
  return tidy(text).toLowerCase().replace(/[‘’]/g, "'");
}

export function readMapping(
  place: string,
  what: string,
  value: unknown,
  keys: readonly string[],
): Record<string, unknown> {
  if (!isMapping(value)) throw new InputError(`${place}: ${what} must have fields, among ${keys.join(', ')}.`);
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray === undefined) return value;
  throw new InputError(
    `${place}: ${what} has no field ${quote(stray)}.${didYouMean(stray, keys)} Fields: ${keys.join(', ')}.`,
  );
}

export function readList(place: string, what: string, value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) return value;
  throw new InputError(`${place}: ${what} is ${quote(value)}, but must be a list.`);
}

export function readText(place: string, what: string, value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
  if (text !== '') return text;
  throw new InputError(`${place}: ${what} is ${quote(value)}, but must be some text.`);
}

export function readWhole(place: string, what: string, value: unknown, min: number, max: number): number {
  const number = typeof value === 'object' ? null : wholeNumberIn(tidy(String(value)));
  if (number !== null && number >= min && number <= max) return number;
  throw new InputError(`${place}: ${what} is ${quote(value)}, but must be a whole number from ${min} to ${max}.`);
}

export function readChoice<Choice extends string>(
  place: string,
  what: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  const text = typeof value === 'object' || value === undefined ? '' : String(value);
  const found = choices.find((choice) => fold(choice) === fold(text));
  if (found !== undefined) return found;
  const hint = text === '' ? '' : didYouMean(text, choices);
  throw new InputError(`${place}: ${what} is ${quote(value)}, but must be one of ${choices.join(', ')}.${hint}`);
}
