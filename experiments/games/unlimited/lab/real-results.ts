/** How far a simulated matrix agrees with results from real play. */

import { type ResultRow, readResultsFile } from '../../../../datasets/results-file.js';
import { foldName } from '../../../../datasets/unlimited/card-pool.js';
import { InputError } from '../../../../engine/core/errors.js';
import { didYouMean } from '../../../../engine/core/nearest.js';
import { counted } from '../../../report/wording.js';
import { formatPointRange, formatPoints } from '../../../run/shift.js';
import { formatCount, formatScore, formatTable } from '../../../run/text.js';
import { rankCorrelation } from '../../../statistics/discoveries.js';
import { type Interval, Z95 } from '../../../statistics/intervals.js';

const UNKNOWN_SHOWN = 5;
/** For a correlation. */
const LEAST_MATCHUPS = 3;

/** Deck `a`'s real score against deck `b`. */
export interface RealResult {
  readonly a: number;
  readonly b: number;
  readonly score: number;
  readonly games: number;
}

/** Each matchup counts by its real games. */
export interface WeightedAgreement {
  /** Pearson's, with each matchup taken from both sides. */
  readonly correlation: number | null;
  readonly meanError: number;
  readonly evenError: number;
  /** The mean size of the decks' gaps. */
  readonly deckError: number;
  readonly realGames: number;
}

/** A deck's real score, and its simulated one against the same mix of opponents. */
export interface DeckGap {
  readonly name: string;
  readonly realGames: number;
  readonly real: number;
  readonly simulated: number;
  /** Simulated less real, with a 95% interval that covers the luck of both. */
  readonly gap: number;
  readonly interval: Interval;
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
  /** Null until some matchup has both scores. */
  readonly weighted: WeightedAgreement | null;
  /** The most overrated first. */
  readonly gaps: readonly DeckGap[];
}

/** `names` has, for each deck, all that a file may call it. Rows of one matchup are pooled by their games. */
export function readRealResults(
  file: string,
  names: readonly (readonly string[])[],
  onWarning?: (message: string) => void,
): RealResult[] {
  const decks = new Map(names.flatMap((known, deck) => known.map((name) => [foldName(name), deck] as const)));
  for (const [deck, [name]] of names.entries()) decks.set(foldName(name), deck);
  const unknown = new Set<string>();
  const pooled = new Map<number, { a: number; b: number; total: number; games: number }>();
  const pool = (row: ResultRow): void => {
    const [first, second] = [row.a, row.b].map((name) => decks.get(foldName(name)));
    if (first === undefined) unknown.add(row.a);
    if (second === undefined) unknown.add(row.b);
    const { games } = row;
    if (first === undefined || second === undefined || first === second || games === 0) return;
    const [a, b] = [Math.min(first, second), Math.max(first, second)];
    const sums = pooled.get(a * names.length + b) ?? { a, b, total: 0, games: 0 };
    sums.total += games * (a === first ? row.score : 1 - row.score);
    sums.games += games;
    pooled.set(a * names.length + b, sums);
  };
  const warnings = readResultsFile(file, pool, true);
  const ours = names.map(([name]) => name);
  const strays = [...unknown]
    .slice(0, UNKNOWN_SHOWN)
    .map((name) => ` "${name}" is no deck here.${didYouMean(name, ours)}`);
  if (pooled.size === 0) throw new InputError(`${file}: no row is between two of these decks.${strays.join('')}`);
  if (unknown.size > 0) warnings.push(`${file}: rows of ${unknown.size} other decks are left out.${strays.join('')}`);
  for (const warning of warnings) onWarning?.(warning);
  return [...pooled.values()].map(({ a, b, total, games }) => ({ a, b, score: total / games, games }));
}

/** A matchup from one side, with its real and simulated scores. */
interface Compared extends RealResult {
  readonly simulated: number;
  readonly simulatedGames: number;
}

/** Deck `a`'s simulated score against deck `b`. */
export type Simulated = RealResult;

function weightedMean<Item>(
  items: readonly Item[],
  weight: (item: Item) => number,
  value: (item: Item) => number,
): number {
  const total = (of: (item: Item) => number): number => items.reduce((sum, item) => sum + of(item), 0);
  return total((item) => weight(item) * value(item)) / total(weight);
}

