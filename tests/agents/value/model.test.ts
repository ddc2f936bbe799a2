import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundledFolder } from '../../../agents/model-store.js';
import { KERNEL } from '../../../agents/value/kernel.js';
import { formatValueModel, parseValueModel } from '../../../agents/value/model-format.js';
import { headLayout } from '../../../agents/value/network.js';
import { bundledAgreement } from '../../../experiments/games/unlimited/lab/trust.js';
import { assembleKernel } from '../../../scripts/assemble-kernel.js';
import { scratch } from '../../experiments/run/support.js';
import { ask, positionAfter, rulesOf } from '../asking.js';

const FIXTURE = fileURLToPath(new URL('./fixtures/model-v1', import.meta.url));
const text = () => readFileSync(join(FIXTURE, 'model.json'), 'utf8');

function folderWith(content) {
  const folder = scratch('model');
  mkdirSync(folder);
  writeFileSync(join(folder, 'model.json'), content);
  return folder;
}

test('the kernel is what its source assembles to', async () =>
  expect(KERNEL).toBe(await assembleKernel('agents/value')));

test('a stored network gives the value that its weights say', () => {
  const layout = headLayout(32);
  const head = new Float32Array(layout.length);
  head[layout.second + 32] = 2;
  head[layout.second + 64] = 100;
  head[layout.output] = 0.5;
  head[layout.outputBias] = -1;
  const rows = new Int8Array(64);
  rows.set([8, 3, -5]);
  rows.set([0, 1, 1], 32);
  const history = { game: 'toy', players: [2], scheme: { name: 'toy', version: 1 }, games: 0, met: {} };
  const weights = { hidden: 32, head, features: ['a', 'b'], rows, scales: Float32Array.of(0.5, 1) };
  const model = parseValueModel(formatValueModel(history, weights), 'a test');
  const input = Object.entries({ a: 1, b: 0.5, unmet: 9 });
  model.network.load(model.weightsFor([{ key: 'all', inputs: () => [input] }]));
  model.network.list.add(0, 2);
  // The first units sum to 8, 4 and −4. A quarter of 8 is direct, 4 × 2 × 0.5 passes both layers, and −4 is cut off.
  expect(model.network.evaluate()).toBeCloseTo(1 / (1 + Math.exp(-(2 + 4 - 1))), 6);
});

test('a value is that of the listed inputs, whichever positions and tables came before', () => {
  const head = new Float32Array(headLayout(32).length);
  const rows = new Int8Array(96);
  for (const [row, weight] of [4, -2, 1].entries()) rows[32 * row] = weight;
  const history = { game: 'toy', players: [2], scheme: { name: 'toy', version: 1 }, games: 0, met: {} };
  const weights = { hidden: 32, head, features: ['a', 'b', 'c'], rows, scales: Float32Array.of(1, 1, 0.125) };
  const model = parseValueModel(formatValueModel(history, weights), 'a test');
  const logOddsOf = (table, amounts) => {
    const { network } = model;
    network.load(model.weightsFor([{ key: table, inputs: () => [...table].map((name) => [[name, 1]]) }]));
    network.list.count = 0;
    for (const [input, amount] of amounts) network.list.add(input, amount);
    const value = network.evaluate();
    return Math.log(value / (1 - value));
  };
  // Only the direct unit has weights, and it counts a quarter: 1 for a, −0.5 for b and 1/32 for c.
  const entry = (input, amount) => [input, amount];
  expect(logOddsOf('abc', [entry(0, 1), entry(1, 1)])).toBeCloseTo(0.5, 6);
  expect(logOddsOf('abc', [entry(1, 1), entry(1, 0.5), entry(2, -8)])).toBeCloseTo(-1, 6);
  expect(logOddsOf('abc', [])).toBe(0);
  expect(logOddsOf('abc', [entry(2, 1000)])).toBeCloseTo(2, 3);
  expect(logOddsOf('abc', [entry(2, -1000)])).toBeCloseTo(-2, 3);
  expect(logOddsOf('ba', [entry(0, 1)])).toBeCloseTo(-0.5, 6);
});

test.each(['value', 'fast', 'standard', 'strong'])('%s plays a model of version 1', async (agent) => {
  const rules = await rulesOf('kuhn-poker');
  const { weighed } = await ask(`${agent}:model=${FIXTURE}`, rules, positionAfter(rules, []));
  expect(weighed.map(({ move }) => move).sort()).toEqual(['bet', 'check']);
});

test.each([
  [
    'one changed weight',
    (stored) => stored.replace(/("rows": ".{9})(.)/, (_, kept, old) => kept + (old === 'A' ? 'B' : 'A')),
    /does not match its checksum/,
  ],
  [
    'a later version',
    (stored) => stored.replace('"formatVersion": 1', '"formatVersion": 2'),
    /version 2.*Update Kessel/,
  ],
  ['its end cut off', (stored) => stored.slice(0, -99), /damaged/],
])('a model with %s is refused', async (_, edit, message) => {
  await expect(ask(`value:model=${folderWith(edit(text()))}`, await rulesOf('kuhn-poker'))).rejects.toThrow(message);
});

test('a model of another game or agent is refused, and so is none', async () => {
  const pig = await rulesOf('pig');
  await expect(ask(`value:model=${FIXTURE}`, pig)).rejects.toThrow(/trained for kuhn-poker, not pig/);
  await expect(ask(`standard:model=${bundledFolder('duels')}`, pig)).rejects.toThrow(/"kessel-value-model" is needed/);
  await expect(ask('value', pig)).rejects.toThrow(/no value model of its own for pig/);
});

test('the bundled model is at most 10 MB, and is the one whose agreement with real results is quoted', () => {
  const file = join(bundledFolder('unlimited-value'), 'model.json');
  expect(statSync(file).size).toBeLessThanOrEqual(10_000_000);
  expect(bundledAgreement().modelChecksum).toBe(JSON.parse(readFileSync(file, 'utf8')).checksum);
});
