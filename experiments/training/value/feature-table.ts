/** The weights of a value network in training: a row of floats for each feature, and how inputs are made of them. */
import { type Arena, FLOAT_BYTES } from '../../../agents/value/arena.js';
import type { InputGroup } from '../../../agents/value/inputs.js';

/** A feature's record is three rows, and then two floats for the optimiser in a fourth part. */
export const enum Part {
  Weights,
  Gradient,
  /** The running average of the weights, which is what plays. */
  Average,
  Moments,
}
const MOMENT_FLOATS = 16;

/** Records are taken from the arena this many at a time, so that the table can grow without moving. */
const PAGE = 1024;

export class FeatureTable {
  readonly names: string[] = [];
  /** The address of each feature's record. */
  readonly addresses: number[] = [];
  /** For each input, by its number here: the address and length of a list of its features, for a table at 0 with a stride of 1. */
  readonly inputLists: number[] = [];
  readonly inputLengths: number[] = [];
  /** In bytes. */
  readonly width: number;
  private readonly recordFloats: number;
  private readonly indexOf: Map<string, number> = new Map();
  private readonly groups: Map<string, { readonly first: number; readonly count: number }> = new Map();
  private page: number = 0;

  constructor(
    private readonly arena: Arena,
    readonly hidden: number,
  ) {
    this.width = hidden * FLOAT_BYTES;
    this.recordFloats = Part.Moments * hidden + MOMENT_FLOATS;
  }

  /** The index of a feature. A new one starts at zero. */
  add(name: string): number {
    let index = this.indexOf.get(name);
    if (index !== undefined) return index;
    index = this.names.push(name) - 1;
    if (index % PAGE === 0) this.page = this.arena.take(PAGE * this.recordFloats);
    this.addresses.push(this.page + (index % PAGE) * this.recordFloats * FLOAT_BYTES);
    this.indexOf.set(name, index);
    return index;
  }

  /** A view that lasts until the table next grows. */
  part(index: number, part: Part): Float32Array {
    return this.arena.view(this.addresses[index] + part * this.width, part === Part.Moments ? 2 : this.hidden);
  }

  hasGroup(key: string): boolean {
    return this.groups.has(key);
  }

  addGroup(group: InputGroup): void {
    if (this.groups.has(group.key)) return;
    const inputs = group.inputs();
    this.groups.set(group.key, { first: this.inputLists.length, count: inputs.length });
    for (const input of inputs) {
      const list = this.arena.take(2 * input.length);
      for (const [entry, [feature, weight]] of input.entries()) {
        const address = this.addresses[this.add(feature)];
        this.arena.words[list / FLOAT_BYTES + 2 * entry] = address;
        this.arena.floats[list / FLOAT_BYTES + 2 * entry + 1] = weight;
      }
      this.inputLists.push(list);
      this.inputLengths.push(input.length);
    }
  }

  /** The number here of each input of a table that has these groups. */
  numbering(keys: readonly string[]): Int32Array {
    const ranges = keys.map((key) => this.groups.get(key) ?? { first: 0, count: 0 });
    const numbers = new Int32Array(ranges.reduce((total, { count }) => total + count, 0));
    let at = 0;
    for (const { first, count } of ranges) for (let input = 0; input < count; input++) numbers[at++] = first + input;
    return numbers;
  }
}