function gapOf(name: string, matchups: readonly Compared[]): DeckGap {
  const mean = (value: (matchup: Compared) => number): number => weightedMean(matchups, ({ games }) => games, value);
  const realGames = matchups.reduce((sum, { games }) => sum + games, 0);
  const [real, simulated] = [mean(({ score }) => score), mean((matchup) => matchup.simulated)];
  // A game's score has a variance of at most a quarter.
  const half = (Z95 / 2) * Math.sqrt((1 + mean(({ games, simulatedGames }) => games / simulatedGames)) / realGames);
  const gap = simulated - real;
  return { name, realGames, real, simulated, gap, interval: [Math.max(-1, gap - half), Math.min(1, gap + half)] };
}

function weightedAgreement(sides: readonly Compared[], gaps: readonly DeckGap[]): WeightedAgreement {
  const mean = (value: (lead: number, simulatedLead: number) => number): number =>
    weightedMean(
      sides,
      ({ games }) => games,
      ({ score, simulated }) => value(score - 0.5, simulated - 0.5),
    );
  const spread = Math.sqrt(mean((lead) => lead ** 2) * mean((_, simulated) => simulated ** 2));
  return {
    correlation:
      sides.length < 2 * LEAST_MATCHUPS || spread === 0 ? null : mean((lead, simulated) => lead * simulated) / spread,
    meanError: mean((lead, simulated) => Math.abs(lead - simulated)),
    evenError: mean(Math.abs),
    deckError: weightedMean(
      gaps,
      ({ realGames }) => realGames,
      ({ gap }) => Math.abs(gap),
    ),
    realGames: sides.reduce((sum, { games }) => sum + games, 0) / 2,
  };
}

/** In both lists `a` is less than `b`. */
export function agreementWith(
  real: readonly RealResult[],
  simulated: readonly Simulated[],
  names: readonly string[],
): Agreement {
  const byPair = new Map(simulated.map((pair) => [`${pair.a} ${pair.b}`, pair]));
  const met = real.flatMap((result): Compared[] => {
    const ours = byPair.get(`${result.a} ${result.b}`);
    return ours === undefined ? [] : [{ ...result, simulated: ours.score, simulatedGames: ours.games }];
  });
  const sides = met.flatMap((one) => [
    one,
    { ...one, a: one.b, b: one.a, score: 1 - one.score, simulated: 1 - one.simulated },
  ]);
  const leads = (key: 'score' | 'simulated'): number[] => sides.map((side) => Math.round((side[key] - 0.5) * 1e9));
  const meanDistance = (guess: (matchup: Compared) => number): number | null =>
    met.length === 0
      ? null
      : weightedMean(
          met,
          () => 1,
          (matchup) => Math.abs(matchup.score - guess(matchup)),
        );
  const gaps = names
    .map((name, deck) => [name, sides.filter(({ a }) => a === deck)] as const)
    .flatMap(([name, matchups]) => (matchups.length === 0 ? [] : [gapOf(name, matchups)]))
    .sort((first, second) => second.gap - first.gap);
  return {
    matchups: met.length,
    rankCorrelation: met.length < LEAST_MATCHUPS ? null : rankCorrelation(leads('score'), leads('simulated')),
    meanError: meanDistance((matchup) => matchup.simulated),
    evenError: meanDistance(() => 0.5),
    weighted: met.length === 0 ? null : weightedAgreement(sides, gaps),
    gaps,
  };
}

export function describeAgreement({ matchups, rankCorrelation, meanError, evenError, weighted }: Agreement): string {
  if (weighted === null) return 'No matchup with real results has been played yet.';
  const points = (error: number | null): string => (100 * Number(error)).toFixed(1);
  const figure = (correlation: number | null): string => correlation?.toFixed(2) ?? 'unknown';
  return (
    `Against ${counted(weighted.realGames, 'real game')} in ${counted(matchups, 'matchup')}, weighted by games, the correlation is ` +
    `${figure(weighted.correlation)} and the mean error is ${points(weighted.meanError)} points. Calling every matchup ` +
    `even would be off by ${points(weighted.evenError)}. Unweighted, the rank correlation is ${figure(rankCorrelation)}, ` +
    `and those errors are ${points(meanError)} and ${points(evenError)}.`
  );
}

export const GAP_KEY = "Each deck's real score, and its simulated one against the same mix of opponents.";

export function describeGaps(gaps: readonly DeckGap[]): string {
  const rows = gaps.map(({ name, realGames, real, simulated, gap, interval }) => [
    name,
    formatCount(realGames),
    formatScore(real),
    formatScore(simulated),
    formatPoints(gap),
    formatPointRange(interval),
  ]);
  return `${GAP_KEY}\n${formatTable([['Deck', 'Real games', 'Real', 'Simulated', 'Gap', '95% interval'], ...rows])}`;
}
