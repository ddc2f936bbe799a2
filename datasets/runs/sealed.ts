/** Stored JSON that carries its own checksum, so that what is read back needs no other check of its shape. */
import { InputError } from '../../engine/core/errors.js';
import { readJsonFile } from '../json-file.js';
import { checksum } from './files.js';

export function seal<Value extends object>(value: Value): Value & { checksum: string } {
  return { ...value, checksum: checksum(JSON.stringify(value)) };
}

export function isIntact({ checksum: sealed, ...value }: { readonly checksum?: unknown }): boolean {
  return sealed === checksum(JSON.stringify(value));
}

/** A file that can be worked out again from its run. Null if it is missing, torn or changed. */
export function readDerived<Value>(path: string, format: string, version: number): Value | null {
  let file: { format?: unknown; formatVersion?: unknown; checksum?: unknown };
  try {
    file = Object(readJsonFile(path));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
  if (file.format !== format) return null;
  if (typeof file.formatVersion === 'number' && file.formatVersion > version)
    throw new InputError(`${path}: it needs a later version of Kessel.`);
  return isIntact(file) ? (file as Value) : null;
}
