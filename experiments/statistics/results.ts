import type { BlockSums } from './intervals.js';

/** Scored games, in columns. Seat `s` of game `g` is at `g * players + s`. The games of a block are adjacent. */
export interface Results {
  readonly players: number;
  /** One per game. Games that share a number were played on one deal, and are not independent. */
  readonly blocks: ArrayLike<number>;
  /** Who sat in each seat. An entrant may hold several. */
  readonly entrants: ArrayLike<number>;
  /** Each seat's score, from 0 to 1. */
  readonly scores: ArrayLike<number>;
  /** Further two-player games, which are not in the columns. */
  readonly pooled?: readonly PooledBlocks[];
}

/** Blocks whose every game had `a` in the first seat and `b` in the second. The sums of a's scores are all that a fit needs. */
export interface PooledBlocks {
  readonly a: number;
  readonly b: number;
  readonly sums: BlockSums;
}

/** Calls `visit` with each block's first game and the game after its last. */
export function forEachBlock({ blocks }: Results, visit: (first: number, end: number) => void): void {
  let first = 0;
  for (let game = 1; game <= blocks.length; game++) {
    if (game < blocks.length && blocks[game] === blocks[first]) continue;
    visit(first, game);
    first = game;
  }
}
