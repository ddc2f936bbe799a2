/** Copies a position between the layout, which has room for the largest game, and a struct that is sized for one. */
import type { Struct } from '../../core/rules.js';
import { Game } from './fields.js';
import type { Capacity, Layout } from './layout.js';

/** Fields of one entry of a plan. */
const enum Part {
  /** Word offsets in the layout and in the struct. */
  From,
  To,
  /** The bytes in use are `Fixed`, plus `PerEntry` times the `Count` field of `game`. */
  Fixed,
  PerEntry,
  Count,
  Length,
}

/** Tables whose entries past a count are never read, and so need no copying. */
const COUNTS: Partial<Record<keyof Capacity, Game>> = {
  objects: Game.Objects,
  frames: Game.Frames,
  triggers: Game.Triggers,
  variables: Game.Variables,
  lasting: Game.Lasting,
  hits: Game.Hits,
  attacks: Game.Attacks,
};

export interface Packing {
  readonly plan: Int32Array;
  /** Length of a struct, in words. */
  readonly size: number;
}

export function packingFor(layout: Layout, capacity: Capacity): Packing {
  const plan: number[] = [];
  let size = 0;
  for (const { byteOffset, bytes, table } of layout.stretches) {
    const count = table === null ? undefined : COUNTS[table];
    // Objects count from 1, so their fields have one entry more.
    const spare = table === 'objects' ? bytes : 0;
    const most = table === null ? bytes : spare + bytes * capacity[table];
    plan.push(byteOffset / 4, size, count === undefined ? most : spare, count === undefined ? 0 : bytes, count ?? 0);
    size += Math.ceil(most / 4);
  }
  return { plan: Int32Array.from(plan), size };
}

/** For runs this short, a loop of four words at a time is quicker than `set`, which needs a new view. */
function copyWords(source: Int32Array, from: number, target: Int32Array, to: number, count: number): void {
  let at = 0;
  for (; at + 3 < count; at += 4) {
    const first = source[(from + at) | 0];
    const second = source[(from + at + 1) | 0];
    const third = source[(from + at + 2) | 0];
    const fourth = source[(from + at + 3) | 0];
    target[(to + at) | 0] = first;
    target[(to + at + 1) | 0] = second;
    target[(to + at + 2) | 0] = third;
    target[(to + at + 3) | 0] = fourth;
  }
  for (; at < count; at++) target[(to + at) | 0] = source[(from + at) | 0];
}

/** Writes the parts in use, and leaves the rest of the struct as it was. */
export function pack(words: Int32Array, game: Int16Array, plan: Int32Array, struct: Struct): void {
  for (let part = 0; part < plan.length; part += Part.Length) {
    const bytes = plan[part + Part.Fixed] + plan[part + Part.PerEntry] * game[plan[part + Part.Count]];
    const from = plan[part + Part.From];
    const to = plan[part + Part.To];
    const whole = bytes >> 2;
    copyWords(words, from, struct, to, whole);
    if ((bytes & 3) !== 0) struct[to + whole] = words[from + whole] & ((1 << ((bytes & 3) * 8)) - 1);
  }
}

/** The fixed fields come first, so the counts are there by the time that they are needed. */
export function unpack(words: Int32Array, game: Int16Array, plan: Int32Array, struct: Struct): void {
  for (let part = 0; part < plan.length; part += Part.Length) {
    const bytes = plan[part + Part.Fixed] + plan[part + Part.PerEntry] * game[plan[part + Part.Count]];
    copyWords(struct, plan[part + Part.To], words, plan[part + Part.From], (bytes + 3) >> 2);
  }
}

/** Whether `pack` would leave the struct as it is. */
export function isPacked(words: Int32Array, game: Int16Array, plan: Int32Array, struct: Struct): boolean {
  for (let part = 0; part < plan.length; part += Part.Length) {
    const bytes = plan[part + Part.Fixed] + plan[part + Part.PerEntry] * game[plan[part + Part.Count]];
    let from = plan[part + Part.From];
    let to = plan[part + Part.To];
    for (const end = to + (bytes >> 2); to < end; ) if (struct[to++] !== words[from++]) return false;
    if ((bytes & 3) !== 0 && struct[to] !== (words[from] & ((1 << ((bytes & 3) * 8)) - 1))) return false;
  }
  return true;
}

/** Writes two words that stand for the parts in use. Each word is mixed on its own, so that none waits for the last. */
export function hashPacked(game: Int16Array, plan: Int32Array, struct: Struct, hash: Int32Array): void {
  let low = 0;
  let high = 0;
  for (let part = 0; part < plan.length; part += Part.Length) {
    const bytes = plan[part + Part.Fixed] + plan[part + Part.PerEntry] * game[plan[part + Part.Count]];
    for (let at = plan[part + Part.To], end = at + ((bytes + 3) >> 2); at < end; at++) {
      const once = Math.imul(struct[at] ^ Math.imul(at, 0xc2b2ae35), 0x9e3779b1);
      const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
      low = (low + (twice ^ (twice >>> 13))) | 0;
      high ^= twice;
    }
  }
  hash[0] = low;
  hash[1] = high;
}

/** Zeroes the parts that have no count. The tables that have one are then empty. */
export function wipe(words: Int32Array, plan: Int32Array): void {
  for (let part = 0; part < plan.length; part += Part.Length) {
    const from = plan[part + Part.From];
    for (let at = from, end = from + ((plan[part + Part.Fixed] + 3) >> 2); at < end; at++) words[at] = 0;
  }
}
