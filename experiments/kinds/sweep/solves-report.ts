import { lineChartOf, settingOf } from '../../report/lines.js';
import type { Report } from '../../report/model.js';
import { formatNumber, SCORE_AXIS } from '../../report/wording.js';
import { provenanceOf } from '../../training/report.js';
import type { SolvesSummary } from './solves.js';

export function solvesReport({ title, game, folder, solutions, notices }: SolvesSummary): Report {
  const keys = Object.keys(solutions[0]?.values ?? {});
  const sorted = solutions.toSorted((a, b) => a.value - b.value);
  const ends = [...new Set([...sorted.slice(0, 1), ...sorted.slice(-1)])].map(
    ({ values, value }) => formatNumber(value, 'percent') + (keys.length > 0 ? ` with ${settingOf(values)}` : ''),
  );
  const results = solutions.map(({ values, value }) => ({ values, y: value }));
  return {
    title: title ?? `Exact values of ${game}`,
    finding: [
      ends.length === 0
        ? 'Nothing has been solved.'
        : `Under best play the first player's score ${ends.length > 1 ? 'runs from' : 'is'} ${ends.join(' to ')}.`,
    ],
    charts: [lineChartOf(results, SCORE_AXIS, 'Score under best play', 'The figures are exact.')],
    tables: [
      {
        title: 'Every point',
        columns: [...keys, ['Score', 'percent'], ['States', 'count']],
        rows: solutions.map(({ values, value, states }) => [...keys.map((key) => String(values[key])), value, states]),
      },
    ],
    notices,
    provenance: provenanceOf(folder, game, {}),
  };
}
