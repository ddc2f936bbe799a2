// Seeded damage to valid input. DAMAGE_RUNS sets the cases for each input, and DAMAGE_SEED draws others.
import fc from 'fast-check';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';
import { InputError } from '../../engine/core/errors.js';

const RUNS = Number(process.env.DAMAGE_RUNS ?? 10);
const SEED = Number(process.env.DAMAGE_SEED ?? 1);

const ODD_WORDS = [
  ...['', '0', '-1', '0.5', '1e9', '1e999', '4294967296', '9'.repeat(400), 'NaN', '.nan', '0x10', 'null', 'true'],
  ...['constructor', '__proto__', 'toString', 'length', '$0', '$1', '$&', '*a', '&a', '<<:', '!!set', '---', '?'],
  ...['"', "'", '\\', '(', ')', '[]', '{}', ',', ';', ':', '=', '|', '#', '\t', '\n', '\n  ', '\0', '\u001b[2J'],
  ...['é', '😀', '\u2028', '\u202e', '\ufeff', '\u00a0', 'x'.repeat(5000)],
];
const ODD_VALUES = [
  ...[null, true, 0, -1, 0.5, 7, 199, 1e9, 2 ** 53, '', ' ', 'x', '3', 'constructor', 'x'.repeat(5000)],
  ...[[], [null], [[]], [1, 'x'], {}, { x: 1 }, { toString: 1 }, { constructor: null }, { length: 1e9 }],
];

const WORDS = /[\w$]+|[^\w\s]/g;
const place = fc.noBias(fc.nat(1_000_000));
const anyOf = (values) => fc.noBias(fc.constantFrom(...values));
const pick = (list, at) => list[at % list.length];

function replaceWord(text, at, replace) {
  const words = [...text.matchAll(WORDS)];
  if (words.length === 0) return text;
  const { 0: word, index } = pick(words, at);
  return text.slice(0, index) + replace(word, words) + text.slice(index + word.length);
}

function editLines(text, at, edit) {
  const lines = text.split('\n');
  return lines.toSpliced(at % lines.length, 1, ...edit(pick(lines, at), lines)).join('\n');
}

/** Each is a function from text to damaged text. */
const textEdits = [
  place.map((at) => (text) => text.slice(0, at % (text.length + 1))),
  place.map((at) => (text) => replaceWord(text, at, () => '')),
  place.map((at) => (text) => editLines(text, at, () => [])),
  fc.tuple(place, anyOf([2, 2, 60])).map(([at, copies]) => {
    return (text) => editLines(text, at, (line) => Array(copies).fill(line));
  }),
  fc.tuple(place, place).map(([at, from]) => {
    return (text) => editLines(text, at, (line, lines) => [line, pick(lines, from)]);
  }),
  fc.tuple(place, place).map(([at, from]) => {
    return (text) => replaceWord(text, at, (_, words) => pick(words, from)[0]);
  }),
  fc.tuple(place, anyOf(ODD_WORDS)).map(([at, odd]) => {
    return (text) => replaceWord(text, at, () => odd);
  }),
  fc.tuple(place, anyOf(['[]', '()', '{}', '!', '-']), anyOf([1, 30, 190, 20_000])).map(([at, pair, depth]) => {
    return (text) => replaceWord(text, at, (word) => pair[0].repeat(depth) + word + pair.slice(1).repeat(depth));
  }),
];

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Valid YAML or JSON with one value replaced: by an odd one, by another from the file, or by a list of itself. */
function swappedValue(text) {
  const isJson = text.startsWith('{') || text.startsWith('[');
  const original = isJson ? JSON.parse(text) : parse(text);
  const replacement = fc.oneof(
    { weight: 3, arbitrary: anyOf(ODD_VALUES).map((odd) => () => odd) },
    place.map((from) => (_, values) => pick(values, from)),
    anyOf([() => undefined, (old) => [old], (old) => [old, old].flat()]),
  );
  return fc.tuple(place, replacement).map(([at, replace]) => {
    const value = structuredClone(original);
    const [parent, key] = pick(slotsOf(value), at);
    const values = slotsOf(original).map(([holder, name]) => holder[name]);
    parent[key] = replace(parent[key], values);
    return isJson ? JSON.stringify(value, null, 1) : stringify(value);
  });
}

export function damagedText(text: string) {
  const edits = fc.array(fc.oneof(...textEdits), { minLength: 1, maxLength: 2 });
  return edits.map((chosen) => chosen.reduce((damaged, edit) => edit(damaged), text));
}

/** Cut short, or with a bit flipped. */
export function damagedBytes(bytes: Buffer) {
  return fc.tuple(place, fc.nat(8)).map(([at, bit]) => {
    const copy = Buffer.from(bytes);
    copy[at % copy.length] ^= 1 << bit;
    return bit === 8 ? copy.subarray(0, at % copy.length) : copy;
  });
}

/** `isData` is for YAML and JSON. */
export function damagedFile(text: string, isData: boolean) {
  const encoded = [
    Buffer.from(text),
    Buffer.from(text, 'latin1'),
    Buffer.from(`\ufeff${text}`, 'utf16le'),
    Buffer.from(text, 'utf16le').swap16(),
  ];
  return fc.oneof(
    { weight: 4, arbitrary: damagedText(text) },
    { weight: 1, arbitrary: fc.oneof(...encoded.map(damagedBytes)) },
    ...(isData ? [{ weight: 5, arbitrary: swappedValue(text) }] : []),
  );
}

export function forAll(cases, check) {
  return fc.assert(fc.asyncProperty(cases, check), { seed: SEED, numRuns: RUNS, endOnFailure: true });
}

/** Every case gives a result or an error of class `expected`, and at least one is refused. */
export async function survives(cases, read, expected = InputError) {
  let refused = 0;
  await forAll(cases, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof expected)) throw error;
      if (error instanceof InputError) expect(error.message).toMatch(/^[\P{Cc}\n\t]{10,4100}$/u);
      // A message that quotes one of these has caught a crash, not explained a fault.
      expect(error.message).not.toMatch(/is not a function|is not iterable|Cannot read prop|call stack/);
      refused++;
    }
  });
  expect(refused).toBeGreaterThan(0);
}
