import { type ConvexFunction, minimize, zeroMatrix } from './newton.js';

export interface NashAverages {
  /** The mixture of entrants that none can beat. It is spread over several where they beat each other in a cycle. */
  readonly weights: number[];
  /** Each entrant's payoff against that mixture: 0 for those in it, and at most 0 for the rest. */
  readonly averages: number[];
}

type Payoffs = readonly (readonly number[])[];

/** Results are rounded to this many decimals, which is about what the solver reaches. */
const DECIMALS = 7;

/** Nash averaging (Balduzzi et al. 2018) of an antisymmetric matrix of payoffs to the row, from −1 to 1. */
export function nashAverages(payoffs: Payoffs): NashAverages {
  // Exact copies are solved as one, since entropy would favour them where there are many equilibria.
  const keys = payoffs.map((row) => row.join());
  const originals = [...new Set(keys)].map((key) => keys.indexOf(key));
  const mixture = maxEntropyEquilibrium(originals.map((row) => originals.map((column) => payoffs[row][column])));
  const weights = keys.map(
    (key) => mixture[originals.indexOf(keys.indexOf(key))] / keys.filter((other) => other === key).length,
  );
  const rounded = (value: number): number => Number(value.toFixed(DECIMALS)) + 0;
  return { weights: weights.map(rounded), averages: times(payoffs, weights).map(rounded) };
}

/**
 * Maximises the entropy of p subject to A p ≤ 0. The solution is softmax(A λ) for the λ ≥ 0 that minimises
 * log Σ exp(A λ). That minimum may lie at infinity, so it is approached through a barrier that is weakened by stages.
 */
function maxEntropyEquilibrium(payoffs: Payoffs): number[] {
  const largest = Math.max(...payoffs.map((row) => Math.max(...row))) || 1;
  const scaled = payoffs.map((row) => row.map((payoff) => payoff / largest));
  let multipliers: Float64Array = new Float64Array(payoffs.length).fill(1);
  for (let barrier = 1; barrier > 1e-13; barrier /= 5) {
    multipliers = minimize(barrierDual(scaled, barrier), multipliers, 1e-3, 40).point;
  }
  return softmax(times(scaled, multipliers)).shares;
}

function barrierDual(payoffs: Payoffs, barrier: number): ConvexFunction {
  return {
    value: (multipliers) =>
      multipliers.reduce(
        (sum, multiplier) => sum + barrier * (multiplier - Math.log(multiplier)),
        softmax(times(payoffs, multipliers)).logSum,
      ),
    slopes(multipliers) {
      const { shares } = softmax(times(payoffs, multipliers));
      const means = times(payoffs, shares).map((average) => -average);
      const hessian = zeroMatrix(payoffs.length);
      payoffs.forEach((row, entrant) => {
        for (let j = 0; j < row.length; j++) {
          const weighted = shares[entrant] * (row[j] - means[j]);
          for (let k = 0; k <= j; k++) hessian[j][k] += weighted * (row[k] - means[k]);
        }
      });
      for (const [j, multiplier] of multipliers.entries()) hessian[j][j] += barrier / multiplier ** 2;
      return { gradient: multipliers.map((multiplier, j) => means[j] + barrier * (1 - 1 / multiplier)), hessian };
    },
  };
}

function times(matrix: Payoffs, vector: ArrayLike<number>): number[] {
  return matrix.map((row) => row.reduce((sum, entry, at) => sum + entry * vector[at], 0));
}

function softmax(logits: readonly number[]): { shares: number[]; logSum: number } {
  const top = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - top));
  const sum = powers.reduce((total, power) => total + power);
  return { shares: powers.map((power) => power / sum), logSum: top + Math.log(sum) };
}
