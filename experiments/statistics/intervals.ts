/** The normal quantile behind every 95% interval. */
export const Z95 = 1.959963984540054;

/** Lower and upper bound. */
export type Interval = [number, number];

/** All that an interval needs of some blocks. A block's total is the sum of its games' values, and its size their count. */
export interface BlockSums {
  blocks: number;
  /** Sum of sizes. */
  games: number;
  /** Sum of totals. */
  total: number;
  /** Sum of total². */
  totalSquares: number;
  /** Sum of size². */
  sizeSquares: number;
  /** Sum of total × size. */
  crossProducts: number;
}

export function emptyBlockSums(): BlockSums {
  return { blocks: 0, games: 0, total: 0, totalSquares: 0, sizeSquares: 0, crossProducts: 0 };
}

/** Adds a block, or `count` alike, to `sums`. A block with no scored game is left out. */
export function addBlock(sums: BlockSums, total: number, size: number, count: number = 1): void {
  if (size === 0) return;
  sums.blocks += count;
  sums.games += count * size;
  sums.total += count * total;
  sums.totalSquares += count * total * total;
  sums.sizeSquares += count * size * size;
  sums.crossProducts += count * total * size;
}

/** Wilson's 95% interval for independent trials, without continuity correction. With no trials, 0 to 1. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const rate = successes / trials;
  return scoreInterval(rate, (rate * (1 - rate)) / trials, trials, 0, 1);
}

/** A 95% interval for the mean score, 0 to 1, of games that came in blocks. With no games, 0 to 1. */
export function blockInterval(sums: BlockSums): Interval {
  return clusteredInterval(sums, 0, 1);
}

/** A 95% interval for the mean of differences between two scores, -1 to 1, that came in blocks. */
export function differenceInterval(sums: BlockSums): Interval {
  return clusteredInterval(sums, -1, 1);
}

/** A 95% interval for the mean of values that came in blocks and cannot lie outside `least` to `most`. */
export function clusteredInterval(sums: BlockSums, least: number, most: number): Interval {
  if (sums.games === 0) return [least, most];
  // Kish's count: blocks of unequal size are worth fewer than their number.
  const effectiveBlocks = sums.games ** 2 / sums.sizeSquares;
  return scoreInterval(sums.total / sums.games, varianceOfMean(sums), effectiveBlocks, least, most);
}

/** The variance of the mean per game, with blocks as the independent units. */
export function varianceOfMean({ games, total, totalSquares, sizeSquares, crossProducts }: BlockSums): number {
  const mean = total / games;
  return Math.max(0, totalSquares - 2 * mean * crossProducts + mean * mean * sizeSquares) / games ** 2;
}

/**
 * Wilson's formula with the observed variance in place of the binomial one. When all n units agree, it still allows
 * that a share z² / (n + z²) of the population lies at either extreme, so it never shrinks to a point.
 */
function scoreInterval(mean: number, variance: number, units: number, least: number, most: number): Interval {
  const doubt = Z95 ** 2 / units;
  const centre = (mean + (doubt * (least + most)) / 2) / (1 + doubt);
  const half = Math.sqrt(Z95 ** 2 * variance + ((doubt * (most - least)) / 2) ** 2) / (1 + doubt);
  return [mean <= least ? least : Math.max(least, centre - half), mean >= most ? most : Math.min(most, centre + half)];
}
