/**
 * Two ReLU layers read the position. From them come a value for each player, counted from the mover, and a context.
 * Each legal move's features are added to the context, and one more ReLU layer gives that move's logit.
 */
import type { Random } from '../../engine/core/random.js';

export interface Shape {
  readonly positionSize: number;
  readonly moveSize: number;
  readonly players: number;
  /** Width of the two layers that read the position. */
  readonly hidden: number;
  /** Width of the layer that scores a move. */
  readonly head: number;
}

/** Rows and columns of each matrix. A row holds what one input adds to every output. */
export function dimensionsOf({ positionSize, moveSize, players, hidden, head }: Shape) {
  return {
    first: [positionSize, hidden],
    firstBias: [1, hidden],
    second: [hidden, hidden],
    secondBias: [1, hidden],
    value: [hidden, players],
    valueBias: [1, players],
    context: [hidden, head],
    contextBias: [1, head],
    move: [moveSize, head],
    logit: [head, 1],
  } satisfies Record<string, [number, number]>;
}

export type WeightName = keyof ReturnType<typeof dimensionsOf>;
export type Weights = Readonly<Record<WeightName, Float32Array>>;

/** One item for each matrix of a network of this shape. */
export function mapWeights<Item>(
  shape: Shape,
  make: (name: WeightName, rows: number, columns: number) => Item,
): Record<WeightName, Item> {
  const entries = Object.entries(dimensionsOf(shape)).map(([name, size]) => [name, make(name as WeightName, ...size)]);
  return Object.fromEntries(entries);
}

/** He's uniform start. The outputs start at zero, so that an untrained network favours no move and no player. */
export function initialWeights(shape: Shape, random: Random): Weights {
  return mapWeights(shape, (name, rows, columns) => {
    const bound = name.endsWith('Bias') || name === 'value' || name === 'logit' ? 0 : Math.sqrt(6 / rows);
    return Float32Array.from({ length: rows * columns }, () => (bound === 0 ? 0 : bound * (2 * random.float() - 1)));
  });
}

/** Adds `input[from...]` times `matrix` to `sums`. Most inputs are zero, and are skipped. */
function addProduct(input: Float32Array, from: number, matrix: Float32Array, sums: Float64Array): void {
  const columns = sums.length;
  for (let row = from, at = 0; at < matrix.length; row++, at += columns) {
    const amount = input[row];
    if (amount === 0) continue;
    for (let column = 0; column < columns; column++) sums[column] += amount * matrix[at + column];
  }
}

/** The forward pass in plain arrays. For one position it is far quicker than a call into TensorFlow. */
export class Network {
  private readonly sums: Float64Array;
  private readonly activations: Float32Array;
  private readonly context: Float64Array;
  private readonly moveSums: Float64Array;

  constructor(
    private readonly shape: Shape,
    private readonly weights: Weights,
  ) {
    this.sums = new Float64Array(shape.hidden);
    this.activations = new Float32Array(shape.hidden);
    this.context = new Float64Array(shape.head);
    this.moveSums = new Float64Array(shape.head);
  }

  /** Takes in the position that `values` and `priors` are then about. */
  read(position: Float32Array): void {
    const { weights } = this;
    this.layer(position, weights.first, weights.firstBias);
    this.layer(this.activations, weights.second, weights.secondBias);
  }

  /** Writes each player's expected score, the mover's first. `out` is `players` long. */
  values(out: Float64Array): void {
    out.set(this.weights.valueBias);
    addProduct(this.activations, 0, this.weights.value, out);
    for (let player = 0; player < out.length; player++) out[player] = 1 / (1 + Math.exp(-out[player]));
  }

  /** Writes the probability of each of `count` moves, from a row of features each. */
  priors(moves: Float32Array, count: number, out: Float64Array): void {
    const { weights, context, moveSums } = this;
    context.set(weights.contextBias);
    addProduct(this.activations, 0, weights.context, context);
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      moveSums.set(context);
      addProduct(moves, index * this.shape.moveSize, weights.move, moveSums);
      let logit = 0;
      for (let unit = 0; unit < moveSums.length; unit++) logit += Math.max(0, moveSums[unit]) * weights.logit[unit];
      out[index] = logit;
      highest = Math.max(highest, logit);
    }
    let total = 0;
    for (let index = 0; index < count; index++) {
      out[index] = Math.exp(out[index] - highest);
      total += out[index];
    }
    for (let index = 0; index < count; index++) out[index] /= total;
  }

  private layer(input: Float32Array, matrix: Float32Array, bias: Float32Array): void {
    const { sums, activations } = this;
    sums.set(bias);
    addProduct(input, 0, matrix, sums);
    for (let unit = 0; unit < sums.length; unit++) activations[unit] = Math.max(0, sums[unit]);
  }
}
