import type { TableName } from '../../datasets/runs/columns.js';
import { plannedGames } from '../../datasets/runs/manifest.js';
import { keptGames } from '../../datasets/runs/plan.js';
import type { StoredRun } from '../../datasets/runs/stored-run.js';
import { loadKind } from '../registry.js';
import { wasStopped } from './report.js';
import { formatCount } from './text.js';

const MOST_RANGES_NAMED = 5;

/** A warning that names the games for which a table should have rows and has none, if there are any. */
export async function gapWarnings(run: StoredRun, table: TableName): Promise<string[]> {
  const { manifest, folder } = run;
  const played = run.soundGameShards();
  const last = wasStopped(run, await loadKind(manifest.kind)) ? (played.at(-1)?.end ?? 0) : plannedGames(manifest);
  const end = table === 'games' ? last : Math.min(last, keptGames(manifest.plan));
  const held = table === 'games' ? played : run.soundPairs().map(({ games }) => games);
  const gaps = [...held, { first: end }]
    .map(({ first }, at) => ({ first: held[at - 1]?.end ?? 0, end: Math.min(first, end) }))
    .filter((gap) => gap.first < gap.end);
  if (gaps.length === 0) return [];
  const count = gaps.reduce((sum, gap) => sum + gap.end - gap.first, 0);
  const named = gaps.slice(0, MOST_RANGES_NAMED).map((gap) => `${gap.first} to ${gap.end - 1}`);
  const more = gaps.length > named.length ? ', and more' : '';
  return [
    `${folder}: the ${table} table lacks the rows of ${formatCount(count)} games (${named.join(', ')}${more}). ` +
      '"kessel resume" plays them.',
  ];
}
