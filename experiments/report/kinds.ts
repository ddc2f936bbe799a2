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
  'study-twin-suns': async () => (await import('../unlimited/twin-suns/report.js')).twinSunsReport,
  'deck-gauntlet': async () => (await import('../unlimited/lab/report.js')).gauntletReport,
  'deck-matrix': async () => (await import('../unlimited/lab/report.js')).matrixReport,
  'deck-cards': async () => (await import('../unlimited/lab/report.js')).cardStudyReport,
  'deck-swap': async () => (await import('../unlimited/lab/report.js')).swapReport,
  'deck-optimize': async () => (await import('../unlimited/lab/report.js')).optimizeReport,
  'deck-practice': async () => (await import('../unlimited/practice/report.js')).practiceReport,
  limited: async () => (await import('../unlimited/limited/report.js')).limitedReport,
  'limited-pool': async () => (await import('../unlimited/limited/report.js')).ownPoolReport,
  'what-if': async () => (await import('./kinds/shifts.js')).whatIfReport,
};

export async function bodyOf(summary: RunSummary, run: StoredRun): Promise<ReportBody> {
  const reporter = await REPORTERS[Object.hasOwn(REPORTERS, summary.kind) ? summary.kind : 'match']();
  return (reporter as Reporter)(summary, run);
}
