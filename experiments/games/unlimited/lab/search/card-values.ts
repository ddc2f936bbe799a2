/** What each card is worth when it is drawn, by ridge regression over many trial decks at once. */
import { CholeskyDecomposition, Matrix } from 'ml-matrix';

/** In score, for each copy drawn. */
export interface CardValue {
  readonly value: number;
  readonly error: number;
}

/** Cards that a shuffle gave, by id, and the score that went with them. */
export interface Sample {
  readonly cards: readonly string[];
  readonly score: number;
}

/** The variance of a score with no samples to show it. */
const MOST_NOISE = 0.25;

export class CardValues {
  private readonly index: Map<string, number>;
  /** XᵀX and Xᵀy, with each group's own means taken out, so that only the shuffle tells cards apart. */
  private readonly gram: Float64Array;
  private readonly moment: Float64Array;
  private squares: number = 0;
  private freedom: number = 0;

  constructor(ids: readonly string[]) {
    this.index = new Map(ids.map((id, at) => [id, at]));
    this.gram = new Float64Array(this.index.size ** 2);
    this.moment = new Float64Array(this.index.size);
  }

  get isEmpty(): boolean {
    return this.freedom === 0;
  }

  /** Whether any sample has told this card from the others. */
  hasSeen(id: string): boolean {
    return this.gram[(this.index.get(id) as number) * (this.index.size + 1)] > 0;
  }

  /** Adds a group of samples, from one deck at one table. */
  add(samples: readonly Sample[], weight: number): void {
    if (samples.length < 2) return;
    const { size } = this.index;
    const meanScore = samples.reduce((sum, { score }) => sum + score, 0) / samples.length;
    const totals = new Map<number, number>();
    for (const { cards, score } of samples) {
      const columns = cards.map((id) => this.index.get(id) as number);
      this.squares += weight * (score - meanScore) ** 2;
      for (const row of columns) {
        totals.set(row, (totals.get(row) ?? 0) + 1);
        this.moment[row] += weight * (score - meanScore);
        for (const column of columns) this.gram[row * size + column] += weight;
      }
    }
    for (const [row, a] of totals)
      for (const [column, b] of totals) this.gram[row * size + column] -= (weight * a * b) / samples.length;
    this.freedom += weight * (samples.length - 1);
  }

  /** `priorOf` gives what is believed of a card before these samples. */
  estimate(priorOf: (id: string) => CardValue): Map<string, CardValue> {
    const { size } = this.index;
    const noise = this.squares > 0 ? this.squares / this.freedom : MOST_NOISE;
    const priors = Array.from(this.index.keys(), priorOf);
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
