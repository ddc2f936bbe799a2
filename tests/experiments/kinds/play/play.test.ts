import { existsSync } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { loadGame } from '../../../../datasets/setup.js';
import { play } from '../../../../experiments/kinds/play/play.js';
import { openRun } from '../../../../experiments/run/open.js';
import { replay } from '../../../../experiments/run/replay.js';
import { resume } from '../../../../experiments/run/resume.js';
import { SUNS_DECKS } from '../../report/support.js';
import { scratch } from '../../run/support.js';

const FIRST_MOVES = Array(1000).fill('1');
const DUELS = { game: 'duels:variant=quick', agents: ['ismcts:iterations=10'], hints: 'ismcts:iterations=10' };

async function typed(lines: string[], options) {
  const output = new PassThrough();
  let screen = '';
  output.on('data', (chunk) => {
    screen += chunk;
  });
  const input = Readable.from([lines.map((line) => `${line}\r\n`).join('')]);
  const summary = await play({ agents: ['heuristic'], seed: 's', out: scratch(), input, output, ...options });
  return { summary, screen };
}

test.each([
  { game: 'duels:variant=quick', seat: 2 },
  { game: 'twin-stars' },
  { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] },
  { game: 'twin-suns', decks: SUNS_DECKS, seat: 3 },
  { game: 'kuhn-poker' },
])('a whole game of $game is played, and logged as a run', async (options) => {
  const { summary } = await typed(FIRST_MOVES, options);
  expect(summary).toMatchObject({ kind: 'play', games: 1, complete: true, failed: 0, forfeited: 0, unfinished: 0 });
  expect(summary.entrants[(options.seat ?? 1) - 1].agent).toBe('human');
  const { divergence, moves } = await replay(summary.folder, { game: 0 });
  expect([divergence, moves.length]).toEqual([null, summary.decisions]);
  expect((await openRun(summary.folder)).decisions.numRows()).toBe(summary.decisions);
  expect(await resume(summary.folder)).toEqual(summary);
});

test.each([1, 2])('seat %i of Duels makes its first play in round 1', async (seat) => {
  const { screen } = await typed(['quit'], { ...DUELS, seat });
  expect(screen.match(/^Round \d+/m)[0]).toBe('Round 1');
});

test('hints, mistakes and moves taken back leave the game as it would have been', async () => {
  const plain = await typed(FIRST_MOVES, DUELS);
  const fussy = await typed(['undo', 'hint', '99', 'nonsense', '', '2', '2', 'UNDO', 'undo', ...FIRST_MOVES], DUELS);
  const movesOf = async ({ summary }) => (await replay(summary.folder, { game: 0 })).moves;
  expect(await movesOf(fussy)).toEqual(await movesOf(plain));
  expect(fussy.screen).toMatch(/no move to take back.*Win chance.*not a move here.*taken back/s);
  expect(fussy.summary.notices).toContain('The player took 1 hint, and took back 2 moves.');
});

test("the opponent's cards stay out of sight", async () => {
  const { screen } = await typed([], DUELS);
  const start = (await loadGame(DUELS.game)).start('s/0');
  const [own, theirs] = [0, 1].map((player) => start.view(player).hand.map(({ name }) => name));
  for (const name of own) expect(screen).toContain(name);
  for (const name of theirs) expect(screen).not.toContain(name);
  const unlimited = await typed(FIRST_MOVES.slice(0, 8), { game: 'unlimited', decks: ['sor-luke', 'sor-vader'] });
  expect(unlimited.screen).toContain('p2: a secret move');
  expect(unlimited.screen).toMatch(/\(you\): mulligan \(asked to decide whether to take a mulligan\)/);
  expect(unlimited.screen).not.toMatch(/p2: resource|p2 (draws|resources) (?!a card)/);
});

test('a move that is a number means that number', async () => {
  const { summary } = await typed(['7', 'quit'], { game: 'connect-four' });
  expect((await replay(summary.folder, { game: 0 })).moves[0].move).toBe('7');
});

test('leaving forfeits the game, and keeps its moves', async () => {
  const { summary } = await typed(['1', '1'], DUELS);
  expect(summary).toMatchObject({ forfeited: 1, entrants: [{ score: 0, forfeits: 1 }, { score: 1 }] });
  expect((await replay(summary.folder, { game: 0 })).moves.filter(({ seat }) => seat === 1)).toHaveLength(2);
});

test('bad input is refused before the game begins', async () => {
  const out = scratch();
  await expect(typed([], { ...DUELS, out, seat: 3 })).rejects.toThrow(/seat is 3, but must be .* from 1 to 2/);
  await expect(typed([], { ...DUELS, out, hints: 'random' })).rejects.toThrow(/does not weigh moves/);
  await expect(typed([], { ...DUELS, out, agents: ['random', 'random'] })).rejects.toThrow(/1 other seat, but 2/);
  expect(existsSync(out)).toBe(false);
});
