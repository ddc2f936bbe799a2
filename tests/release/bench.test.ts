import { expect, test } from 'vitest';
import { describeBench } from '../../experiments/commands/bench/describe.js';
import { loadWorkloads } from '../../experiments/commands/bench/workloads.js';
import { bench } from '../../index.js';
import { AUCTION } from '../experiments/run/support.js';

test('every figure is shown, with its ratios to the yardstick and to the saved one', () => {
  const game = { game: 'pig', decks: [], search: 'uct', stateBytes: 40, cloneNs: 20 };
  const speeds = { gamesPerSecond: 5000, decisionsPerSecond: 3e6, simulationsPerSecond: 7e5, garbageShare: 0.025 };
  const rates = { fastGames: 80, standardGames: 10, selfPlayGames: 50 };
  const text = describeBench({
    cpu: 'A processor',
    node: 'v20',
    yardstick: { d: 1e7, c: 2e6 },
    games: [{ ...game, ...speeds, before: { ...game, ...speeds, gamesPerSecond: 4000, garbageShare: undefined } }],
    goodPlay: [{ ...game, moveUs: 2, branchUs: 2.5, sampleUs: 3, leafUs: 4, ...rates, before: { fastGames: 40 } }],
    workers: { oneWorker: 1000, twoWorkers: 1800, twoProcesses: 2000 },
    startUp: { helpSeconds: 0.1, matchSeconds: 1.2, before: { helpSeconds: 0.2, matchSeconds: 1.2 } },
  });
  expect(text).toMatch(/5,000 \(1\.25x\) .* 2\.5%\n/);
  expect(text).toMatch(/pig +D\/2,000 +0\.30 D +0\.35 C/);
  expect(text).toMatch(/from a copy, µs +2\.50\n/);
  expect(text).toMatch(/fast, games\/s +80\.0, D\/125,000 \(2\.00x\)\n/);
  expect(text).toMatch(/over one +1\.80\n.*over two processes +0\.90\n/);
  expect(text).toMatch(/--help +0\.10 s \(0\.50x\)/);
});

test('games and decisions are counted over the same runs', async () => {
  // Each of its two players bids once.
  const { games, workers, startUp } = await bench({ games: [AUCTION], seconds: 0.001 });
  expect(games[0].decisionsPerSecond / games[0].gamesPerSecond).toBeCloseTo(2, 9);
  expect(games[0].garbageShare).toBeGreaterThanOrEqual(0);
  expect(games[0].garbageShare).toBeLessThan(1);
  expect([workers, startUp]).toEqual([undefined, undefined]);
});

test('three decks play all three pairings', async () => {
  const [{ randomPlay, searchedPlay }] = await loadWorkloads(['unlimited'], ['sor-luke', 'sor-vader', 'ibh-leia']);
  expect([randomPlay.tables.length, searchedPlay.tables.length]).toEqual([3, 1]);
});

test.each([
  [{ parts: ['startup'] }, 'Did you mean "start-up"?'],
  [{ games: ['pig'], parts: ['good-play'] }, 'needs a game that has a bundled value model'],
  [{ seconds: 0 }, 'must be above 0'],
  [{ yardstick: { d: -1 } }, 'The yardstick d is -1'],
])('%j is refused', (options, message) => expect(bench(options)).rejects.toThrow(message));
