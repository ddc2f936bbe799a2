/** What is taken and what it is worth, from the rows under `counters/`. Games are the independent units. */
import { COUNTERS, type CounterName } from '../../../../agents/unlimited/priority.js';
import { type Columns, numbers, texts } from '../../../../datasets/runs/columns.js';
import { DealTally, type Rate, type Series } from '../../../run/tally.js';
import {
  type BlockSums,
  clusteredInterval,
  differenceInterval,
  type Interval,
  Z95,
} from '../../../statistics/intervals.js';
import { BRANCHES, type BranchName, scoreColumn } from './rows.js';

/** The normal quantile for finding an effect four times in five. */
const Z_POWER = 0.8416;

/** A kind of situation, such as `{ by: 'round', level: '1-2' }`. The first is `{ by: 'all', level: 'all' }`. */
export interface Slice {
  readonly by: string;
  readonly level: string;
}

/** `games` counts the counters taken, and `score` is the share that were this one. */
export type Shares = Readonly<Record<CounterName, Rate>>;

export interface Taken extends Slice {
  readonly all: Shares;
  /** Where all three were there to choose from. */
  readonly firstPick: Shares;
}

export interface Mean {
  readonly count: number;
  readonly mean: number | null;
  readonly interval: Interval | null;
}

export interface Timing {
  readonly counter: CounterName;
  /** Actions that its taker had already made in the round. */
  readonly actions: Mean;
}

/** The score after `first`, less that after `second`. */
export interface Difference extends Slice {
  /** What the player really did at these decisions. */
  readonly moment: 'took a counter' | 'played on';
  readonly first: BranchName;
  readonly second: BranchName;
  readonly decisions: number;
  readonly games: number;
  readonly difference: number | null;
  readonly interval: Interval;
  /** The smallest true difference that a run of this size would find four times in five. */
  readonly detectable: number;
}

export interface CounterFindings {
  readonly watchedGames: number;
  readonly branches: number;
  readonly taken: readonly Taken[];
  readonly timing: readonly Timing[];
  readonly differences: readonly Difference[];
  /** The same comparisons in the same order, as the second finisher played them. Empty if there is none. */
  readonly secondDifferences: readonly Difference[];
  /** Branches that were played twice, and how many of them came out differently. */
  readonly repeats: { readonly played: number; readonly differed: number };
  /** One for each watched game or branched decision that failed. */
  readonly errors: readonly string[];
}

interface Dimension {
  readonly by: string;
  readonly column: string;
  /** Each level's name, and the highest value that it holds. */
  readonly levels: readonly (readonly [string, number])[];
}

const CONTRASTS: readonly (readonly [BranchName, BranchName])[] = [
  ['blast', 'initiative'],
  ['plan', 'initiative'],
  ['blast', 'plan'],
  ...COUNTERS.map((counter) => [counter, 'play on'] as const),
];

function dimension(by: string, column: string, names: readonly string[], tops: readonly number[]): Dimension {
  return { by, column, levels: names.map((name, at) => [name, tops[at] ?? Number.POSITIVE_INFINITY]) };
}

function dimensionsOf(players: number, decks: readonly string[]): Dimension[] {
  const seats = Array.from({ length: players }, (_, seat) => seat + 1);
  return [
    dimension('all', 'game', ['all'], []),
    dimension('round', 'round', ['1-2', '3-4', '5-6', '7+'], [2, 4, 6]),
    dimension('seat', 'seat', seats.map(String), seats),
    dimension('base HP', 'lead', ['5+ behind', '1-4 behind', 'level or ahead'], [-5, -1]),
    dimension('hand', 'hand', ['0-1', '2-3', '4+'], [1, 3]),
    dimension('actions made', 'actions', ['0-1', '2-3', '4+'], [1, 3]),
    dimension('deck', 'deck', decks, [...decks.keys()]),
  ];
}

function meanOf({ games, total }: BlockSums): number | null {
  return games === 0 ? null : total / games;
}

/** The rules set no limit on actions in a round, so one more than the most that was seen stands in for it. */
export function meanActions(sums: BlockSums, mostSeen: number): Mean {
  const interval = sums.blocks < 2 ? null : clusteredInterval(sums, 0, mostSeen + 1);
  return { count: sums.games, mean: meanOf(sums), interval };
}

export class CounterTotals {
  private readonly dimensions: Dimension[];
  private readonly slices: Slice[];
  /** By counter, then by slice. */
  private readonly shares: DealTally[];
  private readonly firstPicks: DealTally[];
  /** By finisher, by contrast, then by slice. Decisions to play on are one more group, after the slices. */
  private readonly contrasts: DealTally[][];
  private readonly timing: DealTally = new DealTally(COUNTERS.length);
  private readonly repeats: DealTally = new DealTally(1);
  private readonly errors: string[] = [];
  private watchedGames: number = 0;
  private branches: number = 0;
  private mostActions: number = 0;

