import { formatCount, formatInterval, formatScore, formatTable, shellWord } from '../../run/text.js';
import type { ContestResult } from '../contest.js';
import { formatElo } from '../describe.js';
import type { Milestone } from './checkpoint.js';
import type { ValueTrainSummary } from './train.js';

export const ERROR_KEY = 'The error is that of its win chances in games that it had not yet learned from.';

function formatRating({ score, interval }: ContestResult): string {
  return `${formatScore(score)} (${formatInterval(interval)})`;
}

export function describeMilestone({ games, meanSquaredError, rating }: Milestone): string {
  const score = rating === null ? '' : `, and it scores ${formatRating(rating)} against the baseline`;
  return `After ${formatCount(games)} games the network's squared error is ${formatScore(meanSquaredError)}${score}.`;
}

export function describeValueTraining(summary: ValueTrainSummary): string {
  const { game, folder, settings, games, modelGames, curve, notices } = summary;
  const rows = curve.map(({ games, meanSquaredError, rating }) => [
    formatCount(games),
    formatScore(meanSquaredError),
    ...(rating === null ? [] : [formatRating(rating), formatElo(rating)]),
  ]);
  const isRated = settings.matchGames > 0;
  const header = ['Games', 'Squared error', ...(isRated ? [`v ${settings.baseline}`, 'Elo'] : [])];
  const earlier = modelGames > games ? `, after ${formatCount(modelGames - games)} before` : '';
  return [
    `${game}, trained on ${formatCount(games)} games${earlier}`,
    formatTable([header, ...rows], 0),
    `${ERROR_KEY}${isRated ? ' Intervals are 95%.' : ''}`,
    `Play it as ${shellWord(`value:model=${folder}`)}`,
    ...notices,
  ].join('\n\n');
}
