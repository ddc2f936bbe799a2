import { ELO_PER_DEVIATION, type OutcomeCounts, scoreOfElo } from './elo.js';
import { leastValue } from './line-search.js';

/** What a hypothesis in Elo means. `bayeselo` applies to single games that are won, drawn or lost. */
export type EloModel = 'logistic' | 'normalized' | 'bayeselo';

export interface Hypotheses {
  readonly model: EloModel;
  readonly elo0: number;
  readonly elo1: number;
}

/** Stands in for a count of zero, so that a hypothesis can put weight on an outcome that has not come up. */
const UNSEEN_COUNT = 0.001;
/** In standard deviations. A lead below this counts as none. */
const NEGLIGIBLE_LEAD = 1e-9;
/** Each score can give a valley of its own. At 1,000 normalised Elo one is 0.5 wide, so this step misses none. */
const LOG_DEVIATION_STEP = 0.2;

/** Wald's bounds: H0 is accepted at or below the first, and H1 at or above the second. */
export function sprtBounds(alpha: number, beta: number): [number, number] {
  return [Math.log(beta) - Math.log1p(-alpha), Math.log1p(-beta) - Math.log(alpha)];
}

/**
 * The generalised log-likelihood ratio of H1 to H0: each stands for the likeliest distribution of outcomes that has its
 * Elo. No normal approximation is made, so it holds for a clean sweep too. The tally must list the scores 0 and 1.
 */
export function logLikelihoodRatio(tally: OutcomeCounts, hypotheses: Hypotheses): number {
  return ratioOf(misfitsOf(tally, hypotheses));
}

/** For H0 and H1, the log-likelihood that is lost by assuming it. It is negative where the results lead by more. */
export type Misfits = readonly [number, number];

export function ratioOf([under0, under1]: Misfits): number {
  return Math.abs(under0) - Math.abs(under1);
}

export function misfitsOf(tally: OutcomeCounts, { model, elo0, elo1 }: Hypotheses): Misfits {
  if (tally.outcomes.every(({ count }) => count === 0)) return [0, 0];
  const scores = tally.outcomes.map(({ score }) => score);
  const counts = tally.outcomes.map(({ count }) => count || UNSEEN_COUNT);
  const total = counts.reduce((sum, count) => sum + count);
  const observed = counts.map((count) => count / total);
  const divergence = (elo: number): number => {
    if (model === 'normalized') {
      return divergenceFromLead(observed, scores, (Math.sqrt(tally.gamesEach) * elo) / ELO_PER_DEVIATION);
    }
    const mean = model === 'logistic' ? scoreOfElo(elo) : bayesEloScore(observed, elo);
    const excess = scores.map((score) => score - mean);
    return signedDivergence(observed, excess);
  };
  return [total * divergence(elo0), total * divergence(elo1)];
}

function bayesEloScore([losses, , wins]: readonly number[], elo: number): number {
  const drawElo = 200 * Math.log10((1 / wins - 1) * (1 / losses - 1));
  return (1 + scoreOfElo(elo - drawElo) - scoreOfElo(-elo - drawElo)) / 2;
}

/**
 * The signed divergence of the likeliest distribution whose (mean − 1/2) / deviation is `lead`.
 *
 * Those distributions lie on a curved surface, with one tangent plane for each deviation. From a smaller lead,
 * the nearest point of the surface is on the nearest plane. The smaller leads form a convex set, so from a greater lead
 * it is on the farthest plane. With the divergence signed, both are a minimum over the deviation.
 */
function divergenceFromLead(observed: readonly number[], scores: readonly number[], lead: number): number {
  const [side, size] = [lead < 0 ? -1 : 1, Math.abs(lead)];
  const margins = scores.map((score) => side * (score - 0.5));
  if (size < NEGLIGIBLE_LEAD) return side * signedDivergence(observed, margins);
  const fromPlane = (logDeviation: number): number => {
    const deviation = Math.exp(logDeviation);
    const excess = margins.map((margin) => margin - (size * deviation * (1 + (margin / deviation - size) ** 2)) / 2);
    return signedDivergence(observed, excess);
  };
  // No distribution over these scores has that lead with a deviation outside these two.
  const least = (Math.min(...margins.map((margin) => Math.abs(margin) || 1)) * size) / (1 + size ** 2);
  const most = 0.5 / Math.hypot(1, size);
  return side * leastValue(fromPlane, Math.log(least), Math.log(most), LOG_DEVIATION_STEP);
}

/**
 * The Kullback-Leibler divergence of the likeliest distribution under which `excess` averages zero, made negative if the
 * observed average is above zero. As in Owen's empirical likelihood, that is observed / (1 + t × excess) for one t.
 */
function signedDivergence(observed: readonly number[], excess: readonly number[]): number {
  const largest = Math.max(...excess);
  if (largest <= 0) return Number.POSITIVE_INFINITY;
  let low = -1 / largest;
  let high = -1 / Math.min(...excess);
  let t = 0;
  // The average falls from +∞ to −∞ between those poles. Where Newton's step would leave the bracket, it is halved.
  for (let round = 0; round < 100; round++) {
    let average = 0;
    let slope = 0;
    for (let at = 0; at < excess.length; at++) {
      const tilted = excess[at] / (1 + t * excess[at]);
      average += observed[at] * tilted;
      slope += observed[at] * tilted * tilted;
    }
    if (average * average <= 1e-18 * slope) break;
    if (average > 0) low = t;
    else high = t;
    const next = t + average / slope;
    t = next > low && next < high ? next : (low + high) / 2;
  }
  const divergence = observed.reduce((sum, share, at) => sum + share * Math.log1p(t * excess[at]), 0);
  return t > 0 ? -divergence : divergence;
}