  constructor(players: number, decks: readonly string[], finishers: number) {
    this.dimensions = dimensionsOf(players, decks);
    this.slices = this.dimensions.flatMap(({ by, levels }) => levels.map(([level]) => ({ by, level })));
    this.shares = COUNTERS.map(() => new DealTally(this.slices.length));
    this.firstPicks = COUNTERS.map(() => new DealTally(this.slices.length));
    this.contrasts = Array.from({ length: finishers }, () =>
      CONTRASTS.map(() => new DealTally(this.slices.length + 1)),
    );
  }

  /** Adds the rows of `games` whole games. */
  add(rows: Columns, games: number): void {
    const column = (name: string): Float64Array => Float64Array.from(numbers(rows, name));
    const [game, taken, available] = ['game', 'taken', 'available'].map(column);
    const counterOf = taken.map((index) => (index < COUNTERS.length ? index : -1));
    const slicings = this.slicingsOf(rows, counterOf);
    const sliced = (values: Float64Array): Series[] => slicings.map((groups) => ({ groups, values }));
    for (const counter of COUNTERS.keys()) {
      const chosen = taken.map((index) => Number(index === counter));
      const picked = chosen.map((value, row) => (available[row] === COUNTERS.length ? value : Number.NaN));
      this.shares[counter].add(game, sliced(chosen));
      this.firstPicks[counter].add(game, sliced(picked));
    }
    const playedOn = taken.map((index) => (index === COUNTERS.length ? this.slices.length : -1));
    for (const [finisher, tallies] of this.contrasts.entries()) {
      const scoresOf = (branch: BranchName): Float64Array => column(scoreColumn(branch, finisher));
      for (const [index, pair] of CONTRASTS.entries()) {
        const [first, second] = pair.map(scoresOf);
        const values = first.map((score, row) => score - second[row]);
        tallies[index].add(game, [...sliced(values), { groups: playedOn, values }]);
      }
      for (const branch of BRANCHES) this.branches += scoresOf(branch).filter(Number.isFinite).length;
    }
    this.timing.add(game, [{ groups: counterOf, values: column('actions') }]);
    for (const actions of column('actions')) if (actions > this.mostActions) this.mostActions = actions;
    this.repeats.add(game, [{ groups: 0, values: column('repeat').map(Math.sign) }]);
    this.errors.push(...texts(rows, 'error').filter((error) => error !== null));
    this.watchedGames += games;
  }

  findings(): CounterFindings {
    const { slices, watchedGames, branches, errors } = this;
    const sharesIn = (tallies: readonly DealTally[], slice: number): Shares =>
      Object.fromEntries(COUNTERS.map((counter, at) => [counter, tallies[at].rate(slice)])) as Shares;
    const [differences, secondDifferences = []] = this.contrasts.map((tallies) =>
      [...slices, slices[0]].flatMap((slice, group) =>
        tallies.map(({ sums }, contrast) => this.difference(slice, group, contrast, sums[group])),
      ),
    );
    return {
      watchedGames,
      branches,
      taken: slices.map((slice, at) => ({
        ...slice,
        all: sharesIn(this.shares, at),
        firstPick: sharesIn(this.firstPicks, at),
      })),
      timing: COUNTERS.map((counter, at) => ({
        counter,
        actions: meanActions(this.timing.sums[at], this.mostActions),
      })),
      differences,
      secondDifferences,
      repeats: { played: this.repeats.sums[0].games, differed: this.repeats.sums[0].total },
      errors,
    };
  }

  /** For each dimension, the slice of each row in which a counter was taken, and -1 for the other rows. */
  private slicingsOf(rows: Columns, counterOf: Float64Array): Int32Array[] {
    return this.dimensions.map(({ by, column, levels }) => {
      const first = this.slices.findIndex((slice) => slice.by === by);
      return Int32Array.from(numbers(rows, column), (value: number, row: number) =>
        counterOf[row] < 0 ? -1 : first + levels.findIndex(([, top]) => value <= top),
      );
    });
  }

  private difference(slice: Slice, group: number, contrast: number, sums: BlockSums): Difference {
    const [first, second] = CONTRASTS[contrast];
    const interval = differenceInterval(sums);
    return {
      ...slice,
      moment: group < this.slices.length ? 'took a counter' : 'played on',
      first,
      second,
      decisions: sums.games,
      games: sums.blocks,
      difference: meanOf(sums),
      interval,
      detectable: standardError(interval) * (Z95 + Z_POWER),
    };
  }
}

/** Each finisher's differences. */
export function byFinisher({ differences, secondDifferences }: CounterFindings): (readonly Difference[])[] {
  return secondDifferences.length === 0 ? [differences] : [differences, secondDifferences];
}

export function standardError([least, most]: Interval): number {
  return (most - least) / (2 * Z95);
}
