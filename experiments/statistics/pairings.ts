import { addBlock, type BlockSums, blockInterval, complementOf, emptyBlockSums, type Interval } from './intervals.js';
import { forEachBlock, type Results } from './results.js';

/** How two entrants fared in the games where both had a seat. */
export interface Pairing {
  readonly a: number;
  readonly b: number;
  readonly games: number;
  /** (1 + a's score − b's score) / 2, which with two players is a's score. */
  readonly score: number;
  readonly interval: Interval;
}

/** The same games from the other side. */
export function reversed({ a, b, games, score, interval }: Pairing): Pairing {
  return { a: b, b: a, games, score: 1 - score, interval: [1 - interval[1], 1 - interval[0]] };
}

interface Tallying {
  readonly sums: BlockSums;
  games: number;
  lastGame: number;
  blockTotal: number;
  blockSize: number;
}

/** Every pair that met, in order, with the lower index as `a`. */
export function pairingsOf(results: Results, entrantCount: number): Pairing[] {
  const { players, entrants, scores } = results;
  const pairs = new Map<number, Tallying>();
  const pairOf = (a: number, b: number): Tallying => {
    const key = a * entrantCount + b;
    const pair = pairs.get(key) ?? { sums: emptyBlockSums(), games: 0, lastGame: -1, blockTotal: 0, blockSize: 0 };
    pairs.set(key, pair);
    return pair;
  };
  for (const { a, b, sums } of results.pooled ?? []) {
    if (a === b) continue;
    const [pair, added] = a < b ? [pairOf(a, b), sums] : [pairOf(b, a), complementOf(sums)];
    for (const field of Object.keys(added) as (keyof BlockSums)[]) pair.sums[field] += added[field];
    pair.games += added.games;
  }
  forEachBlock(results, (first, end) => {
    const met: Tallying[] = [];
    for (let game = first; game < end; game++) {
      for (let a = game * players; a < (game + 1) * players; a++) {
        for (let b = game * players; b < (game + 1) * players; b++) {
          if (entrants[a] >= entrants[b]) continue;
          const pair = pairOf(entrants[a], entrants[b]);
          if (pair.lastGame < first) met.push(pair);
          if (pair.lastGame < game) pair.games++;
          pair.lastGame = game;
          pair.blockTotal += (1 + scores[a] - scores[b]) / 2;
          pair.blockSize++;
        }
      }
    }
    for (const pair of met) {
      addBlock(pair.sums, pair.blockTotal, pair.blockSize);
      pair.blockTotal = pair.blockSize = 0;
    }
  });
  return [...pairs]
    .sort(([one], [other]) => one - other)
    .map(([key, { sums, games }]) => ({
      a: Math.floor(key / entrantCount),
      b: key % entrantCount,
      games,
      score: sums.total / sums.games,
      interval: blockInterval(sums),
    }));
}
