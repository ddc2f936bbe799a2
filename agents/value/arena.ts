/** A growing WebAssembly memory, and the kernel that works on it. */
import { InputList, MAX_LISTED } from './inputs.js';
import { KERNEL } from './kernel.js';

export const FLOAT_BYTES = 4;
const CACHE_LINE = 64;
const PAGE_BYTES = 65_536;
/**
 * Room for any table's weights. Growing detaches the old buffer, after which V8 checks every typed array in the thread at
 * each use, and the rules run a tenth slower. A page that is never touched costs nothing.
 */
const FIRST_PAGES = 512;
export const LIST_WORDS: number = 2 * MAX_LISTED;

/** See `kernel.wat`. */
export interface Kernel {
  gather(list: number, count: number, table: number, stride: number, start: number, out: number, width: number): void;
  scatter(list: number, count: number, table: number, stride: number, source: number, width: number): void;
  dot(row: number, other: number, width: number): number;
  blend(row: number, kept: number, source: number, added: number, width: number): void;
  clear(row: number, width: number): void;
  tally(list: number, count: number, tallies: number, scale: number): void;
  changes(list: number, count: number, tallies: number, out: number): number;
  retire(list: number, count: number, tallies: number, copy: number): void;
  accumulate(list: number, end: number, table: number, sums: number, width: number): void;
  rescale(sums: number, scale: number, start: number, out: number, width: number): void;
}

let compiled: WebAssembly.Module | undefined;

export class Arena {
  readonly kernel: Kernel;
  /** Views of the whole memory. `reach` replaces them. */
  words: Int32Array;
  floats: Float32Array;
  /** It is at address 0. */
  readonly list: InputList;
  /** The first address that has not been taken. */
  end: number = 0;
  private readonly memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: FIRST_PAGES });

  constructor() {
    compiled ??= new WebAssembly.Module(Buffer.from(KERNEL, 'base64'));
    const { exports } = new WebAssembly.Instance(compiled, { network: { memory: this.memory } });
    this.kernel = exports as unknown as Kernel;
    this.words = new Int32Array(this.memory.buffer);
    this.floats = new Float32Array(this.memory.buffer);
    this.list = new InputList(this.words, this.floats);
    this.take(LIST_WORDS);
  }

  /** Gives the address of room for this many floats. */
  take(floats: number): number {
    const address = this.end;
    this.end += Math.ceil((floats * FLOAT_BYTES) / CACHE_LINE) * CACHE_LINE;
    this.reach(this.end);
    return address;
  }

  /** Grows the memory, if need be, to hold everything below an address. */
  reach(address: number): void {
    const missing = address - this.memory.buffer.byteLength;
    if (missing <= 0) return;
    this.memory.grow(Math.ceil(Math.max(missing, address / 4) / PAGE_BYTES));
    this.words = this.list.words = new Int32Array(this.memory.buffer);
    this.floats = this.list.floats = new Float32Array(this.memory.buffer);
  }

  /** A view that lasts until the memory next grows. */
  view(address: number, floats: number): Float32Array {
    return this.floats.subarray(address / FLOAT_BYTES, address / FLOAT_BYTES + floats);
  }
}
