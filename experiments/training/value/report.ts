/** The HTML report of a value training: its learning curve. */

import type { LineChart, Report } from '../../report/model.js';
import { formatCount } from '../../run/text.js';
import { provenanceOf } from '../report.js';
import { describeMilestone, ERROR_KEY } from './describe.js';
import type { ValueTrainSummary } from './train.js';

function chart(title: string, label: string, points: LineChart['points']): LineChart {
  return { type: 'lines', title, x: { label: 'Games', format: 'count' }, y: { label, format: 'number' }, points };
}

export function valueTrainingReport({ game, folder, settings, games, curve, notices }: ValueTrainSummary): Report {
  const ratings = curve.flatMap(({ games: x, rating }) =>
    rating === null ? [] : [{ series: 'One action ahead', x, y: rating.elo, interval: rating.eloInterval }],
  );
  const errors = curve.map(({ games: x, meanSquaredError: y }) => ({ series: 'On new games', x, y }));
  return {
    title: `Training for ${game}`,
    finding: [
      `The network has been trained on ${formatCount(games)} games.`,
      ...curve.slice(-1).map(describeMilestone),
    ],
    charts: [
      ...(ratings.length > 0 ? [chart(`Rating against ${settings.baseline}`, 'Elo', ratings)] : []),
      { ...chart('Error of the win chances', 'Mean squared error', errors), caption: ERROR_KEY },
    ],
    tables: [],
    notices,
    provenance: provenanceOf(folder, game, settings),
  };
}
