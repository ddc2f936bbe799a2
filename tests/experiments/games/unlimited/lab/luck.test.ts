import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readModelFile } from '../../../../../agents/model-file.js';
import { bundledFolder } from '../../../../../agents/model-store.js';
import { formatValueModel, parseValueModel } from '../../../../../agents/value/model-format.js';
import { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { loadSetup } from '../../../../../datasets/setup.js';
import { Random } from '../../../../../engine/core/random.js';
import { GAME_OVER } from '../../../../../engine/core/rules.js';
import { deckGauntlet } from '../../../../../experiments/games/unlimited/lab/gauntlet.js';
import { readLuck } from '../../../../../experiments/games/unlimited/lab/luck/luck.js';
import { report } from '../../../../../experiments/run/report.js';
import { resume } from '../../../../../experiments/run/resume.js';
import { createRules } from '../../../../../games/create.js';
import { droppedSentences } from '../../../report/dropped.js';
import { inline, scratch } from '../../../run/support.js';

const gauntlet = (options) =>
  deckGauntlet({
    deck: 'sor-luke',
    against: ['sor-vader'],
    practice: 0,
    adjustLuck: true,
    out: scratch(),
    ...inline(),
    ...options,
  });

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The luck of each game, and how many standard errors their mean is from zero. */
function luckOf({ folder }) {
  const luck = [...readLuck(new StoredRun(folder)).values()];
  const spread = Math.sqrt(mean(luck.map((one) => one ** 2)));
  return { luck, spread, errors: (Math.abs(mean(luck)) * Math.sqrt(luck.length)) / spread };
}

/** The bundled model, with each row given to another's name. */
function spoiltModel() {
  const { file, text } = readModelFile(bundledFolder('unlimited-value'));
  const { history, weights } = parseValueModel(text, file);
  const features = [...weights.features];
  new Random('spoilt').shuffle(features);
  const folder = scratch();
  mkdirSync(folder, { recursive: true });
  const scales = weights.scales.map((scale) => 3 * scale);
  writeFileSync(join(folder, 'model.json'), formatValueModel(history, { ...weights, features, scales }));
  return folder;
}

test('luck averages zero, goes with winning, and is taken from the score', async () => {
  const summary = await gauntlet({ agents: ['heuristic'], games: 400 });
  const { luck, errors } = luckOf(summary);
  expect(errors).toBeLessThan(3);
  expect(summary.field.score).toBeCloseTo(summary.unadjusted.score - mean(luck), 8);
  expect(summary.unadjusted.score).toBe(summary.entrants[0].score);
  const scores = [...new StoredRun(summary.folder).blocks()].flatMap(({ games }) =>
    games.map(({ entrants, scores }) => scores[entrants.indexOf(0)]),
  );
  const [won, lost] = [1, 0].map((score) => mean(luck.filter((_, game) => scores[game] === score)));
  expect(won - lost).toBeGreaterThan(0.02);
  expect(await report(summary.folder)).toEqual(summary);
  expect(await droppedSentences(summary)).toEqual([]);
});

test('with a spoilt network luck still averages zero, and a longer run measures its new games', async () => {
  const first = await gauntlet({ agents: [`fast:model=${spoiltModel()}`], games: 20 });
  const { luck, spread, errors } = luckOf(await resume(first.folder, { games: 120, ...inline() }));
  expect(luck).toHaveLength(120);
  expect(spread).toBeGreaterThan(0.05);
  expect(errors).toBeLessThan(3);
});

test('an agent that knows its draws is refused', () =>
  expect(gauntlet({ agents: ['oracle:iterations=2'] })).rejects.toThrow(/sees the order of the decks/));

test('a reshuffle changes nothing that anyone has seen, and changes the game to come', async () => {
  const rules = await createRules((await loadSetup('unlimited', ['sor-luke', 'sor-vader'])).setup);
  const [state, other, moves] = [rules.size, rules.size, rules.maxMoves].map((size) => new Int32Array(size));
  const random = new Random('reshuffle');
  const views = (position) => [0, 1].map((player) => rules.view(position, player));
  let changed = 0;
  rules.setUp(state, 'reshuffle');
  while (rules.actor(state) !== GAME_OVER) {
    rules.reshuffle(state, random, other);
    rules.checkInvariants(other);
    expect(views(other)).toEqual(views(state));
    const move = moves[random.below(rules.legalMoves(state, moves))];
    for (const position of [state, other]) rules.step(position, move);
    if (JSON.stringify(views(other)) !== JSON.stringify(views(state))) changed++;
  }
  // Each regroup phase draws.
  expect(changed).toBeGreaterThanOrEqual(3);
});
