import type { Reporter } from '../../report/reporter.js';
import { shiftChart, shiftInWords, shiftTable, sizeOfShift } from '../../report/shifts.js';
import { counted, formatNumber } from '../../report/wording.js';
import { tablesWith } from '../match/report.js';
import { describeFits, type WhatIfSummary } from './what-if.js';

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
  const [largest] = main.toSorted((a, b) => sizeOfShift(b) - sizeOfShift(a));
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
