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
  if (text.includes('\0')) throw new InputError(`${path}: this is not a text file.`);
  return text.replace(/\r\n?/g, '\n');
}

/** The lines of a file, if there are at most `maxLines`. */
export function splitLines(text: string, file: string, maxLines: number): string[] {
  const lines = text.trimEnd().split('\n', maxLines + 1);
  if (lines.length > maxLines) throw new InputError(`${file}: the file has more than the limit of ${maxLines} lines.`);
  return lines;
}

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows as a zero in one half of the first character.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

/** Bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1. Some Node 20 releases decode it as Latin-1. */
const WINDOWS_1252_HIGH = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeWindows1252(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_HIGH[char.charCodeAt(0) - 0x80]);
}
