/** Charts of results that were taken at several settings. */
import type { Options } from '../../engine/core/spec.js';
import type { Axis, LineChart, Point } from './model.js';

const MOST_LINES = 8;

export interface ResultAt extends Pick<Point, 'y' | 'interval'> {
  readonly values: Options;
  /** Tells apart several results at one setting. */
  readonly name?: string;
}

export function settingOf(values: Options, keys: readonly string[] = Object.keys(values)): string {
  return keys.map((key) => `${key} = ${values[key]}`).join(', ');
}

/** Along the last key that holds numbers, with a line for each setting of the rest. It is empty if they are too many. */
export function lineChartOf(results: readonly ResultAt[], y: Axis, what: string, caption: string): LineChart {
  const keys = Object.keys(results[0]?.values ?? {});
  const along = keys.findLast((key) => results.every(({ values }) => typeof values[key] === 'number'));
  const others = keys.filter((key) => key !== along);
  const points = results.map(({ values, name, y: height, interval }) => ({
    series: [name, settingOf(values, others)].filter(Boolean).join(', ') || what,
    x: Number(values[along ?? '']),
    y: height,
    interval,
  }));
  const hasLines = along !== undefined && new Set(points.map(({ series }) => series)).size <= MOST_LINES;
  return {
    type: 'lines',
    title: `${what}, by ${along}`,
    caption,
    x: { label: along ?? '', format: points.every(({ x }) => Number.isInteger(x)) ? 'count' : 'number' },
    y,
    points: hasLines ? points.sort((a, b) => a.x - b.x) : [],
  };
}
