import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveAgent } from '../../../agents/registry.js';
import { plannedBlock, seatedSetup } from '../../../datasets/runs/plan.js';
import { StoredRun } from '../../../datasets/runs/stored-run.js';
import { loadSetup } from '../../../datasets/setup.js';
import { designMatch, matchKind } from '../../../experiments/kinds/match/match.js';
import { startRun } from '../../../experiments/run/start.js';
import { DealTally } from '../../../experiments/run/tally.js';
import { loadGame, openRun, replay, resume } from '../../../index.js';
import { AUCTION, BIDDER, inline, interruptedAfter, play, scratch } from './support.js';

async function roundRobin() {
  const agents = await Promise.all([0, 1, 2].map((bid) => resolveAgent(`${BIDDER}:bid=${bid}`)));
  const tables = [{ entrants: [0, 1] }, { entrants: [0, 2] }, { entrants: [1, 2] }];
  const entrants = agents.map((agent) => ({ agent, deck: null }));
  return { kind: 'match', setups: [await loadSetup(AUCTION)], entrants, tables };
}

test('each table plays the games asked for', async () => {
  const summary = await startRun(await roundRobin(), { games: 6, out: scratch(), ...inline() });
  expect(summary.entrants.map(({ games, score }) => [games, score])).toEqual([
    [12, 0],
    [12, 0.5],
    [12, 1],
  ]);
  const blocks = [...new StoredRun(summary.folder).blocks()];
  expect(blocks.map(({ table }) => table)).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
  expect(new Set(blocks.map(({ deal }) => deal)).size).toBe(9);
});

test('tables can share deals, which are then never split between chunks', async () => {
  const out = scratch();
  const design = { ...(await roundRobin()), sharedDeals: true };
  // Two jobs check the plan, and the next two play a block each: the first shard ends in the middle of a deal.
  await expect(startRun(design, { games: 6, out, ...interruptedAfter(4) })).rejects.toThrow('Interrupted');
  await resume(out, inline());
  const run = new StoredRun(out);
  expect(run.gameShardCount).toBeGreaterThan(1);
  const chunks = [...run.gameChunks(['game'])].map(({ deal }) => [...deal]);
  expect(chunks.flat().join('')).toBe('000000111111222222');
  expect(chunks.every((deals) => deals.length % 6 === 0)).toBe(true);
});

test('games begin from the start positions in turn, with dice that vary', async () => {
  const four = await loadGame('connect-four');
  const columns = four.start('').legalMoves();
  const after = (moves) => [
    ...moves.reduce((state, column) => state.apply(columns[column]), four.start('')).toStruct(),
  ];
  // The first player, and then the second, has three in a column and is to move.
  const starts = [
    { name: 'first wins', state: after([0, 1, 0, 1, 0, 2]) },
    { name: 'second wins', state: after([0, 1, 2, 1, 0, 1, 6]) },
  ];
  const design = await designMatch({ game: 'connect-four', agents: ['heuristic'] });
  const { folder } = await startRun({ ...design, starts }, { games: 4, out: scratch(), ...inline() });
  const { games } = await openRun(folder);
  expect(games.objects().map((row) => [row.start, row.decisions, row.p1_score])).toEqual([
    [0, 1, 1],
    [0, 1, 1],
    [1, 1, 0],
    [1, 1, 0],
  ]);
  expect((await replay(folder, { game: 3 })).divergence).toBeNull();

  const opening = { name: 'opening', state: [...(await loadGame('pig')).start('').toStruct()] };
  const pig = await designMatch({ game: 'pig', agents: ['heuristic'] });
  const rolled = await startRun({ ...pig, starts: [opening] }, { games: 20, out: scratch(), ...inline() });
  expect(new Set((await openRun(rolled.folder)).games.array('decisions')).size).toBeGreaterThan(3);
});

test('every start meets every order round the table', () => {
  const plan = { tables: [{ entrants: [0, 1, 2, 3] }], starts: [{}, {}, {}, {}] };
  const pairs = Array.from({ length: 24 }, (_, block) => plannedBlock(plan, block));
  expect(new Set(pairs.map(({ start, order }) => `${start}/${order}`)).size).toBe(24);
});

test('a deck follows its entrant into any seat', () => {
  const plan = { setups: [{ decks: ['a', 'b', 'c'] }], entrants: [{ deck: 2 }, { deck: 0 }] };
  expect(seatedSetup(plan, 0, [1, 0]).decks).toEqual(['a', 'c']);
});

test('a stopping rule reads whole blocks in order, and stops at the same one after an interruption', async () => {
  const seen = [];
  const stoppingRule = () => {
    let blocks = 0;
    return ({ block, games }) => {
      seen.push(block === blocks && games.length === 2);
      return ++blocks === 25;
    };
  };
  const original = matchKind.stoppingRule;
  matchKind.stoppingRule = vi.fn(stoppingRule);
  onTestFinished(() => {
    matchKind.stoppingRule = original;
  });
  const whole = await play({ games: 1000 });
  expect(whole).toMatchObject({ games: 50, complete: true });
  expect((await openRun(whole.folder)).decisions.numRows()).toBe(whole.decisions);
  const out = scratch();
  await expect(play({ games: 1000, out, ...interruptedAfter(3) })).rejects.toThrow('Interrupted');
  expect((await resume(out, inline())).digest).toBe(whole.digest);
  expect((await resume(out, { games: 2000, ...inline() })).digest).toBe(whole.digest);
  expect(seen).not.toContain(false);
});

test('a tally sums by deal, and leaves out what is not scored', () => {
  const tally = new DealTally(2);
  tally.add(Int32Array.of(0, 0, 1, 1), [{ groups: [0, 0, 0, 1], values: [1, 1, 0.5, Number.NaN] }]);
  tally.add(Int32Array.of(2), [{ groups: 0, values: [0] }]);
  expect(tally.sums[0]).toEqual({
    blocks: 3,
    games: 4,
    total: 2.5,
    totalSquares: 4.25,
    sizeSquares: 6,
    crossProducts: 4.5,
  });
  expect(tally.rate(1)).toEqual({ games: 0, score: null, interval: [0, 1] });
});
