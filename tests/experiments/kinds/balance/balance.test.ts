import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { describeBalance } from '../../../../experiments/kinds/balance/describe.js';
import { balanceReport } from '../../../../experiments/kinds/balance/report.js';
import { balance, openRun, report, resume } from '../../../../index.js';
import { inline, interruptedAfter, scratch } from '../../run/support.js';
import { LADDER, ladder } from '../what-if/support.js';

const search = (options) => balance({ out: scratch(), ...inline(), ...options });
const chosen = ({ numbers }) => numbers.map(({ value }) => value);

test('it finds the energies and the length with known chances, and changes only those in a copy of the file', async () => {
  const { game, scenario } = ladder();
  // Three rungs need three successes of a fair coin, with as many failures allowed as there is energy.
  const target = [21 / 32, '50%', '0.125'];
  const summary = await search({ game, vary: ['energy=0..3', 'scenario.tracks.rung.length=1..3'], target });
  expect(summary).toMatchObject({ exact: true, games: 0, numbers: { 3: { was: 2 } } });
  expect(chosen(summary)).toEqual([3, 2, 0, 3]);
  expect(summary.targets[2]).toMatchObject({
    before: { score: expect.closeTo(1 / 4, 6) },
    after: { score: expect.closeTo(1 / 8, 6) },
  });
  const changed = LADDER.replace('0,  medium: 0', '3,  medium: 2').replace('max: 2', 'max: 3').replace('== 2', '== 3');
  expect(summary.files.map((file) => readFileSync(file, 'utf8'))).toEqual([changed]);
  expect(readFileSync(scenario, 'utf8')).toBe(LADDER);
  expect(summary.spec).toBe(game.replace(scenario, summary.files[0]));

  const lengths = balanceReport(summary).charts[3].points.filter(({ series }) => series === 'hard');
  expect(lengths.map(({ x, y }) => [x, y])).toEqual([1, 2, 3].map((x) => [x, expect.closeTo(0.5 ** x, 6)]));
  expect(describeBalance(summary)).toMatch(/rung.length +2 +3/);
  writeFileSync(summary.files[0], 'edited');
  expect(await resume(summary.folder)).toEqual(summary);
  expect(readFileSync(summary.files[0], 'utf8')).toBe('edited');
});

test('rates are averaged across options, and a number that does nothing is left as it was', async () => {
  const { game } = ladder();
  const vary = ['scenario.combos.0.do.do.if=3..5', 'primary.health=1..2'];
  // With 2 in 3 a rung, no energy wins 12 times in 27, and one energy 20 times.
  const summary = await search({ game, vary, across: ['energy=0', 'energy=1'], target: [0.6] });
  expect(chosen(summary)).toEqual([3, 1]);
  expect(summary.targets[0].after.score).toBeCloseTo(16 / 27, 6);
  expect(summary.notices).toContain('primary.health makes no difference to the rates.');
  expect(summary.files).toHaveLength(1);
});

test('numbers that make no game are left out, and those that kill an ending are named', async () => {
  const { game } = ladder();
  const summary = await search({ game, vary: ['scenario.tracks.rung.max=0..1'], target: [0.5] });
  expect(summary.notices.join('\n')).toMatch(
    /leaves out 1 combination .*max=0.*rung can never reach 2.*cannot be won/s,
  );
});

const PLAYED = { game: 'pig', vary: ['goal=2..22/20'], target: ['100%'], agents: ['heuristic'], games: 200 };

test('played games drop the far numbers early, confirm on other deals, and resume to the same result', async () => {
  const summary = await search(PLAYED);
  // With a goal of 2 the first player wins unless they roll a 1 first, so at least 5 times in 6.
  expect(summary).toMatchObject({ exact: false, spec: 'pig:goal=2', files: [], targets: [{ after: { games: 200 } }] });
  expect(summary.targets[0].after.interval[1]).toBeGreaterThan(5 / 6);
  expect(summary.curves[0].points[1].games).toBeLessThan(200);
  expect(summary.notices).toContain('goal is at the end of its range, so a wider one may come nearer.');
  const seeds = await Promise.all(
    ['search', 'search/confirmation'].map(async (run) => (await openRun(join(summary.folder, run))).manifest.plan.seed),
  );
  expect(new Set(seeds).size).toBe(2);

  const out = scratch();
  await expect(search({ ...PLAYED, out, ...interruptedAfter(5) })).rejects.toThrow(
    `Interrupted. The work so far is kept. To go on: kessel resume ${out}`,
  );
  expect(describeBalance(await report(out))).toContain('incomplete');
  expect(await resume(out, inline())).toEqual({ ...summary, folder: out });
});

test('a game that is too large to solve is played, and says whose rates they are', async () => {
  const summary = await search({ ...PLAYED, agents: undefined, maxStates: 200, games: 16 });
  expect(summary).toMatchObject({ complete: true, exact: false, subject: 'heuristic in the first seat' });
  expect(summary.notices.join()).toContain('too large to solve');
});

test.each([
  [{ vary: ['energy=0..1000000000'] }, 'the limit is 100.'],
  [{ vary: ['energy=0..99'] }, '1,000,000 combinations'],
  [{ game: 'pig', vary: ['goal=2..100', 'maxTurns=1..9'], target: [0.5] }, 'limit of 500 different games'],
  [{ vary: ['energy=5..1'] }, 'Did you mean 1..5?'],
  [{ vary: ['energy=3'] }, 'NAME=LEAST..MOST'],
  [{ vary: ['energy=0..1', 'scenario.energy.easy=0..1'] }, 'two ranges'],
  [{ vary: ['scenario.tracks.shp.length=5..6'] }, 'Did you mean "tracks.ship.length"?'],
  [{ target: [85] }, 'Did you mean 85%?'],
  [{ target: [0.8, 0.7] }, 'one each for easy, medium, hard'],
  [{ target: ['esy=0.8'] }, 'Did you mean "easy"?'],
  [{ game: 'twin-stars:energy=2' }, 'makes every level alike'],
  [{ game: 'pig' }, 'no levels'],
  [{ ...PLAYED, game: 'duels', vary: ['maxRounds=5..6'], agents: ['uct'] }, 'hidden information'],
])('%j is refused before a folder is made', async (options, message) => {
  const out = scratch();
  const asked = { game: 'twin-stars', vary: ['energy=0..1'], target: [0.85, 0.75, 0.6], out, ...options };
  await expect(search(asked)).rejects.toMatchObject({ name: 'InputError', message: expect.stringContaining(message) });
  expect(existsSync(out)).toBe(false);
});

test('a balance of format version 1 still reads', async () => {
  const summary = await report(fileURLToPath(new URL('./fixtures/balance-v1', import.meta.url)));
  expect(summary).toMatchObject({ kind: 'balance', complete: true, exact: false, spec: 'pig:goal=2' });
});
