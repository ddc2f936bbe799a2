/** The memory that holds the workspace, and the kernel that copies positions within it. */
import { KERNEL } from './kernel.js';

/** How far a copy may run past the end of a table. */
export const OVERRUN_BYTES = 32;

/** It never grows, since V8 checks every typed array in a thread once one has lost its buffer. */
const memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 16, maximum: 16 });

export const buffer: ArrayBuffer = memory.buffer;

/** See `kernel.wat`. */
interface Kernel {
  gather(plan: number, planEnd: number, run: number): number;
  scatter(plan: number, planEnd: number, run: number): void;
  clear(from: number, end: number): void;
  hash(run: number, end: number, out: number): void;
}

const module: WebAssembly.Module = new WebAssembly.Module(Uint8Array.from(atob(KERNEL), (byte) => byte.charCodeAt(0)));

export const kernel: Kernel = new WebAssembly.Instance(module, { workspace: { memory } }).exports as unknown as Kernel;

let taken: number = 0;

/** Gives the address of `bytes` that follow the last taken, and start on a word. */
export function take(bytes: number): number {
  const address = taken;
  taken += Math.ceil(bytes / Int32Array.BYTES_PER_ELEMENT) * Int32Array.BYTES_PER_ELEMENT;
  return address;
}

/** The same, but with room for the overrun of what comes before, and aligned for the kernel. */
export function takeApart(bytes: number): number {
  taken = Math.ceil(taken / OVERRUN_BYTES + 1) * OVERRUN_BYTES;
  return take(bytes);
}
