/**
 * A player picks the afterstate that the network values most, so those values run high (maximisation bias: Sutton and
 * Barto 2018, section 6.7), and bootstrapping from them would add that up over a game. So the excess over the final
 * scores is measured at each stage of the game, and taken out of the next generation's targets.
 */

/** A stage is this many of a player's own afterstates. The last takes in the rest. */
const STAGE_LENGTH = 4;
const STAGES = 16;
/** Added to a stage's spread, so that one with few games gets little correction. */
const PRIOR_SPREAD = 50;

/** For each stage: the sum of estimate less score, and then of the slope of the logistic curve at each estimate. */
export type OptimismSums = number[];

export function emptyOptimism(): OptimismSums {
  return new Array(2 * STAGES).fill(0);
}

function stageOf(earlierAfterstates: number): number {
  return Math.min(STAGES - 1, Math.floor(earlierAfterstates / STAGE_LENGTH));
}

export function addOptimism(sums: OptimismSums, earlierAfterstates: number, value: number, score: number): void {
  const at = 2 * stageOf(earlierAfterstates);
  sums[at] += value - score;
  sums[at + 1] += value * (1 - value);
}

/** The value less its stage's excess, which is taken to be even in log odds. */
export function withoutOptimism(sums: OptimismSums, earlierAfterstates: number, value: number): number {
  const at = 2 * stageOf(earlierAfterstates);
  return value - (value * (1 - value) * sums[at]) / (sums[at + 1] + PRIOR_SPREAD);
}
