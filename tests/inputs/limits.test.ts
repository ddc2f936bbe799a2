// The limits in docs/limits.md.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseDataText } from '../../datasets/data-file.js';
import { readJsonFile } from '../../datasets/json-file.js';
import { readTextFile } from '../../datasets/text-file.js';
import { InputError } from '../../engine/core/errors.js';
import { parseSpec } from '../../engine/core/spec.js';
import { check } from '../../experiments/commands/check.js';
import { rate } from '../../experiments/commands/rate.js';
import { parsePatch } from '../../experiments/kinds/what-if/patches.js';
import { fileOf } from '../datasets/unlimited/support.js';
import { scratch } from '../experiments/run/support.js';

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const nested = (open, inner, close, depth) => open.repeat(depth) + inner + close.repeat(depth);
const refusal = (cause) => ({ name: 'InputError', message: expect.stringMatching(cause) });
const yaml = (text) => parseDataText(text, 'a.yaml').value;

describe('YAML and JSON', () => {
  test.each([
    ['brackets', (depth) => nested('[', '1', ']', depth)],
    ['brackets among quoted ones', (depth) => nested('["]",', '1', ']', depth)],
    ['indentation', (depth) => lines(depth, (at) => `${' '.repeat(at)}a:`)],
    ['dashes', (depth) => `${'- '.repeat(depth)}1`],
    ['aliases', (depth) => `a: &a ${nested('[', '1', ']', 40)}\nb: ${nested('[', '*a', ']', depth - 41)}`],
  ])('%s nest 64 deep and no more', (_, text) => {
    expect(yaml(text(64))).toBeTypeOf('object');
    expect(() => yaml(text(65))).toThrow(/a.yaml:\d+: .*limit of 64 levels/);
  });

  test('brackets in comments and text are no nesting', () => {
    expect(yaml(`# ${'['.repeat(99)}\na: "${'{'.repeat(99)}"`)).toEqual({ a: '{'.repeat(99) });
  });

  test('an alias stands for the latest anchor above it, and merges', () => {
    const text = 'a: &x {p: &n 1, q: 2}\nb: &n 5\nc: {<<: *x, q: 3}\nd: *n';
    expect(yaml(text)).toEqual({ a: { p: 1, q: 2 }, b: 5, c: { p: 1, q: 3 }, d: 5 });
  });

  test.each([
    [`- &a0 {x: 1}\n${lines(40, (at) => `- &a${at + 1} {<<: [*a${at}, *a${at}]}`)}`, /limit of 100000 values/],
    [`- &a ${'x'.repeat(10_000)}\n${'- *a\n'.repeat(300)}`, /limit of 2097152 characters/],
    [`a: ${'x'.repeat(10_001)}`, /limit of 10000 characters/],
    ['a: &a [*a]', /limit of 64 levels/],
    ['a: &deck 1\nb: *dcek', /:2: no anchor &dcek.*"deck"/],
    ['3: a\n"3": b', /:2: "3" is given twice/],
    ['a: {toString: 1}', /"toString" cannot be a key/],
    ['[a]: 1', /a key must be a word/],
    ['a: 1\n---\nb: 2', /:2: a second document/],
  ])('case %# is refused', (text, cause) => expect(() => yaml(text)).toThrow(cause));

  test('stored JSON nests 128 deep and no more, and its text is kept exactly', () => {
    expect(readJsonFile(fileOf(nested('["\\"[",', '1', ']', 128)))).toHaveLength(2);
    expect(() => readJsonFile(fileOf(nested('["]",', '1', ']', 129)))).toThrow(/limit of 128 levels/);
    expect(readJsonFile(fileOf('"a\u00a0b"'))).toBe('a\u00a0b');
  });
});

describe('files', () => {
  test('a folder and an oversized file are refused', () => {
    const [folder, file] = [scratch(), fileOf('')];
    mkdirSync(folder);
    truncateSync(file, 2 * 2 ** 20 + 1);
    expect(() => readTextFile(folder)).toThrow(/is a folder/);
    expect(() => readTextFile(file)).toThrow(/limit of 2 MiB/);
  });

  describe.skipIf(process.platform === 'win32')('a named pipe', () => {
    function pipe(script?: string) {
      const path = scratch('pipe');
      execFileSync('mkfifo', [path]);
      if (script === undefined) return path;
      // Opened here, so that the pipe has its writer before it is read.
      const end = openSync(path, 'r+');
      const writer = spawn('sh', ['-c', script], { stdio: ['ignore', end, 'ignore'] });
      closeSync(end);
      onTestFinished(() => void writer.kill());
      return path;
    }
    test('with no writer is refused', () => expect(() => readTextFile(pipe())).toThrow(/pipe is empty/));
    test('is read to its end', () => expect(readTextFile(pipe('echo a; sleep 0.05; echo b'))).toBe('a\nb\n'));
    test('that never ends is refused', () => expect(() => readTextFile(pipe('exec yes'))).toThrow(/limit of 2 MiB/));
  });
});

