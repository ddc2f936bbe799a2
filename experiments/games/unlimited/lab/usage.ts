/** What a run's first entrant did with each of its cards, over the games whose moves are kept. */
import { numbers, texts } from '../../../../datasets/runs/columns.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { type Executor, share } from '../../../../workers/executor.js';
import { inOrder } from '../../../../workers/in-order.js';
import type { RunControls } from '../../../run/options.js';
import { withExecutor } from '../../../run/tasks.js';
import { deckOf } from './field.js';
import { type LoggedGame, noUsage, type Usage } from './usage.task.js';

const GAMES_A_JOB = 100;

export interface DeckUsage {
  readonly replayed: number;
  /** By card id. */
  readonly usage: Record<string, Usage>;
}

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

export async function countUsage(run: StoredRun, controls: RunControls): Promise<DeckUsage> {
  const { plan } = run.manifest;
  const { cards } = deckOf(plan, 0);
  const usage = Object.fromEntries(cards.map((id) => [id, noUsage()]));
  const [jobs, shared] = [loggedGames(run), share(plan)];
  let replayed = 0;
  await withExecutor(controls, async (executor: Executor) => {
    const begin = (signal: AbortSignal): Promise<Record<string, Usage>> | undefined => {
      const { value: input } = jobs.next();
      replayed += input?.length ?? 0;
      return input && executor.run({ task: 'deck-cards/usage', input, shared }, signal);
    };
    for await (const part of inOrder(() => executor.concurrency, begin, controls.signal)) {
      for (const [id, sums] of Object.entries(usage)) {
        for (const key of Object.keys(sums) as (keyof Usage)[]) sums[key] += part[id]?.[key] ?? 0;
      }
    }
  });
  return { replayed, usage };
}
