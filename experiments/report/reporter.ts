import type { StoredRun } from '../../datasets/runs/stored-run.js';
import type { RunSummary } from '../run/summary.js';
import type { ReportBody } from './model.js';

/** Says what a run found. The notices, provenance and sample games are added for it. */
export type Reporter<Summary extends RunSummary = RunSummary, Settings = unknown> = (
  summary: Summary,
  run: StoredRun<Settings>,
) => ReportBody;
