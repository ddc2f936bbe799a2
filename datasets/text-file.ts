import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Encoding from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../engine/core/errors.js';
import { MIB, readBytes } from './file-bytes.js';

/** Decks, content, positions and experiments are a few kilobytes; this is the default limit for any of them. */
export const MAX_TEXT_BYTES: number = 2 * MIB;

/** A chat's code fences, and a terminal's colour codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const PASTED_MARKS = /^```\w*$|\u001b\[[\d;]*m/gm;

/** Reads a file that a person typed, pasted or exported. Its lines keep their numbers. */
export function readTextFile(path: string, maxBytes: number = MAX_TEXT_BYTES): string {
  // Text from a web page has no-break spaces, which YAML does not take for spaces.
  return readExactText(path, maxBytes).replace(PASTED_MARKS, '').replaceAll('\u00a0', ' ');
}

/** Reads UTF-8, UTF-16 or Windows-1252, and changes nothing but line endings. */
export function readExactText(path: string, maxBytes: number): string {
  const text = decode(readBytes(path, maxBytes)).replace(/^\uFEFF+/, '');
  if (text.includes('\0')) throw new InputError(`${path}: this is not a text file. Save it as text or CSV, in UTF-8.`);
  return text.replace(/\r\n?/g, '\n');
}

/** The lines of a file, if there are at most `maxLines`. */
export function splitLines(text: string, file: string, maxLines: number): string[] {
  const lines = text.trimEnd().split('\n', maxLines + 1);
  if (lines.length > maxLines) throw new InputError(`${file}: the file has more than the limit of ${maxLines} lines.`);
  return lines;
}

/** A byte order mark declares UTF-16. Elsewhere, what is not UTF-8 is Windows-1252, so a stray byte spoils no other word. */
function decode(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Loaded only here, since it would add 20 ms to every command.
  const { getBOMEncoding, legacyHookDecode }: typeof Encoding = createRequire(import.meta.url)(
    '@exodus/bytes/encoding-lite.js',
  );
  const read = (part: Buffer): string => legacyHookDecode(part, isUtf8(part) ? 'utf-8' : 'windows-1252');
  if (getBOMEncoding(bytes)?.startsWith('utf-16')) return read(bytes);
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => read(Buffer.from(run, 'latin1')));
}
