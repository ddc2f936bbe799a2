import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Encoding from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../engine/core/errors.js';
import { byteChunks, MIB, readBytes } from './file-bytes.js';

/** Decks, content, positions and experiments are a few kilobytes; this is the default limit for any of them. */
export const MAX_TEXT_BYTES: number = 2 * MIB;

const PIECE_LENGTH = 65_536;

/** A chat's code fences, and a terminal's colour codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with the escape character
const PASTED_MARKS = /^```\w*$|\u001b\[[\d;]*m/gm;

/** Reads a file that a person typed, pasted or exported. Its lines keep their numbers. */
export function readTextFile(path: string, maxBytes: number = MAX_TEXT_BYTES): string {
  return withoutPastedMarks(readExactText(path, maxBytes));
}

/** `readTextFile` for a long file, in one or more pieces. Each is whole lines, without the break after the last. */
export function* textPieces(path: string, maxBytes: number): Generator<string> {
  let utf16: InstanceType<typeof TextDecoder> | null | undefined;
  // Any other encoding waits as Latin-1, a character for each byte, so that no letter is cut in two.
  let waiting = '';
  const decoded = (text: string): string =>
    withoutPastedMarks(checkedText(utf16 ? text : decode(Buffer.from(text, 'latin1')), path));
  for (const chunk of byteChunks(path, maxBytes)) {
    if (utf16 === undefined) utf16 = utf16Decoder(chunk);
    const text = utf16?.decode(chunk, { stream: true }) ?? chunk.toString('latin1');
    // A carriage return at the very end may be half of a break.
    const end = text.lastIndexOf('\n') + 1 || text.slice(0, -1).lastIndexOf('\r') + 1;
    if (end === 0 || waiting.length + text.length < PIECE_LENGTH) {
      waiting += text;
      continue;
    }
    yield decoded(waiting + text.slice(0, end)).slice(0, -1);
    waiting = text.slice(end);
  }
  yield decoded(waiting + (utf16?.decode() ?? ''));
}

function utf16Decoder(start: Buffer): InstanceType<typeof TextDecoder> | null {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[start.toString('hex', 0, 2)];
  return encoding === undefined ? null : new TextDecoder(encoding);
}

function withoutPastedMarks(text: string): string {
  // Text from a web page has no-break spaces, which YAML does not take for spaces.
  return text.replace(PASTED_MARKS, '').replaceAll('\u00a0', ' ');
}

/** Reads UTF-8, UTF-16 or Windows-1252, and changes nothing but line endings. */
export function readExactText(path: string, maxBytes: number): string {
  return checkedText(decode(readBytes(path, maxBytes)), path);
}

function checkedText(text: string, path: string): string {
  if (text.includes('\0')) throw new InputError(`${path}: this is not a text file. Save it as text or CSV, in UTF-8.`);
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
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
