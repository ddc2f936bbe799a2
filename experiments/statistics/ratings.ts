import { InputError } from '../../engine/core/errors.js';
import { fitRatings, type Rating } from './bradley-terry.js';
import { nashAverages } from './nash.js';
import { type Pairing, pairingsOf } from './pairings.js';
import type { Results } from './results.js';
import type { Factor } from './strength-model.js';

/** The fits take time in the cube of this. */
export const MAX_RATED = 500;
/** Nash averages are left out for a larger field. */
const MAX_NASH_ENTRANTS = 100;

export interface RatedEntrant {
  readonly agent: string;
  readonly deck: string | null;
}

export interface NamedRating extends Rating {
  readonly name: string;
}

export interface NashEntry {
  /** The entrant's share of the mixture that no entrant beats. */
  readonly weight: number;
  /** Its score less its opponent's against that mixture, from −1 to 0. */
  readonly average: number;
}

export interface RatingTerms {
  /** What each seat adds, centred on zero. Null if the seats are not known, or were never exchanged. */
  readonly seats: Rating[] | null;
  /** Agents and decks as separate terms of a sum. Null unless both vary and the games can tell them apart. */
  readonly agents: NamedRating[] | null;
  readonly decks: NamedRating[] | null;
}

export interface Ratings {
  /** In the order of the entrants. */
  readonly entrants: Rating[];
  readonly terms: RatingTerms;
  readonly pairings: Pairing[];
  /** Null unless every pair of entrants met. */
  readonly nash: NashEntry[] | null;
  /** Whether each entrant was given one drawn game, because a sweep would have made a rating infinite. */
  readonly prior: boolean;
}

/** Rates `entrants`, which `results` names by index. With `seatTerm`, the seats in `results` are the real ones. */
export function rateResults(results: Results, entrants: readonly RatedEntrant[], seatTerm: boolean): Ratings {
  if (entrants.length > MAX_RATED) {
    throw new InputError(`There are ${entrants.length} entrants, and the limit for ratings is ${MAX_RATED}.`);
  }
  const who: Factor = { levels: entrants.length, levelOf: (entrant) => entrant };
  const seat: Factor = { levels: results.players, levelOf: (_, index) => index };
  const withSeats = seatTerm ? fitRatings(results, [who, seat]) : null;
  const fit = withSeats ?? fitRatings(results, [who]);
  if (fit === null) throw new InputError('These results do not fix the ratings.');
  const pairings = pairingsOf(results, entrants.length);
  return {
    entrants: fit.ratings[0],
    terms: { seats: withSeats?.ratings[1] ?? null, ...separateTerms(results, entrants, withSeats ? [seat] : []) },
    pairings,
    nash: nashOf(pairings, entrants.length),
    prior: fit.prior,
  };
}

/** Indices by group, and then strongest first. Ratings that differ only by rounding keep their order. */
export function rankOrder(ratings: readonly Pick<Rating, 'elo' | 'group'>[]): number[] {
  const lead = (a: number, b: number): number => Math.round(1e6 * (ratings[b].elo - ratings[a].elo));
  return [...ratings.keys()].sort((a, b) => ratings[a].group - ratings[b].group || lead(a, b));
}

function separateTerms(
  results: Results,
  entrants: readonly RatedEntrant[],
  otherFactors: readonly Factor[],
): Pick<RatingTerms, 'agents' | 'decks'> {
  const terms = [entrants.map(({ agent }) => agent), entrants.map(({ deck }) => deck ?? '')].map((labels) => {
    const names = [...new Set(labels)];
    const levelOfEntrant = labels.map((label) => names.indexOf(label));
    return { names, levels: names.length, levelOf: (entrant: number) => levelOfEntrant[entrant] };
  });
  const fit = terms.every(({ levels }) => levels > 1) ? fitRatings(results, [...terms, ...otherFactors]) : null;
  if (fit === null) return { agents: null, decks: null };
  const [agents, decks] = terms.map(({ names }, term) =>
    names.map((name, level) => ({ name, ...fit.ratings[term][level] })),
  );
  return { agents, decks };
}

function nashOf(pairings: readonly Pairing[], count: number): NashEntry[] | null {
  if (count > MAX_NASH_ENTRANTS || pairings.length < (count * (count - 1)) / 2) return null;
  const payoffs = Array.from({ length: count }, () => new Array<number>(count).fill(0));
  for (const { a, b, score } of pairings) {
    payoffs[a][b] = 2 * score - 1;
    payoffs[b][a] = 1 - 2 * score;
  }
  const { weights, averages } = nashAverages(payoffs);
  return weights.map((weight, entrant) => ({ weight, average: averages[entrant] }));
}
