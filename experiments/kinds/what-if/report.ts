import { lineChartOf } from '../../report/lines.js';
import type { LineChart } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import { POINTS_AXIS, shiftChart, shiftInWords, shiftTable, sizeOfShift } from '../../report/shifts.js';
import { counted, formatNumber } from '../../report/wording.js';
import { tablesWith } from '../match/report.js';
import { describeFits, labelled, type NamedShift, telling, type WhatIfSummary } from './what-if.js';

/** Empty where no change is a range. */
function rangeChart({ versions, exact }: WhatIfSummary, shifts: readonly NamedShift[]): LineChart {
  const results = shifts.flatMap(({ name, version, change, interval }) =>
    change === null ? [] : [{ name, values: versions[version], y: change, interval: exact ? null : interval }],
  );
  return lineChartOf(results, POINTS_AXIS, 'Shift', exact ? 'The figures are exact.' : 'Bands are 95% intervals.');
}

const bySize = (a: NamedShift, b: NamedShift): number => sizeOfShift(b) - sizeOfShift(a);

const exactReport: Reporter<WhatIfSummary> = (summary, run) => {
  const { changes, bySeat, spec } = summary;
  const firstSeat = bySeat.filter(({ name }) => name === bySeat[0].name);
  const [largest] = labelled(summary, firstSeat).sort(bySize);
  const [before, after] = [largest.before, largest.after].map((value) => formatNumber(value ?? 0, 'percent'));
  const seats = labelled(summary, bySeat).map((one) => ({ ...one, tables: tablesWith(run, one.version + 1) }));
  return {
    title: `What if, in ${spec}`,
    finding: [
      `With ${changes.join(' and ')}, the chance under best play of ${largest.name} goes from ${before} to ${after}: ${formatNumber(largest.change ?? 0, 'points')} points.`,
      'The figures are exact. Sample games are played with the change.',
    ],
    charts: [
      rangeChart(summary, firstSeat),
      { ...shiftChart('Shift by seat', seats), caption: 'Every version is solved exactly.' },
    ],
    tables: [
      {
        title: 'Seats',
        columns: ['Seat', ['Before', 'percent'], ['After', 'percent'], ['Change', 'points']],
        rows: seats.map((seat) => [seat.name, seat.before, seat.after, seat.change]),
      },
    ],
  };
};

export const whatIfReport: Reporter<WhatIfSummary> = (summary, run) => {
  if (summary.exact) return exactReport(summary, run);
  const { changes, versions, fits, spec } = summary;
  const count = summary.overall.length / versions.length;
  const tablesOf = (version: number, ...seated: number[]): number[] =>
    tablesWith(run, ...seated.map((entrant) => entrant + count * (version + 1)));
  const shown = telling(summary);
  const linked = [
    shown.matchups.map((one) => ({ ...one, tables: tablesOf(one.version, one.a, one.b) })),
    shown.overall.map((one, at) => ({ ...one, tables: tablesOf(one.version, at % count) })),
    shown.bySeat.map((one) => ({ ...one, tables: tablesOf(one.version, 0) })),
  ];
  const [matchups, entrants, seats] = linked.map((shifts) => labelled(summary, shifts));
  const main = linked.find(({ length }) => length > 0) ?? [];
  const [largest] = labelled(summary, main).sort(bySize);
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
      rangeChart(summary, main),
      shiftChart('Shift by matchup', matchups),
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
