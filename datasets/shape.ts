// Checks a parsed file against a schema, and words the first mistake for the person who typed it.
import type { z } from 'zod';
import { InputError } from '../engine/core/errors.js';
import { didYouMean } from '../engine/core/nearest.js';
import type { DataFile } from './data-file.js';

const SHOWN_LENGTH = 60;
const TYPE_WORDS: Readonly<Record<string, string>> = {
  object: 'a set of fields',
  record: 'a set of names with values',
  array: 'a list',
  string: 'text',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
};

function shown(value: unknown): string {
  if (value === null || value === '') return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set of fields';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, SHOWN_LENGTH)) : String(value);
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'it is missing.';
  const wantsPlain = issue.code === 'invalid_type' ? issue.expected !== 'string' : issue.code === 'invalid_value';
  if (wantsPlain && typeof input === 'string' && /^(-?\d+|true|false)$/.test(input)) {
    return `it is the text ${shown(input)}. Remove the quotation marks.`;
  }
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key] = issue.keys;
      return `there is no field ${shown(key)} here.${didYouMean(key, Object.keys((issue.inst as z.ZodObject).shape))}`;
    }
    case 'invalid_type':
      return `it is ${shown(input)}, but must be ${TYPE_WORDS[issue.expected] ?? issue.expected}.`;
    case 'invalid_value': {
      const allowed = issue.values.map(String);
      const hint = typeof input === 'string' && input !== '' ? didYouMean(input, allowed) : '';
      return `it is ${shown(input)}, but must be ${allowed.length > 1 ? 'one of ' : ''}${allowed.join(', ')}.${hint}`;
    }
    case 'too_big':
    case 'too_small': {
      const limit = issue.code === 'too_big' ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
      if (typeof input === 'number') return `it is ${input}, but must be ${limit}.`;
      return `it must have ${limit} ${typeof input === 'string' ? 'characters' : 'entries'}.`;
    }
    default:
      return undefined;
  }
}

interface Mistake {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** What a value should have been that fits no form of a union. `first` is why it does not fit the first. */
export type UnionWording = (first: z.core.$ZodIssue) => string;

/** The likeliest cause among some issues. A misspelt field also leaves one missing, so it comes first. */
function causeOf(issues: readonly z.core.$ZodIssue[], base: readonly PropertyKey[], wanted: UnionWording): Mistake {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = [...base, ...issue.path];
  if (issue.code === 'unrecognized_keys') return { path: [...path, issue.keys[0]], message: issue.message };
  if (issue.code === 'invalid_key') return causeOf(issue.issues, path, wanted);
  if (issue.code !== 'invalid_union') return { path, message: issue.message };
  // The forms of a union differ in type, so at most one gets past its first test.
  const fitting = issue.errors.find((errors) =>
    errors.some(({ code, path: within }) => within.length > 0 || !/^invalid_(type|value)$/.test(code)),
  );
  if (fitting !== undefined) return causeOf(fitting, path, wanted);
  const [[first]] = issue.errors;
  const [found] = first.message.split(', but must be');
  return { path, message: found.endsWith('.') ? found : `${found}, but must be ${wanted(first)}.` };
}

export function mistakeAt(file: Pick<DataFile, 'placeOf'>, path: readonly PropertyKey[], message: string): InputError {
  const keys = path.map((key, at) => (typeof key === 'number' && path[at - 1] !== 'slots' ? key + 1 : key));
  const where = keys.length === 0 ? '' : `${keys.map((key) => String(key).slice(0, SHOWN_LENGTH)).join(' > ')}: `;
  return new InputError(`${file.placeOf(path)}: ${where}${message}${/[.?]$/.test(message) ? '' : '.'}`);
}

export function checkShape<Value>(
  schema: z.ZodType<Value>,
  file: DataFile,
  wanted: UnionWording = () => 'a whole number or a name',
): Value {
  const result = schema.safeParse(file.value, { error: wording });
  if (result.success) return result.data;
  const { path, message } = causeOf(result.error.issues, [], wanted);
  throw mistakeAt(file, path, message);
}
