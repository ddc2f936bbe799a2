import { type Manifest, plannedGames } from '../../../datasets/runs/manifest.js';
import type { Options } from '../../../engine/core/spec.js';
import { type Executor, PLAY_TASK, share } from '../../../workers/executor.js';
import type { PlayedBatch } from '../../../workers/play/batch.js';
import { loadKind } from '../../registry.js';
import { counted } from '../../report/wording.js';
import { type RunOptions, workerCount } from '../../run/options.js';
import { withExecutor } from '../../run/tasks.js';
import { formatCount, formatTable } from '../../run/text.js';
import { runSolves } from '../what-if/exact.js';
import { type Prepared, prepareExperiment } from './prepare.js';
import { type SolvePlan, solveJobs } from './solves.js';

export interface Estimate {
  readonly games: number;
  /** Whether a stopping rule may end a run sooner, so that the figures are upper limits. */
  readonly atMost: boolean;
  /** Time spent playing, on one worker. Starting up and writing the log come on top. */
  readonly cpuSeconds: number;
  readonly workers: number;
  /** The same, shared among the workers. */
  readonly seconds: number;
  readonly points: readonly { readonly values: Options; readonly games: number; readonly cpuSeconds: number }[];
}

/** Tables timed one by one, where a whole round would take too long. */
const SAMPLED_TABLES = 6;
/** The first games run before the compiler has warmed up, so timing goes on in growing batches to about this length. */
const TRIAL_MS = 250;

/** Checks an experiment file and times a few of each point's games. Nothing is written. */
export async function estimateExperiment(file: string, options: RunOptions = {}): Promise<Estimate> {
  const estimate = async (executor: Executor): Promise<Estimate> => {
    const prepared = await prepareExperiment(file, options, executor);
    const { points, atMost } = await ('solves' in prepared
      ? timeSolves(prepared, { ...options, executor, progress: false })
      : timeRuns(prepared, executor, options.signal));
    const total = (field: 'games' | 'cpuSeconds'): number => points.reduce((sum, point) => sum + point[field], 0);
    const cpuSeconds = total('cpuSeconds');
    const workers = Math.max(1, executor.threads ?? options.executor?.concurrency ?? workerCount(options));
    return { games: total('games'), atMost, cpuSeconds, workers, seconds: cpuSeconds / workers, points };
  };
  return withExecutor(options, estimate, 1);
}

type Timings = Pick<Estimate, 'points' | 'atMost'>;

async function timeRuns(prepared: Prepared, executor: Executor, signal?: AbortSignal): Promise<Timings> {
  const points: Estimate['points'][number][] = [];
  for (const { values, manifest } of prepared.points) {
    const cpuSeconds = (manifest.rounds * (await msPerRound(manifest, executor, signal))) / 1000;
    points.push({ values, games: plannedGames(manifest), cpuSeconds });
  }
  const { manifest } = prepared.points[0];
  return { points, atMost: (await loadKind(manifest.kind)).stoppingRule?.(manifest) !== undefined };
}

/** A solve cannot be sampled, so the middle point's time stands for all. */
async function timeSolves(plan: SolvePlan, controls: RunOptions): Promise<Timings> {
  const job = solveJobs(plan)[plan.solves.length >> 1];
  // The worker loads the game before the clock starts.
  await runSolves([{ ...job, maxStates: 1 }], controls, () => true);
  const began = performance.now();
  await runSolves([job], controls, () => true);
  const cpuSeconds = (performance.now() - began) / 1000;
  return { points: plan.solves.map(({ values }) => ({ values, games: 0, cpuSeconds })), atMost: false };
}

async function msPerRound({ plan, rounds }: Manifest, executor: Executor, signal?: AbortSignal): Promise<number> {
  const shared = share({ ...plan, keepMoves: 0 });
  const time = async (firstBlock: number, blocks: number): Promise<number> =>
    (await executor.run<PlayedBatch>({ task: PLAY_TASK, input: { firstBlock, blocks }, shared }, signal)).ms;
  const tables = plan.tables.length;
  const sampled = Math.min(tables, SAMPLED_TABLES);
  let ms = 0;
  for (let sample = 0; sample < sampled; sample++) {
    ms += ((await time(Math.floor(((sample + 0.5) * tables) / sampled), 1)) * tables) / sampled;
  }
  for (let played = 1, batch = 1; ms * batch < TRIAL_MS / 2 && played < rounds; played += batch) {
    batch = Math.min(4 * batch, rounds - played, Math.ceil(TRIAL_MS / ms));
    ms = (await time(played * tables, batch * tables)) / batch;
  }
  return ms;
}

export function describeEstimate({ games, atMost, workers, seconds, points }: Estimate): string {
  const keys = Object.keys(points[0].values);
  const rows = points.map((point) => [
    ...keys.map((key) => String(point.values[key])),
    formatCount(point.games),
    formatDuration(point.cpuSeconds),
  ]);
  const work = games === 0 ? counted(points.length, 'solve') : `${formatCount(games)} games`;
  const total =
    `The experiment is valid: ${atMost ? 'at most ' : ''}${work}, in ${atMost ? 'at most ' : ''}about ` +
    `${formatDuration(seconds)} on ${workers} ${workers === 1 ? 'worker' : 'workers'}. Nothing was written.`;
  return keys.length === 0
    ? total
    : `${formatTable([[...keys, 'Games', 'CPU time'], ...rows], keys.length)}\n\n${total}`;
}

function formatDuration(seconds: number): string {
  const [size, unit] = seconds < 120 ? [1, 's'] : seconds < 7200 ? [60, 'min'] : [3600, 'h'];
  return `${Number((seconds / size).toPrecision(2))} ${unit}`;
}
