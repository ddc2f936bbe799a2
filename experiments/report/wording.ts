import type { Rate } from '../run/tally.js';
import { formatCount } from '../run/text.js';
import type { Interval } from '../statistics/intervals.js';
import type { Axis, Cell, Estimate, NumberFormat, Report, Table } from './model.js';

export const SCORE_AXIS: Axis & { readonly domain: Interval } = { label: 'Score', format: 'percent', domain: [0, 1] };

const signed = (text: string): string =>
  Number(text) > 0 ? `+${text}` : Number(text) === 0 ? text.replace('-', '') : text;

/** `brief` drops the decimals that an axis or a small cell has no room for. */
export function formatNumber(value: number, format: NumberFormat, brief: boolean = false): string {
  const hundredths = brief ? String(Number((100 * value).toFixed(1))) : (100 * value).toFixed(1);
  if (format === 'percent') return `${hundredths}%`;
  if (format === 'points') return signed(hundredths);
  if (format === 'signed') return signed(value.toFixed(0));
  if (format === 'count' || Math.abs(value) >= 1000) return formatCount(value);
  return String(Number(value.toPrecision(3)));
}

export function formatRange([least, most]: Interval, format: NumberFormat): string {
  return `${formatNumber(least, format)} to ${formatNumber(most, format)}`;
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "54.0% (95% interval 51.0% to 57.0%, 1,000 games)". */
export function rateInWords({ score, interval, games }: Rate): string {
  if (score === null) return 'nothing, having no scored games';
  const uncertainty = `95% interval ${formatRange(interval, 'percent')}, ${counted(games, 'game')}`;
  return `${formatNumber(score, 'percent')} (${uncertainty})`;
}

/** A row of an interval chart, or none for a rate with no games. */
export function estimateOf(label: string, rate: Rate | null, tables?: readonly number[]): Estimate[] {
  if (rate === null || rate.score === null) return [];
  return [{ label, value: rate.score, interval: rate.interval, games: rate.games, tables }];
}

/** The two columns of an interval. */
export function intervalColumns(format: NumberFormat): Table['columns'] {
  return [
    ['95% low', format],
    ['95% high', format],
  ];
}

export const RATE_COLUMNS: Table['columns'] = [['Games', 'count'], ['Score', 'percent'], ...intervalColumns('percent')];

export function rateCells({ games, score, interval }: Rate): Cell[] {
  return score === null ? [games, null, null, null] : [games, score, ...interval];
}

/** All that stands under a report's finding. */
export function warningsOf({ caveats = [], notices }: Report): string[] {
  return [...new Set([...caveats, ...notices])].filter((warning) => warning !== '');
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replaceAll(/[&<>"]/g, (character) => ENTITIES[character]);
}
