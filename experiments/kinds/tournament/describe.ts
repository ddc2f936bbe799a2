import { formatCount, formatInterval, formatScore, formatTable } from '../../run/text.js';
import type { Interval } from '../../statistics/intervals.js';
import { type Pairing, reversed } from '../../statistics/pairings.js';
import { type NamedRating, type NashEntry, type RatingTerms, rankOrder } from '../../statistics/ratings.js';

export interface Standing extends NamedRating {
  readonly games: number;
  readonly nash: NashEntry | null;
}

interface Findings {
  readonly pairings: readonly Pairing[];
  readonly terms: RatingTerms;
  readonly prior: boolean;
}

/** A larger field's pairings are left to the JSON. */
const WIDEST_CROSS_TABLE = 12;

export function formatElo(elo: number): string {
  const rounded = Math.round(elo) + 0;
  return rounded > 0 ? `+${rounded}` : String(rounded);
}

export function formatEloInterval([least, most]: Interval): string {
  return `${formatElo(least)} to ${formatElo(most)}`;
}

/** Paragraphs for the ratings, the cross-table and the other terms. `pairings` names `standings` by index. */
export function describeRatings(standings: readonly Standing[], { pairings, terms, prior }: Findings): string[] {
  const order = rankOrder(standings);
  const ranked = order.map((index) => standings[index]);
  const seats = terms.seats?.map((rating, seat) => ({ ...rating, name: `p${seat + 1}` }));
  return [
    [describeStandings(ranked), ...ratingCaveats(ranked, prior)].join('\n'),
    describeCrossTable(standings, order, pairings),
    describeTerm('Agent term', terms.agents),
    describeTerm('Deck term', terms.decks),
    describeTerm('Seat term', seats),
  ].filter((paragraph) => paragraph !== '');
}

function describeStandings(ranked: readonly Standing[]): string {
  const grouped = ranked.some(({ group }) => group > 0);
  const heading = ['#', 'Entrant', 'Games', 'Elo', '95% interval'];
  const rows = ranked.map(({ name, games, elo, interval, nash, group }, rank) => [
    String(rank + 1),
    name,
    formatCount(games),
    formatElo(elo),
    formatEloInterval(interval),
    ...(nash === null ? [] : [formatScore(nash.weight), formatScore(nash.average)]),
    ...(grouped ? [String(group + 1)] : []),
  ]);
  if (ranked[0].nash !== null) heading.push('Nash weight', 'Nash average');
  if (grouped) heading.push('Group');
  return formatTable([heading, ...rows], 2);
}

export function ratingCaveats(ranked: readonly { group?: number; nash: NashEntry | null }[], prior: boolean): string[] {
  return [
    prior &&
      'An entrant, group or seat won or lost every game, so each rating counts one imaginary draw. True gaps may be far wider.',
    ranked.some(({ group = 0 }) => group > 0) && 'No games link the groups, so ratings compare only within a group.',
    ranked.filter(({ nash }) => nash !== null && nash.weight > 0.001).length > 1 &&
      'No entrant outscored all others: those with Nash weight tie, or beat each other in a cycle.',
  ].filter((line) => line !== false);
}

/** What a cell of a cross-table holds. */
export function describeCell(players: number): string {
  return players > 2
    ? "At their tables, half of 1 plus the row's score less the column's"
    : "The row's score against the column";
}

function describeCrossTable(
  standings: readonly Standing[],
  order: readonly number[],
  pairings: readonly Pairing[],
): string {
  if (order.length > WIDEST_CROSS_TABLE)
    return `--json has the results of the ${formatCount(pairings.length)} pairings.`;
  const bothWays = pairings.flatMap((pairing) => [pairing, reversed(pairing)]);
  const against = (row: number, column: number): Pairing | undefined =>
    bothWays.find(({ a, b }) => a === row && b === column);
  const rows = order.flatMap((row, rank) => {
    const cells = order.map((column) => against(row, column));
    return [
      [String(rank + 1), standings[row].name, ...cells.map((cell) => formatScore(cell?.score ?? null))],
      [
        '',
        '',
        ...cells.map((cell) => (cell ? formatInterval(cell.interval).replace(' to ', '-').replaceAll('0.', '.') : '')),
      ],
    ];
  });
  return formatTable([['#', 'Score (95%) against', ...order.map((_, rank) => String(rank + 1))], ...rows], 2);
}

function describeTerm(title: string, ratings: readonly NamedRating[] | null | undefined): string {
  if (!ratings) return '';
  const rows = ratings.map(({ name, elo, interval }) => [name, formatElo(elo), formatEloInterval(interval)]);
  return formatTable([[title, 'Elo', '95% interval'], ...rows]);
}
