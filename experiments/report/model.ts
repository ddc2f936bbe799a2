/** A report as plain data. `page.ts` turns it into HTML, and treats every string in it as text. */
import type { Interval } from '../statistics/intervals.js';

/** `percent` shows 0.5 as 50%, `points` shows 0.05 as +5, and `signed` shows 12.3 as +12. */
export type NumberFormat = 'percent' | 'points' | 'signed' | 'count' | 'number';

export interface Axis {
  readonly label: string;
  readonly format: NumberFormat;
  /** Left out, it fits the data. */
  readonly domain?: Interval;
}

/** A labelled line across a chart. */
export interface Marker {
  readonly at: number;
  readonly label: string;
}

/** Indices into the run's tables. The mark then leads to sample games of those tables, the first preferred. */
export interface Linked {
  readonly tables?: readonly number[];
}

export interface Estimate extends Linked {
  readonly label: string;
  readonly value: number;
  readonly interval?: Interval | null;
  readonly games?: number;
}

interface Titled {
  readonly title: string;
  readonly caption?: string;
}

/** One row for each estimate: a dot, and a bar for its interval. */
export interface IntervalChart extends Titled {
  readonly type: 'intervals';
  readonly axis: Axis;
  /** The value that means no effect. */
  readonly reference?: number;
  readonly rows: readonly Estimate[];
}

export interface Point {
  readonly series: string;
  readonly x: number;
  readonly y: number;
  readonly interval?: Interval | null;
}

export interface LineChart extends Titled {
  readonly type: 'lines';
  /** With `names`, the values 0, 1, 2 and so on stand for those. */
  readonly x: Axis & { readonly log?: boolean; readonly names?: readonly string[] };
  readonly y: Axis;
  readonly points: readonly Point[];
  readonly xMarkers?: readonly Marker[];
  readonly yMarkers?: readonly Marker[];
}

/** Bars from `x` to `x + width`, with the series stacked. With a width of 1, each is centred on its `x`. */
export interface BarChart extends Titled {
  readonly type: 'bars';
  readonly x: Axis;
  readonly y: Axis;
  readonly width: number;
  readonly points: readonly Point[];
}

export interface HeatCell extends Omit<Estimate, 'label'> {
  /** Indices into the chart's rows and columns. */
  readonly row: number;
  readonly column: number;
}

export interface HeatMap extends Titled {
  readonly type: 'heat';
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly columnLabel: string;
  /** Orange at the low end of the domain, white in the middle, and blue at the high end. */
  readonly scale: Axis & { readonly domain: Interval };
  readonly cells: readonly HeatCell[];
}

export type Chart = IntervalChart | LineChart | BarChart | HeatMap;
export type Cell = string | number | null;

export interface Table extends Titled {
  /** A heading alone is a column of text. */
  readonly columns: readonly (string | readonly [heading: string, format: NumberFormat])[];
  readonly rows: readonly (readonly Cell[])[];
}

/** What one kind of result has to say. Charts and tables with no data are left out. */
export interface ReportBody {
  readonly title: string;
  /** Plain sentences, the main one first. */
  readonly finding: readonly string[];
  /** The warnings that this kind prints in the terminal, from the same functions. Empty ones are left out. */
  readonly caveats?: readonly string[];
  readonly charts: readonly Chart[];
  readonly tables: readonly Table[];
}

export interface Report extends ReportBody {
  /** The caveats that any run may have, such as which content is invented. */
  readonly notices: readonly string[];
  /** What reproduces the result: the command, seed, agents and versions. */
  readonly provenance: readonly (readonly [name: string, value: string])[];
  readonly replays?: Replays;
}

export interface Replays {
  readonly games: readonly PackedGame[];
  /** For each of the run's tables, the number of its first game. */
  readonly firstGames?: readonly number[];
  /** How the games were chosen, or why there are none. */
  readonly note: string;
}

export interface PackedGame {
  /** Its number in the run. */
  readonly game: number;
  readonly table: number;
  readonly label: string;
  /** A `Recording` as JSON, gzipped, in base 64. */
  readonly data: string;
}
