import { addBlock, blockInterval, emptyBlockSums, type Interval, Z95 } from './intervals.js';
import { normalCdf } from './normal.js';

/** Elo points in one unit of log-odds. */
export const ELO_PER_LOGIT = 400 / Math.LN10;
/** Normalised Elo points in one standard deviation of a game's score. */
export const ELO_PER_DEVIATION = 2 * ELO_PER_LOGIT;

/** A rating about which the games say nothing is given as its estimate, give or take this. */
export const OPEN_ELO = 1000;

/** How often each mean score came up, in observations of `gamesEach` games: single games, or seat-swapped pairs. */
export interface OutcomeCounts {
  readonly gamesEach: number;
  readonly outcomes: readonly { readonly score: number; readonly count: number }[];
}

export interface EloEstimate {
  readonly score: number;
  readonly elo: number;
  /** 95%, from the block interval of the score. It is finite for every result. */
  readonly interval: Interval;
  /** The ± that chess testers print. Null where their formula breaks down: no spread, or a bound at 0% or 100%. */
  readonly error: number | null;
  /** The lead in standard deviations, which does not depend on how drawish the game is. Null with no spread. */
  readonly normalizedElo: number | null;
  readonly normalizedError: number | null;
  /** Likelihood of superiority, 0 to 1. Null with no spread. */
  readonly los: number | null;
}

/** Three counts are losses, draws and wins. Five are pairs of games that scored 0, 1/4, 1/2, 3/4 and 1. */
export function tallyOf(counts: readonly number[]): OutcomeCounts {
  const steps = counts.length - 1;
  return { gamesEach: steps / 2, outcomes: counts.map((count, step) => ({ score: step / steps, count })) };
}

export function eloOfScore(score: number): number {
  return ELO_PER_LOGIT * Math.log(score / (1 - score));
}

export function scoreOfElo(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}

/** A score and its interval in Elo. A clean sweep is rated as if one more game had been drawn, and an open side mirrors the other. */
export function finiteElo(score: number, bounds: Interval, games: number): { elo: number; interval: Interval } {
  const halfGame = 0.5 / (games + 1);
  const elo = eloOfScore(score === 0 ? halfGame : score === 1 ? 1 - halfGame : score);
  const [low, high] = bounds.map(eloOfScore);
  const reach = Math.min(elo - low, high - elo, OPEN_ELO);
  return { elo, interval: [Number.isFinite(low) ? low : elo - reach, Number.isFinite(high) ? high : elo + reach] };
}

/** The rating gap that a two-sided result implies. The tally must hold at least one observation. */
export function estimateElo({ gamesEach, outcomes }: OutcomeCounts): EloEstimate {
  const sums = emptyBlockSums();
  for (const { score, count } of outcomes) addBlock(sums, score, 1, count);
  const { blocks } = sums;
  const score = sums.total / blocks;
  const variance = outcomes.reduce((sum, outcome) => sum + outcome.count * (outcome.score - score) ** 2, 0) / blocks;
  const { elo, interval } = finiteElo(score, blockInterval(sums), blocks * gamesEach);
  if (variance < 1e-20) {
    return { score, elo, interval, error: null, normalizedElo: null, normalizedError: null, los: null };
  }
  const standardError = Math.sqrt(variance / blocks);
  const error = (eloOfScore(score + Z95 * standardError) - eloOfScore(score - Z95 * standardError)) / 2;
  return {
    score,
    elo,
    interval,
    error: Number.isFinite(error) ? error : null,
    normalizedElo: (ELO_PER_DEVIATION * (score - 0.5)) / Math.sqrt(gamesEach * variance),
    normalizedError: (ELO_PER_DEVIATION * Z95) / Math.sqrt(gamesEach * blocks),
    los: normalCdf((score - 0.5) / standardError),
  };
}
