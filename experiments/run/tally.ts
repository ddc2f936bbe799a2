import { op, table } from '../../datasets/runs/arquero.js';
import type { NumberColumn } from '../../datasets/runs/columns.js';
import { type BlockSums, blockInterval, emptyBlockSums, type Interval } from '../statistics/intervals.js';

/** A mean score with its uncertainty. */
export interface Rate {
  /** The games that were scored. */
  readonly games: number;
  /** Null with no games. */
  readonly score: number | null;
  /** 95%, with deals as the independent units. */
  readonly interval: Interval;
}

/** Each row's value, and the group that it counts for. A NaN value or a negative group leaves the row out. */
export interface Series {
  readonly groups: ArrayLike<number> | number;
  readonly values: ArrayLike<number>;
}

/** Sums values by group, chunk by chunk, for intervals that treat each deal as one unit. Groups count from 0. */
export class DealTally {
  readonly sums: BlockSums[];

  constructor(groupCount: number) {
    this.sums = Array.from({ length: groupCount }, emptyBlockSums);
  }

  /** Adds one of a run's `gameChunks`: `deals` is its `deal` column. */
  add(deals: NumberColumn, series: readonly Series[]): void {
    const sums = table(dealTotals(deals, series, this.sums.length))
      .groupby('group')
      .rollup({
        blocks: op.count(),
        games: op.sum('size'),
        total: op.sum('total'),
        totalSquares: 'd => op.sum(d.total * d.total)',
        sizeSquares: 'd => op.sum(d.size * d.size)',
        crossProducts: 'd => op.sum(d.total * d.size)',
      });
    for (const { group, ...added } of sums.objects() as (BlockSums & { group: number })[]) {
      for (const field of Object.keys(added) as (keyof BlockSums)[]) this.sums[group][field] += added[field];
    }
  }

  /** The mean of a group whose values are scores. */
  rate(group: number): Rate {
    const sums = this.sums[group];
    const [least, most] = blockInterval(sums);
    const score = sums.games === 0 ? null : steady(sums.total / sums.games);
    return { games: sums.games, score, interval: [steady(least), steady(most)] };
  }
}

/** Sums of thirds differ in their last bits with where the shards end, which must not show in a result. */
export function steady(value: number): number {
  return Number(value.toFixed(9));
}

/** One row for each deal and group. A deal's games are adjacent, which makes this far quicker than a `groupby`. */
function dealTotals(deals: NumberColumn, series: readonly Series[], groupCount: number): Record<string, NumberColumn> {
  const capacity = deals.length * series.length;
  const [group, total, size] = [new Int32Array(capacity), new Float64Array(capacity), new Int32Array(capacity)];
  const rowOfGroup = new Int32Array(groupCount).fill(-1);
  let count = 0;
  let firstOfDeal = 0;
  for (let game = 0; game < deals.length; game++) {
    if (game > 0 && deals[game] !== deals[game - 1]) firstOfDeal = count;
    for (const { groups, values } of series) {
      const member = typeof groups === 'number' ? groups : groups[game];
      if (member < 0 || Number.isNaN(values[game])) continue;
      if (rowOfGroup[member] < firstOfDeal) {
        rowOfGroup[member] = count;
        group[count++] = member;
      }
      total[rowOfGroup[member]] += values[game];
      size[rowOfGroup[member]]++;
    }
  }
  return { group: group.subarray(0, count), total: total.subarray(0, count), size: size.subarray(0, count) };
}
