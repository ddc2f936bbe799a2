import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { createAgent, loadFeatures, loadGame, Random, searchAgent } from '../../index.js';
import { scratch } from '../experiments/run/support.js';

const random = () => new Random('a');
/** Only taking one counter wins. */
const nim = () => loadGame('examples/games/nim.mjs:counters=5');

test('a built-in agent gives its move and its values', async () => {
  const game = await nim();
  const { move, weighed, simulations } = (await createAgent('uct:iterations=500', game)).ask(game.start(1), random());
  expect([move, weighed[0].move, simulations]).toEqual([1, 1, 500]);
  expect(weighed.map(({ value }) => value > 0.5)).toEqual([true, false, false]);
});

test('only the oracle answers by the hidden cards', async () => {
  const game = await loadGame('duels:variant=quick');
  const state = game.start(1);
  for (const [name, isAlike] of [
    ['ismcts', true],
    ['oracle', false],
  ]) {
    const agent = await createAgent(`${name}:iterations=30`, game);
    const [real, twin] = [state, state.sample('b')].map((one) => JSON.stringify(agent.ask(one, random())));
    expect(real === twin).toBe(isAlike);
  }
});

test('a question that cannot be answered says why', async () => {
  const game = await nim();
  const agent = await createAgent('random', game);
  const other = (await loadGame('pig')).start(1);
  expect(() => agent.ask(other, random())).toThrow('a state of the game for which the agent was made');
  expect(() => agent.ask(game.start(1))).toThrow('needs a random stream');
  expect(() => agent.ask(game.start(1).apply(3).apply(2), random())).toThrow('The game is over');
  await expect(createAgent('random', 'pig')).rejects.toThrow('A game is needed');
});

test('a search takes a leaf of its caller', async () => {
  const game = await loadGame('connect-four');
  const leaf = { evaluate: (_state, _random, values) => values.set([0.25, 0.75]) };
  const agent = await createAgent({ create: (context) => searchAgent(context, { leaf }) }, game);
  expect(agent.ask(game.start(1), random()).weighed.map(({ value }) => value)).toEqual(Array(7).fill(0.25));
});

test("a game's inputs change with the position", async () => {
  const game = await loadGame('connect-four');
  const features = await loadFeatures(game);
  const [before, after] = [game.start(1), game.start(1).apply(3)].map((state) => {
    const inputs = new Float32Array(features.layout.positionSize);
    features.position(state.toStruct(), state.player, inputs);
    return inputs;
  });
  expect(after).not.toEqual(before);
});

// .ci/install runs it as a module, from an installed package.
test('the UCT in the docs is short, and finds the winning move', async () => {
  const page = readFileSync(join(PACKAGE_ROOT, 'docs', 'library.md'), 'utf8');
  const [, code] = /`my-uct\.ts`:\s+```ts\n(.*?)```/s.exec(page);
  expect(code.split('\n').length).toBeLessThan(60);
  const file = scratch('my-uct.ts');
  writeFileSync(file, code.replace("'kessel'", JSON.stringify(join(PACKAGE_ROOT, 'index.ts'))));
  const { default: uct } = await import(file);
  const choice = async (game, state) => state.moveText((await createAgent(uct, game)).ask(state, random()).move);
  const heap = await loadGame('examples/games/nim.mjs:counters=6');
  expect(await choice(heap, heap.start(1))).toBe('take 2');
  // So near the goal, rolling on mostly wins, and holding hands that chance to the opponent.
  const pig = await loadGame('pig:goal=7');
  const rolled = ['a', 'b', 'c'].map((seed) => pig.start(seed).apply('roll')).find(({ player }) => player === 0);
  expect(await choice(pig, rolled)).toBe('roll');
});
