import { type ConvexFunction, zeroMatrix } from './newton.js';
import type { PooledBlocks, Results } from './results.js';

/** Something that adds to a player's strength: who the entrant is, its agent, its deck or its seat. */
export interface Factor {
  readonly levels: number;
  levelOf(entrant: number, seat: number): number;
}

/** All the games that had the same entrants in the same seats. */
export interface Lineup {
  /** For each seat, the parameters that add up to its strength. */
  readonly terms: readonly (readonly number[])[];
  games: number;
  /** Each seat's share of the score, summed over the games. */
  readonly shares: number[];
}

/**
 * Bradley-Terry for any number of players (Luce's model): a seat's expected share of the score is proportional to
 * exp(strength). As a function it is the negative log-likelihood of the parameters, which are in log-odds.
 */
export class StrengthModel implements ConvexFunction {
  readonly size: number;
  /** Where each factor's parameters start. */
  readonly offsets: readonly number[];
  /** For each game. Null if nobody scored, which says nothing of who is stronger. */
  readonly lineupOf: readonly (Lineup | null)[];
  /** For each entry of the results' `pooled`. */
  readonly pooledLineups: readonly Lineup[];
  /** Levels of one factor that are linked by games. Only differences within such a group can be known. */
  readonly groups: readonly (readonly number[])[];
  /** Whether each parameter also draws one imaginary game against zero, which keeps it finite. */
  prior: boolean = false;
  /** By their entrants, a character for each. */
  private readonly lineups: Map<string, Lineup> = new Map();

  constructor(
    readonly results: Results,
    private readonly factors: readonly Factor[],
  ) {
    this.offsets = factors.map((_, at) => factors.slice(0, at).reduce((sum, { levels }) => sum + levels, 0));
    this.size = factors.reduce((sum, { levels }) => sum + levels, 0);
    this.lineupOf = Array.from(results.blocks, (_, game) => this.addGame(game));
    this.pooledLineups = (results.pooled ?? []).map((pooled) => this.addPooled(pooled));
    this.groups = this.findGroups();
  }

  /** What all the seats of a game scored together: 1 in a game with one prize. */
  totalScore(game: number): number {
    const { players, scores } = this.results;
    let total = 0;
    for (let seat = 0; seat < players; seat++) total += scores[game * players + seat];
    return total;
  }

  expectedShares({ terms }: Lineup, point: Float64Array): number[] {
    const strengths = terms.map((parameters) => parameters.reduce((sum, parameter) => sum + point[parameter], 0));
    const top = Math.max(...strengths);
    const powers = strengths.map((strength) => Math.exp(strength - top));
    const total = powers.reduce((sum, power) => sum + power);
    return powers.map((power) => power / total);
  }

  value(point: Float64Array): number {
    let loss = 0;
    for (const lineup of this.lineups.values()) {
      for (const [seat, expected] of this.expectedShares(lineup, point).entries()) {
        if (lineup.shares[seat] > 0) loss -= lineup.shares[seat] * Math.log(expected);
      }
    }
    if (this.prior) for (const strength of point) loss += Math.log(Math.cosh(strength / 2));
    return loss;
  }

  /** Both are for steps that keep each group's sum at zero. */
  slopes(point: Float64Array): { gradient: Float64Array; hessian: Float64Array[] } {
    const gradient = new Float64Array(this.size);
    const hessian = zeroMatrix(this.size);
    for (const lineup of this.lineups.values()) this.addSlopes(lineup, point, gradient, hessian);
    if (this.prior) {
      for (const [at, strength] of point.entries()) {
        gradient[at] += Math.tanh(strength / 2) / 2;
        hessian[at][at] += 0.25 / Math.cosh(strength / 2) ** 2;
      }
      this.centre(gradient);
      for (const row of hessian) this.centre(row);
      for (let row = 0; row < this.size; row++) {
        for (let column = 0; column < row; column++) {
          [hessian[row][column], hessian[column][row]] = [hessian[column][row], hessian[row][column]];
        }
      }
      for (const row of hessian) this.centre(row);
    }
    // The likelihood is flat when a whole group shifts. Curvature in that direction makes the matrix invertible.
    for (const group of this.groups) {
      for (const row of group) for (const column of group) hessian[row][column] += 1 / group.length;
    }
    return { gradient, hessian };
  }

  /** Takes each group's mean out of `values`. */
  centre(values: Float64Array): void {
    for (const group of this.groups) {
      const mean = group.reduce((sum, parameter) => sum + values[parameter], 0) / group.length;
      for (const parameter of group) values[parameter] -= mean;
    }
  }

  private addSlopes(lineup: Lineup, point: Float64Array, gradient: Float64Array, hessian: Float64Array[]): void {
    const { terms, games, shares } = lineup;
    const expected = this.expectedShares(lineup, point);
    for (let seat = 0; seat < terms.length; seat++) {
      for (const row of terms[seat]) {
        gradient[row] += games * expected[seat] - shares[seat];
        for (let other = 0; other < terms.length; other++) {
          const covariance = games * expected[seat] * ((other === seat ? 1 : 0) - expected[other]);
          for (const column of terms[other]) hessian[row][column] += covariance;
        }
      }
    }
  }

  private addGame(game: number): Lineup | null {
    const { players, entrants, scores } = this.results;
    const total = this.totalScore(game);
    if (total === 0) return null;
    const first = game * players;
    const lineup = this.lineupAt(entrants, first);
    lineup.games++;
    for (let seat = 0; seat < players; seat++) lineup.shares[seat] += scores[first + seat] / total;
    return lineup;
  }

  private addPooled({ a, b, sums: { games, total } }: PooledBlocks): Lineup {
    const lineup = this.lineupAt([a, b], 0);
    lineup.games += games;
    lineup.shares[0] += total;
    lineup.shares[1] += games - total;
    return lineup;
  }

  /** Of the seats that begin at `entrants[first]`. */
  private lineupAt(entrants: ArrayLike<number>, first: number): Lineup {
    const { players } = this.results;
    let key = '';
    for (let seat = 0; seat < players; seat++) key += String.fromCharCode(entrants[first + seat]);
    let lineup = this.lineups.get(key);
    if (lineup === undefined) {
      const terms = Array.from({ length: players }, (_, seat) =>
        this.factors.map((factor, at) => this.offsets[at] + factor.levelOf(entrants[first + seat], seat)),
      );
      lineup = { terms, games: 0, shares: terms.map(() => 0) };
      this.lineups.set(key, lineup);
    }
    return lineup;
  }

  private findGroups(): number[][] {
    const groupOf = Array.from({ length: this.size }, (_, parameter) => [parameter]);
    for (const { terms } of this.lineups.values()) {
      for (const parameters of terms) {
        parameters.forEach((parameter, factor) => {
          const [joined, joining] = [groupOf[terms[0][factor]], groupOf[parameter]];
          if (joined === joining) return;
          joined.push(...joining);
          for (const member of joining) groupOf[member] = joined;
        });
      }
    }
    return [...new Set(groupOf)];
  }
}
