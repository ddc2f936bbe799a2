import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../../../datasets/package-root.js';
import { solve } from '../../../../experiments/commands/solve.js';
import { describeStudy } from '../../../../experiments/games/twin-stars/describe.js';
import { designStudy } from '../../../../experiments/games/twin-stars/design.js';
import { readExact } from '../../../../experiments/games/twin-stars/exact.js';
import { studyTwinStars, type TwinStarsStudy } from '../../../../experiments/games/twin-stars/study.js';
import { match } from '../../../../experiments/kinds/match/match.js';
import { report } from '../../../../experiments/run/report.js';
import { resume } from '../../../../experiments/run/resume.js';
import { InlineExecutor } from '../../../../workers/jobs.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-twin-stars-study-'));
const executor = new InlineExecutor();
const scenario = join(PACKAGE_ROOT, 'examples', 'twin-stars', 'slip-the-net.yaml');
const narrowed = { scenarios: [scenario], characters: ['nim-quillon', 'echo-lark'], executor };
const out = join(folder, 'study');
let study: TwinStarsStudy;

beforeAll(async () => {
  study = await studyTwinStars({
    ...narrowed,
    pairs: 1,
    agents: ['random', 'heuristic', 'uct'],
    games: 8,
    targets: [0, 1],
    out,
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the curve rises with energy, and the targets find its ends', () => {
  const [{ curve, targets }] = study.scenarios;
  expect(curve.map(({ energy }) => energy)).toEqual([0, 1, 2, 3, 4]);
  for (const { energy, exact, oneMore } of curve.slice(0, -1)) {
    expect(oneMore).toBeGreaterThan(0);
    expect(exact + oneMore).toBeCloseTo(curve[energy + 1].exact, 12);
  }
  expect(targets.map(({ energy }) => energy)).toEqual([0, 4]);
  expect(describeStudy(study)).toMatch(/2 medium[\s\S]*share of losses: caught[\s\S]*Invented/);
});

test('what an agent gives away is the exact chance less its win rate', () => {
  const [{ curve, habits }] = study.scenarios;
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  for (const [entrant, { givenAway, games }] of study.agents.entries()) {
    const shortfall = mean(curve.map(({ exact, simulated }) => exact - simulated[entrant].score));
    // Three standard errors of a win rate, at their largest.
    expect(Math.abs(givenAway - shortfall)).toBeLessThan(1.5 / Math.sqrt(games));
    const lost = habits[entrant].losses.reduce((sum, loss) => sum + loss.games, 0);
    expect(1 - lost / games).toBeCloseTo(study.entrants[entrant].score, 6);
  }
  const [random, heuristic, search] = study.agents.map(({ givenAway }) => givenAway);
  expect(heuristic).toBeLessThan(random / 4);
  expect(search).toBeLessThan(heuristic);
});

test('optimal wins as often as the solver says', async () => {
  const game = `twin-stars:scenario=${scenario},primary=nim-quillon,secondary=echo-lark`;
  const { value } = await solve({ game });
  const { entrants } = await match({
    game,
    agents: ['optimal'],
    games: 10_000,
    keepMoves: 0,
    executor,
    out: join(folder, 'optimal'),
  });
  expect(Math.abs(entrants[0].score - value)).toBeLessThan(3 * Math.sqrt((value * (1 - value)) / 10_000));
});

test('the folder alone gives the report, and resume redoes a torn solve', async () => {
  expect(await report(out)).toEqual(study);
  const path = join(out, 'exact', '0.json');
  writeFileSync(path, readFileSync(path).subarray(0, 50));
  expect(describeStudy(await report(out))).toMatch(/kessel resume/);
  expect(await resume(out, { executor })).toEqual(study);
});

test('a stored solve of format 1 opens', () => {
  expect(readExact({ folder: join(import.meta.dirname, 'fixtures'), manifest: {} }, 0)).toMatchObject({
    states: 9,
    games: [0, 1],
    givenAway: [0, 0.25],
  });
});

test('past the limit on states, a line-up is only simulated', async () => {
  const limited = await studyTwinStars({
    ...narrowed,
    agents: ['random'],
    games: 1,
    maxStates: 10,
    out: join(folder, 'limited'),
  });
  expect(limited.lineUps.map(({ primary, states }) => [primary, states])).toEqual([
    ['Nim Quillon', null],
    ['Echo Lark', null],
  ]);
  expect(describeStudy(limited)).toMatch(/2 line-ups are past the limit/);
});

test('a sample of pairs uses every character equally', async () => {
  const { settings } = await designStudy({ scenarios: [scenario], pairs: 6 });
  expect(new Set(settings.lineUps.flatMap(({ primary, secondary }) => [primary, secondary])).size).toBe(12);
});

test.each([
  [{ targets: [75] }, 'Did you mean 0.75?'],
  [{ rules: 'splitDamag=true' }, 'Did you mean "splitDamage"?'],
  [{ agents: ['optimal'] }, 'Leave it out'],
  [{ characters: ['tock-9', 'Tock-9'] }, 'Two cards are named'],
])('%j is refused', async (options, message) => {
  await expect(designStudy(options)).rejects.toThrow(message);
});
