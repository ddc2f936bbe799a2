// Turns a program into JavaScript functions, so that a card from a file runs as fast as one written in code.
import type { Observer, Struct } from '../../core/rules.js';
import {
  type Branch,
  Header,
  type Instruction,
  type Label,
  type Message,
  type Program,
  VARIABLE,
  type Variable,
} from './program.js';

export const enum StopKind {
  Choice,
  Die,
  Coin,
  TwoDice,
  End,
}

/** The ending of a game that met the length cap, or a loop that nothing can leave. */
export const UNFINISHED = 0;
/** Index of the stop that has that ending. */
export const CAPPED_STOP = 0;

const FUEL = 10_000;
/** V8 does not optimise very long functions, so the program is cut into pieces of about this many characters. */
const CHUNK_LENGTH = 16_000;

type Lister = (state: Struct, moves: Int32Array) => number;
type Sayer = (message: number, ...values: number[]) => void;
/** Runs from an entry, and gives the next entry, or the complement of a stop's index. */
type Chunk = (state: Struct, entry: number, say: Sayer | undefined) => number;

/** A place where the program waits. All stops have all fields, to keep access to them fast. */
export interface Stop {
  readonly kind: StopKind;
  /** Index in the program's instructions. */
  readonly instruction: number;
  readonly list: Lister;
  /** The entry that each move leads to. */
  readonly targets: Int32Array;
  /** The entry after a roll, or after a choice with nothing open. */
  readonly next: number;
  /** Where a roll's results go. */
  readonly first: number;
  readonly second: number;
  readonly ending: number;
}

const BLANK_STOP: Stop = {
  kind: StopKind.End,
  instruction: -1,
  list: () => 0,
  targets: new Int32Array(0),
  next: 0,
  first: 0,
  second: 0,
  ending: UNFINISHED,
};

export class Machine {
  readonly stops: Stop[] = [{ ...BLANK_STOP }];
  readonly maxBranches: number;
  /** Labels are renumbered in program order as entries, so that each `switch` is a jump table. */
  private readonly entries = new Map<Label, number>();
  /** Entries that are reached from outside their chunk or by a backward jump. V8 optimises across the others. */
  private readonly doors = new Set<number>();
  private readonly chunks: Chunk[] = [];
  private readonly messages: Message[] = [];
  private readonly open: Int32Array;

  /** `starts` are the labels from which a caller may run. */
  constructor(
    readonly program: Program,
    starts: readonly Label[],
  ) {
    const { instructions } = program;
    for (const instruction of instructions) {
      if (instruction.op === 'mark') this.entries.set(instruction.label, this.entries.size);
    }
    for (const label of starts) this.doorTo(label);
    const pieces = [{ source: '', first: 0, last: -1 }];
    instructions.forEach((instruction, index) => {
      let piece = pieces[pieces.length - 1];
      if (instruction.op === 'mark' && piece.source.length >= CHUNK_LENGTH) {
        piece = { source: '', first: piece.last + 1, last: piece.last };
        pieces.push(piece);
      }
      if (instruction.op === 'mark') piece.last++;
      piece.source += `${this.sourceOf(instruction, index, piece.last)}\n`;
    });
    for (const { source, first, last } of pieces) this.addChunk(source, first, last);
    this.maxBranches = instructions.reduce(
      (most, at) => Math.max(most, at.op === 'choose' ? at.branches.length : 0),
      1,
    );
    this.open = new Int32Array(this.maxBranches);
  }

  entryOf(label: Label): number {
    return this.entries.get(label) as number;
  }

  /** Runs from an entry to the next roll, ending, or choice with more than one option. */
  run(state: Struct, entry: number, observer?: Observer): void {
    const { chunks, stops, open } = this;
    const say = observer === undefined ? undefined : this.sayTo(observer);
    state[Header.Fuel] = FUEL;
    for (let at = entry; ; ) {
      while (at >= 0) at = chunks[at](state, at, say);
      const stop = stops[~at];
      const count = stop.kind === StopKind.Choice ? stop.list(state, open) : 2;
      if (count > 1) {
        state[Header.Stop] = ~at;
        state[Header.Fuel] = 0;
        return;
      }
      at = count === 1 ? stop.targets[open[0]] : stop.next;
    }
  }

