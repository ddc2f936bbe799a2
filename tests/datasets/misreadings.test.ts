// Files that a reader could take for something else without a word.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readExperimentFile } from '../../datasets/experiment-file.js';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { playPositionFile } from '../../datasets/position-file.js';
import { readManifest } from '../../datasets/runs/manifest.js';
import { createSweepFolder, readSweepFolder } from '../../datasets/runs/sweep-folder.js';
import { readUserCards } from '../../datasets/unlimited/user-cards.js';
import { scratch } from '../experiments/run/support.js';
import { checked, fileOf } from './unlimited/support.js';

test.each(['007', '1.10', '1e3', '12345678901234567890', '42'])('the seed %s stays as it was typed', (seed) => {
  const file = fileOf(`game: pig\nagents: [random]\nseed: ${seed}\n`, 'experiment.yaml');
  expect(readExperimentFile(file).experiment.seed).toBe(seed);
});

test.each([
  ['[007, 7, 1.10, 1e3, word]', ['007', '7', '1.10', '1e3', 'word']],
  ['007', ['007']],
])('the swept seeds %s stay as they were typed', (seeds, expected) => {
  const file = fileOf(`game: pig\nagents: [random]\nsweep:\n  seed: ${seeds}\n`, 'experiment.yaml');
  expect(readExperimentFile(file).experiment.sweep.seed).toEqual(expected);
});

test('a sweep reads back as it was written, past the limits of a typed file', () => {
  const manifest = readManifest(join(PACKAGE_ROOT, 'tests/experiments/run/fixtures/run-v1'));
  // With its key, each value counts twice towards the limit of 100,000.
  const values = Object.fromEntries(Array.from({ length: 50_001 }, (_, key) => [`k${key}`, 1]));
  const folder = scratch('sweep');
  createSweepFolder(folder, 'No\u00a0break', [{ values, manifest }]);
  const { title, points } = readSweepFolder(folder);
  expect([title, Object.keys(points[0].values).length]).toEqual(['No\u00a0break', 50_001]);
});

describe('a decklist', () => {
  const [wampas, repairs] = [[{ id: 'SOR_164', count: 3 }], [{ id: 'SOR_074', count: 2 }]];

  test.each([
    'Units\n3 Wampa\nSideboard\nEvents\n2 Repair\n',
    '3 Wampa\nSideboard\n# events\n2 Repair\n',
    'Sideboard\n2 Repair\nUnits\n3 Wampa\n',
  ])('keeps its sideboard apart in %j', async (text) => {
    expect(await checked(text)).toMatchObject({ cards: wampas, sideboard: repairs });
  });

  test('is refused if it has cards in a part that is not known', async () => {
    const deck = { deck: wampas, side: [{ id: 'SOR_074', quantity: 2 }] };
    await expect(async () => checked(deck)).rejects.toThrow('no part "side"');
  });
});

test.each([
  ['ABC_001 Scout = unit ground 3 4 2/2', '"4" gives a figure for the second time'],
  ['ABC_001 Scout | Swift | Silent = unit ground 3 2/2', '"Silent" is too many'],
  ['SOR_164 = SOR_095', 'SOR_164 is a card of its own'],
])('the card %s is refused', (line, fault) => {
  expect(() => readUserCards(fileOf(line, 'own.cards'))).toThrow(fault);
});

const PILOT = 'JTL_012';
const CARRIER = { card: 'Alliance X-Wing', upgrades: [PILOT] };

test.each([
  [{}, {}, [{ deploy: 'SOR_005', by: 'Pilot' }], 'this move is not legal'],
  [{}, {}, [{ move: 'pass', choose: ['yes'] }], '"choose" does not go with "move"'],
  [{}, { counter: 'blast' }, [], 'only Twin Suns has this counter'],
  [{ counter: 'initiative' }, { counter: 'initiative' }, [], 'p1 has the initiative counter already'],
  [{ leaders: [{ card: PILOT, attached: true }] }, {}, [], 'must be among'],
  [{ leaders: [{ card: PILOT, deployed: true }], units: [CARRIER] }, {}, [], 'already deployed or attached'],
  [{ leaders: [PILOT], units: [CARRIER, CARRIER] }, {}, [], 'already deployed or attached'],
  [{}, { credits: 'two' }, [], 'players > 2 > credits: it is "two", but must be a whole number'],
])('the position %# is refused', async (first, second, moves, fault) => {
  const players = [
    { leaders: ['SOR_005'], base: 'SOR_029', resources: 6, ...first },
    { leaders: ['SOR_010'], base: 'SOR_023', ...second },
  ];
  const file = fileOf(JSON.stringify({ game: 'unlimited', players, moves }), 'position.json');
  await expect(playPositionFile(file)).rejects.toThrow(fault);
});
