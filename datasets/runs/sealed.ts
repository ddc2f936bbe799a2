/** Stored JSON that carries its own checksum, so that what is read back needs no other check of its shape. */
import { InputError } from '../../engine/core/errors.js';
import { readJsonFile } from '../json-file.js';
import { checksum, writeWhole } from './files.js';
import type { Manifest } from './manifest.js';

export function seal<Value extends object>(value: Value): Value & { checksum: string } {
  return { ...value, checksum: checksum(JSON.stringify(value)) };
}

export function isIntact({ checksum: sealed, ...value }: { readonly checksum?: unknown }): boolean {
  return sealed === checksum(JSON.stringify(value));
}

/** Writes a file that can be worked out again from its run. */
export function writeDerived(path: string, { runId }: Manifest, value: object): void {
  writeWhole(path, JSON.stringify(seal({ ...value, runId })));
}

/** Null if the file is missing, torn, changed or another run's. */
export function readDerived<Value>(path: string, { runId }: Manifest, format: string, version: number): Value | null {
  let file: { format?: unknown; formatVersion?: unknown; checksum?: unknown; runId?: unknown };
  try {
    file = Object(readJsonFile(path));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
  if (file.format !== format) return null;
  if (typeof file.formatVersion === 'number' && file.formatVersion > version)
    throw new InputError(`${path}: it needs a later version of Kessel.`);
  return isIntact(file) && file.runId === runId ? (file as Value) : null;
}
