// Seeded simulations with a known truth. KESSEL_CALIBRATION=20 runs twenty times as many and prints each rate.
import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.js';
import { fitRatings } from '../../../experiments/statistics/bradley-terry.js';
import { addBlock, blockInterval, emptyBlockSums } from '../../../experiments/statistics/intervals.js';
import { isPrecise, SequentialTest } from '../../../experiments/statistics/sequential.js';
import { simulate } from './simulate.js';

const SCALE = Number(process.env.KESSEL_CALIBRATION ?? 1);
const LUCKS = ['none', 'entrant', 'seat'];

/** The share of true values among those that `trial` returns. */
function rateOf(name, trials, trial) {
  const random = new Random(name);
  const outcomes = Array.from({ length: trials * SCALE }, () => trial(random)).flat();
  const rate = outcomes.filter(Boolean).length / outcomes.length;
  if (SCALE > 1) console.log(`${name}: ${(100 * rate).toFixed(1)}% in ${trials * SCALE} trials`);
  return rate;
}

function expectNominal(rate, slack = 0) {
  expect(rate).toBeGreaterThanOrEqual(0.93 - slack);
  expect(rate).toBeLessThanOrEqual(0.97 + slack);
}

const expectCoverage = (name, trials, trial) => expectNominal(rateOf(name, trials, trial));

const covers = ([low, high], truth) => low <= truth && truth <= high;

/** Wins in two games, each won with `chance`. The second mostly repeats the first one's luck, or mirrors it. */
function pairWins(random, chance, luck) {
  const first = random.float();
  const shared = luck === 'entrant' ? first : 1 - first;
  const second = luck === 'none' || random.float() < 0.15 ? random.float() : shared;
  return +(first < chance) + +(second < chance);
}

describe.each(LUCKS)('when the games of a block share the luck of: %s', (luck) => {
  it.each([0.5, 0.8])('the interval covers a score of %d', (chance) => {
    expectCoverage(`score ${chance}, ${luck}`, 2000, (random) => {
      const sums = emptyBlockSums();
      for (let block = 0; block < 300; block++) addBlock(sums, pairWins(random, chance, luck), 2);
      return covers(blockInterval(sums), chance);
    });
  });

  it('it still does after stopping at a precision', () => {
    expectCoverage(`precision, ${luck}`, 2000, (random) => {
      const sums = emptyBlockSums();
      while (!isPrecise(sums, 0.03)) addBlock(sums, pairWins(random, 0.6, luck), 2);
      return covers(blockInterval(sums), 0.6);
    });
  });

  it.each([
    ['H0', 0],
    ['H1', 100],
  ])('the SPRT rejects a true %s no more often than allowed', (truth, elo) => {
    const trials = 400;
    const rate = rateOf(`SPRT errors under ${truth}, ${luck}`, trials, (random) => {
      const test = new SequentialTest({ model: 'logistic', elo0: 0, elo1: 100, alpha: 0.05, beta: 0.05 });
      while (test.accepted === null) test.add(pairWins(random, 1 / (1 + 10 ** (-elo / 400)), luck) / 2);
      return test.accepted !== truth;
    });
    expect(rate).toBeLessThanOrEqual(0.05);
  });
});

// biome-ignore format: one field a line
it.each([
  ['a round robin', { tables: [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]], seatElos: [25, -25], blocks: 50 }],
  ['tables of four', { tables: [[0, 1, 2, 3], [0, 2, 1, 3]], seatElos: [30, 10, -10, -30], blocks: 125 }],
])('rating intervals cover the truth in %s', (name, field) => {
  const elos = [150, 20, -50, -120];
  const factors = [
    { levels: 4, levelOf: (entrant) => entrant },
    { levels: field.seatElos.length, levelOf: (_, seat) => seat },
  ];
  const rates = LUCKS.map((luck) =>
    rateOf(`${name}, ${luck}`, 150, (random) => {
      const [entrants] = fitRatings(simulate(random, { ...field, elos, luck }), factors).ratings;
      return entrants.map(({ interval }, entrant) => covers(interval, elos[entrant]));
    }),
  );
  expectNominal(rates.reduce((sum, rate) => sum + rate) / rates.length);
  // In the short run, one kind of luck alone has a standard error of about a point.
  for (const rate of rates) expectNominal(rate, SCALE === 1 ? 0.015 : 0);
});
