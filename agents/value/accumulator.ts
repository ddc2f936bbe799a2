/**
 * The first layer's sums, updated by the inputs that differ from the last position's, as in chess's NNUE (Nasu 2018).
 * Weights and amounts are whole numbers, so the sums are exact, and do not depend on which positions came before.
 */
import { type Arena, FLOAT_BYTES, LIST_WORDS } from './arena.js';

/** A weight of 1, in 16 bits. */
const WEIGHT_SCALE = 1024;
const MOST_WEIGHT = 32_767;
/** An amount of 1. The kernel holds an input's total to 64 either way. */
const AMOUNT_SCALE = 256;
const TALLY_BYTES = 8;

export function quantise(weights: Float32Array): Int16Array {
  const whole = new Int16Array(weights.length);
  for (let at = 0; at < weights.length; at++) {
    whole[at] = Math.max(-MOST_WEIGHT, Math.min(MOST_WEIGHT, Math.round(weights[at] * WEIGHT_SCALE)));
  }
  return whole;
}

export class Accumulator {
  /** Addresses. The rows, and then the tallies, lie past all that the arena has handed out. */
  private readonly sums: number;
  private readonly lastList: number;
  private readonly changes: number;
  private tallies: number = 0;
  private lastCount: number = 0;

  constructor(
    private readonly arena: Arena,
    private readonly hidden: number,
  ) {
    this.sums = arena.take(hidden);
    this.lastList = arena.take(LIST_WORDS);
    this.changes = arena.take(2 * LIST_WORDS + 2);
  }

  /** Takes the quantised rows of a table's inputs, in order, in any number of pieces. */
  load(pieces: readonly Int16Array[]): void {
    const { arena, hidden } = this;
    const weights = pieces.reduce((total, { length }) => total + length, 0);
    this.tallies = arena.end + weights * Int16Array.BYTES_PER_ELEMENT;
    const end = this.tallies + (weights / hidden) * TALLY_BYTES;
    arena.reach(end);
    const rows = new Int16Array(arena.words.buffer, arena.end, weights);
    let at = 0;
    for (const piece of pieces) {
      rows.set(piece, at);
      at += piece.length;
    }
    arena.words.fill(0, this.tallies / FLOAT_BYTES, end / FLOAT_BYTES);
    arena.kernel.clear(this.sums, hidden * FLOAT_BYTES);
    this.lastCount = 0;
  }

  /** Writes at `out`, as floats, the biases plus the rows of the arena's list. */
  sumInto(out: number, biases: number): void {
    const { tallies, lastList, changes, sums } = this;
    const { kernel, list, end: rows } = this.arena;
    const width = this.hidden * FLOAT_BYTES;
    kernel.tally(0, list.count, tallies, AMOUNT_SCALE);
    const end = kernel.changes(0, list.count, tallies, kernel.changes(lastList, this.lastCount, tallies, changes));
    kernel.retire(0, list.count, tallies, lastList);
    this.lastCount = list.count;
    kernel.accumulate(changes, end, rows, sums, width);
    kernel.rescale(sums, 1 / (WEIGHT_SCALE * AMOUNT_SCALE), biases, out, width);
  }
}
