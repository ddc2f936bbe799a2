import { basename } from 'node:path';
import { lineChartOf, settingOf } from '../../report/lines.js';
import type { Chart, ReportBody, Table } from '../../report/model.js';
import { estimateOf, RATE_COLUMNS, rateCells, rateInWords, SCORE_AXIS } from '../../report/wording.js';
import { SCORE_CAPTION } from '../match/report.js';
import { ratesOf, sweepCaveats } from './describe.js';
import type { SweepSummary } from './sweep.js';

const MOST_CHARTED = 100;

/** Follows the first entrant through the sweep. The table has them all. */
export function sweepBody(sweep: SweepSummary): ReportBody {
  const { title, points } = sweep;
  const keys = Object.keys(points[0].values);
  const firsts = points
    .map(({ values, summary }) => ({ values, setting: settingOf(values, keys), ...ratesOf(summary)[0] }))
    .filter(({ score }) => score !== null);
  const sorted = firsts.toSorted((a, b) => Number(b.score) - Number(a.score));
  const [best, worst] = [sorted[0], sorted[sorted.length - 1]];
  const who = new Set(firsts.map(({ name }) => name)).size === 1 ? best.name : 'the first entrant';
  const results = firsts.map(({ values, score, interval }) => ({ values, y: Number(score), interval }));
  const charts: Chart[] = [
    lineChartOf(results, SCORE_AXIS, `Score of ${who}`, 'Bands are 95% intervals.'),
    {
      type: 'intervals',
      title: `Score of ${who}, ${firsts.length > MOST_CHARTED ? `at the best ${MOST_CHARTED} points` : 'at each point'}`,
      caption: SCORE_CAPTION,
      axis: SCORE_AXIS,
      rows: (firsts.length > MOST_CHARTED ? sorted.slice(0, MOST_CHARTED) : firsts).flatMap((first) =>
        estimateOf(first.setting, first),
      ),
    },
  ];
  const table: Table = {
    title: 'Every entrant at every point',
    columns: ['Run', ...keys, 'Entrant', ...RATE_COLUMNS],
    rows: points.flatMap(({ values, summary }) =>
      ratesOf(summary).map((rate) => [
        basename(summary.folder),
        ...keys.map((key) => String(values[key])),
        rate.name,
        ...rateCells(rate),
      ]),
    ),
  };
  const finding =
    best === undefined
      ? ['No game has been scored.']
      : [
          `Over ${points.length} runs, ${who} scores most with ${best.setting}: ${rateInWords(best)}.`,
          `It scores least with ${worst.setting}: ${rateInWords(worst)}.`,
        ];
  return {
    title: title ?? `A sweep of ${keys.join(' and ')}`,
    finding,
    caveats: sweepCaveats(sweep),
    charts,
    tables: [table],
  };
}
