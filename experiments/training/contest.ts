/**
 * The matches of training and tuning. They are no runs, because a run's plan lists its tables and its models are files. Here
 * each deal draws its own decks, a model may exist only in memory, and one tuning plays a hundred small matches.
 * tests/conformance/loops.test.ts checks that a deal scores as a run's block does.
 */
import type { RunControls } from '../run/options.js';
import { runTasks } from '../run/tasks.js';
import { eloOfScore, finiteElo } from '../statistics/elo.js';
import { addBlock, blockInterval, emptyBlockSums, type Interval } from '../statistics/intervals.js';
import type { Contest } from './contest.task.js';
import { batchesOf } from './field.js';

const DEALS_IN_A_JOB = 2;

export interface ContestResult {
  readonly games: number;
  /** The challenger's mean. */
  readonly score: number;
  /** 95%, with deals as the independent units. */
  readonly interval: Interval;
  /** The score of an equal: one over the number of players, or 0.5 in a solo game. */
  readonly par: number;
  /** The challenger's lead over one holder. */
  readonly elo: number;
  readonly eloInterval: Interval;
}

/** From the challenger's score in each deal. A sweep is rated as if one more game were drawn, with mirrored bounds. */
export function summariseContest(deals: readonly number[], players: number): ContestResult {
  const gamesEach = Math.max(2, players);
  const games = deals.length * gamesEach;
  const sums = emptyBlockSums();
  for (const score of deals) addBlock(sums, score * gamesEach, gamesEach);
  const [score, interval, par] = [sums.total / games, blockInterval(sums), 1 / gamesEach];
  const rating = finiteElo(score, interval, games);
  const [elo, low, high] = [rating.elo, ...rating.interval].map((value) => value - eloOfScore(par));
  return { games, score, interval, par, elo, eloInterval: [low, high] };
}

/** Plays at least `games` games, each deal with the challenger once in every seat. Nothing is logged. */
export async function playContest(contest: Contest, games: number, controls: RunControls): Promise<ContestResult> {
  const { players } = contest.field;
  const jobs = batchesOf(Math.ceil(games / Math.max(2, players)), DEALS_IN_A_JOB);
  const deals = await runTasks<number[]>('training/contest', jobs, {
    ...controls,
    shared: contest,
    unit: 'match batches',
  });
  return summariseContest(deals.flat(), players);
}
