/** The forward pass, in WebAssembly SIMD. For one position it is far quicker than a call into TensorFlow. */
import { softmax } from '../logits.js';
import { KERNEL } from './kernel.js';
import { mapWeights, type Shape, type WeightName, type Weights } from './weights.js';

const FLOAT_BYTES = 4;
const PAGE_BYTES = 65_536;
/** The kernel sums this many columns at once, so rows are padded with zeros to a multiple of it. */
const BLOCK = 32;
const RELU = 0;
const LINEAR: number = Number.NEGATIVE_INFINITY;

type Layer = (
  input: number,
  rows: number,
  matrix: number,
  stride: number,
  start: number,
  out: number,
  floor: number,
) => void;

let kernel: WebAssembly.Module | undefined;

function strideOf(columns: number): number {
  return Math.ceil(columns / BLOCK) * BLOCK * FLOAT_BYTES;
}

/** Holds one position at a time. */
export class Network {
  private readonly layer: Layer;
  private readonly floats: Float32Array;
  /** Byte addresses. */
  private readonly at: Record<WeightName | 'input' | 'inner' | 'outer' | 'shared' | 'sums', number>;

  constructor(
    private readonly shape: Shape,
    private readonly weights: Weights,
  ) {
    const { positionSize, moveSize, players, hidden, head } = shape;
    const longest = strideOf(Math.max(positionSize, moveSize, hidden, head, players));
    // The kernel lists its inputs from address 0, in two words each.
    let used = 2 * longest + BLOCK * FLOAT_BYTES;
    const take = (bytes: number): number => {
      used += bytes;
      return used - bytes;
    };
    const [input, inner, outer, shared, sums] = Array.from({ length: 5 }, () => take(longest));
    this.at = {
      input,
      inner,
      outer,
      shared,
      sums,
      ...mapWeights(shape, (_, rows, columns) => take(rows * strideOf(columns))),
    };
    const memory = new WebAssembly.Memory({ initial: Math.ceil(used / PAGE_BYTES) });
    kernel ??= new WebAssembly.Module(Buffer.from(KERNEL, 'base64'));
    this.layer = new WebAssembly.Instance(kernel, { network: { memory } }).exports.layer as Layer;
    this.floats = new Float32Array(memory.buffer);
    mapWeights(shape, (name, rows, columns) => {
      for (let row = 0; row < rows; row++) {
        const numbers = weights[name].subarray(row * columns, (row + 1) * columns);
        this.floats.set(numbers, (this.at[name] + row * strideOf(columns)) / FLOAT_BYTES);
      }
    });
  }

  /** Takes in the position that `values` and `priors` are then about. */
  read(position: Float32Array): void {
    const { at, shape } = this;
    const stride = strideOf(shape.hidden);
    this.floats.set(position, at.input / FLOAT_BYTES);
    this.layer(at.input, shape.positionSize, at.first, stride, at.firstBias, at.inner, RELU);
    this.layer(at.inner, shape.hidden, at.second, stride, at.secondBias, at.outer, RELU);
  }

  /** Writes each player's expected score, the viewer's first. */
  values(out: Float64Array): void {
    const { at, floats } = this;
    const { hidden, players } = this.shape;
    this.layer(at.outer, hidden, at.value, strideOf(players), at.valueBias, at.sums, LINEAR);
    const sums = at.sums / FLOAT_BYTES;
    for (let player = 0; player < players; player++) out[player] = 1 / (1 + Math.exp(-floats[sums + player]));
  }

  /** Writes the probability of each of `count` moves, from a row of features each. */
  priors(moves: Float32Array, count: number, out: Float64Array): void {
    const { at, floats } = this;
    const { hidden, head, moveSize } = this.shape;
    const { logit } = this.weights;
    const input = at.input / FLOAT_BYTES;
    const sums = at.sums / FLOAT_BYTES;
    this.layer(at.outer, hidden, at.context, strideOf(head), at.contextBias, at.shared, LINEAR);
    for (let index = 0; index < count; index++) {
      for (let feature = 0; feature < moveSize; feature++) floats[input + feature] = moves[index * moveSize + feature];
      this.layer(at.input, moveSize, at.move, strideOf(head), at.shared, at.sums, RELU);
      let sum = 0;
      for (let unit = 0; unit < head; unit++) sum += floats[sums + unit] * logit[unit];
      out[index] = sum;
    }
    softmax(out, count);
  }
}
