import { InputError } from '../../core/errors.js';
import { didYouMean } from '../../core/nearest.js';
import { type Cards, partnerOf, SEAT_NAMES, SEATS, type Seat } from '../cards.js';
import type { Code, Program, Variable } from '../machine/program.js';
import type { Table } from './table.js';

const MAX_LOCALS = 100;

export type Path = readonly (string | number)[];

/** A mistake in a card. Whoever read the card from a file turns the path into a line. */
export class CardError extends InputError {
  constructor(
    readonly card: keyof Cards,
    readonly path: Path,
    readonly problem: string,
  ) {
    super(`${card} card, at ${path.join('.')}: ${problem}`);
  }
}

interface Bindings {
  /** The character whose ability this is. */
  readonly me?: Seat;
  /** The character that the event or `for` step concerns. */
  readonly it?: Seat;
  readonly locals: ReadonlyMap<string, Code | Variable>;
  /** The dice or coin of the skill check or side roll in progress. */
  readonly thrown?: readonly Variable[];
  /** Abilities are compiled in place, so one that is already running does not fire again. */
  readonly running: readonly (object | string)[];
  /** The routines that led here. */
  readonly calls: readonly string[];
  readonly inSlot?: boolean;
  /** This is the result of a failed skill check. */
  readonly failed?: boolean;
}

/** Where in a card the compiler is, and what names mean there. */
export class Scope {
  constructor(
    readonly table: Table,
    readonly card: keyof Cards,
    readonly path: Path = [],
    readonly bound: Bindings = { locals: new Map(), running: [], calls: [] },
  ) {}

  get program(): Program {
    return this.table.program;
  }

  at(...keys: Path): Scope {
    return new Scope(this.table, this.card, [...this.path, ...keys], this.bound);
  }

  /** Another place in the same card, with the same names. */
  elsewhere(...path: Path): Scope {
    return new Scope(this.table, this.card, path, this.bound);
  }

  with(changes: Partial<Bindings>): Scope {
    return new Scope(this.table, this.card, this.path, { ...this.bound, ...changes });
  }

  withLocals(locals: Readonly<Record<string, Code | Variable>>): Scope {
    if (this.bound.locals.size >= MAX_LOCALS) this.fail(`more than the limit of ${MAX_LOCALS} names are in use here.`);
    return this.with({ locals: new Map([...this.bound.locals, ...Object.entries(locals)]) });
  }

  /** This scope as it is when `ability` is set off from `caller`, or null if that ability is already running. */
  entered(ability: object | string, caller: Scope): Scope | null {
    const { running } = caller.bound;
    return running.includes(ability) ? null : this.with({ running: [...running, ability] });
  }

  fail(problem: string): never {
    throw new CardError(this.card, this.path, problem);
  }

  unknown(what: string, name: string, known: Iterable<string>): never {
    this.fail(`there is no ${what} "${name}" here.${didYouMean(name, known)}`);
  }

  /** The words that name one character here. */
  seatNames(): Map<string, Seat> {
    const { me, it } = this.bound;
    const names = new Map<string, Seat>(SEATS.map((seat) => [SEAT_NAMES[seat], seat]));
    for (const seat of this.card === 'scenario' ? SEATS : []) {
      const role = this.table.cards.scenario.roles?.[SEAT_NAMES[seat]]?.name;
      if (role !== undefined) names.set(role, seat);
    }
    if (me !== undefined) names.set('me', me).set('partner', partnerOf(me));
    if (it !== undefined) names.set('it', it).set('other', partnerOf(it));
    return names;
  }

  seat(name: string, otherWords: readonly string[] = []): Seat {
    const names = this.seatNames();
    return names.get(name) ?? this.unknown('character', name, [...names.keys(), ...otherWords]);
  }

  /** Everyone whom a word can mean. */
  seats(who: string): readonly Seat[] {
    return who === 'both' || who === 'either' ? SEATS : [this.seat(who, ['both', 'either'])];
  }

  /** Compiles `body` for the named character, for `both` in turn, or for `either` as the player chooses. */
  forWhom(who: string, verb: string, body: (seat: Seat) => void, can?: (seat: Seat) => Code): void {
    if (who !== 'either') {
      for (const seat of this.seats(who)) body(seat);
      return;
    }
    this.program.choose(
      SEATS.map((seat) => ({ text: `${verb} ${SEAT_NAMES[seat]}`, when: can?.(seat), body: () => body(seat) })),
    );
  }
}
