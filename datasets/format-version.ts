import { InputError } from '../engine/core/errors.js';
import type { DataFile } from './data-file.js';

/** One version covers the position files of every game. */
export const POSITION_FORMAT = 1;

/** Call it before any other check, or a later version's new fields would be reported as the user's mistakes. */
export function refuseNewer({ value, placeOf }: DataFile, field: string, newest: number): void {
  const given: unknown = Object(value)[field];
  const version = typeof given === 'string' ? Number(given) : given;
  if (typeof version !== 'number' || !(version > newest)) return;
  throw new InputError(
    `${placeOf([field])}: ${field} ${version} needs a newer Kessel. This one reads up to ${newest}.`,
  );
}
