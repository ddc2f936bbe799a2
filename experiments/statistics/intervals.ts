import { studentQuantile95, Z95 } from './normal.js';

export { Z95 };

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

/** The sums for the same blocks, with each value replaced by 1 less that value. */
export function complementOf({ blocks, games, total, totalSquares, sizeSquares, crossProducts }: BlockSums): BlockSums {
  return {
    blocks,
    games,
    total: games - total,
    totalSquares: sizeSquares - 2 * crossProducts + totalSquares,
    sizeSquares,
    crossProducts: sizeSquares - crossProducts,
  };
}

/** The sum over blocks of (total − size × `mean`)². */
export function squaredResiduals({ totalSquares, sizeSquares, crossProducts }: BlockSums, mean: number): number {
  return Math.max(0, totalSquares - 2 * mean * crossProducts + mean * mean * sizeSquares);
}

/** The variance of the mean per game, with blocks as the independent units. */
export function varianceOfMean(sums: BlockSums): number {
  return squaredResiduals(sums, sums.total / sums.games) / sums.games ** 2;
}

/** Kish's count: blocks of unequal size are worth fewer than their number. */
function effectiveBlocks({ games, sizeSquares }: BlockSums): number {
  return games ** 2 / sizeSquares;
}

/** Wilson's formula, with no continuity correction. Alone it covers as little as 84% near 0 and 1. */
export function wilson(successes: number, trials: number): Interval {
  const centre = successes + Z95 ** 2 / 2;
  const half = Z95 * Math.sqrt((successes * (trials - successes)) / trials + Z95 ** 2 / 4);
  return [(centre - half) / (trials + Z95 ** 2), (centre + half) / (trials + Z95 ** 2)];
}

/** A 95% interval for the chance of success in independent trials. With no trials, 0 to 1. */
export function proportionInterval(successes: number, trials: number): Interval {
  const sums = emptyBlockSums();
  addBlock(sums, 1, 1, successes);
  addBlock(sums, 0, 1, trials - successes);
  return blockInterval(sums);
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
  const range = most - least;
  const mean = sums.total / sums.games;
  const share = Math.min(1, Math.max(0, (mean - least) / range));
  const [variance, blocks] = [varianceOfMean(sums) / range ** 2, effectiveBlocks(sums)];
  return [
    Math.max(least, mean - range * reachAbove(1 - share, variance, blocks)),
    Math.min(most, mean + range * reachAbove(share, variance, blocks)),
  ];
}

/** Keeps the effective number of games finite when all blocks agree. */
const LEAST_DISPERSION = 1e-12;

/**
 * How far the truth may lie above `mean`, on a scale of 0 to 1. `variance` is that of the mean. There are two doubts.
 *
 * - The spread that was seen. This is Wilson's bound with continuity correction (Newcombe 1998, method 4), on the number
 *   of independent games that would give that spread (Kish's effective sample size).
 * - A kind of block that was not seen: a share z² / (n + z²) of all blocks could be clean sweeps. Without this the
 *   interval would be a point when all blocks agree, and cover 87% where the rare wins come a block at a time.
 */
function reachAbove(mean: number, variance: number, blocks: number): number {
  if (mean === 1) return 0;
  // The blocks' sample variance, as a share of that of blocks which are wholly won or wholly lost.
  const dispersion = mean === 0 ? 0 : blocks <= 1 ? 1 : (variance * blocks ** 2) / (blocks - 1) / (mean * (1 - mean));
  const games = blocks / Math.min(1, Math.max(LEAST_DISPERSION, dispersion));
  const seen = wilson(Math.min(games, mean * games + 0.5), games)[1] - mean;
  const unseen = (1 - blocks / games) * (1 - mean) * wilson(0, blocks)[1];
  return combined(seen, unseen);
}

/** From simulation. At 3 a paired change is covered over 98% of the time on average, and at 4 one case falls to 92%. */
const COMBINING_POWER = 3.5;

function combined(seen: number, unseen: number): number {
  return (Math.max(0, seen) ** COMBINING_POWER + Math.max(0, unseen) ** COMBINING_POWER) ** (1 / COMBINING_POWER);
}

/**
 * Student's 95% interval, for a few blocks that are each the mean of many values, such as repeated searches. They may
 * all agree because a rare value has not come up, so room is left for one as in `reachAbove`. It is cut to `least` and
 * `most`, and is all of that range with fewer than two blocks. `values` is their number, where the sizes are weights.
 */
export function studentInterval(sums: BlockSums, least: number, most: number, values: number = sums.games): Interval {
  if (sums.blocks < 2) return [least, most];
  const freedom = effectiveBlocks(sums) - 1;
  const seen = studentQuantile95(freedom) * Math.sqrt((varianceOfMean(sums) * (freedom + 1)) / freedom);
  const mean = sums.total / sums.games;
  const reach = (room: number): number => combined(seen, room * wilson(0, values)[1]);
  return [Math.max(least, mean - reach(mean - least)), Math.min(most, mean + reach(most - mean))];
}

/** A mean score, and the number of independent games that it is worth. */
export interface EffectiveScore {
  readonly score: number;
  readonly games: number;
}

/** A 95% interval around `difference`, an estimate of `first` less `second`, from their Wilson bounds (Newcombe 1998, method 10). */
export function unpairedInterval(difference: number, first: EffectiveScore, second: EffectiveScore): Interval {
  const [one, other] = [first, second].map(({ score, games }) =>
    wilson(score * games, games).map((bound) => bound - score),
  );
  return [
    Math.max(-1, difference - Math.hypot(one[0], other[1])),
    Math.min(1, difference + Math.hypot(one[1], other[0])),
  ];
}
