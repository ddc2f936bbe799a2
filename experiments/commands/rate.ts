import { type ResultRow, readResultsFile } from '../../datasets/results-file.js';
import { InputError } from '../../engine/core/errors.js';
import type { Standing } from '../kinds/tournament/describe.js';
import { entrantName } from '../run/describe.js';
import { MAX_RATED, type RatedEntrant, type Ratings, rankOrder, rateResults } from '../statistics/ratings.js';
import type { Results } from '../statistics/results.js';

const MAX_GAMES = 2_000_000;

export interface RateOptions {
  /** Says that a had the first seat in every game, so that the seat's worth can be fitted too. */
  readonly seats?: boolean;
  readonly onWarning?: (message: string) => void;
}

export interface RateResult extends Pick<Ratings, 'pairings' | 'terms' | 'prior'> {
  readonly games: number;
  /** Strongest first. `pairings` names them by their place here. */
  readonly ratings: Standing[];
}

/** Rates the sides in a CSV of two-player results: the columns a, b and score, and optionally block, a_deck and b_deck. */
export async function rate(file: string, { seats = false, onWarning }: RateOptions = {}): Promise<RateResult> {
  const { rows, warnings } = readResultsFile(file);
  if (rows.reduce((sum, { games }) => sum + games, 0) > MAX_GAMES)
    throw new InputError(`${file}: there are more games than the limit of ${MAX_GAMES}.`);
  if (seats && rows.some(({ games }) => games > 1))
    throw new InputError(`${file}: a match's record does not say who had the first seat. Give each game a row.`);
  const { results, entrants } = tabulate(rows, file);
  const rated = rateResults(results, entrants, seats);
  if (seats && rated.terms.seats === null) {
    throw new InputError(`${file}: the seat cannot be told from strength, because too few sides are both a and b.`);
  }
  for (const warning of [...warnings, ...lookAlikes(entrants, file)]) onWarning?.(warning);
  const games = entrants.map(() => 0);
  for (let seat = 0; seat < results.entrants.length; seat++) games[results.entrants[seat]]++;
  const order = rankOrder(rated.entrants);
  const pairings = rated.pairings.map((pairing) => ({
    ...pairing,
    a: order.indexOf(pairing.a),
    b: order.indexOf(pairing.b),
  }));
  return {
    games: results.blocks.length,
    ratings: order.map((entrant) => ({
      name: entrantName(entrants[entrant]),
      ...rated.entrants[entrant],
      games: games[entrant],
      nash: rated.nash?.[entrant] ?? null,
    })),
    pairings,
    terms: rated.terms,
    prior: rated.prior,
  };
}

/** Side a's score in each game of a row. */
function scoresOf({ score, record }: ResultRow): number[] {
  if (record === null) return [score];
  return [...Array(record.wins).fill(1), ...Array(record.losses).fill(0), ...Array(record.draws).fill(0.5)];
}

function tabulate(rows: readonly ResultRow[], file: string): { results: Results; entrants: RatedEntrant[] } {
  const entrants: RatedEntrant[] = [];
  const indices = new Map<string, number>();
  const indexOf = (agent: string, deck: string): number => {
    const key = `${agent}\n${deck}`;
    const index = indices.get(key) ?? entrants.push({ agent, deck: deck === '' ? null : deck }) - 1;
    if (index === MAX_RATED) throw new InputError(`${file}: there are more sides than the limit of ${MAX_RATED}.`);
    indices.set(key, index);
    return index;
  };
  // A row with no block is a block of its own, as the games of one match are not independent.
  const blocks = new Map<string | number, ResultRow[]>();
  for (const [index, row] of rows.entries()) {
    const block = blocks.get(row.block);
    if (block === undefined) blocks.set(row.block || index, [row]);
    else block.push(row);
  }
  const results = { players: 2, blocks: [] as number[], entrants: [] as number[], scores: [] as number[] };
  for (const [block, games] of [...blocks.values()].entries()) {
    for (const row of games) {
      const sides = [indexOf(row.a, row.a_deck), indexOf(row.b, row.b_deck)];
      for (const score of scoresOf(row)) {
        results.blocks.push(block);
        results.entrants.push(...sides);
        results.scores.push(score, 1 - score);
      }
    }
  }
  if (entrants.length < 2) throw new InputError(`${file}: only one side is named, and ratings need two.`);
  return { results, entrants };
}

/** Names that differ only in case, width, spacing or stops are more often a slip than two sides. */
function lookAlikes(entrants: readonly RatedEntrant[], file: string): string[] {
  const names = entrants.map(entrantName);
  const folded = names.map((name) =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s.,*_]/g, ''),
  );
  return names.flatMap((name, at) => {
    const first = folded.indexOf(folded[at]);
    return first === at ? [] : [`${file}: "${names[first]}" and "${name}" are rated as different sides.`];
  });
}
