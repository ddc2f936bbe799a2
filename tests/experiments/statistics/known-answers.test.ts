import { describe, expect, it } from 'vitest';
import { estimateElo, tallyOf } from '../../../experiments/statistics/elo.js';
import {
  addBlock,
  blockInterval,
  emptyBlockSums,
  proportionInterval,
  studentInterval,
  wilson,
} from '../../../experiments/statistics/intervals.js';
import { logLikelihoodRatio, sprtBounds } from '../../../experiments/statistics/likelihood-ratio.js';
import { nashAverages } from '../../../experiments/statistics/nash.js';
import { studentQuantile95 } from '../../../experiments/statistics/normal.js';
import { rateResults } from '../../../experiments/statistics/ratings.js';
import { named, resultsOfWins } from './simulate.js';

const near = (values, digits) => values.map((value) => (value === null ? null : expect.closeTo(value, digits)));

describe('Wilson intervals', () => {
  // The first four are Newcombe's examples (Statistics in Medicine 17:857, 1998).
  it.each([
    [81, 263, 0.255289, 0.36621],
    [15, 148, 0.062386, 0.160487],
    [0, 20, 0, 0.161125],
    [1, 29, 0.006113, 0.171755],
    [20, 20, 0.838875, 1],
    [50, 100, 0.403832, 0.596168],
  ])('%i of %i', (successes, trials, ...bounds) => {
    expect(wilson(successes, trials)).toEqual(near(bounds, 6));
  });
});

describe('the intervals that are printed', () => {
  // Newcombe's method 4, but for a sweep, which has no spread to correct and is his method 3.
  it.each([
    [81, 263, 0.2535, 0.3682],
    [15, 148, 0.0598, 0.1644],
    [1, 29, 0.0018, 0.1963],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
    [0, 0, 0, 1],
  ])('%i of %i, as single games and as blocks of four that agree', (successes, trials, ...bounds) => {
    expect(proportionInterval(successes, trials)).toEqual(near(bounds, 4));
    const sums = emptyBlockSums();
    addBlock(sums, 4, 4, successes);
    addBlock(sums, 0, 4, trials - successes);
    expect(blockInterval(sums)).toEqual(near(bounds, 4));
  });

  it('leave room above a score that is nearly a sweep', () => {
    const sums = emptyBlockSums();
    addBlock(sums, 2, 2, 99);
    addBlock(sums, 1.5, 2);
    expect(blockInterval(sums)[1]).toBeGreaterThan(0.9995);
  });

  it("use Student's t as tabulated", () => {
    const quantiles = [1, 2, 3, 4, 7, 30, 120].map(studentQuantile95);
    expect(quantiles).toEqual(near([12.706, 4.303, 3.182, 2.776, 2.365, 2.042, 1.98], 2.7));
    // The mean is 0.5 and the sample deviation 0.1, so the half-width is 4.303 × 0.1 / √3.
    const sums = emptyBlockSums();
    for (const value of [0.4, 0.5, 0.6]) addBlock(sums, 1000 * value, 1000);
    expect(studentInterval(sums, 0, 1)).toEqual(near([0.2516, 0.7484], 4));
  });
});

describe('Elo of a match', () => {
  // The counts are from fastchess's elo_test.cpp, worst outcome first.
  it.each([
    [[89, 123, 76], -15.694, 30.458, -20.756, 40.126, 15.533],
    [[96, 111, 136], 40.702, 30.427, 49.768, 36.768, 99.601],
    [[356, 0, 34], -407.988, 63.165, -508.435, 34.482, 0],
    [[34, 54, 63, 64, 75], 55.58, 27.653, 57.936, 28.275, 99.997],
    [[332, 433, 498, 333, 334], -8.643, 10.334, -9.173, 10.96, 5.047],
    [[7895, 8757, 5685, 568, 9999], -21.044, 2.945, -19.013, 2.655, 0],
  ])('%j', (counts, ...expected) => {
    const { elo, error, normalizedElo, normalizedError, los } = estimateElo(tallyOf(counts));
    expect([elo, error, normalizedElo, normalizedError, 100 * los]).toEqual(near(expected, 3));
  });

  it.each([[[0, 0, 6]], [[6, 0, 0]], [[0, 6, 0]], [[0, 0, 50, 0, 0]], [[199, 0, 1]]])('is finite for %j', (counts) => {
    const { elo, interval, error } = estimateElo(tallyOf(counts));
    expect([elo, ...interval].every(Number.isFinite)).toBe(true);
    expect(interval[0]).toBeLessThan(elo);
    expect(interval[1]).toBeGreaterThan(elo);
    expect(error).toBeNull();
  });
});

