/**
 * Series of three games. The first is the run's own, with the main decks, and the others are in runs inside it, with both
 * sides' plans. Those hold each deal with either side starting, and a series takes the game that its last result calls for.
 */
import type { StoredRun } from '../../../../../datasets/runs/stored-run.js';
import { DealMean } from '../../../../run/shift.js';
import type { Rate } from '../../../../run/tally.js';
import type { FieldSettings } from '../field.js';
import { subjectScores } from '../paired.js';

export const LATER_GAMES: readonly string[] = ['game-2', 'game-3'];

/** Which game of a block: the one that the deck under study starts, or the one that its opponent does. */
const [OWN_START, THEIR_START] = [0, 1];

/**
 * `games` has the deck's scores in each game of the series, by who starts it. The loser of a game starts the next, and
 * after a draw the same player does. It is NaN if a game that it needs failed.
 */
export function seriesScore(games: readonly (readonly number[])[], firstStart: number): number {
  let start = firstStart;
  let lead = 0;
  for (const scores of games) {
    if (Math.abs(lead) === 2) break;
    const result = Math.sign(scores[start] - 0.5);
    if (Number.isNaN(result)) return Number.NaN;
    lead += result;
    if (result !== 0) start = result > 0 ? THEIR_START : OWN_START;
  }
  return (1 + Math.sign(lead)) / 2;
}

/** A rate's `games` counts series. */
export function seriesRates(
  first: StoredRun<FieldSettings>,
  later: readonly StoredRun[],
): { field: Rate; matchups: Rate[] } {
  const { lineups } = first.manifest.settings;
  const [field, matchups] = [new DealMean(), lineups.map(() => new DealMean())];
  const byBlock = later.map((run) => new Map(Array.from(run.blocks(), (block) => [block.block, subjectScores(block)])));
  for (const block of first.blocks()) {
    const games = [subjectScores(block), ...byBlock.map((scores) => scores.get(block.block))];
    if (!games.every((scores) => scores !== undefined)) continue;
    for (const start of [OWN_START, THEIR_START]) {
      const score = seriesScore(games, start);
      field.add(block.deal, score, lineups[block.table].weight);
      matchups[block.table].add(block.deal, score);
    }
  }
  return { field: field.rate(), matchups: matchups.map((series) => series.rate()) };
}
