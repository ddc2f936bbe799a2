// tests/release/formats.test.ts checks a stored run of every kind. These are the caveats that those runs do not raise.
import { expect, test } from 'vitest';
import { reportOf } from '../../../experiments/commands/html-report.js';
import { reportExperiment } from '../../../experiments/kinds/sweep/sweep.js';
import { warningsOf } from '../../../experiments/report/wording.js';
import { runOf, stored } from '../../release/stored-runs.js';
import { droppedSentences } from './dropped.js';

const each = (field, change) => (summary) => ({ [field]: summary[field].map((one) => ({ ...one, ...change })) });
const threeSeats = ({ seats }) => ({ seats: [...seats, seats[0]] });
const imprecise = () => ({ precision: { target: 0.01, reached: false } });
const failure = { game: 3, seed: '1/1', entrant: null, error: 'The table of units is full.' };

test.each([
  ['match', 'Game 3 (seed 1/1) failed: The table of units', () => ({ failed: 2, incidents: [failure] })],
  ['match', 'The run is incomplete', () => ({ complete: false })],
  ['match', 'sees every hidden card', each('entrants', { seesEverything: true })],
  ['match', '±0.01 is not reached', imprecise],
  ['tournament', '±0.01 is not reached', imprecise],
  ['tournament', 'beat each other in a cycle', each('entrants', { nash: { weight: 0.5, average: 0 } })],
  ['ladder', 'True gaps may be far wider', () => ({ prior: true })],
  ['deck-matrix', 'Far from even', each('decks', { score: 0.9, interval: [0.8, 1] })],
  ['deck-gauntlet', 'A row covers every table', threeSeats],
  ['deck-swap', 'A row covers every table', threeSeats],
  ['deck-optimize', 'more --seconds may find more', each('stages', { games: 0 })],
  ['study-twin-stars', 'only simulated', each('lineUps', { states: null })],
  ['study-twin-suns', 'a branch failed, with a full table', each('tables', { errors: ['a full table.'] })],
])('the page of a %s says "%s", as the terminal does', async (kind, caveat, change) => {
  const usual = await reportExperiment(runOf(kind));
  const summary = { ...usual, ...change(usual) };
  expect(warningsOf(await reportOf(summary, { games: 0, bytes: 0 })).join()).toContain(caveat);
  expect(await droppedSentences(summary)).toEqual([]);
});

test.each([
  'kinds/sweep/fixtures/sweep-v1',
  'kinds/sweep/fixtures/solves-v1',
  'kinds/balance/fixtures/balance-v1',
  'training/fixtures/training-v1',
  'training/fixtures/tuning-v1',
  'training/value/fixtures/training-v1',
])('the page of %s has every sentence that the terminal prints', async (folder) => {
  expect(await droppedSentences(await reportExperiment(stored(`experiments/${folder}`)))).toEqual([]);
});
