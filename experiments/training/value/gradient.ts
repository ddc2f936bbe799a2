/** The gradient of the cross-entropy over a batch, by backpropagation. It touches only the rows that the batch uses. */
import { type Arena, FLOAT_BYTES } from '../../../agents/value/arena.js';
import { DIRECT, type Layers, NARROW, NARROW_BYTES, sigmoid } from '../../../agents/value/network.js';
import { type FeatureTable, Part } from './feature-table.js';

/** One position to learn from. */
export interface Example {
  /** Its inputs are the entries of `words` from `start` to `end`, as in an `InputList`. */
  readonly words: Int32Array;
  readonly start: number;
  readonly end: number;
  /** The feature table's number for each input. */
  readonly numbering: Int32Array;
  readonly target: number;
}

/** A batch is cut short before it can use more inputs than this. */
const MOST_SLOTS = 32_768;

export class Gradient {
  /** The address of the head's gradient. The features' are in their records. */
  readonly head: number;
  /** The records of the features that have a gradient. Whoever uses them must clear them, and this. */
  readonly touched: number[] = [];
  /** Each input of the batch has a slot: its features folded into one row, and then that row's gradient. */
  private readonly slots: number;
  private readonly slotInputs: number[] = [];
  private slotOf: Int32Array = new Int32Array(0);
  private readonly zeros: number;
  private readonly firstErrors: number;
  private readonly secondErrors: number;

  constructor(
    private readonly arena: Arena,
    private readonly layers: Layers,
    private readonly table: FeatureTable,
  ) {
    this.head = arena.take(layers.layout.length);
    this.slots = arena.take(2 * MOST_SLOTS * layers.hidden);
    this.zeros = arena.take(layers.hidden);
    this.firstErrors = arena.take(layers.hidden);
    this.secondErrors = arena.take(NARROW);
  }

  /** Adds the gradient of the examples' summed loss, and gives that loss. */
  add(examples: readonly Example[]): number {
    if (this.slotOf.length < this.table.inputLists.length) {
      this.slotOf = new Int32Array(2 * this.table.inputLists.length).fill(-1);
    }
    let loss = 0;
    for (const example of examples) {
      if (this.slotInputs.length + (example.end - example.start) / 2 > MOST_SLOTS) this.unfold();
      this.list(example);
      const logOdds = this.layers.forward(this.slots, 2 * this.table.width);
      loss += Math.max(0, logOdds) + Math.log1p(Math.exp(-Math.abs(logOdds))) - example.target * logOdds;
      this.backward(sigmoid(logOdds) - example.target);
    }
    this.unfold();
    return loss;
  }

  /** Writes an example to the arena's list, by slots. */
  private list({ words, start, end, numbering }: Example): void {
    const { slotOf, arena } = this;
    const listed = arena.words;
    for (let at = start; at < end; at += 2) {
      const input = numbering[words[at]];
      listed[at - start] = slotOf[input] >= 0 ? slotOf[input] : this.fold(input);
      listed[at - start + 1] = words[at + 1];
    }
    arena.list.count = (end - start) / 2;
  }

  private fold(input: number): number {
    const { kernel } = this.arena;
    const { inputLists, inputLengths, width } = this.table;
    const slot = this.slotInputs.push(input) - 1;
    const row = this.slots + 2 * slot * width;
    kernel.gather(inputLists[input], inputLengths[input], 0, 1, this.zeros, row, width);
    kernel.clear(row + width, width);
    this.slotOf[input] = slot;
    return slot;
  }

  /** Hands each slot's gradient on to its features, and frees the slots. */
  private unfold(): void {
    const { kernel, words } = this.arena;
    const { inputLists, inputLengths, width } = this.table;
    const mark = (Part.Moments * width) / FLOAT_BYTES + 2;
    for (const [slot, input] of this.slotInputs.entries()) {
      const list = inputLists[input];
      kernel.scatter(list, inputLengths[input], Part.Gradient * width, 1, this.slots + (2 * slot + 1) * width, width);
      for (let entry = 0; entry < inputLengths[input]; entry++) {
        const record = words[(list >> 2) + 2 * entry];
        if (words[(record >> 2) + mark] === 0) this.touched.push(record);
        words[(record >> 2) + mark] = 1;
      }
      this.slotOf[input] = -1;
    }
    this.slotInputs.length = 0;
  }

  /** Forgets a record's gradient, once it has been used. */
  clear(record: number): void {
    const { width } = this.table;
    this.arena.kernel.clear(record + Part.Gradient * width, width);
    this.arena.words[((record + Part.Moments * width) >> 2) + 2] = 0;
  }

  /** `error` is the loss's slope in the log odds. */
  private backward(error: number): void {
    const { layers, firstErrors, secondErrors } = this;
    const { kernel, floats, words, list } = this.arena;
    const { layout, active, activeCount } = layers;
    const { width } = this.table;
    const [weights, slopes] = [layers.head >> 2, this.head >> 2];
    floats[slopes + layout.outputBias] += error;
    for (let unit = 0; unit < NARROW; unit++) {
      const sum = Math.max(0, floats[(layers.secondSums >> 2) + unit]);
      const slope = sum > 0 ? error * floats[weights + layout.output + unit] : 0;
      floats[slopes + layout.output + unit] += error * sum;
      floats[slopes + layout.secondBias + unit] += slope;
      floats[(secondErrors >> 2) + unit] = slope;
    }
    kernel.scatter(
      active,
      activeCount,
      this.head + layout.second * FLOAT_BYTES,
      NARROW_BYTES,
      secondErrors,
      NARROW_BYTES,
    );
    kernel.clear(firstErrors, width);
    floats[firstErrors >> 2] = DIRECT * error;
    for (let entry = 0; entry < activeCount; entry++) {
      const unit = words[(active >> 2) + 2 * entry];
      const row = layers.head + (layout.second + unit * NARROW) * FLOAT_BYTES;
      floats[(firstErrors >> 2) + unit] = kernel.dot(row, secondErrors, NARROW_BYTES);
    }
    kernel.blend(this.head + layout.firstBias * FLOAT_BYTES, 1, firstErrors, 1, width);
    kernel.scatter(0, list.count, this.slots + width, 2 * width, firstErrors, width);
  }
}
