// A user's agents and games, as objects, as TypeScript, and as the copies that a run keeps.
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readManifest, writeManifest } from '../../../datasets/runs/manifest.js';
import { createAgent, loadGame, match, replay, report, resume, tournament } from '../../../index.js';
import { AUCTION, inline, play, scratch } from './support.js';

const bidder = (bid, more = {}) => ({ choose: () => bid, ...more });
const scores = ({ entrants }) => entrants.map(({ agent, score }) => [agent, score]);

test('a match plays agent objects in this thread, and leaves them open', async () => {
  class Counter {
    #calls = 0;
    name = 'counter';
    choose() {
      this.#calls++;
      return 2;
    }
    close() {
      this.#calls = -1;
    }
    get calls() {
      return this.#calls;
    }
  }
  const counter = new Counter();
  const summary = await match({ game: AUCTION, agents: [counter, bidder(0)], games: 4, out: scratch() });
  expect(scores(summary)).toEqual([
    ['counter', 1],
    ['agent 2', 0],
  ]);
  expect(counter.calls).toBe(4);
  expect((await replay(summary.folder, { game: 0 })).moves.map(({ move }) => move)).toEqual(['bid 2', 'bid 0']);
  await expect(resume(summary.folder, { games: 8 })).rejects.toThrow('an agent was an object');
});

test('a tournament takes definitions, and one that moves illegally forfeits', async () => {
  const high = {
    name: 'high',
    options: { bid: { type: 'integer', default: 2 } },
    create: ({ options }) => bidder(options.bid),
  };
  const summary = await tournament({ game: AUCTION, agents: [high, bidder(1), bidder(9)], games: 2, out: scratch() });
  expect(scores(summary)).toEqual([
    ['high', 1],
    ['agent 2', 0.5],
    ['agent 3', 0],
  ]);
  expect(summary.entrants[2].forfeits).toBe(4);
});

test("an agent from createAgent plays as its spec, on each table's own rules", async () => {
  const agent = await createAgent('uct:iterations=20', await loadGame('connect-four'));
  const [made, named] = [
    await play({ agents: [agent], games: 2 }),
    await play({ agents: ['uct:iterations=20'], games: 2 }),
  ];
  expect([made.digest, scores(made)]).toEqual([named.digest, scores(named)]);
});

test.each([
  [{ agents: ['random', null] }, 'Agent 2 must be a spec, or an object'],
  [{ agents: [{ name: 'odd', create: () => ({}) }] }, 'odd: create() must return an object'],
  [{ agents: [bidder(1)], queue: 'unused' }, 'cannot play on a queue'],
])('%o is refused', async (options, message) => {
  await expect(play(options)).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(message) });
});

test('a game and an agent may be TypeScript, in a folder of any name', async () => {
  const folder = dirname(scratch());
  const [game, agent] = ['game #1 %20.ts', 'agent.mts'].map((name) => join(folder, name));
  writeFileSync(game, `type Bid = number;\n${readFileSync(AUCTION, 'utf8')}`);
  writeFileSync(join(folder, 'bids.ts'), 'export enum Bid { High = 2 }');
  writeFileSync(
    agent,
    "import { Bid } from './bids.js'; export default { create: () => ({ choose: (): Bid => Bid.High }) };",
  );
  expect((await play({ game, agents: [agent, bidder(0)], games: 2 })).entrants[0].score).toBe(1);
});

/** A run whose modules say when they are loaded, moved to where its originals are gone. */
async function movedRun() {
  const [game, agent] = [scratch('game.mjs'), scratch('agent.mjs')];
  writeFileSync(game, `globalThis.loaded.push(import.meta.url);\n${readFileSync(AUCTION, 'utf8')}`);
  writeFileSync(agent, 'export default { create: () => ({ choose: () => 2 }) };');
  globalThis.loaded = [];
  const { folder } = await play({ game, agents: [agent, 'random'], games: 4, keepMoves: 2 });
  const [before, moved] = [await replay(folder, { game: 0 }), scratch('moved')];
  renameSync(folder, moved);
  for (const file of [game, agent]) rmSync(file);
  globalThis.loaded = [];
  return { before, moved, game };
}

test('without trust, a moved run is read but its copies are not run', async () => {
  const { before, moved } = await movedRun();
  expect((await report(moved)).games).toBe(4);
  expect((await resume(moved)).games).toBe(4);
  const { moves, caveat } = await replay(moved, { game: 0 });
  expect(moves).toEqual(before.moves);
  expect(caveat).toMatch(/only the logged moves.*add --trust/);
  await expect(replay(moved, { game: 3 })).rejects.toThrow('add --trust');
  await expect(resume(moved, { games: 8 })).rejects.toThrow('add --trust');

  // Nor does it help if the manifest names a file of the folder as the original.
  const manifest = readManifest(moved);
  manifest.plan.setups[0].game = join(moved, 'game.mjs');
  const copy = readdirSync(join(moved, 'modules')).find((name) => name.endsWith('game.mjs'));
  copyFileSync(join(moved, 'modules', copy), join(moved, 'game.mjs'));
  writeManifest(moved, manifest);
  expect((await replay(moved, { game: 0 })).caveat).toContain('add --trust');
  expect(globalThis.loaded).toEqual([]);
});

test('with trust, it replays and resumes from its copies', async () => {
  const { before, moved, game } = await movedRun();
  expect(await replay(moved, { game: 0, trust: true })).toEqual(before);
  expect(globalThis.loaded).toEqual([expect.stringContaining('/moved/modules/')]);
  const resumed = await resume(moved, { games: 8, trust: true, ...inline() });
  const whole = await play({ game: AUCTION, agents: [bidder(2), 'random'], games: 8 });
  expect([resumed.digest, resumed.game]).toEqual([whole.digest, game]);

  for (const name of readdirSync(join(moved, 'modules'))) writeFileSync(join(moved, 'modules', name), '// Edited.');
  expect((await replay(moved, { game: 0, trust: true })).caveat).toContain('no copy');
});
