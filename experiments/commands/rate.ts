import { type ResultRow, readResultsFile } from '../../datasets/results-file.js';
import { InputError } from '../../engine/core/errors.js';
import type { Standing } from '../kinds/tournament/describe.js';
import { entrantName } from '../run/describe.js';
import { MAX_RATED, type RatedEntrant, type Ratings, rankOrder, rateResults } from '../statistics/ratings.js';
import type { Results } from '../statistics/results.js';
import { ResultsTally } from '../statistics/results-tally.js';

/** Games of named blocks are held in memory. */
const MAX_HELD_GAMES = 2_000_000;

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
  const { results, entrants, games, warnings } = tabulate(file, seats);
  const rated = rateResults(results, entrants, seats);
  if (seats && rated.terms.seats === null) {
    throw new InputError(`${file}: the seat cannot be told from strength, because too few sides are both a and b.`);
  }
  for (const warning of [...warnings, ...lookAlikes(entrants, file)]) onWarning?.(warning);
  const order = rankOrder(rated.entrants);
  const places = entrants.map((_, entrant) => order.indexOf(entrant));
  const pairings = rated.pairings.map((pairing) => ({ ...pairing, a: places[pairing.a], b: places[pairing.b] }));
  return {
    games: games.reduce((sum, count) => sum + count) / 2,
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

interface Tabulated {
  readonly results: Results;
  readonly entrants: readonly RatedEntrant[];
  /** For each entrant. */
  readonly games: readonly number[];
  readonly warnings: readonly string[];
}

function tabulate(file: string, seats: boolean): Tabulated {
  const [entrants, games]: [RatedEntrant[], number[]] = [[], []];
  const indices = new Map<string, number>();
  const enter = (agent: string, deck: string, played: number): number => {
    const key = deck === '' ? agent : `${agent}\n${deck}`;
    let index = indices.get(key);
    if (index === undefined) {
      index = entrants.push({ agent, deck: deck === '' ? null : deck }) - 1;
      if (index === MAX_RATED) throw new InputError(`${file}: there are more sides than the limit of ${MAX_RATED}.`);
      indices.set(key, index);
    }
    games[index] = (games[index] ?? 0) + played;
    return index;
  };
  const tally = new ResultsTally();
  const warnings = readResultsFile(file, (row) => {
    if (seats && row.games > 1) {
      throw new InputError(`${file}: a match's record does not say who had the first seat. Give each game a row.`);
    }
    // A row with no block is a block of its own, as the games of one match are not independent.
    tally.add(enter(row.a, row.a_deck, row.games), enter(row.b, row.b_deck, row.games), scoresOf(row), row.block);
    if (tally.gamesInNamedBlocks > MAX_HELD_GAMES) {
      throw new InputError(`${file}: more games have a block than the limit of ${MAX_HELD_GAMES}.`);
    }
  });
  if (entrants.length < 2) throw new InputError(`${file}: only one side is named, and ratings need two.`);
  return { results: tally.results(), entrants, games, warnings };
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
