// python/tests compares whole episodes with the library's, through the pipe.
import { expect, test } from 'vitest';
import { GameBatch } from '../../../experiments/commands/serve/game-batch.js';
import { AUCTION, BIDDER } from '../run/support.js';

const DEFAULTS = { decks: [], size: 4, opponent: null, seat: null, hints: false, moveFeatures: false, autoReset: true };
const open = (settings) => GameBatch.open({ ...DEFAULTS, game: AUCTION, ...settings });

function read(arrays) {
  const [games, players, moveCounts, endings, scores] = arrays.map((array) => [...array]);
  return { games, players, moveCounts, endings, scores };
}

test('each row scores its own game, and goes on to its next from the other seat', async () => {
  const batch = await open({ game: `${AUCTION}:odd=cap`, opponent: `${BIDDER}:bid=1` });
  expect(read(batch.reset('seed', 0))).toMatchObject({ games: [0, 1, 2, 3], players: [0, 1, 0, 1] });
  // A loss, a win, a tie, and the deal that is cut short.
  expect(read(batch.step(Float64Array.of(0, 2, 1, 2)))).toEqual({
    games: [4, 5, 6, 7],
    players: [1, 0, 1, 0],
    moveCounts: [3, 3, 3, 3],
    endings: [1, 1, 1, 2],
    scores: [0, 1, 0, 1, 0.5, 0.5, 0.5, 0.5],
  });
});

test('no game moves unless every action is legal', async () => {
  const batch = await open({ size: 2 });
  batch.reset('seed', 0);
  expect(() => batch.step(Float64Array.of(0, 3))).toThrow('The action 3 at index 1 is not legal');
  expect(() => batch.step(Float64Array.of(0))).toThrow('2, not 1');
  expect(batch.view(0, 0)).toEqual([0, 0, 0, 0]);
});

test.each([
  [{ seat: 0 }, 'only against an opponent'],
  [{ seat: 2, opponent: 'random' }, 'no seat 2'],
  [{ game: `${AUCTION}:players=1`, opponent: 'random' }, 'one player'],
  [{ opponent: 'external:command=anything' }, 'one game at a time'],
])('%j is bad input', async (settings, message) => {
  await expect(open(settings)).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(message) });
});
