/** What every kind of model shares: `model.json` in a folder. It is one file, so that it is always replaced whole. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/core/errors.js';

export const MODEL_FILE = 'model.json';
const MAX_MODEL_MB = 64;
const FLOAT_BYTES = 4;

export interface ModelFormat {
  readonly format: string;
  readonly formatVersion: number;
}

export function damagedModel(file: string, cause: string): InputError {
  return new InputError(`${file}: the model is damaged: ${cause}.`);
}

/** 64 bits of SHA-256. Spacing and the order of keys do not count, so an editor may save the file as it likes. */
function checksumOf(fields: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify(fields, sorted)).digest('hex').slice(0, 16);
}

/** The text of a model's file, with a checksum of all its fields. */
export function formatModelFile({ format, formatVersion }: ModelFormat, fields: object): string {
  const checksum = checksumOf({ format, formatVersion, ...fields });
  return `${JSON.stringify({ format, formatVersion, checksum, ...fields }, null, 2)}\n`;
}

/** Reads JSON that Kessel wrote, and checks its format and version. `what` is such as "model". */
export function parseVersioned(text: string, file: string, what: string, format: string, version: number): unknown {
  let value: { format?: unknown; formatVersion?: unknown } | null;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new InputError(`${file}: the ${what} is damaged: it is not JSON.`);
  }
  if (value?.format !== format) {
    const isKessels = String(value?.format).startsWith('kessel-');
    const cause = isKessels
      ? `this is a "${value?.format}", and a "${format}" is needed`
      : `this is not a Kessel ${what}`;
    throw new InputError(`${file}: ${cause}.`);
  }
  if (value.formatVersion === version) return value;
  if (typeof value.formatVersion !== 'number')
    throw new InputError(`${file}: the ${what} is damaged: it has no version.`);
  throw new InputError(
    `${file}: the ${what} has format version ${value.formatVersion}, and this Kessel reads version ${version}. Update Kessel.`,
  );
}

/** A model's fields, with the format, version and checksum checked. Only with `mayLackChecksum` may there be none. */
export function parseModelFile(
  text: string,
  file: string,
  { format, formatVersion, mayLackChecksum = false }: ModelFormat & { readonly mayLackChecksum?: boolean },
): Record<string, unknown> {
  const stored = parseVersioned(text, file, 'model', format, formatVersion) as Record<string, unknown>;
  const { checksum, ...fields } = stored;
  if (checksum === undefined ? mayLackChecksum : checksum === checksumOf(fields)) return stored;
  throw damagedModel(file, checksum === undefined ? 'it has no checksum' : 'it does not match its checksum');
}

/** The path and text of the model in a folder. */
export function readModelFile(folder: string): { readonly file: string; readonly text: string } {
  const file = join(folder, MODEL_FILE);
  try {
    const found = statSync(file);
    if (!found.isFile() || found.size > MAX_MODEL_MB * 2 ** 20) {
      throw new InputError(`${file}: a model must be an ordinary file of at most ${MAX_MODEL_MB} MB.`);
    }
    return { file, text: readFileSync(file, 'utf8') };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(
      `${folder}: no ${MODEL_FILE} can be read here (${code}). Name a folder that "kessel train" wrote.`,
    );
  }
}

/** Little-endian 32-bit floats, in base 64. */
export function encodeFloats(floats: Float32Array): string {
  const bytes = Buffer.alloc(floats.length * FLOAT_BYTES);
  for (const [index, value] of floats.entries()) bytes.writeFloatLE(value, index * FLOAT_BYTES);
  return bytes.toString('base64');
}

/** Null unless the text holds just `count` of them. */
export function decodeFloats(text: string, count: number): Float32Array | null {
  const bytes = Buffer.from(text, 'base64');
  if (bytes.length !== count * FLOAT_BYTES) return null;
  return Float32Array.from({ length: count }, (_, index) => bytes.readFloatLE(index * FLOAT_BYTES));
}
