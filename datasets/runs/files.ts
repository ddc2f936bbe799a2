import { createHash, randomBytes } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { InputError } from '../../engine/core/errors.js';

export const PARTIAL_SUFFIX = '.partial';

/** 64 bits of SHA-256, in hexadecimal. */
export function checksum(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}

export function randomTag(): string {
  return randomBytes(4).toString('hex');
}

/** Writes under another name and then renames, so that the file is never seen half written. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const partial = `${path}${PARTIAL_SUFFIX}`;
  try {
    writeFileSync(partial, data, { flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Turns a failure of the file system in `act` into an `InputError` that says `refusal` and the cause. */
export function orRefuse<Value>(refusal: string, act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    throw new InputError(`${refusal} (${(error as Error).message}).`, { cause: error });
  }
}
