// Measures how often an interval holds a known truth. KESSEL_CALIBRATION=20 runs twenty times as many trials and prints the rates.
import { expect } from 'vitest';
import { Random } from '../../../engine/core/random.js';
import { addBlock, emptyBlockSums } from '../../../experiments/statistics/intervals.js';

export const SCALE = Number(process.env.KESSEL_CALIBRATION ?? 1);
export const SCORES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9, 0.97, 0.99];
export const BLOCKS = [25, 50, 100, 250, 500];
/** Games in a block, and the correlation between two of them. At -1 they cancel as far as they can. */
// biome-ignore format: one line
export const SHAPES = [[1, 0], [2, 0], [2, 0.5], [2, 0.9], [2, -0.85], [4, 0], [4, 0.2], [4, 0.8], [4, -0.85]];

export const covers = ([low, high], truth) => low <= truth + 1e-9 && truth - 1e-9 <= high;

/** Every combination of the listed values. */
export function grid(axes) {
  return Object.entries(axes).reduce(
    (cases, [name, values]) => cases.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
}

/**
 * Expects each case to cover at least 93% of the time, and all at most 98% on average. `trialOf(one)` gives a function that
 * says whether each of its intervals covered. A case that looks low is run again at greater length, up to twice.
 */
export function expectCoverage(name, cases, trials, trialOf) {
  const rates = cases.map((one) => {
    const [random, trial] = [new Random(`${name}/${JSON.stringify(one)}`), trialOf(one)];
    const measure = (count) => {
      const outcomes = Array.from({ length: count }, () => trial(random)).flat();
      return outcomes.length === 0 ? null : outcomes.filter(Boolean).length / outcomes.length;
    };
    const first = measure(trials * SCALE);
    let rate = first;
    for (const count of [8 * trials, 64 * trials])
      if (rate !== null && rate < 0.935 && count > trials * SCALE) rate = measure(count);
    return { ...one, first, rate };
  });
  const measured = rates.filter(({ rate }) => rate !== null).sort((a, b) => a.rate - b.rate);
  const mean = measured.reduce((sum, { first }) => sum + first, 0) / measured.length;
  if (process.env.KESSEL_CALIBRATION) {
    console.log(`${name}: ${measured.length} cases, mean ${mean.toFixed(4)}, least ${JSON.stringify(measured[0])}`);
  }
  expect(measured.filter(({ rate }) => rate < 0.93).map((one) => JSON.stringify(one))).toEqual([]);
  expect(mean).toBeLessThanOrEqual(0.98);
}

/** By inversion. `count` is at most about 1,000. */
export function binomial(random, count, chance) {
  if (chance > 0.5) return count - binomial(random, count, Math.max(0, 1 - chance));
  let [successes, mass, left] = [0, (1 - chance) ** count, random.float()];
  for (; left >= mass && successes < count; successes++) {
    left -= mass;
    mass *= ((count - successes) / (successes + 1)) * (chance / (1 - chance));
  }
  return successes;
}

/** How many of `count` draws fall on each of `chances`. */
export function multinomial(random, count, chances) {
  let [left, mass] = [count, 1];
  return chances.map((chance, at) => {
    const drawn =
      at === chances.length - 1 || left === 0 ? left : binomial(random, left, chance / Math.max(chance, mass));
    [left, mass] = [left - drawn, mass - chance];
    return drawn;
  });
}

/** The chance of each number of wins in a block. Its games are independent, or in a share of blocks agree or cancel. */
export function winChances(score, [size, correlation]) {
  const ways = (wins) => (wins === 0 ? 1 : (ways(wins - 1) * (size - wins + 1)) / wins);
  return Array.from({ length: size + 1 }, (_, wins) => {
    const independent = ways(wins) * score ** wins * (1 - score) ** (size - wins);
    const agreeing = wins === size ? score : wins === 0 ? 1 - score : 0;
    const cancelling = Math.max(0, 1 - Math.abs(wins - size * score));
    const share = Math.abs(correlation);
    return (1 - share) * independent + share * (correlation > 0 ? agreeing : cancelling);
  });
}

/** `counts[index]` blocks of `size` games, each with the total `totalOf(index)`. */
export function sumsOf(counts, size, totalOf = (wins) => wins) {
  const sums = emptyBlockSums();
  for (const [index, count] of counts.entries()) addBlock(sums, totalOf(index), size, count);
  return sums;
}
