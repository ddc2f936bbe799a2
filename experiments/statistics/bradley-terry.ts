import { Matrix } from 'ml-matrix';
import { ELO_PER_LOGIT } from './elo.js';
import { type Interval, squaredResiduals, Z95 } from './intervals.js';
import { factor, minimize, zeroMatrix } from './newton.js';
import { forEachBlock, type Results } from './results.js';
import { type Factor, type Lineup, StrengthModel } from './strength-model.js';

export interface Rating {
  /** Centred on zero within its group. */
  readonly elo: number;
  /** 95%, with blocks as the independent units. */
  readonly interval: Interval;
  /** Ratings can be compared only within a group: those linked by games. Counted from 0 in each factor. */
  readonly group: number;
}

export interface Fit {
  /** For each factor, each level's rating. */
  readonly ratings: Rating[][];
  /** Whether a sweep left plain maximum likelihood with no finite answer, so that each level was given one drawn game. */
  readonly prior: boolean;
}

/** Without a finite answer Newton's method gains about 1 in log-odds a step. With one, it has settled long before. */
const PLAIN_STEPS = 25;
const TOLERANCE = 1e-7;
/** The rating of a level that has met no other is 0, give or take this. */
const UNKNOWN_ELO = 1000;

/**
 * Fits ratings by maximum likelihood (Bradley and Terry 1952). Gives null if the factors cannot be told apart, as when seats
 * are never swapped.
 */
export function fitRatings(results: Results, factors: readonly Factor[]): Fit | null {
  const model = new StrengthModel(results, factors);
  const zero = new Float64Array(model.size);
  if (factor(model.slopes(zero).hessian, 1e-9) === null) return null;
  let { point, settled } = minimize(model, zero, TOLERANCE, PLAIN_STEPS);
  if (!settled) {
    model.prior = true;
    ({ point } = minimize(model, zero, TOLERANCE, 200));
  }
  const errors = standardErrors(model, point);
  const ratings = factors.map(({ levels }, at) => {
    const first = model.offsets[at];
    const groups = model.groups.filter(([member]) => member >= first && member < first + levels);
    return Array.from({ length: levels }, (_, level): Rating => {
      const group = groups.findIndex((members) => members.includes(first + level));
      const elo = ELO_PER_LOGIT * point[first + level];
      const half = groups[group].length === 1 ? UNKNOWN_ELO : ELO_PER_LOGIT * Z95 * errors[first + level];
      return { elo, interval: [elo - half, elo + half], group };
    });
  });
  return { ratings, prior: model.prior };
}

/**
 * The sandwich estimate over blocks. As in Wilson's interval, z² imaginary blocks are mixed in whose games agree
 * entirely, so the error does not vanish when the real blocks are few, lopsided or all alike.
 */
function standardErrors(model: StrengthModel, point: Float64Array): number[] {
  const inverse = factor(model.slopes(point).hessian)?.solve(Matrix.eye(model.size));
  if (inverse === undefined) throw new Error('the ratings have no covariance');
  const { spread, blocks, games } = blockSpread(model, point);
  return Array.from(point, (_, parameter) => {
    const influence = Float64Array.from(inverse.getRow(parameter));
    model.centre(influence);
    const independent = influence[parameter];
    let sandwich = 0;
    for (let row = 0; row < model.size; row++) {
      for (let column = 0; column < model.size; column++) {
        sandwich += influence[row] * spread[row][column] * influence[column];
      }
    }
    const blockSize = games[parameter] / blocks[parameter];
    // The number of evenly matched blocks that would give this precision. A sweep is worth few, however long.
    const levels = model.groups.find((group) => group.includes(parameter))?.length ?? 1;
    const worth = Math.min(blocks[parameter], (4 * (1 - 1 / levels) ** 2) / (independent * blockSize));
    return Math.sqrt((worth * sandwich + Z95 ** 2 * blockSize * independent) / (worth - 1 + Z95 ** 2));
  });
}

/** The summed outer products of each block's residuals, and how many blocks and games bear on each parameter. */
function blockSpread(
  model: StrengthModel,
  point: Float64Array,
): { spread: Float64Array[]; blocks: Float64Array; games: Float64Array } {
  const { players, scores } = model.results;
  const spread = zeroMatrix(model.size);
  const [blocks, games, residuals] = [0, 1, 2].map(() => new Float64Array(model.size));
  const lastGame = new Int32Array(model.size).fill(-1);
  const expectations = new Map<Lineup, number[]>();
  forEachBlock(model.results, (first, end) => {
    const present: number[] = [];
    for (let game = first; game < end; game++) {
      const lineup = model.lineupOf[game];
      if (lineup === null) continue;
      const expected = expectations.get(lineup) ?? model.expectedShares(lineup, point);
      expectations.set(lineup, expected);
      const total = model.totalScore(game);
      for (let seat = 0; seat < players; seat++) {
        for (const parameter of lineup.terms[seat]) {
          if (lastGame[parameter] < first) present.push(parameter);
          if (lastGame[parameter] < game) games[parameter]++;
          lastGame[parameter] = game;
          residuals[parameter] += scores[game * players + seat] / total - expected[seat];
        }
      }
    }
    for (const row of present) for (const column of present) spread[row][column] += residuals[row] * residuals[column];
    for (const parameter of present) {
      blocks[parameter]++;
      residuals[parameter] = 0;
    }
  });
  for (const [index, { sums }] of (model.results.pooled ?? []).entries()) {
    const lineup = model.pooledLineups[index];
    // The second seat's residual is the first's, negated.
    const squares = squaredResiduals(sums, model.expectedShares(lineup, point)[0]);
    const [first, second] = lineup.terms;
    const sign = (parameter: number): number => Number(first.includes(parameter)) - Number(second.includes(parameter));
    const present = new Set([...first, ...second]);
    for (const row of present) {
      for (const column of present) spread[row][column] += sign(row) * sign(column) * squares;
      blocks[row] += sums.blocks;
      games[row] += sums.games;
    }
  }
  return { spread, blocks, games };
}
