/**
 * The value network: the sum of the listed inputs' rows, two ReLU layers, and the log odds of the viewer's score. The
 * first unit of the sum has no ReLU and goes straight to the output, which gives each input a direct weight.
 */
import { Accumulator } from './accumulator.js';
import { Arena, FLOAT_BYTES } from './arena.js';
import type { InputList } from './inputs.js';

/** The width of the second layer. The first's is a multiple of it. */
export const NARROW = 32;
/** The first unit's weight in the output. At 1, its gradient would swamp the rest of a row's. */
export const DIRECT = 0.25;
export const NARROW_BYTES: number = NARROW * FLOAT_BYTES;

/** Where each part is among the floats of the head, which is all the weights but the inputs' rows. */
export interface HeadLayout {
  readonly firstBias: number;
  /** A row of `NARROW` for each unit of the first layer. */
  readonly second: number;
  readonly secondBias: number;
  readonly output: number;
  readonly outputBias: number;
  /** A multiple of `NARROW`. */
  readonly length: number;
}

export function headLayout(hidden: number): HeadLayout {
  const secondBias = hidden + hidden * NARROW;
  const [output, outputBias, length] = [1, 2, 3].map((rows) => secondBias + rows * NARROW);
  return { firstBias: 0, second: hidden, secondBias, output, outputBias, length };
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The forward pass. It leaves each layer's sums in the arena, where learning reads them. */
export class Layers {
  readonly layout: HeadLayout;
  /** Addresses. */
  readonly head: number;
  readonly firstSums: number;
  readonly secondSums: number;
  /** A list of the first layer's units that are above zero. */
  readonly active: number;
  activeCount: number = 0;

  constructor(
    private readonly arena: Arena,
    readonly hidden: number,
  ) {
    this.layout = headLayout(hidden);
    this.head = arena.take(this.layout.length);
    this.firstSums = arena.take(hidden);
    this.secondSums = arena.take(NARROW);
    this.active = arena.take(2 * hidden);
  }

  /** The log odds for the arena's list, whose inputs have their rows at `table`, `stride` bytes apart. */
  forward(table: number, stride: number): number {
    const { kernel, list } = this.arena;
    kernel.gather(0, list.count, table, stride, this.head, this.firstSums, this.hidden * FLOAT_BYTES);
    return this.fromFirstSums();
  }

  fromFirstSums(): number {
    const { kernel, words, floats } = this.arena;
    const { hidden, head, layout } = this;
    const first = this.firstSums >> 2;
    const active = this.active >> 2;
    let end = active;
    for (let unit = 1; unit < hidden; unit++) {
      // A float is above zero when its bits are, and a branch here would be mispredicted half the time.
      const bits = words[first + unit];
      words[end] = unit;
      words[end + 1] = bits;
      end += ((-bits & ~bits) >>> 31) << 1;
    }
    this.activeCount = (end - active) >> 1;
    const second = head + layout.second * FLOAT_BYTES;
    const secondBias = head + layout.secondBias * FLOAT_BYTES;
    kernel.gather(this.active, this.activeCount, second, NARROW_BYTES, secondBias, this.secondSums, NARROW_BYTES);
    const sums = this.secondSums >> 2;
    const output = (head >> 2) + layout.output;
    let twice = 0;
    for (let unit = 0; unit < NARROW; unit++) {
      const sum = floats[sums + unit];
      twice += (sum + Math.abs(sum)) * floats[output + unit];
    }
    return twice / 2 + DIRECT * floats[first] + floats[(head >> 2) + layout.outputBias];
  }
}

/** What a network needs to play at one table. */
export interface TableWeights {
  /** Tables with the same inputs have the same. */
  readonly key: string;
  readonly head: Float32Array;
  /** The quantised rows of each group of inputs. */
  readonly rows: readonly Int16Array[];
}

/** Holds the weights of one table at a time. */
export class ValueNetwork {
  private readonly arena: Arena = new Arena();
  private readonly layers: Layers;
  private readonly accumulator: Accumulator;
  private loaded: TableWeights | undefined;

  constructor(readonly hidden: number) {
    this.layers = new Layers(this.arena, hidden);
    this.accumulator = new Accumulator(this.arena, hidden);
  }

  get list(): InputList {
    return this.arena.list;
  }

  load(weights: TableWeights): void {
    const { arena, loaded } = this;
    if (weights === loaded) return;
    this.loaded = weights;
    if (weights.key === loaded?.key) return;
    arena.floats.set(weights.head, this.layers.head / FLOAT_BYTES);
    this.accumulator.load(weights.rows);
  }

  /** The expected score, from 0 to 1, of the viewer of the position in `list`. */
  evaluate(): number {
    const { layers } = this;
    this.accumulator.sumInto(layers.firstSums, layers.head);
    return sigmoid(layers.fromFirstSums());
  }
}
