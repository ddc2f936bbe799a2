import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Columns } from '../../../../datasets/runs/columns.js';
import { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { InputError } from '../../../../engine/core/errors.js';
import { type Executor, share } from '../../../../workers/executor.js';
import { inOrder } from '../../../../workers/in-order.js';
import { startProgress } from '../../../../workers/progress.js';
import type { RunKind } from '../../../run/kind.js';
import type { RunControls } from '../../../run/options.js';
import { report } from '../../../run/report.js';
import { refuseChanges, resume } from '../../../run/resume.js';
import { startRun } from '../../../run/start.js';
import type { RunSummary } from '../../../run/summary.js';
import { withExecutor } from '../../../run/tasks.js';
import { adviceFrom } from './advice.js';
import { type CounterFindings, CounterTotals } from './counters.js';
import { describeStudy } from './describe.js';
import {
  designAt,
  designStudy,
  finishersOf,
  gamesInRound,
  STUDY_FORMAT_VERSION,
  type StudySettings,
  type TwinSunsStudyOptions,
} from './design.js';
import { type Outcomes, outcomesOf } from './outcomes.js';
import { countersFolder, readRows, writeRows } from './rows.js';

const DEFAULT_STUDY_GAMES = 56;
const DEFAULT_STUDY_KEEP_MOVES = 100;

/** The findings for one table size. */
export interface TableFindings
  extends CounterFindings,
    Outcomes,
    Pick<RunSummary, 'folder' | 'games' | 'unfinished' | 'failed' | 'digest'> {
  readonly players: number;
  readonly advice: readonly string[];
}

/** The fields of every run are those of the largest table size, except that `failed` and `complete` cover everything. */
export interface TwinSunsStudy extends RunSummary {
  readonly agent: string;
  readonly finisher: string;
  readonly secondFinisher: string | null;
  /** Null where every branch was played to the end. */
  readonly horizon: number | null;
  readonly tables: readonly TableFindings[];
}

/**
 * Which Twin Suns counter to take: what is taken, what it is worth, fixed priorities against free choice, and who wins.
 * `games` is for each table of the largest size. A smaller size plays about as many games in all.
 */
export async function studyTwinSuns(options: TwinSunsStudyOptions = {}): Promise<TwinSunsStudy> {
  const { keepMoves = DEFAULT_STUDY_KEEP_MOVES } = options;
  const design = { ...(await designStudy(options)), defaultGames: DEFAULT_STUDY_GAMES };
  return withExecutor(options, (executor) => startRun(design, { ...options, keepMoves, executor }));
}

function settingsOf({ folder, manifest }: StoredRun<StudySettings>): StudySettings {
  if (manifest.settings.formatVersion <= STUDY_FORMAT_VERSION) return manifest.settings;
  throw new InputError(`${folder}: this study needs a later version of Kessel.`);
}

function innerFolder(folder: string, players: number): string {
  return join(folder, `${players}-players`);
}

function hasBegun(folder: string): boolean {
  return existsSync(join(folder, 'manifest.json'));
}

/** Watches and branches, in the pool, each round whose rows are missing or torn. */
async function watchGames(run: StoredRun<StudySettings>, executor: Executor, controls: RunControls): Promise<void> {
  const { folder, manifest } = run;
  const { plan, settings, rounds } = manifest;
  const size = gamesInRound(plan, settings);
  const done = new Set(Array.from(readRows(folder), ({ first }) => first / size));
  const waiting = [...Array(rounds).keys()].filter((round) => !done.has(round));
  if (waiting.length === 0) return;
  await refuseChanges(folder, manifest);
  mkdirSync(countersFolder(folder), { recursive: true });
  const shared = share({ plan, settings });
  const watch = async (round: number, signal: AbortSignal): Promise<void> => {
    const rows = await executor.run<Columns>({ task: 'study-twin-suns/watch', input: round, shared }, signal);
    writeRows(folder, round * size, (round + 1) * size, rows);
  };
  const begin = (signal: AbortSignal): Promise<void> | undefined =>
    waiting.length > 0 ? watch(waiting.shift() as number, signal) : undefined;
  const progress = startProgress(controls.progress, 'games branched', rounds * size, done.size * size);
  try {
    for await (const _ of inOrder(() => executor.concurrency, begin, controls.signal)) progress.advance(size);
  } finally {
    progress.stop();
  }
}

/** Starts or finishes the run for another table size, with about as many games as this one. */
async function playOtherSize(run: StoredRun<StudySettings>, players: number, controls: RunControls): Promise<void> {
  const { plan, settings, rounds, game: label, notices } = run.manifest;
  const design = designAt(
    players,
    { setup: plan.setups[0], label, warnings: [], notices },
    { ...settings, otherSizes: [] },
  );
  const wanted = Math.ceil((rounds * plan.tables.length * run.players) / (design.tables.length * players));
  const out = innerFolder(run.folder, players);
  const { seed, keepMoves, moveTimeout } = plan;
  if (hasBegun(out)) {
    await resume(out, { ...controls, games: Math.max(wanted, new StoredRun(out).manifest.rounds) * players });
  } else {
    await startRun(design, {
      ...controls,
      games: wanted * players,
      seed: `${seed}/${players}p`,
      out,
      keepMoves,
      moveTimeout,
    });
  }
}

function findingsOf(run: StoredRun<StudySettings>, summary: RunSummary): TableFindings {
  const { players, folder, manifest } = run;
  const finishers = finishersOf(manifest.settings).map(({ label }) => label);
  const totals = new CounterTotals(
    players,
    manifest.plan.setups[0].decks.map(({ name }) => name),
    finishers.length,
  );
  for (const { first, end, read } of readRows(folder)) totals.add(read(), end - first);
  const findings = { ...totals.findings(), ...outcomesOf(run) };
  const { games, unfinished, digest } = summary;
  const failed = summary.failed + findings.errors.length;
  return { players, folder, games, unfinished, failed, digest, ...findings, advice: adviceFrom(findings, finishers) };
}

export const twinSunsStudyKind: RunKind<StudySettings, TwinSunsStudy> = {
  async conclude(folder: string, controls: RunControls): Promise<void> {
    const run = new StoredRun<StudySettings>(folder);
    const { otherSizes } = settingsOf(run);
    await withExecutor(controls, async (executor) => {
      await watchGames(run, executor, controls);
      for (const players of otherSizes) await playOtherSize(run, players, { ...controls, executor });
    });
  },
  async summarise(run: StoredRun<StudySettings>, summary: RunSummary): Promise<TwinSunsStudy> {
    const settings = settingsOf(run);
    const own = findingsOf(run, summary);
    const folders = settings.otherSizes.map((players) => innerFolder(run.folder, players));
    const others = (await Promise.all(folders.filter(hasBegun).map((folder) => report(folder)))) as TwinSunsStudy[];
    const tables = [own, ...others.flatMap((other) => other.tables)];
    const isWatched = own.watchedGames === run.manifest.rounds * gamesInRound(run.manifest.plan, settings);
    return {
      ...summary,
      failed: tables.reduce((sum, { failed }) => sum + failed, 0),
      complete: summary.complete && isWatched && others.filter(({ complete }) => complete).length === folders.length,
      agent: settings.agent.label,
      finisher: settings.finisher.label,
      secondFinisher: settings.secondFinisher?.label ?? null,
      horizon: settings.horizon ?? null,
      tables,
    };
  },
  describe: describeStudy,
};
