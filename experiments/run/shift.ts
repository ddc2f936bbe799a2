/** Weighted scores, and differences between games played on the same deals, added a game at a time in deal order. */
import type { PlayedGame } from '../../datasets/runs/blocks.js';
import {
  addBlock,
  type BlockSums,
  blockInterval,
  differenceInterval,
  emptyBlockSums,
  type Interval,
  varianceOfMean,
} from '../statistics/intervals.js';
import { type Rate, steady } from './tally.js';
import { formatScore, formatTable } from './text.js';

/** An entrant's score, or its mean where it has several seats. NaN in a failed game. */
export function scoreOf({ entrants, scores }: PlayedGame, entrant: number): number {
  const own = scores.filter((_, seat) => entrants[seat] === entrant);
  return own.reduce((sum, score) => sum + score, 0) / own.length;
}

export class DealMean {
  games: number = 0;
  private readonly closed: BlockSums = emptyBlockSums();
  private deal: number = -1;
  private total: number = 0;
  private size: number = 0;

  /** A NaN value, or no weight, leaves the game out. */
  add(deal: number, value: number, weight: number = 1): void {
    if (Number.isNaN(value) || weight === 0) return;
    if (deal !== this.deal) {
      addBlock(this.closed, this.total, this.size);
      [this.deal, this.total, this.size] = [deal, 0, 0];
    }
    this.games++;
    this.total += weight * value;
    this.size += weight;
  }

  sums(): BlockSums {
    const sums = { ...this.closed };
    addBlock(sums, this.total, this.size);
    return sums;
  }

  mean(): number | null {
    const { total, games } = this.sums();
    return this.games === 0 ? null : steady(total / games);
  }

  variance(): number {
    return this.games === 0 ? 0 : varianceOfMean(this.sums());
  }

  rate(): Rate {
    return { games: this.games, score: this.mean(), interval: blockInterval(this.sums()) };
  }
}

/** A change in score between two sets of games on the same deals. */
export interface Shift {
  /** Pairs of games of which neither failed. */
  readonly games: number;
  readonly before: number | null;
  readonly after: number | null;
  readonly change: number | null;
  /** 95%, for the change. */
  readonly interval: Interval;
  /** The standard error of the change, and what it would be on separate deals. */
  readonly error: number;
  readonly unpairedError: number;
}

export class ShiftTally {
  private readonly before: DealMean = new DealMean();
  private readonly after: DealMean = new DealMean();
  private readonly change: DealMean = new DealMean();

  add(deal: number, before: number, after: number, weight: number = 1): void {
    if (Number.isNaN(before + after)) return;
    this.before.add(deal, before, weight);
    this.after.add(deal, after, weight);
    this.change.add(deal, after - before, weight);
  }

  shift(): Shift {
    return {
      games: this.change.games,
      before: this.before.mean(),
      after: this.after.mean(),
      change: this.change.mean(),
      interval: differenceInterval(this.change.sums()),
      error: Math.sqrt(this.change.variance()),
      unpairedError: Math.sqrt(this.before.variance() + this.after.variance()),
    };
  }
}

/** A difference of scores, in signed percentage points. */
export function formatPoints(change: number | null): string {
  return change === null ? '-' : `${change > 0 ? '+' : ''}${(100 * change).toFixed(1)}`;
}

export function formatPointRange([least, most]: Interval): string {
  return `${formatPoints(least)} to ${formatPoints(most)}`;
}

export function describeShifts(heading: string, shifts: readonly (Shift & { readonly name: string })[]): string {
  const rows = shifts.map(({ name, games, before, after, change, interval }) => [
    name,
    String(games),
    formatScore(before),
    formatScore(after),
    formatPoints(change),
    formatPointRange(interval),
  ]);
  return formatTable([[heading, 'Pairs', 'Before', 'After', 'Points', '95% interval'], ...rows]);
}