const UNIT = 'ABC_001 Invented = unit ground 1 1/1\n';
const SCENARIO =
  'kind: scenario\nname: X\nenergy: {easy: 1, medium: 1, hard: 1}\ncombos: [{symbols: [alert, alert], do: win}]\n';
const routine = (at) => `  r${at}: ${nested('{if: 1, then: ', at < 2 ? `{run: r${at + 1}}` : 'win', '}', 50)}`;
const lets = (at) => `{let: {${lines(40, (name) => `v${at}_${name}: 1,`).replaceAll('\n', ' ')}}, do: `;
const positionWith = (side, game = 'unlimited') =>
  `game: ${game}\nplayers:\n${`- {leaders: [SOR_005], base: SOR_029, ${side}}\n`.repeat(2)}`;

test.each([
  ['a.txt', `1 Wampa${'\n'.repeat(100_000)}1 Wampa`, /limit of 100000 lines/],
  ['a.json', `{"leader": "${'x'.repeat(301)}"}`, /limit of 300 characters/],
  ['a.csv', `name,value,colour,symbols\n${',\n'.repeat(10_000)}`, /limit of 10000 lines/],
  ['a.cards', UNIT + '#\n'.repeat(50_000), /limit of 50000 lines/],
  ['a.cards', UNIT + '  Sentinel\n'.repeat(51), /:52: .*limit of 50 abilities/],
  ['a.cards', `${UNIT}  whenPlayed: draw(${'1+'.repeat(980)}1)`, /limit of 100 operators/],
  ['a.yaml', `${SCENARIO}setup: ${nested('{for: both, do: ', '[]', '}', 50)}`, /limit of 100000 lists/],
  ['a.yaml', `${SCENARIO}setup: {run: r0}\nroutines:\n${lines(3, routine)}`, /nest past the limit of 100/],
  ['a.yaml', `${SCENARIO}setup: ${[0, 1, 2].map(lets).join('')}win}}}`, /limit of 100 names/],
  ['a.yaml', `game: pig\nagents:\n${'- random\n'.repeat(1001)}`, /at most 1000/],
  ['a.yaml', `game: pig\nagents: random\nsweep:\n${lines(101, (at) => `  game.k${at}: 1`)}`, /limit is 100\./],
  ['a.yaml', positionWith(`units: [{card: Wampa, upgrades: [${'Shield,'.repeat(101)}]}]`), /tokens on one unit/],
])('check refuses %s, case %#', async (name, text, cause) => {
  await expect(check(fileOf(text, name))).rejects.toMatchObject(refusal(cause));
});

test('a position whose card never finishes is refused', async () => {
  const text = positionWith('resources: 5, hand: [ABC_001]', 'unlimited:cards=own.cards');
  const file = fileOf(`${text}moves: [{play: ABC_001}]`, 'a.yaml');
  writeFileSync(join(dirname(file), 'own.cards'), `${UNIT}  whenPlayed: ${'repeat(100): '.repeat(5)}heal(1, yourBase)`);
  await expect(check(file)).rejects.toMatchObject(refusal(/no decision came/));
});

test.each([
  [`a,b,score,block\n${'x,y,999-999,1\n'.repeat(1002)}`, /more games have a block than the limit of 2000000/],
  [`a,b,score\n${'x'.repeat(10_000)},y,1`, /:2: .*limit of 10000 characters/],
])('rate refuses case %#', async (text, cause) => {
  await expect(rate(fileOf(text, 'a.csv'))).rejects.toMatchObject(refusal(cause));
});

test('a long spec or change is refused, not cut', () => {
  expect(() => parseSpec(`pig:goal=${'0'.repeat(10_000)}1`)).toThrow(/limit of 10000 characters/);
  expect(() => parsePatch(`Wampa.cost=${'0'.repeat(1000)}1`)).toThrow(/limit of 1000 characters/);
});

test('a message keeps both its ends, and no control code', () => {
  const { message } = new InputError(`a.txt:1: "\u001b[2J${'x'.repeat(1e6)}" is no card.`);
  expect(message).toMatch(/^a.txt:1: "\ufffd\[2Jx{1000,2000}…x{1000,2000}" is no card\.$/);
});
