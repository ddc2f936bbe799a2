/**
 * Two ReLU layers read the position. From them come a value for each player, counted from the mover, and a context.
 * Each legal move's features are added to the context, and one more ReLU layer gives that move's logit.
 */
import type { Random } from '../../engine/core/random.js';
import type { Hints } from './features.js';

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

/** A hint is fed in at this fraction of its logit, so that it is about as large as the other inputs. */
export const HINT_SCALE = 4;

/** Makes `unit` of a layer a copy of one input, times `sign`. */
function copyInput(matrix: Float32Array, columns: number, input: number, unit: number, sign: number): void {
  for (let at = unit; at < matrix.length; at += columns) matrix[at] = 0;
  matrix[input * columns + unit] = sign;
}

/** Each hint passes through two units, one for each sign. Training may change them like any others. */
function passHints(weights: Weights, { players, hidden, head }: Shape, hints: Hints): void {
  for (const [half, sign] of [1, -1].entries()) {
    copyInput(weights.move, head, hints.move, half, sign);
    for (let row = 0; row < hidden; row++) weights.context[row * head + half] = 0;
    weights.logit[half] = sign * HINT_SCALE;
    for (let player = 0; player < players && 2 * players <= hidden; player++) {
      const unit = 2 * player + half;
      copyInput(weights.first, hidden, hints.values[player], unit, sign);
      copyInput(weights.second, hidden, unit, unit, 1);
      weights.value[unit * players + player] = sign * HINT_SCALE;
    }
  }
}

/** He's uniform start. An untrained network follows the hints, and without any favours no move and no player. */
export function initialWeights(shape: Shape, random: Random, hints?: Hints): Weights {
  const weights = mapWeights(shape, (name, rows, columns) => {
    const bound = name.endsWith('Bias') || name === 'value' || name === 'logit' ? 0 : Math.sqrt(6 / rows);
    return Float32Array.from({ length: rows * columns }, () => (bound === 0 ? 0 : bound * (2 * random.float() - 1)));
  });
  if (hints !== undefined) passHints(weights, shape, hints);
  return weights;
}
