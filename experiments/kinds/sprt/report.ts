import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { LineChart, Point } from '../../report/model.js';
import type { Reporter } from '../../report/reporter.js';
import { counted, formatNumber, formatRange } from '../../report/wording.js';
import { SequentialTest, type SprtSettings } from '../../statistics/sequential.js';
import { entrantTable, scoreChart } from '../match/report.js';
import { addPair, EARLY_STOP, type SprtSummary, verdictOf } from './sprt.js';

const TRACE_POINTS = 400;

function traceOf({ games }: SprtSummary, run: StoredRun<SprtSettings>): Point[] {
  const test = new SequentialTest(run.manifest.settings);
  const stride = Math.ceil(games / 2 / TRACE_POINTS);
  let pairs = 0;
  const now = (): Point => ({ series: 'Log-likelihood ratio', x: 2 * pairs, y: test.llr });
  const trace = [now()];
  for (const block of run.blocks()) {
    if (block.block !== pairs) break;
    pairs++;
    if (addPair(test, block)) break;
    if (pairs % stride === 0) trace.push(now());
  }
  return [...trace, now()];
}

export const sprtReport: Reporter<SprtSummary, SprtSettings> = (summary, run) => {
  const { bounds, lead, llr, alpha, beta, elo0, elo1, pairs } = summary;
  const points = traceOf(summary, run);
  const heights = [...points.map(({ y }) => y), ...bounds];
  const trace: LineChart = {
    type: 'lines',
    title: 'The evidence, pair by pair',
    caption: 'Play stops when the line passes a bound. Early on, it must pass by a margin.',
    x: { label: 'Games', format: 'count' },
    y: {
      label: 'Log-likelihood ratio',
      format: 'number',
      domain: [Math.min(...heights) - 0.5, Math.max(...heights) + 0.8],
    },
    points,
    yMarkers: [
      { at: bounds[0], label: `H0: a lead of ${elo0}` },
      { at: bounds[1], label: `H1: a lead of ${elo1}` },
    ],
  };
  const estimate =
    lead && `${formatNumber(lead.elo, 'signed')} Elo (95% interval ${formatRange(lead.interval, 'signed')})`;
  return {
    title: `A sequential test on ${summary.spec}`,
    finding: [
      verdictOf(summary),
      `After ${counted(summary.games, 'game')} the log-likelihood ratio is ${llr.toFixed(2)}, with alpha ${alpha} and beta ${beta}.`,
      ...(estimate === null ? [] : [`The lead is estimated at ${estimate}. ${EARLY_STOP}`]),
    ],
    charts: [trace, scoreChart(summary, run)],
    tables: [
      {
        title: 'Pairs of games',
        columns: [
          ["First entrant's score", 'percent'],
          ['Pairs', 'count'],
        ],
        rows: pairs.map(({ score, count }) => [score, count]),
      },
      entrantTable(summary),
    ],
  };
};
