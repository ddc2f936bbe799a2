/** Changes in score between two versions of a game or deck, played on the same deals. */

import type { Shift } from '../run/shift.js';
import type { Axis, IntervalChart, Linked, Table } from './model.js';
import { counted, formatNumber, formatRange, intervalColumns } from './wording.js';

export const POINTS_AXIS: Axis = { label: 'Points of win chance', format: 'points' };
const MOST_CHARTED = 40;

type NamedShift = Shift & Linked & { readonly name: string };

export const sizeOfShift = ({ change }: Shift): number => Math.abs(change ?? 0);

export function shiftInWords({ change, interval, games }: Shift): string {
  return `${formatNumber(change ?? 0, 'points')} points (95% interval ${formatRange(interval, 'points')}, ${counted(games, 'pair')} of games)`;
}

export function shiftChart(title: string, shifts: readonly NamedShift[]): IntervalChart {
  const isCut = shifts.length > MOST_CHARTED;
  const shown = isCut ? shifts.toSorted((a, b) => sizeOfShift(b) - sizeOfShift(a)).slice(0, MOST_CHARTED) : shifts;
  return {
    type: 'intervals',
    title: isCut ? `${title}: the largest ${MOST_CHARTED}` : title,
    caption: 'Both versions play the same deals. Bars are 95% intervals.',
    axis: POINTS_AXIS,
    reference: 0,
    rows: shown.flatMap(({ name, change, interval, games, tables }) =>
      change === null ? [] : [{ label: name, value: change, interval, games, tables }],
    ),
  };
}

export function shiftTable(title: string, heading: string, shifts: readonly NamedShift[]): Table {
  return {
    title,
    columns: [
      heading,
      ['Pairs of games', 'count'],
      ['Before', 'percent'],
      ['After', 'percent'],
      ['Change', 'points'],
      ...intervalColumns('points'),
    ],
    rows: shifts.map(({ name, games, before, after, change, interval }) => [
      name,
      games,
      before,
      after,
      change,
      ...interval,
    ]),
  };
}
