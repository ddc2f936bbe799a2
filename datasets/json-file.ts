import { InputError } from '../engine/core/errors.js';
import { MIB } from './file-bytes.js';
import { readExactText } from './text-file.js';

/** For what Kessel itself writes. A manifest holds the content of every setup in its run. */
const MAX_STORED_BYTES = 256 * MIB;
/** Above the limit for YAML, since a stored file wraps content that was read from YAML. */
const MAX_JSON_NESTING = 128;

/** Reads JSON that a program wrote. It is far quicker than `readDataFile`, and gives no line numbers. */
export function readJsonFile(path: string, maxBytes: number = MAX_STORED_BYTES): unknown {
  const text = readExactText(path, maxBytes);
  if (isTooDeep(text))
    throw new InputError(`${path}: values are nested more deeply than the limit of ${MAX_JSON_NESTING} levels.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path}: this is not JSON, and cannot be read: ${(error as Error).message}.`);
  }
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= MAX_JSON_NESTING; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_JSON_NESTING;
}
