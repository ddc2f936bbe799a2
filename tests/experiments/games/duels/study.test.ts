import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { loadSetup } from '../../../../datasets/setup.js';
import { Random } from '../../../../engine/core/random.js';
import { describeStudy } from '../../../../experiments/games/duels/describe.js';
import { designStudy } from '../../../../experiments/games/duels/design.js';
import { findingsOf } from '../../../../experiments/games/duels/findings.js';
import { LAYOUTS, withLayout } from '../../../../experiments/games/duels/layouts.js';
import { influenceOf, lengthsOf, measure } from '../../../../experiments/games/duels/measures.js';
import { studyDuels } from '../../../../experiments/games/duels/study.js';
import { report } from '../../../../experiments/run/report.js';

const folder = mkdtempSync(join(tmpdir(), 'kessel-study-'));
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

const kind = (aLeading, bLeading, deals, more = {}) => ({
  aLeading,
  bLeading,
  deals,
  unfinished: 0,
  shortBattles: 0,
  ...more,
});

describe('the deal against skill', () => {
  it.each([
    ['the same cards always win', [kind(1, 1, 50), kind(0, 0, 50)], 1, 0],
    ['the same agent always wins', [kind(1, 0, 100)], 0, 1],
    ['games are coin flips', [kind(1, 1, 25), kind(1, 0, 25), kind(0, 1, 25), kind(0, 0, 25)], 0, 0],
    ['one agent wins 3 in 4 whatever the deal', [kind(1, 0, 9), kind(1, 1, 3), kind(0, 0, 3), kind(0, 1, 1)], 0, 0.25],
  ])('is known when %s', (_name, kinds, deal, skill) => {
    const influence = influenceOf(kinds);
    expect([influence.deal.share, influence.skill.share]).toEqual([deal, skill]);
    for (const { interval } of Object.values(influence)) expect(interval[1]).toBeGreaterThan(interval[0]);
  });

  it('has intervals that cover the truth', () => {
    // The first seat's expected result is 0.5 either way by the deal, plus or minus an edge of 0.4.
    const random = new Random('coverage');
    const covered = { deal: 0, skill: 0 };
    for (let trial = 0; trial < 200; trial++) {
      const kinds = Array.from({ length: 100 }, () => {
        const effect = random.below(2) - 0.5;
        return kind(...[0.4, -0.4].map((edge) => Number(random.float() < (1 + effect + edge) / 2)), 1);
      });
      for (const [name, truth] of Object.entries({ deal: 0.25, skill: 0.16 })) {
        const [least, most] = influenceOf(kinds)[name].interval;
        if (least <= truth && truth <= most) covered[name]++;
      }
    }
    expect(Math.min(covered.deal, covered.skill)).toBeGreaterThanOrEqual(182);
  });
});

it('tells agent, lead and colour apart', () => {
  const kinds = [kind(1, 1, 6, { blueSeat: 1, unfinished: 0 }), kind(0.5, 0, 4, { blueSeat: 0, unfinished: 1 })];
  const { score, lead, blue, unfinished } = measure(kinds, [], true);
  expect([score, lead, blue, unfinished].map((rate) => rate.score)).toEqual([12 / 20, 14 / 20, 2 / 20, 4 / 20]);
});

it('gives the quantiles of game length', () => {
  const counts = [
    [3, 1],
    [5, 4],
    [8, 4],
    [45, 1],
  ].map(([rounds, games]) => ({ rounds, games, battles: 5 }));
  expect(lengthsOf(counts)).toEqual({
    percentile10: 3,
    median: 5,
    percentile90: 8,
    longest: 45,
    mean: 10,
    battlesPerGame: 2,
  });
});

it.each([
  [[1, 1], 'holds'],
  [[1, 0.5], 'partly'],
  [[1, 0], 'reverses'],
  [[0.5, 0.5], 'unclear'],
])('judges scores of %o over two layouts as "%s"', (scores, verdict) => {
  const results = scores.map((score, layout) => ({
    ...measure([kind(score, 1 - score, 50)], [], false),
    ...{ layout: String(layout), variant: 'full', a: 'x', b: 'y' },
  }));
  expect(findingsOf(results)[0]).toMatchObject({ topic: 'agent', verdict });
});

it('changes only the symbols in a layout', async () => {
  const deck = (await loadSetup('duels')).setup.content;
  const bare = ({ cards }) => cards.map((card) => ({ ...card, symbols: [] }));
  for (const name of Object.keys(LAYOUTS)) expect(bare(withLayout(deck, name, '1'))).toEqual(bare(deck));
  expect(withLayout(deck, 'dense', '1').cards.map(({ symbols }) => new Set(symbols).size)).toEqual(Array(54).fill(2));
  const blue = withLayout(deck, 'sided', '1').cards.filter(({ colour }) => colour === 'blue');
  expect(new Set(blue.flatMap(({ symbols }) => symbols))).toEqual(new Set(['Jedi', 'Rebels']));
});

it.each([
  [{ layouts: ['dens'] }, /Did you mean "dense"/],
  [{ rules: 'variant=quick' }, /varies "variant" itself/],
  [{ agents: ['random', 'random'] }, /given twice/],
])('refuses %o', async (options, message) => {
  await expect(designStudy(options)).rejects.toThrow(message);
});

it('has agents that search play the full game too, unless told not to', async () => {
  const variants = async (options) => {
    const { settings } = await designStudy({ agents: ['standard'], layouts: [], ...options });
    return settings.pairings.map(({ variant }) => variant);
  };
  expect([await variants({}), await variants({ searchFull: false })]).toEqual([['quick', 'full'], ['quick']]);
});

it('finds that blue always wins with a deck in which every blue card beats every red one', async () => {
  const deck = fixture('lopsided.csv');
  const out = join(folder, 'run');
  const options = { deck, agents: ['heuristic', 'random'], layouts: ['sparse'], rules: 'maxRounds=20,reshuffle=empty' };
  const study = await studyDuels({ ...options, games: 4, workers: 1, out });
  const quick = study.results.filter(({ variant, layout }) => variant === 'quick' && layout === 'given');
  expect(quick).toHaveLength(3);
  for (const result of quick) {
    expect(result).toMatchObject({
      score: { games: 40, score: 0.5 },
      blue: { score: 1 },
      lengths: { median: 6, longest: 6, battlesPerGame: 0 },
      influence: { deal: { share: 1 }, skill: { share: 0 } },
    });
  }
  expect(describeStudy(study)).toMatch(/random v itself +Better colour +blue, in all 2 layouts/);
  expect(await report(out)).toEqual(study);
});

it('reads a stored study of that deck, in format 1', async () => {
  const { results } = await report(fixture('study-format-1'));
  expect(results[0]).toMatchObject({ variant: 'quick', a: 'random', blue: { games: 20, score: 1 } });
});
