import type { Rate } from '../../run/tally.js';
import {
  addBlock,
  type BlockSums,
  blockInterval,
  clusteredInterval,
  emptyBlockSums,
  type Interval,
} from '../../statistics/intervals.js';
import type { DealKind, LengthCount } from './deals.js';

/** A share of the variance of results, from 0 to 1. */
export interface Share {
  readonly share: number;
  readonly interval: Interval;
}

/** What is left of 1 after these two is the luck of play: reshuffles, and the agents' own randomness. */
export interface Influence {
  /** The cards, with the lead and colour that come with them. */
  readonly deal: Share;
  /** Which of the two agents holds those cards. */
  readonly skill: Share;
}

export interface Lengths {
  /** In rounds. A game that is unfinished counts at the cap. */
  readonly median: number;
  readonly percentile10: number;
  readonly percentile90: number;
  readonly mean: number;
  readonly longest: number;
  readonly battlesPerGame: number;
}

export interface Measures {
  /** Agent `a`'s score. */
  readonly score: Rate;
  /** The score of whoever led first. */
  readonly lead: Rate;
  /** Blue's score, in the Quick game. */
  readonly blue: Rate | null;
  /** The share of games stopped at the round cap, and ended by a battle that a player had too few cards for. */
  readonly unfinished: Rate;
  readonly shortBattle: Rate;
  /** Null with no games, and `influence` also when every game was drawn. */
  readonly lengths: Lengths | null;
  readonly influence: Influence | null;
}

type PerDeal = (kind: Pick<DealKind, 'aLeading' | 'bLeading'>) => number;

/** Each deal as a block of two games, whose mean is `value`. */
function sumsOf(kinds: readonly DealKind[], value: (kind: DealKind) => number): BlockSums {
  const sums = emptyBlockSums();
  for (const kind of kinds) addBlock(sums, 2 * value(kind), 2, kind.deals);
  return sums;
}

function rateOf(kinds: readonly DealKind[], value: (kind: DealKind) => number): Rate {
  const sums = sumsOf(kinds, value);
  return { games: sums.games, score: sums.games === 0 ? null : sums.total / sums.games, interval: blockInterval(sums) };
}

const scoreOfA: PerDeal = ({ aLeading, bLeading }) => (aLeading + 1 - bLeading) / 2;
const scoreOfLead: PerDeal = ({ aLeading, bLeading }) => (aLeading + bLeading) / 2;

/**
 * Write the first seat's two results as u and v, from -1 to 1, and take each to be the deal's effect, plus or minus
 * a's edge, plus noise. Then the edge is the mean of (u - v) / 2, and the mean of uv is the deal's mean square less the
 * edge squared. Each is given as a share of the results' mean square, whose own small uncertainty is ignored.
 */
export function influenceOf(kinds: readonly DealKind[]): Influence | null {
  const signed = (score: number): number => 2 * score - 1;
  const spread = rateOf(kinds, (kind) => (signed(kind.aLeading) ** 2 + signed(kind.bLeading) ** 2) / 2).score;
  const { score, interval } = rateOf(kinds, scoreOfA);
  if (!spread || score === null) return null;
  const edge = signed(score);
  const [least, most] = interval.map(signed);
  const squares = [least ** 2, most ** 2];
  // The edge squared is written as its tangent, so that its uncertainty enters the deal's interval too.
  const dealTerm: PerDeal = (kind) =>
    signed(kind.aLeading) * signed(kind.bLeading) + 2 * edge * signed(scoreOfA(kind)) - edge ** 2;
  const corners = [0, 1].flatMap((aLeading) => [0, 1].map((bLeading) => dealTerm({ aLeading, bLeading })));
  const deal = sumsOf(kinds, dealTerm);
  const [dealLeast, dealMost] = clusteredInterval(deal, Math.min(...corners), Math.max(...corners));
  // A tangent lies below its parabola by the square of the error in the edge.
  const curvature = Math.max(edge - least, most - edge) ** 2;
  const share = (value: number, [low, high]: Interval): Share => {
    const scaled = (part: number): number => Math.min(1, Math.max(0, part / spread));
    return { share: scaled(value), interval: [scaled(low), scaled(high)] };
  };
  return {
    deal: share(deal.total / deal.games, [dealLeast, dealMost + curvature]),
    skill: share(edge ** 2, [least * most < 0 ? 0 : Math.min(...squares), Math.max(...squares)]),
  };
}

/** `counts` is in rising order of rounds. */
export function lengthsOf(counts: readonly LengthCount[]): Lengths | null {
  const total = (value: (count: LengthCount) => number): number => counts.reduce((sum, row) => sum + value(row), 0);
  const games = total((count) => count.games);
  if (games === 0) return null;
  const quantile = (share: number): number => {
    let index = 0;
    for (let reached = counts[0].games; reached < share * games; ) reached += counts[++index].games;
    return counts[index].rounds;
  };
  return {
    median: quantile(0.5),
    percentile10: quantile(0.1),
    percentile90: quantile(0.9),
    mean: total((count) => count.rounds * count.games) / games,
    longest: quantile(1),
    battlesPerGame: total((count) => count.battles) / games,
  };
}

export function measure(kinds: readonly DealKind[], lengths: readonly LengthCount[], quick: boolean): Measures {
  return {
    score: rateOf(kinds, scoreOfA),
    lead: rateOf(kinds, scoreOfLead),
    blue: quick ? rateOf(kinds, (kind) => (kind.blueSeat === 0 ? scoreOfLead(kind) : 1 - scoreOfLead(kind))) : null,
    unfinished: rateOf(kinds, (kind) => kind.unfinished / 2),
    shortBattle: rateOf(kinds, (kind) => kind.shortBattles / 2),
    lengths: lengthsOf(lengths),
    influence: influenceOf(kinds),
  };
}
