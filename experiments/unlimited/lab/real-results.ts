/** How far a simulated matrix agrees with results from real play. */
import { readResultsFile } from '../../../datasets/results-file.js';
import { foldName } from '../../../datasets/unlimited/card-pool.js';
import { InputError } from '../../../engine/core/errors.js';
import { didYouMean } from '../../../engine/core/nearest.js';
import { counted } from '../../report/wording.js';
import { rankCorrelation } from '../../statistics/discoveries.js';

const UNKNOWN_SHOWN = 5;

/** Deck `a`'s real score against deck `b`. */
export interface RealResult {
  readonly a: number;
  readonly b: number;
  readonly score: number;
  readonly games: number;
}

export interface Agreement {
  /** Matchups that have both a real and a simulated score. */
  readonly matchups: number;
  /** Spearman's, with each matchup taken from both sides so that their order does not matter. */
  readonly rankCorrelation: number | null;
  /** The mean distance between real and simulated scores. */
  readonly meanError: number | null;
  /** The mean error of calling every matchup even. */
  readonly evenError: number | null;
}

/** `names` has, for each deck, all that a file may call it. Rows of one matchup are pooled by their games. */
export function readRealResults(
  file: string,
  names: readonly (readonly string[])[],
  onWarning?: (message: string) => void,
): RealResult[] {
  const { rows, warnings } = readResultsFile(file, true);
  const decks = new Map(names.flatMap((known, deck) => known.map((name) => [foldName(name), deck] as const)));
  for (const [deck, [name]] of names.entries()) decks.set(foldName(name), deck);
  const unknown = new Set<string>();
  const pooled = new Map<number, { a: number; b: number; total: number; games: number }>();
  for (const row of rows) {
    const [first, second] = [row.a, row.b].map((name) => decks.get(foldName(name)));
    if (first === undefined) unknown.add(row.a);
    if (second === undefined) unknown.add(row.b);
    const { games } = row;
    if (first === undefined || second === undefined || first === second || games === 0) continue;
    const [a, b] = [Math.min(first, second), Math.max(first, second)];
    const sums = pooled.get(a * names.length + b) ?? { a, b, total: 0, games: 0 };
    sums.total += games * (a === first ? row.score : 1 - row.score);
    sums.games += games;
    pooled.set(a * names.length + b, sums);
  }
  const ours = names.map(([name]) => name);
  const strays = [...unknown]
    .slice(0, UNKNOWN_SHOWN)
    .map((name) => ` "${name}" is no deck here.${didYouMean(name, ours)}`);
  if (pooled.size === 0) throw new InputError(`${file}: no row is between two of these decks.${strays.join('')}`);
  if (unknown.size > 0) warnings.push(`${file}: rows of ${unknown.size} other decks are left out.${strays.join('')}`);
  for (const warning of warnings) onWarning?.(warning);
  return [...pooled.values()].map(({ a, b, total, games }) => ({ a, b, score: total / games, games }));
}

export function agreementWith(real: readonly RealResult[], matrix: readonly (readonly (number | null)[])[]): Agreement {
  const met = real.filter(({ a, b }) => matrix[a][b] !== null);
  const [theirs, ours] = [met.map(({ score }) => score), met.map(({ a, b }) => matrix[a][b] as number)];
  const fromBothSides = (scores: number[]): number[] =>
    scores.flatMap((score) => [score - 0.5, 0.5 - score]).map((lead) => Math.round(lead * 1e9));
  const meanDistance = (guess: (at: number) => number): number | null =>
    met.length === 0 ? null : theirs.reduce((sum, score, at) => sum + Math.abs(score - guess(at)), 0) / met.length;
  return {
    matchups: met.length,
    rankCorrelation: met.length < 3 ? null : rankCorrelation(fromBothSides(theirs), fromBothSides(ours)),
    meanError: meanDistance((at) => ours[at]),
    evenError: meanDistance(() => 0.5),
  };
}

export function describeAgreement({ matchups, rankCorrelation, meanError, evenError }: Agreement): string {
  const points = (error: number | null): string => (error === null ? '-' : (100 * error).toFixed(1));
  return (
    `Against real results, over ${counted(matchups, 'matchup')}: rank correlation ${rankCorrelation?.toFixed(2) ?? 'unknown'}, ` +
    `mean error ${points(meanError)} points. Calling every matchup even would be off by ${points(evenError)}.`
  );
}
