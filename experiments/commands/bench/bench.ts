import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { kesselVersion } from '../../../datasets/version.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { STARTER_MATCH } from '../../../games/registry.js';
import { EXIT_INTERRUPTED, type Executor, StoppedError } from '../../../workers/executor.js';
import { startProgress } from '../../../workers/progress.js';
import { designMatch } from '../../kinds/match/match.js';
import type { RunDesign } from '../../run/design.js';
import type { RunControls } from '../../run/options.js';
import { planOf } from '../../run/start.js';
import { withExecutor } from '../../run/tasks.js';
import { measureGoodPlay } from './good-play.js';
import type { Measure, Measured } from './measure.task.js';
import { Processes } from './processes.js';
import {
  BENCH_FORMAT,
  type BenchResult,
  type Compared,
  type GameSpeeds,
  type PlaySpeeds,
  readSaved,
  type WorkerSpeeds,
  type Yardstick,
} from './result.js';
import { measureThroughput } from './throughput.js';
import { loadWorkloads, type Workload } from './workloads.js';

const DEFAULT_SECONDS = 2;
const MOST_SECONDS = 600;
/** Less would be lost in the noise of starting a process. */
const LEAST_WORKER_SECONDS = 1;
const PARTS = ['games', 'good-play', 'workers', 'start-up'] as const;

export interface BenchOptions extends Pick<RunControls, 'progress' | 'signal' | 'onWarning'> {
  /** Game specs. The default is every built-in game. */
  readonly games?: readonly string[];
  /** Files, folders or bundled names, for the games named. With none named, they add a row of Unlimited. */
  readonly decks?: readonly string[];
  /** The default is all of them, or `games` alone where games are named. */
  readonly parts?: readonly (typeof PARTS)[number][];
  /** CPU seconds for each measurement, at least. */
  readonly seconds?: number;
  /** A file that holds an earlier result as JSON. */
  readonly compare?: string;
  readonly yardstick?: Yardstick;
}

/** What each measurement needs. */
interface Bench extends Pick<RunControls, 'progress' | 'signal'> {
  readonly seconds: number;
  /** For the runs, which are thrown away. */
  readonly folder: string;
}

