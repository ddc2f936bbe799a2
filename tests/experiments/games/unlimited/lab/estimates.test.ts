import { expect, test } from 'vitest';
import { Random } from '../../../../../engine/core/random.js';
import { cardEffects } from '../../../../../experiments/games/unlimited/lab/card-effects.js';
import { gamesATable } from '../../../../../experiments/games/unlimited/lab/field.js';
import { bestOfThreeChance } from '../../../../../experiments/games/unlimited/lab/gauntlet.js';
import { tiersOf } from '../../../../../experiments/games/unlimited/lab/matrix.js';
import { agreementWith, readRealResults } from '../../../../../experiments/games/unlimited/lab/real-results.js';
import {
  holmValuesOf,
  pValueOf,
  qValuesOf,
  rankCorrelation,
} from '../../../../../experiments/statistics/discoveries.js';
import { fileOf } from '../../../../datasets/unlimited/support.js';

test('p-values, q-values and rank correlation give known answers', () => {
  expect([0, 1.959964, -2.575829].map((z) => Number(pValueOf(z).toFixed(5)))).toEqual([1, 0.05, 0.01]);
  expect(qValuesOf([0.03, 0.005, 0.5, 0.04]).map((q) => Number(q.toFixed(4)))).toEqual([0.0533, 0.02, 0.5, 0.0533]);
  // In order of size they are multiplied by 4, 3, 2 and 1, and none may be less than an earlier one.
  expect(holmValuesOf([0.03, 0.005, 0.5, 0.04]).map((p) => Number(p.toFixed(4)))).toEqual([0.09, 0.02, 0.5, 0.09]);
  // One exchange of neighbours among four: 1 − 6 × 2 / (4 × 15).
  expect(rankCorrelation([1, 2, 3, 4], [10, 30, 20, 400])).toBeCloseTo(0.8);
  expect(rankCorrelation([1, 2], [5, 5])).toBeNull();
});

test('best of three', () => {
  expect(bestOfThreeChance(0.6, 0.6)).toBeCloseTo(0.6 ** 2 * (3 - 2 * 0.6));
  // Where the initiative decides, whoever has it first has it in the third game too.
  expect(bestOfThreeChance(1, 0)).toBe(0.5);
});

test('a tier ends where a deck is surely worse than its best', () => {
  const rates = [0.5, 0.6, 0.58, 0.3, 0.47].map((score) => ({
    games: 1,
    score,
    interval: [score - 0.03, score + 0.03],
  }));
  expect(tiersOf(rates)).toEqual([2, 1, 1, 3, 2]);
});

test('real results are pooled from both sides, and compared', () => {
  const file = fileOf(
    'a,b,score,games\nRed,Blue,1,3\nblue,red,100%,1\nRed,Green,0.6,\nGreen,Blue,0.45,9\nRed,Pink,1,1',
    'real.csv',
  );
  const warnings = [];
  const real = readRealResults(file, [['red'], ['blue'], ['green']], (warning) => warnings.push(warning));
  expect(real[0]).toEqual({ a: 0, b: 1, score: 0.75, games: 4 });
  expect(warnings).toEqual([expect.stringContaining('"Pink" is no deck here')]);
  const simulated = [
    { a: 0, b: 1, score: 0.25, games: 100 },
    { a: 0, b: 2, score: 0.4, games: 100 },
    { a: 1, b: 2, score: 0.45, games: 100 },
  ];
  // The real leads are 0.25, 0.1 and 0.05, in 4, 1 and 9 games. The simulated ones are their opposites.
  const agreement = agreementWith(real, simulated, ['red', 'blue', 'green']);
  expect(agreement).toMatchObject({
    matchups: 3,
    rankCorrelation: -1,
    meanError: expect.closeTo(0.8 / 3),
    evenError: expect.closeTo(0.4 / 3),
    weighted: {
      correlation: expect.closeTo(-1),
      meanError: expect.closeTo(3.1 / 14),
      evenError: expect.closeTo(1.55 / 14),
    },
  });
  expect(agreement.gaps.map(({ name, realGames, gap }) => [name, realGames, gap])).toEqual([
    ['green', 10, expect.closeTo(1.1 / 10)],
    ['blue', 13, expect.closeTo(1.1 / 13)],
    ['red', 5, expect.closeTo(-2.2 / 5)],
  ]);
  // Leads of 0.25, 0.1 and 0.05 against 0.1, 0 and −0.1: 0.055 / √(0.2825 × 0.13).
  const partly = simulated.map((pair, at) => ({ ...pair, score: [0.6, 0.5, 0.4][at] }));
  expect(agreementWith(real, partly, []).weighted.correlation).toBeCloseTo(0.287, 3);
});

test('a card that happens to be early in none of a few losses is no discovery', () => {
  // 10 losses in 200 games, and the card is early in 40 wins. Chance does that about 0.8¹⁰ = 11% of the time.
  const openings = Array.from({ length: 200 }, (_, game) => ({
    deal: game,
    entrant: 0,
    score: Number(game >= 10),
    first: [Number(game >= 160)],
  }));
  const { lucky } = cardEffects(openings, () => ['other', 'lucky']);
  expect(lucky).toMatchObject({ effect: expect.closeTo(10 / 160), found: false });
  expect(lucky.interval[0]).toBeLessThan(0);
});

test('default games are shared among the tables, and are fewer at larger ones', () => {
  expect([gamesATable(2400, 1, 2), gamesATable(2400, 21, 2), gamesATable(2400, 1, 4)]).toEqual([2400, 116, 300]);
  expect(gamesATable(2400, 5000, 4)).toBe(4);
});

test.each([
  ['one deck', 1, 200],
  ['many decks of different strength', 20, 10],
])('among cards that are alike, false discoveries stay within 5%%: %s', (_name, decks, deals) => {
  const random = new Random('alike');
  // Stronger decks hold more copies of card 0, which must not be credited to drawing it.
  const cardsOf = (deck) => Array.from({ length: 30 }, (_, place) => `${place <= deck / 2 ? 0 : place % 10}`);
  const places = [...Array(30).keys()];
  const TABLES = 400;
  let withDiscovery = 0;
  for (let table = 0; table < TABLES; table++) {
    const openings = Array.from({ length: decks * deals * 2 }, (_, game) => {
      const entrant = Math.floor(game / 2 / deals);
      random.shuffle(places);
      return {
        deal: game >> 1,
        entrant,
        score: Number(random.float() < 0.3 + entrant / 50),
        first: places.slice(0, 6),
      };
    });
    if (Object.values(cardEffects(openings, cardsOf)).some(({ found }) => found)) withDiscovery++;
  }
  // 20 are expected at most, with a deviation of 4.4.
  expect(withDiscovery).toBeLessThan(30);
  expect(withDiscovery).toBeGreaterThan(4);
});
