/** Changes in score between two versions of a game or deck, played on the same deals. */
import type { Shift } from '../../run/shift.js';
import { describeFits, type WhatIfSummary } from '../../what-if/what-if.js';
import type { Reporter } from '../kinds.js';
import type { Axis, IntervalChart, Linked, Table } from '../model.js';
import { counted, formatNumber, formatRange, intervalColumns } from '../wording.js';
import { tablesWith } from './match.js';

export const POINTS_AXIS: Axis = { label: 'Points of win chance', format: 'points' };
const MOST_CHARTED = 40;

type NamedShift = Shift & Linked & { readonly name: string };

const size = ({ change }: Shift): number => Math.abs(change ?? 0);

export function shiftInWords({ change, interval, games }: Shift): string {
  return `${formatNumber(change ?? 0, 'points')} points (95% interval ${formatRange(interval, 'points')}, ${counted(games, 'pair')} of games)`;
}

export function shiftChart(title: string, shifts: readonly NamedShift[]): IntervalChart {
  const isCut = shifts.length > MOST_CHARTED;
  const shown = isCut ? shifts.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_CHARTED) : shifts;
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

const exactReport: Reporter<WhatIfSummary> = ({ changes, bySeat, spec }, run) => {
  const [first] = bySeat;
  const [before, after] = [first.before, first.after].map((value) => formatNumber(value ?? 0, 'percent'));
  const seats = bySeat.map((one) => ({ ...one, tables: tablesWith(run, 1) }));
  return {
    title: `What if, in ${spec}`,
    finding: [
      `With ${changes.join(' and ')}, ${first.name}'s chance under best play goes from ${before} to ${after}: ${formatNumber(first.change ?? 0, 'points')} points.`,
      'The figures are exact. Sample games are played with the change.',
    ],
    charts: [{ ...shiftChart('Shift by seat', seats), caption: 'Both versions are solved exactly.' }],
    tables: [
      {
        title: 'Seats',
        columns: ['Seat', ['Before', 'percent'], ['After', 'percent'], ['Change', 'points']],
        rows: bySeat.map((seat) => [seat.name, seat.before, seat.after, seat.change]),
      },
    ],
  };
};

export const whatIfReport: Reporter<WhatIfSummary> = (summary, run) => {
  if (summary.exact) return exactReport(summary, run);
  const { changes, fits, matchups, overall, bySeat, spec } = summary;
  const changed = (entrant: number): number => entrant + overall.length;
  const linked = matchups.map((one) => ({ ...one, tables: tablesWith(run, changed(one.a), changed(one.b)) }));
  const each = overall.map((one, entrant) => ({ ...one, tables: tablesWith(run, changed(entrant)) }));
  const entrants = overall.length > 2 || bySeat.length === 1 ? each : [];
  const seats = bySeat.length > 1 ? bySeat.map((one) => ({ ...one, tables: each[0].tables })) : [];
  const main = [matchups, entrants, seats].find(({ length }) => length > 0) ?? [];
  const [largest] = main.toSorted((a, b) => size(b) - size(a));
  const clear = main.filter(({ interval }) => interval[0] > 0 || interval[1] < 0).length;
  return {
    title: `What if, in ${spec}`,
    finding: largest?.games
      ? [
          `With ${changes.join(' and ')}, the largest shift is for ${largest.name}: ${shiftInWords(largest)}.`,
          `Of ${counted(main.length, 'shift')}, ${clear} can be told from none at 95%. Sample games are played with the change.`,
          ...(fits > 1 ? [describeFits(fits)] : []),
        ]
      : ['No pair of games has been scored.'],
    charts: [
      shiftChart('Shift by matchup', linked),
      shiftChart('Shift by entrant', entrants),
      shiftChart('Shift by seat', seats),
    ],
    tables: [
      shiftTable('Matchups', 'Matchup', matchups),
      shiftTable('Entrants', 'Entrant', entrants),
      shiftTable('Seats', 'Seat', seats),
    ],
  };
};
