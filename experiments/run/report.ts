import { StoredRun } from '../../datasets/runs/stored-run.js';
import { checkpointedKindIn, loadCheckpointedDescriptor, loadKind } from '../registry.js';
import type { FolderSummary, ReportOptions } from './checkpointed.js';
import type { RunKind } from './kind.js';
import { type RunSummary, summariseRun } from './summary.js';

export type { ReportOptions };

/**
 * Analyses a run of any kind from its folder alone. A kind such as a tournament adds its own fields. The folder of a training
 * or a tuning gives that command's summary, whose type is then the one to name.
 */
export async function report<Summary extends FolderSummary = RunSummary>(
  folder: string,
  options: ReportOptions = {},
): Promise<Summary> {
  const checkpointed = await checkpointedKindIn(folder);
  return (await (checkpointed?.summarise(folder, options) ?? reportRun(folder, options))) as Summary;
}

async function reportRun(folder: string, { onWarning }: ReportOptions): Promise<RunSummary> {
  const run = new StoredRun(folder);
  const kind = await loadKind(run.manifest.kind);
  const summary = summariseRun(run);
  for (const warning of run.warnings) onWarning?.(warning);
  return kind.summarise(run, { ...summary, complete: summary.complete || wasStopped(run, kind) });
}

/** The function that turns a summary of this kind into text. */
export async function describerOf<Summary extends FolderSummary>({
  kind,
}: Summary): Promise<(summary: Summary) => string> {
  const found = await ((await loadCheckpointedDescriptor(kind))?.run() ?? loadKind(kind));
  return (summary) => found.describe(summary as never);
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
