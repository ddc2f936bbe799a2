import { isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import { InputError } from '../engine/core/errors.js';
import { readTextFile } from './text-file.js';

/** Deeper nesting than this is refused before it is parsed. */
export const MAX_NESTING = 64;

export interface DataFile {
  readonly value: unknown;
  /** `file:line` of the value at a path of keys and indices, or of its nearest parent that exists. */
  placeOf(path: readonly PropertyKey[]): string;
}

/** Reads a YAML or JSON file. */
export function readDataFile(path: string): DataFile {
  return parseDataText(readTextFile(path), path);
}

export function parseDataText(text: string, file: string): DataFile {
  refuseDeepNesting(text, file);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const placeAt = (offset: number): string => `${file}:${lineCounter.linePos(offset).line}`;
  const [problem] = document.errors;
  if (problem !== undefined) throw new InputError(`${placeAt(problem.pos[0])}: ${problem.message}.`);
  let value: unknown;
  try {
    value = document.toJS();
    // An alias inside its own anchor makes a cycle, which no reader could walk.
    JSON.stringify(value);
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message.split('\n')[0]}.`);
  }
  if (value === null || value === undefined) throw new InputError(`${file}: the file is empty.`);
  const placeOf = (path: readonly PropertyKey[]): string => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      // Keys are compared as text, since YAML reads `3:` as a number. A field's place is its key's.
      const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker) && marker.range) offset = marker.range[0];
    }
    return placeAt(offset);
  };
  return { value, placeOf };
}

function refuseDeepNesting(text: string, file: string): void {
  let depth = 0;
  let deepest = 0;
  for (const char of text) {
    if (char === '[' || char === '{') deepest = Math.max(deepest, ++depth);
    else if ((char === ']' || char === '}') && depth > 0) depth--;
  }
  const blockNesting = new RegExp(`^(?:[ \\t]{${MAX_NESTING * 4},}\\S|[ \\t]*(?:[-?] +){${MAX_NESTING}})`, 'm');
  if (deepest > MAX_NESTING || blockNesting.test(text)) {
    throw new InputError(`${file}: values are nested more deeply than the limit of ${MAX_NESTING} levels.`);
  }
}
