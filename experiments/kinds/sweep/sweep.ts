import { basename, extname, join } from 'node:path';
import { createSweepFolder, isSweepFolder, readSweepFolder } from '../../../datasets/runs/sweep-folder.js';
import { checkNewFolder, freshFolderName, RunWriter } from '../../../datasets/runs/writer.js';
import type { Options } from '../../../engine/core/spec.js';
import { StoppedError } from '../../../workers/executor.js';
import type { FolderSummary } from '../../run/checkpointed.js';
import type { RunOptions } from '../../run/options.js';
import { type ReportOptions, report } from '../../run/report.js';
import { type ResumeOptions, resume } from '../../run/resume.js';
import type { RunSummary } from '../../run/summary.js';
import { withExecutor } from '../../run/tasks.js';
import { shellWord } from '../../run/text.js';
import { prepareExperiment } from './prepare.js';
import { createSolvesFolder } from './solves.js';

export interface SweepSummary extends Pick<RunSummary, 'folder' | 'complete' | 'games' | 'failed'> {
  readonly kind: 'sweep';
  readonly title: string | null;
  /** With the last key of the sweep varying fastest. */
  readonly points: readonly { readonly values: Options; readonly summary: RunSummary }[];
}

/**
 * Checks all of an experiment file, and then plays it: one run, or with a sweep a folder of runs. A file of solves has
 * another summary, whose type is then the one to name.
 */
export async function runExperiment<Summary extends FolderSummary = RunSummary>(
  file: string,
  options: RunOptions = {},
): Promise<Summary | SweepSummary> {
  const folder = options.out ?? freshFolderName(basename(file, extname(file)));
  checkNewFolder(folder);
  return withExecutor(options, async (executor) => {
    const prepared = await prepareExperiment(file, options, executor);
    if ('solves' in prepared) createSolvesFolder(folder, prepared);
    else if (prepared.swept) createSweepFolder(folder, prepared.title, prepared.points);
    else RunWriter.create(folder, prepared.points[0].manifest).close();
    return resumeExperiment<Summary>(folder, { ...options, games: undefined, executor });
  });
}

/** `resume`, for a sweep's folder as well as a run's. */
export async function resumeExperiment<Summary extends FolderSummary = RunSummary>(
  folder: string,
  options: ResumeOptions = {},
): Promise<Summary | SweepSummary> {
  if (!isSweepFolder(folder)) return resume<Summary>(folder, options);
  return withExecutor(options, (executor) =>
    summariseSweep(folder, async (run) => {
      try {
        return await resume(run, { ...options, executor });
      } catch (error) {
        if (!(error instanceof StoppedError)) throw error;
        const message = error.message.replace(`resume ${shellWord(run)}`, () => `resume ${shellWord(folder)}`);
        throw new StoppedError(message, error.exitCode, { cause: error });
      }
    }),
  );
}

/** `report`, for a sweep's folder as well as a run's. */
export async function reportExperiment<Summary extends FolderSummary = RunSummary>(
  folder: string,
  options: ReportOptions = {},
): Promise<Summary | SweepSummary> {
  return isSweepFolder(folder)
    ? summariseSweep(folder, (run) => report(run, options))
    : report<Summary>(folder, options);
}

async function summariseSweep(folder: string, summarise: (run: string) => Promise<RunSummary>): Promise<SweepSummary> {
  const stored = readSweepFolder(folder);
  const points: SweepSummary['points'][number][] = [];
  for (const point of stored.points)
    points.push({ values: point.values, summary: await summarise(join(folder, point.folder)) });
  const total = (field: 'games' | 'failed'): number => points.reduce((sum, { summary }) => sum + summary[field], 0);
  const complete = points.every(({ summary }) => summary.complete);
  return {
    kind: 'sweep',
    title: stored.title,
    folder,
    complete,
    games: total('games'),
    failed: total('failed'),
    points,
  };
}
