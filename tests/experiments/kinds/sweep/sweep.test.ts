import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { contentPath, PACKAGE_ROOT } from '../../../../datasets/package-root.js';
import { describeSweep } from '../../../../experiments/kinds/sweep/describe.js';
import { prepareExperiment } from '../../../../experiments/kinds/sweep/prepare.js';
import {
  check,
  estimateExperiment,
  replay,
  reportExperiment,
  resumeExperiment,
  runExperiment,
} from '../../../../index.js';
import { BIDDER, inline, interruptedAfter, play, scratch } from '../../run/support.js';
import { ladder } from '../what-if/support.js';

const SWEEP = `game: pig
agents: [flat, random]
games: 4
seed: 7
sweep:
  game.goal: [10, 20]
  agent1.iterations: [2, 5]
`;

function written(content) {
  const file = scratch('experiment.yaml');
  writeFileSync(file, content);
  return file;
}

const run = (content, options = {}) => runExperiment(written(content), { out: scratch(), ...inline(), ...options });
const prepare = (file) => prepareExperiment(file, {}, inline().executor);

test('each point of a sweep is the match that it stands for', async () => {
  const { points, games } = await run(SWEEP);
  expect(games).toBe(16);
  expect(points.map(({ values }) => Object.values(values).join())).toEqual(['10,2', '10,5', '20,2', '20,5']);
  const { digest } = await play({ game: 'pig:goal=20', agents: ['flat:iterations=2', 'random'], games: 4, seed: 7 });
  expect(points[2].summary.digest).toBe(digest);
});

test('an interrupted sweep names its own folder, and resumes to the same games', async () => {
  const out = scratch();
  await expect(run(SWEEP, { out, ...interruptedAfter(7) })).rejects.toThrow(new RegExp(`resume ${out}$`));
  expect(describeSweep(await reportExperiment(out))).toContain('The sweep is incomplete');
  const digests = ({ points }) => points.map(({ summary }) => summary.digest);
  expect(digests(await resumeExperiment(out, inline()))).toEqual(digests(await run(SWEEP)));
});

test('what reads one run names one, when it is given the whole sweep', async () => {
  const { folder } = await run(SWEEP);
  await expect(replay(folder, { game: 0 })).rejects.toThrow(`Name one of its runs, such as ${join(folder, '001')}.`);
});

test('a file with no sweep is one run, and flags take the place of its fields', async () => {
  const content =
    'command: tournament\ngame: {pig: {goal: 10}}\ngames: "50"\nagents:\n  - flat: iterations=2\n  - random';
  const summary = await run(content, { games: 2 });
  expect(summary).toMatchObject({ kind: 'tournament', spec: 'pig:goal=10', games: 2 });
  expect(summary.entrants[0].agent).toBe('flat:iterations=2');
});

test("paths are taken from the file's folder", async () => {
  const file = written('game: duels:deck=mine.yaml\nagents: ./mine.mjs');
  copyFileSync(contentPath('duels', 'invented.yaml'), join(dirname(file), 'mine.yaml'));
  copyFileSync(BIDDER, join(dirname(file), 'mine.mjs'));
  const [{ manifest }] = (await prepare(file)).points;
  expect(manifest.plan.entrants[0].agent.name).toBe(join(dirname(file), 'mine.mjs'));
  expect(manifest.plan.setups[0].options.deck).toBe(join(dirname(file), 'mine.yaml'));
});

test("a tournament takes a folder of decks, from the file's folder", async () => {
  const file = written('command: tournament\ngame: unlimited\nagents: [random]\ndecks: [field]');
  const field = join(dirname(file), 'field');
  mkdirSync(field);
  for (const name of ['luke', 'vader'])
    copyFileSync(contentPath('unlimited', 'decks', `sor-${name}.txt`), join(field, `${name}.txt`));
  const [{ manifest }] = (await prepare(file)).points;
  expect(manifest.plan.setups[0].decks.map(({ name }) => name)).toEqual(['luke', 'vader']);
  expect(manifest.plan.entrants).toHaveLength(2);
});

test('a sweep makes the changes of what-if, to cards and to options', async () => {
  const file = written(`game: ${ladder().game}
agents: random
set: { primary.health: 2 }
sweep:
  set.energy: [1]
  set.scenario.tracks.rung.length: [1, 3..4]`);
  const setups = (await prepare(file)).points.map(({ manifest }) => manifest.plan.setups[0]);
  expect(setups).toMatchObject(
    [1, 3, 4].map((max) => ({
      options: { energy: 1 },
      content: { primary: { health: 2 }, scenario: { tracks: { rung: { max } }, win: [`rung == ${max}`] } },
    })),
  );
});

test('a seed that looks like a range is one seed', async () => {
  const { points } = await prepare(written('game: pig\nagents: random\nsweep: { seed: 1..3 }'));
  expect(points.map(({ manifest }) => manifest.plan.seed)).toEqual(['1..3']);
});

test('a file of solves gives each value, and resumes after an interruption', async () => {
  const content = `command: solve\ngame: ${ladder().game}\nsweep:\n  set.scenario.tracks.rung.length: 1..3`;
  const out = scratch();
  await expect(run(content, { out, ...interruptedAfter(2) })).rejects.toThrow(`resume ${out}`);
  expect((await reportExperiment(out)).complete).toBe(false);
  const { solutions } = await resumeExperiment(out, inline());
  expect(solutions.map(({ value }) => value)).toEqual([1 / 2, 1 / 4, 1 / 8].map((chance) => expect.closeTo(chance, 6)));
  expect((await check(written(content))).summary).toBe('an experiment of 3 solves');
});

