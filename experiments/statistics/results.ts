/** Scored games, in columns. Seat `s` of game `g` is at `g * players + s`. The games of a block are adjacent. */
export interface Results {
  readonly players: number;
  /** One per game. Games that share a number were played on one deal, and are not independent. */
  readonly blocks: ArrayLike<number>;
  /** Who sat in each seat. An entrant may hold several. */
  readonly entrants: ArrayLike<number>;
  /** Each seat's score, from 0 to 1. */
  readonly scores: ArrayLike<number>;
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
