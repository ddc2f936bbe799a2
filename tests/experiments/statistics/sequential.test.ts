import { describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.js';
import { tallyOf } from '../../../experiments/statistics/elo.js';
import { logLikelihoodRatio, sprtBounds } from '../../../experiments/statistics/likelihood-ratio.js';
import { SequentialTest } from '../../../experiments/statistics/sequential.js';

/** The lead of a pair's score, in standard deviations. */
const leadOf = (elo) => (Math.SQRT2 * elo * Math.LN10) / 800;
const normalized = (counts, elo0, elo1) => logLikelihoodRatio(tallyOf(counts), { model: 'normalized', elo0, elo1 });

describe('the ratio for normalised Elo', () => {
  it.each([50, 250, 500, 1000])('against %i, is known when every pair is split', (elo) => {
    // Moving a share e of the pairs to a higher score gives a lead of √(e / (1 − e)), so 1 − e is 1 / (1 + lead²).
    const each = -Math.log(1 + leadOf(elo) ** 2);
    expect(normalized([0, 0, 1000, 0, 0], 0, elo) / 1000).toBeCloseTo(each, 3);
    expect(normalized([0, 0, 1000, 0, 0], -elo, 0) / 1000).toBeCloseTo(-each, 3);
  });

  it.each([50, 250, 500, 1000])('against %i, is known when every pair is swept', (elo) => {
    // Winning a share p of the pairs and losing the rest gives a lead of (p − 1/2) / √(p (1 − p)).
    const chance = (1 + leadOf(elo) / Math.hypot(1, leadOf(elo))) / 2;
    expect(normalized([0, 0, 0, 0, 1000], 0, elo) / 1000).toBeCloseTo(Math.log(2 * chance), 3);
  });
});

describe.each(['logistic', 'normalized'])('every %s test reaches a verdict', (model) => {
  const elos = [-1000, -900, -250, 0, 30, 250, 900, 1000];
  const hypotheses = elos.flatMap((elo0, at) => elos.slice(at + 1).map((elo1) => ({ model, elo0, elo1 })));

  it.each([
    ['all won', [1]],
    ['all lost', [0]],
    ['all split', [0.5]],
    ['all won and drawn', [0.75]],
    ['mixed', [0, 0.25, 0.5, 0.5, 0.75, 1, 1, 1]],
    ['played for stakes', [0.3, 0.45, 0.55, 0.6, 0.7]],
  ])('when the pairs are %s', (name, scores) => {
    const random = new Random(name);
    for (const one of hypotheses) {
      const test = new SequentialTest({ ...one, alpha: 0.05, beta: 0.05 });
      for (let pair = 0; pair < 500_000 && test.accepted === null; pair++)
        test.add(scores[random.below(scores.length)]);
      expect({ ...one, llr: Number.isFinite(test.llr), ended: test.accepted !== null }).toEqual({
        ...one,
        llr: true,
        ended: true,
      });
    }
  });
});

it('the bounds are finite for the least error rate there is', () => {
  expect(sprtBounds(Number.MIN_VALUE, Number.MIN_VALUE).map(Math.round)).toEqual([-744, 744]);
});
