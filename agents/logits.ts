/** Arithmetic on probabilities and their logits. */

/** Keeps the log odds of a certain win or loss finite. */
const LEAST_SCORE = 1e-4;

export function logOdds(score: number): number {
  const bounded = Math.min(1 - LEAST_SCORE, Math.max(LEAST_SCORE, score));
  return Math.log(bounded / (1 - bounded));
}

/** Turns the first `count` logits into probabilities, in place. */
export function softmax(numbers: Float64Array, count: number): void {
  let highest = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) highest = Math.max(highest, numbers[index]);
  let total = 0;
  for (let index = 0; index < count; index++) {
    numbers[index] = Math.exp(numbers[index] - highest);
    total += numbers[index];
  }
  for (let index = 0; index < count; index++) numbers[index] /= total;
}

/** Where the highest of the first `count` numbers is. Of equals, the first. */
export function indexOfMost(numbers: Float64Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (numbers[index] > numbers[best]) best = index;
  return best;
}
