import { InputError } from '../../core/errors.js';

/**
 * A JavaScript expression over the struct `s`. It is built only from numbers, operators and variables: no text from a
 * card ever becomes code.
 */
export type Code = string;
export type Label = number;

/** Words at the head of every struct. The program's variables follow. */
export const enum Header {
  /** Index of the choice, roll or ending at which the program waits. */
  Stop = 0,
  Steps = 1,
  /** Backward jumps left before a loop that asks nothing counts as endless. */
  Fuel = 2,
  Dice = 3,
  Size = 7,
}

const MAX_INSTRUCTIONS = 50_000;
/** Finds the variables in code. */
export const VARIABLE = /\bs\[(\d+)\]/g;
export const ALWAYS: Code = '1';
const NEVER: Code = '0';

export class Variable {
  constructor(
    readonly name: string,
    readonly at: number,
    readonly min: number,
    readonly max: number,
    readonly start: number,
    /** A tally is kept for the log, and never affects play. */
    readonly kind: 'state' | 'scratch' | 'tally',
  ) {}

  toString(): Code {
    return `s[${this.at}]`;
  }
}

export type Value = Code | Variable | number;

export interface Branch {
  readonly move: number;
  readonly when: Code;
  readonly target: Label;
}

export interface Option {
  readonly text: string;
  readonly when?: Code;
  body?(): void;
}

export interface Message {
  readonly kind: string;
  readonly subject?: string;
  describe(...values: number[]): string;
}

export type Instruction =
  | { readonly op: 'mark'; readonly label: Label }
  | { readonly op: 'set'; readonly variable: Variable; readonly value: Code }
  | { readonly op: 'jump'; readonly when: Code; readonly target: Label }
  | { readonly op: 'say'; readonly message: Message; readonly values: readonly Code[] }
  | {
      readonly op: 'choose';
      readonly branches: readonly Branch[];
      readonly otherwise: Label;
      readonly shown: readonly Variable[];
    }
  | { readonly op: 'roll'; readonly dice: readonly Variable[]; readonly next: Label }
  | { readonly op: 'end'; readonly ending: number };

export function all(...terms: readonly Value[]): Code {
  const open = terms.map(String).filter((term) => term !== ALWAYS);
  if (open.includes(NEVER)) return NEVER;
  return open.length === 0 ? ALWAYS : `(${open.map((term) => `(${term})`).join(' && ')})`;
}

export function any(...terms: readonly Value[]): Code {
  const open = terms.map(String).filter((term) => term !== NEVER);
  if (open.includes(ALWAYS)) return ALWAYS;
  return open.length === 0 ? NEVER : `(${open.map((term) => `(${term})`).join(' || ')})`;
}

export function not(term: Value): Code {
  if (String(term) === ALWAYS) return NEVER;
  return String(term) === NEVER ? ALWAYS : `(!(${term}))`;
}

export function sum(terms: readonly Value[]): Code {
  return terms.length === 0 ? '0' : `(${terms.join(' + ')})`;
}

/** 1 if the condition holds, and otherwise 0. */
export function bit(condition: Value): Code {
  return `((${condition}) ? 1 : 0)`;
}

/** The value at a place in the list, counted from 1, or 0 outside it. */
export function pick(place: Value, values: readonly Value[]): Code {
  const cases = values.map((value, index) => (String(value) === '0' ? '' : `t === ${index + 1} ? ${value} : `));
  return `(t = ${place}, ${cases.join('')}0)`;
}

/** The value, from 0 to 15, that six values give a face, or 0 for no face. Dice are unpredictable, so this has no branch. */
export function byFace(face: Variable, values: readonly number[]): Code {
  const packed = values.reduce((bits, value, index) => bits | (value << (4 * (index + 1))), 0);
  return `((${packed} >> (4 * ${face})) & 15)`;
}

/** Builds the flat program that one scenario and pair of characters compile to. */
export class Program {
  readonly instructions: Instruction[] = [];
  readonly variables: Variable[] = [];
  /** By move. One text is one move wherever it is offered. */
  readonly moveTexts: string[] = [];
  private readonly moves = new Map<string, number>();
  private readonly freeScratch: Variable[] = [];
  private labels = 0;

  variable(name: string, min: number, max: number, start: number = min, kind: Variable['kind'] = 'state'): Variable {
    const variable = new Variable(name, Header.Size + this.variables.length, min, max, start, kind);
    this.variables.push(variable);
    return variable;
  }

  /** Lends `body` a variable, which it must set before it reads. */
  withScratch(min: number, max: number, body: (variable: Variable) => void): void {
    const free = this.freeScratch.findIndex((variable) => variable.min === min && variable.max === max);
    const variable = free < 0 ? this.variable('scratch', min, max, 0, 'scratch') : this.freeScratch.splice(free, 1)[0];
    body(variable);
    this.freeScratch.push(variable);
  }

  label(): Label {
    return this.labels++;
  }

  mark(label: Label = this.label()): Label {
    this.emit({ op: 'mark', label });
    return label;
  }

  /** The value is held within the variable's bounds. */
  set(variable: Variable, value: Value): void {
    this.emit({ op: 'set', variable, value: String(value) });
  }

  jump(target: Label, when: Value = ALWAYS): void {
    if (String(when) !== NEVER) this.emit({ op: 'jump', when: String(when), target });
  }

  /** Both bodies are always compiled, so that mistakes in either are found. */
  when(condition: Value, body: () => void, otherwise?: () => void): void {
    const [skip, done] = [this.label(), this.label()];
    this.jump(skip, not(condition));
    body();
    if (otherwise !== undefined) this.jump(done);
    this.mark(skip);
    otherwise?.();
    if (otherwise !== undefined) this.mark(done);
  }

  /** Asks the player, if more than one option is open. With none open, play goes on. `shown` is the throw that is in question. */
  choose(options: readonly Option[], shown: readonly Variable[] = []): void {
    const done = this.label();
    const texts = new Set<string>();
    const branches = options.map(({ text, when = ALWAYS }) => {
      let unique = text;
      for (let copy = 2; texts.has(unique); copy++) unique = `${text} #${copy}`;
      texts.add(unique);
      return { move: this.moveFor(unique), when, target: this.label() };
    });
    this.emit({ op: 'choose', branches: branches.filter(({ when }) => when !== NEVER), otherwise: done, shown });
    options.forEach((option, index) => {
      this.mark(branches[index].target);
      option.body?.();
      this.jump(done);
    });
    this.mark(done);
  }

  /** Throws one die or coin, or two dice, of which the lower comes first. A variable from 0 to 1 is a coin. */
  roll(...dice: Variable[]): void {
    const next = this.label();
    this.emit({ op: 'roll', dice, next });
    this.mark(next);
  }

  say(message: Message, ...values: Value[]): void {
    this.emit({ op: 'say', message, values: values.map(String) });
  }

  end(ending: number): void {
    this.emit({ op: 'end', ending });
  }

  private moveFor(text: string): number {
    if (!this.moves.has(text)) this.moves.set(text, this.moveTexts.push(text) - 1);
    return this.moves.get(text) as number;
  }

  private emit(instruction: Instruction): void {
    if (this.instructions.push(instruction) > MAX_INSTRUCTIONS) {
      throw new InputError(
        `These cards compile to more than the limit of ${MAX_INSTRUCTIONS} instructions. ` +
          'Use fewer abilities that set each other off.',
      );
    }
  }
}