/** Measures each game's speed, state size and clone cost, what well-played games cost, the gain from a second worker, and start-up times. */
export async function bench(options: BenchOptions = {}): Promise<BenchResult> {
  const { games = [], decks = [], seconds = DEFAULT_SECONDS, compare, yardstick, progress, signal } = options;
  const { parts = games.length > 0 ? (['games'] as const) : PARTS } = options;
  checkSettings(parts, seconds, yardstick);
  const saved = compare === undefined ? undefined : readSaved(compare);
  const compared = <Figures>(now: Figures, before: Figures | undefined, name: string): Compared<Figures> => {
    if (saved !== undefined && before === undefined) options.onWarning?.(`${compare} has no figures for ${name}.`);
    return { ...now, ...(before && { before }) };
  };
  const workloads = parts.includes('games') || parts.includes('good-play') ? await loadWorkloads(games, decks) : [];
  const folder = mkdtempSync(join(tmpdir(), 'kessel-bench-'));
  try {
    const settings: Bench = { seconds, folder, progress, signal };
    const speeds = parts.includes('games') ? await measureGames(workloads, settings) : [];
    const goodPlay = parts.includes('good-play') ? await measureModelled(workloads, settings) : undefined;
    const workers = parts.includes('workers') ? await measureWorkers(settings) : undefined;
    const startUp = parts.includes('start-up') ? await new Processes(folder, signal).measureStartUp() : undefined;
    return {
      ...BENCH_FORMAT,
      kessel: kesselVersion(),
      node: process.version,
      cpu: cpus()[0]?.model ?? 'unknown',
      yardstick,
      games: speeds.map((now) => compared(now, sameIn(saved?.games, now), now.game)),
      goodPlay: goodPlay?.map((now) => compared(now, sameIn(saved?.goodPlay, now), `good play of ${now.game}`)),
      workers: workers && compared(workers, saved?.workers, 'workers'),
      startUp: startUp && compared(startUp, saved?.startUp, 'start-up'),
    };
  } catch (error) {
    // There is no run to resume.
    throw signal?.aborted ? new StoppedError('Interrupted.', EXIT_INTERRUPTED) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function checkSettings(parts: readonly string[], seconds: number, yardstick: Yardstick = {}): void {
  const unknown = parts.find((part) => !PARTS.some((known) => known === part));
  if (unknown !== undefined) throw new InputError(`There is no part "${unknown}".${didYouMean(unknown, PARTS)}`);
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
    throw new InputError(`seconds is ${seconds}, but must be above 0 and at most ${MOST_SECONDS}.`);
  }
  for (const [name, speed] of Object.entries(yardstick)) {
    if (speed !== undefined && !(speed > 0))
      throw new InputError(`The yardstick ${name} is ${speed}, but must be above 0.`);
  }
}

/** The saved entry that has the same game, decks and search. */
function sameIn<Entry extends Partial<GameSpeeds>>(saved: readonly Entry[] | undefined, now: Entry): Entry | undefined {
  const keyOf = ({ game, decks, search }: Entry): string => JSON.stringify([game, decks, search]);
  return saved?.find((old) => keyOf(old) === keyOf(now));
}

/** One thread plays every workload before any is timed, since code that has met several games runs more slowly. */
function measureGames(workloads: readonly Workload[], settings: Bench): Promise<GameSpeeds[]> {
  const { seconds, folder, signal } = settings;
  const measureAll = async (executor: Executor): Promise<GameSpeeds[]> => {
    const measure = (design: RunDesign, size: number, time: number): Promise<Measured> => {
      const input: Measure = { plan: planOf(design, { keepMoves: 0 }), seconds: time, size };
      return executor.run({ task: 'bench/measure', input }, signal);
    };
    for (const { randomPlay, searchedPlay, size } of workloads) {
      for (const design of [randomPlay, searchedPlay]) await measure(design, size, seconds / 4);
      progress.advance(1);
    }
    const speeds: GameSpeeds[] = [];
    for (const { game, decks, search, size, randomPlay, searchedPlay } of workloads) {
      const random = await measureThroughput(randomPlay, seconds, folder, { executor, signal });
      const { cloneNs, simulations, garbageShare } = await measure(searchedPlay, size, seconds);
      const state = { stateBytes: size * Int32Array.BYTES_PER_ELEMENT, cloneNs };
      speeds.push({
        game,
        decks: [...decks],
        search,
        ...state,
        ...random,
        simulationsPerSecond: simulations,
        garbageShare,
      });
      progress.advance(1);
    }
    return speeds;
  };
  const progress = startProgress(settings.progress, 'steps', 2 * workloads.length);
  return withExecutor({ workers: 1, signal }, measureAll).finally(() => progress.stop());
}

/** Each game has a thread to itself, as in a run. */
async function measureModelled(workloads: readonly Workload[], settings: Bench): Promise<PlaySpeeds[]> {
  const { seconds, signal } = settings;
  const modelled = workloads.filter(({ hasValueModel }) => hasValueModel);
  if (modelled.length === 0) throw new InputError('good-play needs a game that has a bundled value model.');
  const progress = startProgress(settings.progress, 'games', modelled.length);
  const speeds: PlaySpeeds[] = [];
  try {
    for (const workload of modelled) {
      const measure = (executor: Executor): Promise<PlaySpeeds> =>
        measureGoodPlay(workload, seconds, { executor, signal });
      speeds.push(await withExecutor({ workers: 1, signal }, measure));
      progress.advance(1);
    }
  } finally {
    progress.stop();
  }
  return speeds;
}

async function measureWorkers({ seconds, folder, signal }: Bench): Promise<WorkerSpeeds> {
  const design = await designMatch({ ...STARTER_MATCH, agents: ['random'] });
  const { gamesPerSecond } = await withExecutor({ workers: 1, signal }, (executor) =>
    measureThroughput(design, LEAST_WORKER_SECONDS, folder, { executor, signal }),
  );
  const seats = design.entrants.length;
  const blocks = Math.ceil((gamesPerSecond * Math.max(2 * seconds, LEAST_WORKER_SECONDS)) / seats);
  return new Processes(folder, signal).measureWorkers(blocks * seats);
}
