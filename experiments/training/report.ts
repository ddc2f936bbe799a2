/** The HTML reports of a training and of a tuning: their curves. */
import { kesselVersion } from '../../datasets/version.js';
import type { LineChart, Report } from '../report/model.js';
import { formatCount, formatInterval, formatScore, shellWord } from '../run/text.js';
import { NONE_PROMOTED, tuningFinding } from './describe.js';
import type { Generation } from './folder.js';
import type { TrainSummary } from './train.js';
import type { TuneProgress } from './tuning-folder.js';

function curve(title: string, label: string, points: LineChart['points']): LineChart {
  return { type: 'lines', title, x: { label: 'Generation', format: 'count' }, y: { label, format: 'number' }, points };
}

function lossCurve(generations: readonly Generation[], head: 'policy' | 'value'): LineChart {
  const points = generations.flatMap(({ generation, loss, freshLoss }) => [
    { series: 'After fitting', x: generation, y: loss[head] },
    { series: 'On new games', x: generation, y: freshLoss[head] },
  ]);
  return curve(`Loss of the ${head} head`, 'Loss', points);
}

function findingOf({ best, generations, settings }: TrainSummary): string[] {
  const rating = generations.at(-1)?.rating;
  if (rating === undefined) return ['No generation has been trained yet.'];
  const network = best === 0 ? `${NONE_PROMOTED} It` : `The best network is generation ${best}. It`;
  const score = `${formatScore(rating.score)} (95% interval ${formatInterval(rating.interval)}, ${formatCount(rating.games)} games)`;
  return [`${network} scores ${score} against ${settings.baseline}.`];
}

export function trainingReport(summary: TrainSummary): Report {
  const { game, folder, settings, generations, notices } = summary;
  const ratings = generations.map(({ generation, rating }) => ({
    series: 'The best so far',
    x: generation,
    y: rating.elo,
    interval: rating.eloInterval,
  }));
  return {
    title: `Training for ${game}`,
    finding: findingOf(summary),
    charts: [
      curve(`Rating against ${settings.baseline}`, 'Elo', ratings),
      lossCurve(generations, 'policy'),
      lossCurve(generations, 'value'),
    ],
    tables: [
      {
        title: 'Generations',
        columns: [
          ['Generation', 'count'],
          ['Positions', 'count'],
          ['Policy loss', 'number'],
          ['Value loss', 'number'],
          ['Against the incumbent', 'percent'],
          'Promoted',
          ['Elo of the best', 'signed'],
        ],
        rows: generations.map(({ generation, positions, loss, challenge, promoted, rating }) => [
          generation,
          positions,
          loss.policy,
          loss.value,
          challenge.score,
          promoted ? 'yes' : 'no',
          rating.elo,
        ]),
      },
    ],
    notices,
    provenance: provenanceOf(folder, game, settings),
  };
}

export function tuningReport(summary: TuneProgress): Report {
  const { game, agent, tuned, values, path, notices, folder } = summary;
  const charts = Object.keys(values).map((name) => ({
    ...curve(
      `${name} by step`,
      name,
      path.map((step, index) => ({ series: name, x: index + 1, y: step[name] })),
    ),
    x: { label: 'Step', format: 'count' as const },
  }));
  return {
    title: `Tuning for ${game}`,
    finding: [`The tuned agent is ${tuned}.`, ...tuningFinding(summary)],
    charts: path.length === 0 ? [] : charts,
    tables: [{ title: 'Values found', columns: ['Option', ['Value', 'number']], rows: Object.entries(values) }],
    notices,
    provenance: provenanceOf(folder, game, { agent, steps: summary.steps }),
  };
}

export function provenanceOf(folder: string, game: string, settings: object): Report['provenance'] {
  const pairs = Object.entries(settings).map((entry) => entry.join('='));
  return [
    ['Game', game],
    ['Settings', pairs.join(', ')],
    ['Versions', `reported by Kessel ${kesselVersion()} on Node ${process.versions.node}`],
    ['These figures', `kessel report ${shellWord(folder)} --json`],
  ];
}
