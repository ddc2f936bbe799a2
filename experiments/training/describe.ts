import { formatCount, formatInterval, formatScore, formatTable, shellWord } from '../run/text.js';
import type { ContestResult } from './contest.js';
import type { Generation } from './folder.js';
import type { TrainSummary } from './train.js';
import type { TuneProgress } from './tuning-folder.js';

export const NONE_PROMOTED = 'No candidate has been promoted, so the folder still plays the untrained network.';

export function formatElo({ elo, eloInterval: [least, most] }: ContestResult): string {
  return `${Math.round(elo)} (${Math.round(least)} to ${Math.round(most)})`;
}

export function describeGeneration({ generation, backend, challenge, promoted, rating }: Generation): string {
  const verdict = `scored ${formatScore(challenge.score)} against the incumbent, ${promoted ? '' : 'not '}promoted`;
  return `Generation ${generation} (${backend} backend): ${verdict}. The best is rated ${formatElo(rating)}.`;
}

export function describeTraining({ game, folder, settings, best, generations, notices }: TrainSummary): string {
  const rows = generations.map(({ generation, positions, loss, freshLoss, challenge, promoted, rating }) => [
    String(generation),
    formatCount(positions),
    `${formatScore(loss.policy)} (${formatScore(freshLoss.policy)})`,
    `${formatScore(loss.value)} (${formatScore(freshLoss.value)})`,
    formatScore(challenge.score),
    promoted ? 'yes' : 'no',
    formatElo(rating),
  ]);
  const header = ['Generation', 'Positions', 'Policy loss', 'Value loss', 'v incumbent', 'Promoted', 'Elo of the best'];
  const backends = [...new Set(generations.map(({ backend }) => backend))].join(' and then ');
  const agent = shellWord(`neural:model=${folder},iterations=${settings.iterations}`);
  return [
    generations.length === 0
      ? `${game}: no generation has finished`
      : `${game}, trained on TensorFlow's ${backends} backend`,
    formatTable([header, ...rows], 0),
    `Losses in brackets are on new games, before fitting. Elo is against ${settings.baseline}, with a 95% interval.`,
    best === 0 ? NONE_PROMOTED : `The best is generation ${best}. Play it as ${agent}`,
    ...notices,
  ].join('\n\n');
}

export function tuningFinding({ agent, path, steps, check, improved, folder }: TuneProgress): string[] {
  if (check === null) {
    return [
      `The tuning has played ${formatCount(path.length)} of ${formatCount(steps)} steps, and its values have not been checked.`,
      `To go on: kessel resume ${shellWord(folder)}`,
    ];
  }
  const result = `${formatScore(check.score)} (${formatInterval(check.interval)}), where par is ${formatScore(check.par)}`;
  return [
    `In ${formatCount(check.games)} new games against ${agent} it scored ${result}.`,
    improved ? 'That is an improvement.' : 'That does not show an improvement.',
  ];
}

export function describeTuning(summary: TuneProgress): string {
  const { game, tuned, values, path, notices, folder } = summary;
  const shown = [...new Set([1, 2, 3, 4, 5].map((fifth) => Math.ceil((fifth * path.length) / 5)))];
  const rows = shown.filter((step) => step > 0).map((step) => [step, ...Object.values(path[step - 1])].map(String));
  return [
    `Tuned for ${game}: ${tuned}`,
    formatTable([['Step', ...Object.keys(values)], ...rows], 0),
    tuningFinding(summary).join('\n'),
    ...notices,
    `Saved in ${folder}`,
  ].join('\n\n');
}
