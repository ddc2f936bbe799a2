import { InputError } from '../engine/core/errors.js';
import { readTextFile } from './text-file.js';
import { YamlDocument } from './yaml-document.js';

export interface DataFile {
  readonly value: unknown;
  /** `file:line` of the value at a path of keys and indices, or of its nearest parent that exists. */
  placeOf(path: readonly PropertyKey[]): string;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a YAML or JSON file. */
export function readDataFile(path: string): DataFile {
  return parseDataText(readTextFile(path), path);
}

/** Blanks the `//` lines that people put in JSON. */
export function withoutComments(text: string): string {
  return text.replace(/^[ \t]*\/\/.*$/gm, '');
}

export function parseDataText(text: string, file: string): DataFile {
  const yaml = new YamlDocument(withoutComments(text), file);
  let value: unknown;
  try {
    value = yaml.document.toJS();
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message.split('\n')[0]}.`);
  }
  if (value === null || value === undefined) throw new InputError(`${file}: the file is empty.`);
  // In every kind of file a seed is text, as on the command line. As a number, 007 would be 7 and a long one rounded.
  const typed = (seed: unknown, path: readonly PropertyKey[]): unknown => {
    if (Array.isArray(seed)) return seed.map((item, index) => typed(item, [...path, index]));
    return typeof seed === 'number' ? (yaml.typedAs(path) ?? seed) : seed;
  };
  if (isMapping(value)) {
    if ('seed' in value) value.seed = typed(value.seed, ['seed']);
    if (isMapping(value.sweep) && 'seed' in value.sweep) value.sweep.seed = typed(value.sweep.seed, ['sweep', 'seed']);
  }
  return { value, placeOf: (path) => yaml.placeOf(path) };
}