test('a point that is too large is named, and the others are solved', async () => {
  const content = 'command: solve\nmaxStates: 5000\ngame: pig\nsweep: { game: [pig, kuhn-poker] }';
  const { solutions, notices } = await run(content);
  // The first player loses 1/18 of a chip, on a scale of -2 to 2.
  expect(solutions).toMatchObject([{ values: { game: 'kuhn-poker' }, value: expect.closeTo(1 / 2 - 1 / 72, 5) }]);
  expect(notices).toEqual([expect.stringMatching(/^With game=pig: .*more than 5,000 states/)]);
});

test('a dry run counts the games and writes nothing', async () => {
  const out = scratch();
  const estimate = await estimateExperiment(written(SWEEP), { out, ...inline() });
  expect(estimate).toMatchObject({ games: 16, atMost: false, points: { length: 4 } });
  expect(existsSync(out)).toBe(false);
});

test.each([
  [SWEEP.replace('[2, 5]', '[2, 0]'), /yaml:7: with game.goal=10, agent1.iterations=0: .*at least 1/],
  [SWEEP.replace('game.goal', 'game.gaol'), /yaml:6: .*Did you mean "goal"/],
  [SWEEP.replace('game.goal', 'goal'), /yaml:6: "goal" cannot be swept. Did you mean "game.goal"/],
  [SWEEP.replace('agent1', 'agent3'), /yaml:7: "agent3.iterations" cannot be swept/],
  [SWEEP.replace('[10, 20]', '[10, 10]'), /listed twice/],
  [`${SWEEP}  agents.iterations: 3`, /yaml:8: agent1.iterations is swept twice/],
  [`${SWEEP}  agent1: uct`, /put it before them/],
  [SWEEP.replace('[10, 20]', `[${[...Array(501).keys()]}]`), /1002 points/],
  [SWEEP.replace('random', 'radnom'), /yaml:2: .*Did you mean "random"/],
  [SWEEP.replace('random', 'flat:iterations=2,depth=1'), /put quotes round a spec/],
  [SWEEP.replace('games: 4', 'gmaes: 4'), /yaml:3: .*Did you mean "games"/],
  [SWEEP.replace('games: 4', 'games: 1,000'), /yaml:3: "games" is "1,000", but must be a whole number/],
  [SWEEP.replace('games: 4', 'games:'), /yaml:3: "games" is empty/],
  [SWEEP.replace('games: 4', 'elo0: 4'), /belongs to "command: sprt"/],
  [SWEEP.replace('games: 4', 'command: sprt'), /needs the field "elo0"/],
  [SWEEP.replace('games: 4', 'precision: 4'), /yaml:3: .*precision is 4/],
  [SWEEP.replace('games: 4', 'format: 2'), /yaml:3: format 2 needs a newer Kessel/],
  [`${SWEEP}  set.gaol: 5..6`, /yaml:8: .*Did you mean "goal"/],
  [`${SWEEP}  set.goal: 2..200`, /yaml:8: .*199 numbers/],
  [`${SWEEP}set: goal=5..6`, /yaml:8: .*a range goes under "sweep", as set.goal: 5..6/],
  [`${SWEEP}  Wampa.cost: 3`, /yaml:8: .*write "set.Wampa.cost"/],
  [SWEEP.replace('[10, 20]', '10..20'), /yaml:6: .*Only a key that starts with "set." takes a range/],
  ['command: solve\ngame: duels', /yaml:2: duels cannot be solved/],
  ['command: solve\ngame: pig\ntolerance: 5', /yaml:3: The tolerance is 5/],
  ['command: solve\ngame: pig\nsweep: { seed: [1] }', /yaml:3: "seed" cannot be swept/],
  ['game: kuhn-poker\nagents: uct', /yaml:2: .*hidden information/],
])('bad file %# is refused before a folder is made', async (content, message) => {
  const out = scratch();
  await expect(run(content, { out })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect(existsSync(out)).toBe(false);
});

const EXAMPLES = join(PACKAGE_ROOT, 'examples', 'experiments');

test.each(readdirSync(EXAMPLES))('the example %s is valid', async (name) => {
  expect((await prepare(join(EXAMPLES, name))).title).not.toBeNull();
});

test("check accepts the manual's example", async () => {
  const [, example] = /`{3}yaml\n(.*?)`{3}/s.exec(readFileSync(join(PACKAGE_ROOT, 'docs', 'experiments.md'), 'utf8'));
  expect((await check(written(example))).summary).toBe('an experiment of 4 runs (match)');
});

test('a sweep of format version 1 still reads, with the settings of its test', async () => {
  const { points } = await reportExperiment(fileURLToPath(new URL('./fixtures/sweep-v1', import.meta.url)));
  expect(points).toMatchObject([{ values: { 'game.goal': 10 }, summary: { kind: 'sprt', games: 2, elo1: 50 } }]);
});

test('solves of format version 1 still read', async () => {
  const { solutions } = await reportExperiment(fileURLToPath(new URL('./fixtures/solves-v1', import.meta.url)));
  expect(solutions).toMatchObject([{ values: { 'set.goal': 10 }, value: expect.closeTo(0.7094243226, 6) }]);
});
