import type { StoredRun } from '../../datasets/runs/stored-run.js';
import type { RunSummary } from '../run/summary.js';
import type { ReportBody } from './model.js';

/** Says what a run found. The notices, provenance and sample games are added for it. */
export type Reporter<Summary extends RunSummary = RunSummary, Settings = unknown> = (
  summary: Summary,
  run: StoredRun<Settings>,
) => ReportBody;

/** By the kind in a run's manifest. A kind that is not here is reported as a match. */
const REPORTERS: Readonly<Record<string, () => Promise<Reporter<never, never>>>> = {
  match: async () => (await import('./kinds/match.js')).matchReport,
  tournament: async () => (await import('./kinds/tournament.js')).tournamentReport,
  ladder: async () => (await import('./kinds/tournament.js')).ladderReport,
  sprt: async () => (await import('./kinds/sprt.js')).sprtReport,
  play: async () => (await import('../play/report.js')).playReport,
  'study-duels': async () => (await import('../duels/report.js')).duelsReport,
  'study-twin-stars': async () => (await import('../twin-stars/report.js')).twinStarsReport,
};

export async function bodyOf(summary: RunSummary, run: StoredRun): Promise<ReportBody> {
  const reporter = await REPORTERS[Object.hasOwn(REPORTERS, summary.kind) ? summary.kind : 'match']();
  return (reporter as Reporter)(summary, run);
}
