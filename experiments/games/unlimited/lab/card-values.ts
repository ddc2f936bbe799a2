/** What each card is worth near the top of a deck, by ridge regression over many trial decks at once. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Opening } from './first-cards.js';

/** In score, for each copy near the top. */
export interface CardValue {
  readonly value: number;
  readonly error: number;
}

export class CardValues {
  private readonly index: Map<string, number>;
  /** XᵀX and Xᵀy, with each deck's own means taken out, so that only the shuffle tells cards apart. */
  private readonly gram: Float64Array;
  private readonly moment: Float64Array;
  private squares: number = 0;
  private games: number = 0;

  /** `priors` has what is believed of each card before any game. */
  constructor(private readonly priors: ReadonlyMap<string, CardValue>) {
    this.index = new Map([...priors.keys()].map((id, at) => [id, at]));
    this.gram = new Float64Array(this.index.size ** 2);
    this.moment = new Float64Array(this.index.size);
  }

  /** Adds games of one deck at one table. */
  add(cards: readonly string[], openings: readonly Opening[], weight: number): void {
    const { size } = this.index;
    const columns = cards.map((id) => this.index.get(id) as number);
    const meanScore = openings.reduce((sum, { score }) => sum + score, 0) / openings.length;
    const totals = new Map<number, number>();
    for (const { first, score } of openings) {
      this.squares += weight * (score - meanScore) ** 2;
      for (const place of first) {
        const row = columns[place];
        totals.set(row, (totals.get(row) ?? 0) + 1);
        this.moment[row] += weight * (score - meanScore);
        for (const other of first) this.gram[row * size + columns[other]] += weight;
      }
    }
    for (const [row, a] of totals)
      for (const [column, b] of totals) this.gram[row * size + column] -= (weight * a * b) / openings.length;
    this.games += weight * (openings.length - 1);
  }

  estimate(): Map<string, CardValue> {
    const { size } = this.index;
    const noise = this.squares > 0 ? this.squares / this.games : 0.25;
    const priors = [...this.priors.values()];
    const ridges = priors.map(({ error }) => noise / error ** 2);
    const system = Matrix.from1DArray(size, size, this.gram).add(Matrix.diag(ridges));
    const moment = priors.map(({ value }, at) => this.moment[at] + ridges[at] * value);
    // Rounding leaves the sums a hair from symmetric.
    const symmetric = system.add(system.transpose()).div(2);
    const values = new CholeskyDecomposition(symmetric).solve(Matrix.columnVector(moment));
    return new Map(
      [...this.index].map(([id, at]) => [
        id,
        { value: values.get(at, 0), error: Math.sqrt(noise / symmetric.get(at, at)) },
      ]),
    );
  }
}
