import { addBlock, emptyBlockSums } from './intervals.js';
import type { PooledBlocks, Results } from './results.js';

/** More than any entrant's index, so that two of them make one key. */
const KEY_BASE = 2 ** 15;

/** Gathers two-player games in any order. Only games of named blocks are kept one by one, since more may join them. */
export class ResultsTally {
  private readonly pooled: Map<number, PooledBlocks> = new Map();
  private readonly blockIndices: Map<string, number> = new Map();
  /** One entry in each for a game of a named block. */
  private readonly blocks: number[] = [];
  private readonly keys: number[] = [];
  private readonly scores: number[] = [];

  get gamesInNamedBlocks(): number {
    return this.blocks.length;
  }

  /** Adds games that gave `a` these scores against `b`. If `block` is empty, they are a whole block. */
  add(a: number, b: number, scores: readonly number[], block: string): void {
    const key = a * KEY_BASE + b;
    if (block === '') {
      if (!this.pooled.has(key)) this.pooled.set(key, { a, b, sums: emptyBlockSums() });
      const total = scores.reduce((sum, score) => sum + score);
      addBlock((this.pooled.get(key) as PooledBlocks).sums, total, scores.length);
      return;
    }
    const index = this.blockIndices.get(block) ?? this.blockIndices.size;
    this.blockIndices.set(block, index);
    for (const score of scores) {
      this.blocks.push(index);
      this.keys.push(key);
      this.scores.push(score);
    }
  }

  results(): Results {
    const order = this.blocks.map((_, game) => game).sort((one, other) => this.blocks[one] - this.blocks[other]);
    const [entrants, scores] = [new Int16Array(2 * order.length), new Float64Array(2 * order.length)];
    order.forEach((game, at) => {
      entrants.set([Math.floor(this.keys[game] / KEY_BASE), this.keys[game] % KEY_BASE], 2 * at);
      scores.set([this.scores[game], 1 - this.scores[game]], 2 * at);
    });
    return {
      players: 2,
      blocks: order.map((game) => this.blocks[game]),
      entrants,
      scores,
      pooled: [...this.pooled.values()],
    };
  }
}
