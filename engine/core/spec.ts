import { InputError } from './errors.js';
import { didYouMean } from './nearest.js';

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** One option of a game or agent. Without a `default`, the option is absent unless the user gives it. */
export interface OptionDeclaration {
  readonly type: 'integer' | 'number' | 'boolean' | 'choice' | 'text';
  readonly summary: string;
  readonly default?: OptionValue;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
  /** For an agent's option that names a file or folder. It is stored as an absolute path, so a run resumes anywhere. */
  readonly path?: boolean;
}

export type OptionTable = Readonly<Record<string, OptionDeclaration>>;

export interface Spec {
  readonly name: string;
  readonly options: Options;
}

const MAX_SPEC_LENGTH = 10_000;

/** Reads `name` or `name:key=value,key=value`. A Windows drive letter is part of the name. */
export function parseSpec(text: string): Spec {
  if (text.length > MAX_SPEC_LENGTH)
    throw new InputError(`The spec "${text.slice(0, 40)}…" is longer than the limit of ${MAX_SPEC_LENGTH} characters.`);
  const colon = text.indexOf(':', /^[A-Za-z]:[\\/]/.test(text) ? 2 : 0);
  const name = (colon < 0 ? text : text.slice(0, colon)).trim();
  if (name === '') throw new InputError(`"${text}" has no name. Write name or name:key=value,key=value.`);
  const options = new Map<string, string>();
  for (const pair of colon < 0 ? [] : text.slice(colon + 1).split(',')) {
    const equals = pair.indexOf('=');
    const key = pair.slice(0, equals).trim();
    if (equals < 0 || key === '') throw new InputError(`In "${text}", "${pair}" is not of the form key=value.`);
    if (options.has(key)) throw new InputError(`In "${text}", the option "${key}" is given twice.`);
    options.set(key, pair.slice(equals + 1).trim());
  }
  return { name, options: Object.fromEntries(options) };
}

/** Whether the name in a spec is the path of a user's module. */
export function isModulePath(name: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(name);
}

export function formatSpec({ name, options }: Spec): string {
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return pairs.length === 0 ? name : `${name}:${pairs.join(',')}`;
}

const OPTION_TYPES: readonly string[] = ['integer', 'number', 'boolean', 'choice', 'text'];

/** Checks the options that a user's game or agent declares. */
export function checkOptionTable(file: string, options: OptionTable): void {
  if (typeof options !== 'object' || options === null || Object.values(options).some((option) => !option?.type)) {
    throw new InputError(
      `${file}: "options" must declare each option, such as { depth: { type: 'integer', default: 2 } }.`,
    );
  }
  for (const [key, { type, choices }] of Object.entries(options)) {
    if (!OPTION_TYPES.includes(type)) {
      const help = `${didYouMean(String(type), OPTION_TYPES)} Types: ${OPTION_TYPES.join(', ')}.`;
      throw new InputError(`${file}: the option "${key}" has the unknown type "${type}".${help}`);
    }
    if (type === 'choice' && !(Array.isArray(choices) && choices.length > 0)) {
      throw new InputError(`${file}: the option "${key}" is a choice, so it needs "choices", such as ['low', 'high'].`);
    }
  }
}

/** Checks `given` against the table, converts text to each option's type, and fills in defaults. */
export function readOptions(owner: string, table: OptionTable, given: Options): Options {
  const known = Object.keys(table);
  for (const key of Object.keys(given)) {
    if (known.includes(key)) continue;
    const help = known.length === 0 ? ' It takes none.' : `${didYouMean(key, known)} Options: ${known.join(', ')}.`;
    throw new InputError(`${owner} has no option "${key}".${help}`);
  }
  const options: Record<string, OptionValue> = {};
  for (const [key, declaration] of Object.entries(table)) {
    const value = given[key] ?? declaration.default;
    if (value !== undefined) options[key] = readValue(`${owner} option "${key}"`, declaration, String(value));
  }
  return options;
}

function readValue(place: string, declaration: OptionDeclaration, text: string): OptionValue {
  const { type, choices = [] } = declaration;
  if (type === 'text') return text;
  if (type === 'integer' || type === 'number') return readNumber(place, declaration, text);
  const allowed = type === 'boolean' ? ['true', 'false'] : choices;
  if (!allowed.includes(text)) {
    throw new InputError(
      `${place} is "${text}", but must be one of ${allowed.join(', ')}.${didYouMean(text, allowed)}`,
    );
  }
  return type === 'boolean' ? text === 'true' : text;
}

function readNumber(place: string, { type, min, max }: OptionDeclaration, text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (type === 'integer' ? !Number.isSafeInteger(value) : !Number.isFinite(value)) {
    throw new InputError(`${place} is "${text}", but must be ${type === 'integer' ? 'a whole number' : 'a number'}.`);
  }
  if (min !== undefined && value < min) throw new InputError(`${place} is ${value}, but must be at least ${min}.`);
  if (max !== undefined && value > max) throw new InputError(`${place} is ${value}, but must be at most ${max}.`);
  return value;
}