  /**
   * JavaScript has no goto, so entry N is the end of a block labelled eN, and the blocks nest. A forward jump is then
   * a plain `break`, and only coming in and jumping back go through the `switch`.
   */
  private addChunk(source: string, first: number, last: number): void {
    const entries = Array.from({ length: last + 1 - first }, (_, index) => last - index);
    const blocks = entries.map((entry) => `e${entry}: {`).join(' ');
    const doors = entries.filter((entry) => entry === first || this.doors.has(entry));
    const cases = doors.map((entry) => `case ${entry}: break e${entry};`).join(' ');
    const linked = source.replace(/break e(\d+);/g, (jump, target) => {
      if (Number(target) <= last) return jump;
      this.doors.add(Number(target));
      return `return ${target};`;
    });
    // Reading `s` first lets V8 check its type once, and not again after every door.
    const body = `let t = s[0]; for (;;) { ${blocks} switch (at) { ${cases} default: return at; }\n${linked}return ${last + 1}; }`;
    const chunk = new Function('s', 'at', 'say', body) as Chunk;
    while (this.chunks.length <= last) this.chunks.push(chunk);
  }

  private doorTo(label: Label): number {
    this.doors.add(this.entryOf(label));
    return this.entryOf(label);
  }

  private sayTo(observer: Observer): Sayer {
    return (message, ...values) => {
      const { kind, subject, describe } = this.messages[message];
      observer({ kind, player: 0, text: describe(...values), ...(subject === undefined ? {} : { subject }) });
    };
  }

  private sourceOf(instruction: Instruction, index: number, entry: number): string {
    switch (instruction.op) {
      case 'mark':
        return `} // e${entry}`;
      case 'set':
        return assignment(instruction.variable, instruction.value);
      case 'jump': {
        const target = this.entryOf(instruction.target);
        if (target > entry) return `if (${instruction.when}) break e${target};`;
        return `if (${instruction.when}) { if (--s[${Header.Fuel}] < 0) return ${~CAPPED_STOP}; at = ${this.doorTo(instruction.target)}; continue; }`;
      }
      case 'say': {
        const message = this.messages.push(instruction.message) - 1;
        return `if (say !== undefined) say(${[message, ...instruction.values].join(', ')});`;
      }
      default:
        return `return ${~(this.stops.push({ ...BLANK_STOP, instruction: index, ...this.stopFor(instruction) }) - 1)};`;
    }
  }

  private stopFor(instruction: Extract<Instruction, { op: 'choose' | 'roll' | 'end' }>): Partial<Stop> {
    if (instruction.op === 'end') return { ending: instruction.ending };
    if (instruction.op === 'roll') {
      const [first, second] = instruction.dice;
      const single = first.max === 1 ? StopKind.Coin : StopKind.Die;
      const kind = second === undefined ? single : StopKind.TwoDice;
      return { kind, first: first.at, second: second?.at ?? 0, next: this.doorTo(instruction.next) };
    }
    const { branches, otherwise } = instruction;
    const targets = new Int32Array(Math.max(0, ...branches.map(({ move }) => move + 1)));
    for (const { move, target } of branches) targets[move] = this.doorTo(target);
    return { kind: StopKind.Choice, list: listerOf(branches), targets, next: this.doorTo(otherwise) };
  }
}

/** Reads each variable once, so that V8 can share what the conditions have in common, and counts without branching. */
function listerOf(branches: readonly Branch[]): Lister {
  const tests = branches.map(({ move, when }) => `moves[n] = ${move}; n += +!!(${when});`).join('\n');
  const loads = [...new Set(tests.match(VARIABLE))].map((read) => `const ${read.replace(VARIABLE, 'v$1')} = ${read};`);
  return new Function(
    's',
    'moves',
    `let t, n = 0; ${loads.join('')}\n${tests.replace(VARIABLE, 'v$1')}\nreturn n;`,
  ) as Lister;
}

function assignment(variable: Variable, value: string): string {
  const { min, max } = variable;
  if (/^-?\d+$/.test(value)) return `${variable} = ${Math.max(min, Math.min(max, Number(value)))};`;
  return `t = ${value}; ${variable} = t < ${min} ? ${min} : t > ${max} ? ${max} : t;`;
}
