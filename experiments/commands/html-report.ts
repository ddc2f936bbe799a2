/** Makes the HTML report of run folders. */

import { checkReportPath, writeReportFile } from '../../datasets/report-file.js';
import { StoredRun } from '../../datasets/runs/stored-run.js';
import { InputError } from '../../engine/core/errors.js';
import type { CheckpointedDescriptor } from '../descriptor.js';
import { sweepBody } from '../kinds/sweep/report.js';
import { reportExperiment, type SweepSummary } from '../kinds/sweep/sweep.js';
import { loadCheckpointedDescriptor, loadKindDescriptor } from '../registry.js';
import type { Report } from '../report/model.js';
import { mishapsOf, provenanceOf } from '../report/provenance.js';
import { MOST_REPLAY_BYTES, MOST_REPLAYS, type SampleLimits, sampleGames } from '../report/replay/samples.js';
import type { Reporter } from '../report/reporter.js';
import { warningsOf } from '../report/wording.js';
import type { FolderSummary } from '../run/checkpointed.js';
import { runCaveats } from '../run/describe.js';
import { checkCount } from '../run/options.js';
import type { ReportOptions } from '../run/report.js';
import type { RunSummary } from '../run/summary.js';

type AnySummary = RunSummary | SweepSummary | FolderSummary;

export interface HtmlReportOptions extends ReportOptions {
  /** The file to write, ending in `.html`. One of that name is replaced. */
  readonly to: string;
  /** The most sample games for each run. The default is two for each matchup, from 6 to 60. */
  readonly replays?: number;
  /** The heading of a page with several folders. */
  readonly title?: string;
}

export interface HtmlReport {
  readonly file: string;
  readonly bytes: number;
  /** For each folder, the finding as the page words it. */
  readonly parts: readonly Pick<Report, 'title' | 'finding' | 'notices'>[];
}

/** Writes one page that needs no network, for one folder or several. */
export async function htmlReport(folders: string | readonly string[], options: HtmlReportOptions): Promise<HtmlReport> {
  checkReportPath(options?.to);
  const summaries: (RunSummary | SweepSummary)[] = [];
  for (const folder of [folders].flat()) summaries.push(await reportExperiment(folder, options));
  if (summaries.length === 0) throw new InputError('A report needs at least one run folder.');
  return reportSummaries(summaries, options);
}

/** `htmlReport`, for folders that have been summarised already. */
export async function reportSummaries(
  summaries: readonly AnySummary[],
  options: HtmlReportOptions,
): Promise<HtmlReport> {
  const games = options.replays === undefined ? undefined : checkCount('replays', options.replays, 0, MOST_REPLAYS);
  const limits = { games, bytes: MOST_REPLAY_BYTES / summaries.length };
  const reports: Report[] = [];
  for (const summary of summaries) reports.push(await reportOf(summary, limits));
  return writeReports(reports, options);
}

/** One folder's part of a page. */
export async function reportOf(summary: AnySummary, limits: SampleLimits): Promise<Report> {
  if ('digest' in summary) {
    const run = new StoredRun(summary.folder);
    const reporter = (await (await loadKindDescriptor(summary.kind)).report()) as Reporter;
    const body = reporter(summary, run);
    return {
      ...body,
      notices: [...mishapsOf([summary]), ...runCaveats(summary)],
      provenance: await provenanceOf(summary.folder, [summary]),
      replays: limits.games === 0 ? undefined : await sampleGames(run, body.charts, limits),
    };
  }
  if ('points' in summary) {
    const runs = summary.points.map((point) => point.summary);
    return { ...sweepBody(summary), notices: mishapsOf(runs), provenance: await provenanceOf(summary.folder, runs) };
  }
  const descriptor = (await loadCheckpointedDescriptor(summary.kind)) as CheckpointedDescriptor;
  return (await descriptor.report())(summary as never);
}

/** For a result that is no run folder: describe it as a `Report`, and pass it here. */
export async function writeReports(reports: readonly Report[], { to, title }: HtmlReportOptions): Promise<HtmlReport> {
  // Plot takes half a second to load, which other users of the library need not wait for.
  const { pageOf } = await import('../report/page.js');
  const page = pageOf(reports, title ?? (reports.length > 1 ? 'Kessel report' : undefined));
  writeReportFile(to, page);
  const parts = reports.map((report) => ({
    title: report.title,
    finding: report.finding,
    notices: warningsOf(report),
  }));
  return { file: to, bytes: Buffer.byteLength(page), parts };
}
