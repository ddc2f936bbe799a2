import { ELO_PER_DEVIATION, scoreOfElo, type Tally } from './elo.js';

/** What a hypothesis in Elo means. `bayeselo` applies to single games that are won, drawn or lost. */
export type EloModel = 'logistic' | 'normalized' | 'bayeselo';

export interface Hypotheses {
  readonly model: EloModel;
  readonly elo0: number;
  readonly elo1: number;
}

/** Stands in for a count of zero, so that a hypothesis can put weight on an outcome that has not come up. */
const UNSEEN_COUNT = 0.001;

/** Wald's bounds: H0 is accepted at or below the first, and H1 at or above the second. */
export function sprtBounds(alpha: number, beta: number): [number, number] {
  return [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
}

/**
 * The generalised log-likelihood ratio of H1 to H0: each stands for the likeliest distribution of outcomes that has its
 * Elo. No normal approximation is made, so it holds for a clean sweep too. The tally must list the scores 0 and 1.
 */
export function logLikelihoodRatio(tally: Tally, { model, elo0, elo1 }: Hypotheses): number {
  if (tally.outcomes.every(({ count }) => count === 0)) return 0;
  const scores = tally.outcomes.map(({ score }) => score);
  const counts = tally.outcomes.map(({ count }) => count || UNSEEN_COUNT);
  const total = counts.reduce((sum, count) => sum + count);
  const observed = counts.map((count) => count / total);
  const likeliest = (elo: number): number[] => {
    if (model === 'normalized') {
      return withNormalizedLead(observed, scores, (Math.sqrt(tally.gamesEach) * elo) / ELO_PER_DEVIATION);
    }
    const mean = model === 'logistic' ? scoreOfElo(elo) : bayesEloScore(observed, elo);
    return tilt(
      observed,
      scores.map((score) => score - mean),
    );
  };
  const [under0, under1] = [likeliest(elo0), likeliest(elo1)];
  return counts.reduce((sum, count, at) => sum + count * Math.log(under1[at] / under0[at]), 0);
}

function bayesEloScore([losses, , wins]: readonly number[], elo: number): number {
  const drawElo = 200 * Math.log10((1 / wins - 1) * (1 / losses - 1));
  return (1 + scoreOfElo(elo - drawElo) - scoreOfElo(-elo - drawElo)) / 2;
}

/** The likeliest distribution whose (mean − 1/2) / deviation is `lead`: the constraint is linearised until it settles. */
function withNormalizedLead(observed: readonly number[], scores: readonly number[], lead: number): number[] {
  let fit = observed.map(() => 1 / observed.length);
  for (let round = 0; round < 200; round++) {
    const mean = dot(fit, scores);
    const squares = scores.map((score) => (score - mean) ** 2);
    const deviation = Math.sqrt(dot(fit, squares));
    const previous = fit;
    fit = tilt(
      observed,
      scores.map((score, at) => score - 0.5 - (lead * (deviation + squares[at] / deviation)) / 2),
    );
    if (fit.every((share, at) => Math.abs(share / previous[at] - 1) < 1e-9)) break;
  }
  return fit;
}

/** The likeliest distribution under which `excess` averages zero. It is observed / (1 + t × excess), for one t. */
function tilt(observed: readonly number[], excess: readonly number[]): number[] {
  let low = -1 / Math.max(...excess);
  let high = -1 / Math.min(...excess);
  let t = 0;
  // The average falls from +∞ to −∞ between the two poles, and bisection is safe however near one the root lies.
  for (let halving = 0; halving < 64; halving++) {
    let average = 0;
    for (let at = 0; at < excess.length; at++) average += (observed[at] * excess[at]) / (1 + t * excess[at]);
    if (average > 0) low = t;
    else high = t;
    t = (low + high) / 2;
  }
  return observed.map((share, at) => share / (1 + t * excess[at]));
}

function dot(weights: readonly number[], values: readonly number[]): number {
  return weights.reduce((sum, weight, at) => sum + weight * values[at], 0);
}
