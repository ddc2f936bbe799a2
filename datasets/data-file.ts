import { InputError } from '../engine/core/errors.js';
import { readTextFile } from './text-file.js';
import { YamlDocument } from './yaml-document.js';

export interface DataFile {
  readonly value: unknown;
  /** `file:line` of the value at a path of keys and indices, or of its nearest parent that exists. */
  placeOf(path: readonly PropertyKey[]): string;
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
  return { value, placeOf: (path) => yaml.placeOf(path) };
}
