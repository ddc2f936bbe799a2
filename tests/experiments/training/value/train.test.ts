import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundledCards } from '../../../../datasets/unlimited/card-pool.js';
import { FormatRules } from '../../../../datasets/unlimited/deck/legality.js';
import { Random } from '../../../../engine/core/random.js';
import { variations } from '../../../../experiments/games/unlimited/variations.js';
import { loadWideField } from '../../../../experiments/training/field.js';
import { describeValueTraining } from '../../../../experiments/training/value/describe.js';
import { resumeValueTraining, trainValue } from '../../../../experiments/training/value/train.js';
import { InlineExecutor } from '../../../../workers/jobs.js';
import { inline, play, scratch } from '../../run/support.js';

const FIXTURE = fileURLToPath(new URL('./fixtures/training-v1', import.meta.url));
const modelIn = (folder) => readFileSync(join(folder, 'model.json'), 'utf8');
const small = { hidden: 32, matchGames: 0 };
const starters = { ...small, game: 'unlimited', decks: ['sor-luke', 'sor-vader'], vary: 0.9 };

function copyOfFixture() {
  const copy = scratch();
  cpSync(FIXTURE, copy, { recursive: true });
  return copy;
}

/** Several workers, whose jobs end in the opposite order to that in which they began. */
function unevenWorkers() {
  const inner = new InlineExecutor();
  let begun = 0;
  const run = async (job, signal) => {
    await new Promise((resolve) => setTimeout(resolve, 5 * (begun++ % 2 === 0)));
    return inner.run(job, signal);
  };
  return { executor: { concurrency: 3, run, close: () => inner.close() } };
}

test("a user's game is learned from nothing, with the default inputs", async () => {
  const game = 'examples/games/nim.mjs';
  const summary = await trainValue({
    ...small,
    ...inline(),
    game,
    games: 200,
    generations: 18,
    learningRate: 0.01,
    out: scratch(),
  });
  expect(describeValueTraining(summary)).toContain('trained on 3,600 games');
  expect(readdirSync(summary.folder).sort()).toEqual(['checkpoint.msgpack', 'model.json']);
  const { entrants } = await play({ game, agents: [`value:model=${summary.folder}`, 'random'], games: 200 });
  expect(entrants[0].interval[0]).toBeGreaterThan(0.75);
});

test.each([
  { ...small, game: 'kuhn-poker', games: 1100 },
  { ...starters, games: 3 },
])('a seed gives one model of $game, whatever the workers and interruptions', async (options) => {
  const whole = await trainValue({ ...options, ...inline(), generations: 3, out: scratch() });
  const halted = await trainValue({ ...options, ...unevenWorkers(), generations: 2, out: scratch() });
  const first = modelIn(halted.folder);
  await resumeValueTraining(halted.folder, { ...unevenWorkers(), generations: 3 });
  expect(modelIn(halted.folder) === modelIn(whole.folder)).toBe(true);
  expect(first === modelIn(whole.folder)).toBe(false);
});

test('training on keeps what a model knows of cards that it does not meet', async () => {
  const first = await trainValue({ ...starters, ...inline(), vary: 0, games: 8, generations: 1, out: scratch() });
  const decks = ['lof-maul', 'lof-quigon'];
  const next = await trainValue({
    ...inline(),
    game: 'unlimited',
    decks,
    matchGames: 0,
    games: 8,
    generations: 1,
    from: first.folder,
    out: scratch(),
  });
  const [before, after] = [first, next].map(({ folder }) => JSON.parse(modelIn(folder)));
  expect(next).toMatchObject({ games: 8, modelGames: 16, settings: { hidden: 32 } });
  const luke = Object.keys(before.met).find((key) => key.startsWith('SOR_005 '));
  expect([before.met[luke], after.met[luke]]).toEqual([8, 8]);
  expect(after.features.split('\n')).toEqual(
    expect.arrayContaining(before.features.split('\n').filter((name) => name.includes('@SOR_005'))),
  );
});

test('one training of Twin Suns serves tables of every size', async () => {
  const decks = ['ts26-blood-brothers', 'ts26-against-the-odds', 'ts26-master-and-apprentice'];
  const { folder } = await trainValue({
    ...small,
    ...inline(),
    game: 'twin-suns',
    decks,
    games: 3,
    generations: 1,
    out: scratch(),
  });
  expect(JSON.parse(modelIn(folder)).players).toEqual([2, 3]);
  expect(await play({ game: 'twin-suns', decks, agents: [`value:model=${folder}`], games: 3 })).toMatchObject({
    games: 3,
    failed: 0,
  });
});

test.each([
  ['unlimited', 'sor-luke', 'eternal'],
  ['twin-suns', 'ts26-blood-brothers', 'twin-suns'],
])('variations in %s keep the rules of deck building', async (game, deck, format) => {
  const { setup } = await loadWideField({ game, decks: [deck, deck] }, 1);
  const [rules, random] = [new FormatRules(format, bundledCards()), new Random('vary')];
  const cardsOf = (ids) => ids.map((id) => bundledCards().withId(id));
  const lists = Array.from({ length: 40 }, () => variations.vary(setup.decks[0], setup, random));
  const problems = lists.flatMap(({ leaders, base, cards }) =>
    rules.problems({
      leaders: cardsOf(leaders),
      bases: cardsOf([base]),
      cards: cardsOf(cards),
      sideboard: [],
      misplaced: [],
    }),
  );
  // Every card is to be met, so one may be suspended. A few bases ask for a larger deck.
  expect(problems.filter((problem) => !/suspended|not legal|at least/.test(problem))).toEqual([]);
  expect(new Set(lists.flatMap(({ cards }) => cards)).size).toBeGreaterThan(200);
});

test('a checkpoint of version 1 opens, and a damaged one is refused', async () => {
  const copy = copyOfFixture();
  expect(await resumeValueTraining(copy, inline())).toMatchObject({ game: 'kuhn-poker', games: 50 });
  const bytes = readFileSync(join(copy, 'checkpoint.msgpack'));
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(join(copy, 'checkpoint.msgpack'), bytes);
  await expect(resumeValueTraining(copy, inline())).rejects.toThrow(/checkpoint has been edited or damaged/);
});

test.each([
  [{ game: 'pig', hidden: 48 }, /multiple of 32/],
  [{ game: 'pig', vary: 0.5 }, /cannot vary decks for pig/],
  [{ game: 'pig', from: FIXTURE }, /trained for kuhn-poker, not pig/],
  [{ game: 'kuhn-poker', from: FIXTURE, hidden: 64 }, /the model to train on has 32/],
])('%j is refused', (options, message) =>
  expect(trainValue({ ...options, ...inline(), out: scratch() })).rejects.toThrow(message),
);
