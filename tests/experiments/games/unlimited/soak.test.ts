import { expect, test } from 'vitest';
import { bundledCards } from '../../../../datasets/unlimited/card-pool.js';
import { workspace } from '../../../../engine/unlimited/state/workspace.js';
import { playChecked, randomTable, soakTable } from '../../../../experiments/games/unlimited/soak/table.js';

const s = workspace;

const pool = bundledCards();

test('random decks play without a fault at two, three and four players', () => {
  const results = [0, 1, 3, 5].map((table) => soakTable(pool, 'test', table, 3));
  expect(results.map(({ players }) => players)).toEqual([2, 3, 2, 4]);
  expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  expect(results.every(({ resolved }) => resolved.length > 0)).toBe(true);
});

test.each([
  ['a lost card', () => s.pileSize[0]++, /miscounted/],
  ['a stale figure', () => s.hp[1]++, /stale/],
])('the checks notice %s', (_fault, spoil, message) => {
  const rules = randomTable(pool, 'test', 0);
  const advance = rules.advance.bind(rules);
  rules.advance = (state, move) => {
    advance(state, move);
    spoil();
  };
  expect(() => playChecked(rules, 'spoiled', new Int32Array(rules.size))).toThrow(message);
});

// Every game that a soak run has failed on. Its decks are drawn from the bundled cards, so a new set changes them.
test.each([['1', 1214, 4, 'two copies of an event that changes every unit filled the table of lasting effects']])(
  'game %s/%i/%i plays through (%s)',
  (seed, table, game) => {
    const rules = randomTable(pool, seed, table);
    expect(playChecked(rules, `${seed}/${table}/${game}`, new Int32Array(rules.size))).toBeGreaterThan(0);
  },
);
