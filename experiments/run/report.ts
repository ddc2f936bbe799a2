import { StoredRun } from '../../datasets/runs/stored-run.js';
import { loadKind } from '../registry.js';
import type { RunKind } from './kind.js';
import { type RunSummary, summariseRun } from './summary.js';

export interface ReportOptions {
  /** Is told of torn shards and other runs' shards, whose games are left out. */
  readonly onWarning?: (message: string) => void;
}

/** Analyses a run of any kind from its folder alone. A kind such as a tournament adds its own fields. */
export async function report(folder: string, { onWarning }: ReportOptions = {}): Promise<RunSummary> {
  const run = new StoredRun(folder);
  const kind = await loadKind(run.manifest.kind);
  const summary = summariseRun(run);
  for (const warning of run.warnings) onWarning?.(warning);
  return kind.summarise(run, { ...summary, complete: summary.complete || wasStopped(run, kind) });
}

/** The function that turns a summary of this kind into text. */
export async function describerOf({ kind }: RunSummary): Promise<(summary: RunSummary) => string> {
  const found = await loadKind(kind);
  return (summary) => found.describe(summary);
}

/** Whether the kind's stopping rule ends the run, with no game missing before that point. */
export function wasStopped(run: StoredRun, kind: RunKind): boolean {
  const stoppingRule = kind.stoppingRule?.(run.manifest);
  if (stoppingRule === undefined) return false;
  let expected = 0;
  for (const block of run.blocks()) {
    if (block.block !== expected++) return false;
    if (stoppingRule(block)) return true;
  }
  return false;
}
