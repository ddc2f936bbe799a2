import { basename, join } from 'node:path';
import { entrantName, oracleNotices } from '../../run/describe.js';
import type { RunSummary } from '../../run/summary.js';
import { formatCount, formatInterval, formatScore, formatTable, shellWord } from '../../run/text.js';
import type { SweepSummary } from './sweep.js';

/** A row for each entrant at each point. Where the entrants are all alike, the rows are the seats. */
export function describeSweep(sweep: SweepSummary): string {
  const { title, games, failed, points } = sweep;
  const keys = Object.keys(points[0].values);
  const tested = 'accepted' in points[0].summary;
  const rows = points.flatMap(({ values, summary }) =>
    ratesOf(summary).map(({ name, games: played, score, interval }, row) => {
      const once = (cell: unknown): string => (row === 0 ? String(cell) : '');
      return [
        ...[basename(summary.folder), ...keys.map((key) => values[key])].map(once),
        name,
        formatCount(played),
        formatScore(score),
        formatInterval(interval),
        once(summary.games === 0 ? '-' : (summary.decisions / summary.games).toFixed(1)),
        ...('accepted' in summary ? [once(summary.accepted ?? 'none')] : []),
      ];
    }),
  );
  const heading = [
    'Run',
    ...keys,
    'Entrant',
    'Games',
    'Score',
    '95% interval',
    'Decisions/game',
    ...(tested ? ['Accepted'] : []),
  ];
  const summaries = points.map(({ summary }) => summary);
  const total = (field: 'unfinished' | 'forfeited'): string =>
    formatCount(summaries.reduce((sum, summary) => sum + summary[field], 0));
  return [
    `${title === null ? '' : `${title}: `}${points.length} runs, ${formatCount(games)} games ` +
      `(${total('unfinished')} unfinished, ${formatCount(failed)} failed, ${total('forfeited')} forfeited)`,
    formatTable([heading, ...rows], keys.length + 2),
    sweepCaveats(sweep).join('\n'),
  ].join('\n\n');
}

export function sweepCaveats({ folder, complete, points }: SweepSummary): string[] {
  const summaries = points.map(({ summary }) => summary);
  return [
    ...new Set(summaries.flatMap(({ notices }) => notices)),
    ...oracleNotices(summaries.flatMap(({ entrants }) => entrants)),
    ...(complete ? [] : [`The sweep is incomplete. To go on: kessel resume ${shellWord(folder)}`]),
    'The highest of many scores tends to flatter.',
    `For one run in full: kessel report ${shellWord(join(folder, basename(summaries[0].folder)))}`,
  ];
}

export function ratesOf({ entrants, seats }: RunSummary): (RunSummary['seats'][number] & { name: string })[] {
  const named = entrants.map((entrant) => ({ ...entrant, name: entrantName(entrant) }));
  if (seats.length === 1 || named.some(({ name }) => name !== named[0].name)) return named;
  return seats.map((rate, seat) => ({ ...rate, name: `${named[0].name} as p${seat + 1}` }));
}
