/** The caveats and the origin of a report on one run, or on the runs of a sweep. */
import { readManifest } from '../../datasets/runs/manifest.js';
import { kesselVersion } from '../../datasets/version.js';
import type { RunSummary } from '../run/summary.js';
import { formatCount, shellWord } from '../run/text.js';
import { commandOf } from './command-line.js';
import type { Report } from './model.js';
import { counted } from './wording.js';

const MOST_NAMES = 30;

function listed(names: readonly (string | null)[]): string {
  const distinct = [...new Set(names)].filter((name) => name !== null);
  const more = distinct.length > MOST_NAMES ? `; and ${formatCount(distinct.length - MOST_NAMES)} more` : '';
  return distinct.slice(0, MOST_NAMES).join('; ') + more;
}

export async function provenanceOf(folder: string, runs: readonly RunSummary[]): Promise<Report['provenance']> {
  const manifests = runs.map((run) => readManifest(run.folder));
  const [{ kessel, created, fingerprints }] = manifests;
  const entrants = runs.flatMap((run) => run.entrants);
  const facts: Report['provenance'] = [
    ['Command', await commandOf(manifests)],
    ['Game', listed(runs.map(({ spec }) => spec))],
    ['Seed', listed(runs.map(({ seed }) => seed))],
    ['Agents', listed(entrants.map(({ agent }) => agent))],
    ['Decks', listed(entrants.map(({ deck }) => deck))],
    ['Games', formatCount(runs.reduce((sum, { games }) => sum + games, 0))],
    ['Digest', listed(runs.map(({ digest }) => digest.slice(0, 16)))],
    [
      'Versions',
      `played by Kessel ${kessel} on ${created.slice(0, 10)}; reported by Kessel ${kesselVersion()} on Node ${process.versions.node}`,
    ],
    ['Checksums', listed(Object.entries(fingerprints).map((entry) => entry.join(' ')))],
    ['These figures', `kessel report ${shellWord(folder)} --json`],
  ];
  return facts.filter(([, value]) => value !== '');
}

/** The counts that the terminal gives in its heading, where they are not 0. */
export function mishapsOf(runs: readonly RunSummary[]): string[] {
  const total = (field: 'unfinished' | 'forfeited' | 'failed'): number =>
    runs.reduce((sum, run) => sum + run[field], 0);
  return [
    total('unfinished') > 0 &&
      `${counted(total('unfinished'), 'game')} reached the length cap. Such a game scores as a draw, or 0 if it is solo.`,
    total('failed') > 0 && `${counted(total('failed'), 'game')} failed, and had no score.`,
    total('forfeited') > 0 && `${counted(total('forfeited'), 'game')} ended in a forfeit.`,
  ].filter((notice) => notice !== false);
}