describe('the SPRT', () => {
  it("has Wald's bounds", () => {
    expect(sprtBounds(0.05, 0.05)).toEqual(near([-2.944439, 2.944439], 6));
  });

  // The counts are from fastchess's sprt_test.cpp.
  it.each([
    [[36027, 68692, 36433], 'normalized', 0, 2, 0.9233],
    [[10650, 20431, 10871], 'normalized', -1.75, 0.25, 2.2975],
    [[0, 0, 4250], 'normalized', 0, 10, 120.5483],
    [[21184, 40708, 21404], 'logistic', 0.5, 2.5, -1.5719],
    [[57030, 106593, 57433], 'logistic', 0, 2, -2.593],
    [[68526, 128429, 68965], 'bayeselo', 0, 2, -1.2622],
    [[365, 16618, 36229, 16974, 390], 'normalized', 0, 2, 2.2504],
    [[127, 4883, 10712, 5150, 104], 'normalized', -1.75, 0.25, 3.0102],
    [[0, 0, 0, 0, 5550], 'normalized', 0, 5, 111.7976],
    [[223, 9863, 21279, 10037, 246], 'logistic', 0.5, 2.5, -3.0741],
    [[871, 26175, 55983, 26678, 821], 'logistic', 0, 2, -4.9787],
  ])('%j, %s', (counts, model, elo0, elo1, llr) => {
    expect(logLikelihoodRatio(tallyOf(counts), { model, elo0, elo1 })).toBeCloseTo(llr, 4);
  });

  it('is the binomial ratio when every game is won or lost', () => {
    // 400 log10 3 Elo is a score of 3/4.
    const hypotheses = { model: 'logistic', elo0: 0, elo1: 400 * Math.log10(3) };
    expect(logLikelihoodRatio(tallyOf([4, 0, 9]), hypotheses)).toBeCloseTo(9 * Math.log(1.5) + 4 * Math.log(0.5), 2);
    expect(logLikelihoodRatio(tallyOf([500, 0, 0]), hypotheses)).toBeCloseTo(500 * Math.log(0.5), 1);
    expect(logLikelihoodRatio(tallyOf([0, 0, 0]), hypotheses)).toBe(0);
  });
});

describe('Bradley-Terry', () => {
  // biome-ignore format: one matrix a line
  it.each([
    [[[0, 2], [1, 0]], [60.206, -60.206]],
    [[[0, 4, 2], [1, 0, 2], [3, 3, 0]], [49.064, -98.127, 49.064]],
    [[[0, 5, 2], [0, 0, 2], [3, 3, 0]], [107.18, -161.358, 54.178]],
    [[[0, 2, 0, 1], [3, 0, 5, 0], [0, 3, 0, 1], [4, 0, 3, 0]], [-77.573, 7.366, -72.232, 142.439]],
  ])('%j', (wins, elos) => {
    const { entrants, prior } = rateResults(resultsOfWins(wins), named(wins.length), false);
    expect(entrants.map(({ elo }) => elo)).toEqual(near(elos, 3));
    expect(prior).toBe(false);
  });
});

describe('Nash averaging', () => {
  // biome-ignore format: one matrix a line
  it.each([
    [[[0, -1, -1], [1, 0, -1], [1, 1, 0]], [0, 0, 1], [-1, -1, 0]],
    [[[0, 1, -1, -1], [-1, 0, 1, 1], [1, -1, 0, 0], [1, -1, 0, 0]], [1 / 3, 1 / 3, 1 / 6, 1 / 6], [0, 0, 0, 0]],
    [[[0, 0.1, -0.2], [-0.1, 0, 0.3], [0.2, -0.3, 0]], [1 / 2, 1 / 3, 1 / 6], [0, 0, 0]],
    // The first two tie, and any mixture with at least 3/4 on the first holds off the third: entropy takes the edge.
    [[[0, 0, 0.1], [0, 0, -0.3], [-0.1, 0.3, 0]], [3 / 4, 1 / 4, 0], [0, 0, 0]],
    // A lead of one game in 10,000 still takes all the weight.
    [[[0, 0.0001, 1], [-0.0001, 0, 1], [-1, -1, 0]], [1, 0, 0], [0, -0.0001, -1]],
  ])('%j', (payoffs, weights, averages) => {
    expect(nashAverages(payoffs)).toEqual({ weights: near(weights, 5), averages: near(averages, 5) });
  });
});
