// The exact half of the study. Each line-up's solve is kept in the run folder, as exact/N.json.
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { numbers, texts } from '../../../datasets/runs/columns.js';
import { dealSeed, plannedBlock } from '../../../datasets/runs/plan.js';
import { readDerived, writeDerived } from '../../../datasets/runs/sealed.js';
import type { StoredRun } from '../../../datasets/runs/stored-run.js';
import type { Executor } from '../../../workers/executor.js';
import { inOrder } from '../../../workers/in-order.js';
import { startProgress } from '../../../workers/progress.js';
import type { RunControls } from '../../run/options.js';
import { withExecutor } from '../../run/tasks.js';
import type { StudySettings } from './design.js';
import type { SolveInput, SolveOutput } from './solve.task.js';

const EXACT_FORMAT = 'kessel-twin-stars-exact';
const EXACT_FORMAT_VERSION = 1;

export interface ExactFile extends SolveOutput {
  readonly format: string;
  readonly formatVersion: number;
  /** The run's length when this was written. */
  readonly rounds: number;
  /** The games that `givenAway` is about. */
  readonly games: readonly number[];
}

const pathOf = (folder: string, lineUp: number): string => join(folder, 'exact', `${lineUp}.json`);

/** Null if the line-up has not been solved yet, or its file is torn. */
export function readExact({ folder, manifest }: StoredRun, lineUp: number): ExactFile | null {
  return readDerived(pathOf(folder, lineUp), manifest, EXACT_FORMAT, EXACT_FORMAT_VERSION);
}

/** By setup. */
export function lineUpsOfSetups({ lineUps }: StudySettings): number[] {
  return lineUps.flatMap(({ levels }, lineUp) => new Array<number>(levels).fill(lineUp));
}

/** For each line-up, the moves of each of its games that kept them and did not fail. */
function loggedMoves(run: StoredRun<StudySettings>): Map<number, string[]>[] {
  const { plan, settings } = run.manifest;
  const lineUpOf = lineUpsOfSetups(settings);
  const logs = settings.lineUps.map(() => new Map<number, string[]>());
  const movesOf = new Map<number, string[]>();
  for (const chunk of run.gameChunks(['game', 'status'])) {
    const statuses = texts(chunk, 'status');
    numbers(chunk, 'game').forEach((game: number, row: number) => {
      if (statuses[row] === 'failed' || (plan.keepMoves !== 'all' && game >= plan.keepMoves)) return;
      const moves: string[] = [];
      movesOf.set(game, moves);
      logs[lineUpOf[plannedBlock(plan, game).setup]].set(game, moves);
    });
  }
  for (const chunk of run.decisionChunks(['game', 'move'])) {
    const games = numbers(chunk, 'game');
    for (const [row, move] of texts(chunk, 'move').entries()) movesOf.get(games[row])?.push(move ?? '');
  }
  return logs;
}

/** Solves, in the pool, each line-up whose file is missing or older than the run's last games. */
export async function solveLineUps(run: StoredRun<StudySettings>, controls: RunControls): Promise<void> {
  const { folder, manifest } = run;
  const { plan, settings, rounds } = manifest;
  const due = [...settings.lineUps.keys()].filter((lineUp) => readExact(run, lineUp)?.rounds !== rounds);
  if (due.length === 0) return;
  const logs = loggedMoves(run);
  const inputOf = (lineUp: number): SolveInput => {
    const { firstSetup, levels } = settings.lineUps[lineUp];
    const games = [...logs[lineUp]].map(([game, moves]) => {
      const { deal, setup } = plannedBlock(plan, game);
      return { seed: dealSeed(plan, deal), energy: setup - firstSetup, moves };
    });
    return { setup: plan.setups[firstSetup + levels - 1], maxStates: settings.maxStates, games };
  };
  mkdirSync(dirname(pathOf(folder, 0)), { recursive: true });
  const solveAll = async (executor: Executor): Promise<void> => {
    const waiting = [...due];
    const solveOne = async (lineUp: number, signal: AbortSignal): Promise<void> => {
      const output = await executor.run<SolveOutput>(
        { task: 'study-twin-stars/solve', input: inputOf(lineUp) },
        signal,
      );
      const games = output.states === null ? [] : [...logs[lineUp].keys()];
      const file: ExactFile = { format: EXACT_FORMAT, formatVersion: EXACT_FORMAT_VERSION, rounds, ...output, games };
      writeDerived(pathOf(folder, lineUp), manifest, file);
    };
    const begin = (signal: AbortSignal): Promise<void> | undefined =>
      waiting.length > 0 ? solveOne(waiting.shift() as number, signal) : undefined;
    const progress = startProgress(controls.progress, 'solves', due.length);
    try {
      for await (const _ of inOrder(() => executor.concurrency, begin, controls.signal)) progress.advance(1);
    } finally {
      progress.stop();
    }
  };
  await withExecutor(controls, solveAll, due.length);
}
