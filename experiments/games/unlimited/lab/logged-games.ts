/** Hands the games whose moves are kept to a task that replays them. */
import { numbers, texts } from '../../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { type Executor, share } from '../../../../workers/executor.js';
import { inOrder } from '../../../../workers/in-order.js';
import type { RunControls } from '../../../run/options.js';
import { withExecutor } from '../../../run/tasks.js';
import type { LoggedGame } from './replaying.js';

const GAMES_A_JOB = 100;

/** The kept games that did not fail, a job at a time. */
function* loggedGames(run: StoredRun): Generator<LoggedGame[]> {
  const failed = new Set<number>();
  for (const chunk of run.gameChunks(['game', 'status'])) {
    for (const [row, status] of texts(chunk, 'status').entries())
      if (status === 'failed') failed.add(numbers(chunk, 'game')[row]);
  }
  let job: { game: number; moves: string[] }[] = [];
  for (const chunk of run.decisionChunks(['game', 'move'])) {
    const games = numbers(chunk, 'game');
    for (const [row, move] of texts(chunk, 'move').entries()) {
      if (failed.has(games[row])) continue;
      if (job.at(-1)?.game !== games[row]) {
        if (job.length === GAMES_A_JOB) {
          yield job;
          job = [];
        }
        job.push({ game: games[row], moves: [] });
      }
      job[job.length - 1].moves.push(String(move));
    }
  }
  if (job.length > 0) yield job;
}

/** Gives each job's output to `take`, in the order of the games, and says how many games there were. */
export async function replayInWorkers<Output>(
  run: StoredRun,
  task: string,
  controls: RunControls,
  take: (output: Output) => void,
): Promise<number> {
  const [jobs, shared] = [loggedGames(run), share(run.manifest.plan)];
  let replayed = 0;
  await withExecutor(controls, async (executor: Executor) => {
    const begin = (signal: AbortSignal): Promise<Output> | undefined => {
      const { value: input } = jobs.next();
      replayed += input?.length ?? 0;
      return input && executor.run({ task, input, shared }, signal);
    };
    for await (const output of inOrder(() => executor.concurrency, begin, controls.signal)) take(output);
  });
  return replayed;
}
