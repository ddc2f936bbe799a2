/**
 * Fits a value network by RMSprop with one step size for each row, and keeps a running average of the weights (Polyak
 * and Juditsky 1992). TensorFlow.js has no sparse update, so a step of its would touch every card's rows.
 */
import { Arena, FLOAT_BYTES } from '../../../agents/value/arena.js';
import type { InputGroup } from '../../../agents/value/inputs.js';
import type { ModelWeights } from '../../../agents/value/model.js';
import { Layers, NARROW, NARROW_BYTES } from '../../../agents/value/network.js';
import type { Random } from '../../../engine/core/random.js';
import { FeatureTable, Part } from './feature-table.js';
import { type Example, Gradient } from './gradient.js';

/** All that a learner needs to go on exactly. Each feature has its weights, their average and two moments. */
export interface LearnerState {
  readonly features: readonly string[];
  readonly records: Float32Array;
  readonly head: Float32Array;
}

/** How much of its mean square gradient a row keeps at each step that uses it. */
const MEMORY = 0.99;
/** Added to a row's root mean square gradient, so that one stray example moves a rare row little. */
const DAMPING = 0.01;
const WEIGHT_DECAY = 0.02;
const INITIAL_ROW = 0.08;
/** A stored model leaves out a row whose weights are all smaller than this. */
const NEGLIGIBLE = 0.002;
const MOST_BYTE = 127;

export class Learner {
  readonly table: FeatureTable;
  readonly layers: Layers;
  readonly gradient: Gradient;
  readonly arena: Arena = new Arena();
  /** Addresses. The head has two moments for each `NARROW` of its weights. */
  private readonly headAverage: number;
  private readonly headMoments: number;

  constructor(readonly hidden: number) {
    const { arena } = this;
    this.layers = new Layers(arena, hidden);
    this.headAverage = arena.take(this.layers.layout.length);
    this.headMoments = arena.take(this.layers.layout.length);
    this.table = new FeatureTable(arena, hidden);
    this.gradient = new Gradient(arena, this.layers, this.table);
  }

  /** Random weights for the head, and for the inputs that every table has (He et al. 2015). */
  static untrained(hidden: number, groups: readonly InputGroup[], random: Random): Learner {
    const learner = new Learner(hidden);
    const { table, arena, layers } = learner;
    const draw = (row: Float32Array, bound: number): void => {
      for (let at = 0; at < row.length; at++) row[at] = bound * (2 * random.float() - 1);
    };
    for (const group of groups) if (!group.isOccasional) table.addGroup(group);
    for (const index of table.names.keys()) draw(table.part(index, Part.Weights).subarray(1), INITIAL_ROW);
    const head = arena.view(layers.head, layers.layout.length);
    draw(head.subarray(layers.layout.second, layers.layout.secondBias), Math.sqrt(6 / hidden));
    draw(head.subarray(layers.layout.output, layers.layout.outputBias), Math.sqrt(3 / NARROW));
    learner.average(1);
    return learner;
  }

  static fromModel({ hidden, head, features, rows, scales }: ModelWeights): Learner {
    const learner = new Learner(hidden);
    for (const [index, name] of features.entries()) {
      const weights = learner.table.part(learner.table.add(name), Part.Weights);
      for (let unit = 0; unit < hidden; unit++) weights[unit] = scales[index] * rows[index * hidden + unit];
    }
    learner.arena.view(learner.layers.head, head.length).set(head);
    learner.average(1);
    return learner;
  }

  static fromState(hidden: number, { features, records, head }: LearnerState): Learner {
    const learner = new Learner(hidden);
    for (const name of features) learner.table.add(name);
    for (const [views, floats] of [
      [learner.recordViews(), records],
      [learner.headViews(), head],
    ] as const) {
      let at = 0;
      for (const view of views) {
        view.set(floats.subarray(at, at + view.length));
        at += view.length;
      }
    }
    return learner;
  }

  state(): LearnerState {
    return { features: this.table.names, records: joined(this.recordViews()), head: joined(this.headViews()) };
  }

  /** One step. Gives the examples' summed loss before it. */
  fit(examples: readonly Example[], learningRate: number): number {
    const { gradient, layers } = this;
    const { width } = this.table;
    const loss = gradient.add(examples);
    for (const record of gradient.touched) {
      this.descend(record, record + Part.Gradient * width, record + Part.Moments * width, width, learningRate);
      gradient.clear(record);
    }
    gradient.touched.length = 0;
    const headBytes = layers.layout.length * FLOAT_BYTES;
    for (let at = 0; at < headBytes; at += NARROW_BYTES) {
      this.descend(layers.head + at, gradient.head + at, this.headMoments + at, NARROW_BYTES, learningRate);
    }
    this.arena.kernel.clear(gradient.head, headBytes);
    return loss;
  }

  /** Moves the average this share of the way to the weights. */
  average(share: number): void {
    const { kernel } = this.arena;
    const { addresses, width } = this.table;
    for (const record of addresses) kernel.blend(record + Part.Average * width, 1 - share, record, share, width);
    kernel.blend(this.headAverage, 1 - share, this.layers.head, share, this.layers.layout.length * FLOAT_BYTES);
  }

  /** The averaged weights, rounded to bytes. */
  weights(): ModelWeights {
    const { table, hidden } = this;
    const features: string[] = [];
    const scales: number[] = [];
    const rows = new Int8Array(table.names.length * hidden);
    for (const [index, name] of table.names.entries()) {
      const row = table.part(index, Part.Average);
      let largest = 0;
      for (let unit = 0; unit < hidden; unit++) largest = Math.max(largest, Math.abs(row[unit]));
      if (largest < NEGLIGIBLE) continue;
      const first = (features.push(name) - 1) * hidden;
      const inverse = MOST_BYTE / largest;
      for (let unit = 0; unit < hidden; unit++) rows[first + unit] = Math.floor(row[unit] * inverse + 0.5);
      scales.push(largest / MOST_BYTE);
    }
    const head = this.arena.view(this.headAverage, this.layers.layout.length).slice();
    return {
      hidden,
      head,
      features,
      scales: Float32Array.from(scales),
      rows: rows.subarray(0, features.length * hidden),
    };
  }

  /** The first moment is the mean square gradient, and the second is the total weight in that mean. */
  private descend(row: number, slope: number, moments: number, width: number, learningRate: number): void {
    const { kernel, floats } = this.arena;
    const at = moments >> 2;
    floats[at] = MEMORY * floats[at] + (kernel.dot(slope, slope, width) * FLOAT_BYTES) / width;
    floats[at + 1] = MEMORY * floats[at + 1] + 1;
    const step = learningRate / (Math.sqrt(floats[at] / floats[at + 1]) + DAMPING);
    kernel.blend(row, 1 - learningRate * WEIGHT_DECAY, slope, -step, width);
  }

  private recordViews(): Float32Array[] {
    const parts = [Part.Weights, Part.Average, Part.Moments];
    return this.table.names.flatMap((_, index) => parts.map((part) => this.table.part(index, part)));
  }

  private headViews(): Float32Array[] {
    const { head, layout } = this.layers;
    return [head, this.headAverage, this.headMoments].map((address) => this.arena.view(address, layout.length));
  }
}

function joined(views: readonly Float32Array[]): Float32Array {
  const floats = new Float32Array(views.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const view of views) {
    floats.set(view, at);
    at += view.length;
  }
  return floats;
}
