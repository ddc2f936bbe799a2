// Solver keys. A key holds a stop and only the variables that can still be read from it, so positions that differ in
// dice already spent are one position.
import type { Struct } from '../../core/rules.js';
import type { Machine } from './machine.js';
import {
  ALWAYS,
  type Code,
  Header,
  type Instruction,
  type Label,
  type Program,
  VARIABLE,
  type Variable,
} from './program.js';

/** Each packed field is four numbers: its place in the struct, its least value, its word and its shift. */
const FIELD = 4;
/** Bits used in each word, so that keys stay small positive integers. */
const WORD_BITS = 30;

const bitsFor = (values: number): number => 32 - Math.clz32(values - 1);
const maskOf = (variable: Variable): bigint => 1n << BigInt(variable.at);

function readsOf(...codes: Code[]): bigint {
  let reads = 0n;
  for (const [, at] of codes.join().matchAll(VARIABLE)) reads |= 1n << BigInt(at);
  return reads;
}

interface Flow {
  readonly reads: bigint;
  readonly writes: bigint;
  readonly next: readonly number[];
}

function flowOf(instruction: Instruction, index: number, places: ReadonlyMap<Label, number>): Flow {
  const placeOf = (label: Label): number => places.get(label) as number;
  const onward: Flow = { reads: 0n, writes: 0n, next: [index + 1] };
  switch (instruction.op) {
    case 'set':
      if (instruction.variable.kind === 'tally') return onward;
      return { ...onward, reads: readsOf(instruction.value), writes: maskOf(instruction.variable) };
    case 'jump': {
      const next = [placeOf(instruction.target), ...(instruction.when === ALWAYS ? [] : onward.next)];
      return { ...onward, reads: readsOf(instruction.when), next };
    }
    case 'choose': {
      const { branches, otherwise } = instruction;
      const next = [...branches.map(({ target }) => placeOf(target)), placeOf(otherwise)];
      return { ...onward, reads: readsOf(...branches.map(({ when }) => when)), next };
    }
    case 'roll':
      return { ...onward, writes: instruction.dice.reduce((mask, die) => mask | maskOf(die), 0n) };
    case 'end':
      return { ...onward, next: [] };
    default:
      return onward;
  }
}

/** For each instruction, the variables whose present value may yet be read: the usual backward data-flow analysis. */
function liveMasks({ instructions }: Program): bigint[] {
  const places = new Map<Label, number>();
  instructions.forEach((instruction, index) => {
    if (instruction.op === 'mark') places.set(instruction.label, index);
  });
  const flows = instructions.map((instruction, index) => flowOf(instruction, index, places));
  const live = new Array<bigint>(instructions.length + 1).fill(0n);
  for (let changed = true; changed; ) {
    changed = false;
    for (let index = flows.length - 1; index >= 0; index--) {
      const { reads, writes, next } = flows[index];
      const mask = reads | (next.reduce((later, place) => later | live[place], 0n) & ~writes);
      changed ||= mask !== live[index];
      live[index] = mask;
    }
  }
  return live;
}

export class KeyPacker {
  readonly words: number = 1;
  /** By stop. */
  readonly liveVariables: readonly (readonly Variable[])[];
  private readonly fields: Int32Array[] = [];
  private readonly masks: Int32Array[] = [];
  private readonly stopMask: number;

  constructor({ program, stops }: Machine) {
    const live = liveMasks(program);
    const stopBits = bitsFor(stops.length);
    this.stopMask = 2 ** stopBits - 1;
    this.liveVariables = stops.map(({ instruction }) =>
      program.variables.filter((variable) => instruction >= 0 && (live[instruction] & maskOf(variable)) !== 0n),
    );
    for (const variables of this.liveVariables) {
      const fields: number[] = [];
      let word = 0;
      let shift = stopBits;
      const widths = variables.map(({ min, max }) => bitsFor(max - min + 1));
      variables.forEach(({ at, min }, index) => {
        if (shift + widths[index] > WORD_BITS) [word, shift] = [word + 1, 0];
        fields.push(at, min, word, shift);
        shift += widths[index];
      });
      this.fields.push(Int32Array.from(fields));
      this.masks.push(Int32Array.from(widths, (width) => 2 ** width - 1));
      this.words = Math.max(this.words, word + 1);
    }
  }

  write(state: Struct, key: Int32Array): void {
    const fields = this.fields[state[Header.Stop]];
    key[0] = state[Header.Stop];
    for (let word = 1; word < this.words; word++) key[word] = 0;
    for (let at = 0; at < fields.length; at += FIELD) {
      key[fields[at + 2]] |= (state[fields[at]] - fields[at + 1]) << fields[at + 3];
    }
  }

  /** Overwrites the stop and its live variables, and leaves the rest of `state` alone. */
  read(key: Int32Array, state: Struct): void {
    const stop = key[0] & this.stopMask;
    const fields = this.fields[stop];
    const masks = this.masks[stop];
    state[Header.Stop] = stop;
    for (let index = 0, at = 0; index < masks.length; index++, at += FIELD) {
      state[fields[at]] = ((key[fields[at + 2]] >> fields[at + 3]) & masks[index]) + fields[at + 1];
    }
  }
}
