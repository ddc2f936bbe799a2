// What the names and functions in a formula mean.
import { type Formula, type Seat, SYMBOLS } from '../cards.js';
import { ALWAYS, all, any, bit, type Code, not, pick, sum, type Value } from '../machine/program.js';
import { distanceCode, seesCode } from './board.js';
import { symbolCount } from './combos.js';
import { parseFormula, type Term } from './parse-formula.js';
import type { Scope } from './scope.js';
import { type Counter, DieState } from './table.js';

interface Builtin {
  readonly least: number;
  readonly most: number;
  compile(args: readonly Term[], scope: Scope): Code;
}

const numeric = (least: number, most: number, compile: (...args: Code[]) => Code): Builtin => ({
  least,
  most,
  compile: (args, scope) => compile(...args.map((arg) => termCode(arg, scope))),
});

/** A test that holds if it does for any pair of the two arguments' places. */
const anyPair = (test: (a: Value, b: Value, scope: Scope) => Code): Builtin => ({
  least: 2,
  most: 2,
  compile: ([first, second], scope) =>
    bit(any(...cellsOf(first, scope).flatMap((a) => cellsOf(second, scope).map((b) => test(a, b, scope))))),
});

const FUNCTIONS: Readonly<Record<string, Builtin>> = {
  min: numeric(2, 12, (...args) => `Math.min(${args.join(', ')})`),
  max: numeric(2, 12, (...args) => `Math.max(${args.join(', ')})`),
  abs: numeric(1, 1, (value) => `Math.abs(${value})`),
  even: numeric(1, 1, (value) => `(~${value} & 1)`),
  odd: numeric(1, 1, (value) => `(${value} & 1)`),
  if: numeric(3, 3, (test, yes, no) => `(${test} ? ${yes} : ${no})`),
  pick: numeric(2, 37, (place, ...values) => pick(place, values)),
  sum: { least: 1, most: 1, compile: ([row], scope) => sum(cellsOf(row, scope)) },
  count: {
    least: 1,
    most: 2,
    compile: ([row, value], scope) => {
      const test = value === undefined ? '!== 0' : `=== ${termCode(value, scope)}`;
      return sum(cellsOf(row, scope).map((cell) => bit(`${cell} ${test}`)));
    },
  },
  meets: anyPair((a, b) => all(a, `${a} === ${b}`)),
  sees: anyPair(seesCode),
  distance: {
    least: 2,
    most: 2,
    compile: ([first, second], scope) => {
      const gaps = cellsOf(first, scope).flatMap((a) => cellsOf(second, scope).map((b) => distanceCode(a, b, scope)));
      return `Math.min(${gaps.join(', ')})`;
    },
  },
};

const MEMBER_FIELDS = ['health', 'maxHealth', 'die', 'placed', 'fits'];

/** Names that a card cannot give to anything of its own. */
export const RESERVED_NAMES: readonly string[] = [
  ...Object.keys(FUNCTIONS),
  ...MEMBER_FIELDS,
  ...SYMBOLS.map((symbol) => `${symbol}s`),
  ...'energy die1 die2 total doubles heads true false and or not any adjacent roll'.split(' '),
  ...'me partner it other primary secondary both either'.split(' '),
];

/** Keeps a formula that names rows inside rows from growing without bound. */
const MAX_CODE_LENGTH = 100_000;

export function formulaCode(formula: Formula, scope: Scope): Code {
  if (typeof formula !== 'string') return Number(formula) < 0 ? `(${formula})` : String(Number(formula));
  return termCode(termOf(formula, scope), scope);
}

/** The code of a condition that may be left out. */
export function conditionCode(formula: Formula | undefined, scope: Scope): Code {
  return formula === undefined ? ALWAYS : formulaCode(formula, scope);
}

export function termOf(text: string, scope: Scope): Term {
  return parseFormula(text, (problem) => scope.fail(problem));
}

function termCode(term: Term, scope: Scope): Code {
  if (term.kind === 'number') return String(term.value);
  const code = term.kind === 'name' ? nameCode(term.name, term.args, scope) : operatorCode(term, scope);
  return code.length > MAX_CODE_LENGTH ? scope.fail('this formula is too large. Split it with "let".') : code;
}

function operatorCode({ operator, args }: Extract<Term, { kind: 'operator' }>, scope: Scope): Code {
  const [a, b] = args.map((arg) => termCode(arg, scope));
  if (operator === 'not') return bit(not(a));
  if (operator === 'and') return bit(all(a, b));
  if (operator === 'or') return bit(any(a, b));
  // `| 0` keeps results whole, and makes division by zero 0.
  if (operator === '/') return `(Math.floor(${a} / ${b}) | 0)`;
  // The remainder goes with that division, so that -1 % 6 is 5.
  if (operator === '%') return `(((${a} % ${b} + ${b}) % ${b}) | 0)`;
  if ('+-*'.includes(operator)) return `((${a} ${operator} ${b}) | 0)`;
  return bit(`${a} ${operator} ${b}`);
}

/** The counter with this name: one of the card's own, or a role's, as in `doctor.stamina`. */
export function findCounter(name: string, scope: Scope): Counter | undefined {
  const [owner, field, ...rest] = name.split('.');
  if (field === undefined) return scope.table.countersOf(scope).get(name);
  if (scope.card !== 'scenario' || rest.length > 0) return undefined;
  return scope.table.roles[scope.seat(owner)].counters.get(field);
}

export function counterNames(scope: Scope): string[] {
  const roles = scope.card === 'scenario' ? [...scope.seatNames()] : [];
  const ofRoles = roles.flatMap(([who, seat]) =>
    [...scope.table.roles[seat].counters.keys()].map((n) => `${who}.${n}`),
  );
  return [...scope.table.countersOf(scope).keys(), ...ofRoles];
}

/** Every cell of a row or piece that is named whole, or else the term's one value. */
function cellsOf(term: Term, scope: Scope): readonly Value[] {
  const counter = term.kind === 'name' && term.args === undefined ? findCounter(term.name, scope) : undefined;
  return counter?.cells ?? [termCode(term, scope)];
}

/** The place among a counter's cells that its arguments give. */
export function cellPlace(counter: Counter, args: readonly Term[] | undefined, scope: Scope): Code {
  const { name, cells } = counter;
  if (args === undefined) {
    return cells.length === 1 ? '1' : scope.fail(`"${name}" has ${cells.length} cells. Say which, as in ${name}(1).`);
  }
  const [place] = args;
  if (args.length > 1 || counter.kind === 'track') scope.fail(`"${name}" cannot take these brackets.`);
  if (place.kind === 'number' && (place.value < 1 || place.value > cells.length)) {
    scope.fail(`"${name}" has cells 1 to ${cells.length}, and no cell ${place.value}.`);
  }
  return termCode(place, scope);
}

function plainValues(scope: Scope): Map<string, () => Value> {
  const values = new Map<string, () => Value>([
    ['energy', () => scope.table.energy],
    ['true', () => 1],
    ['false', () => 0],
  ]);
  for (const symbol of SYMBOLS) values.set(`${symbol}s`, () => symbolCount(symbol, scope));
  const spaces = scope.card === 'scenario' ? (scope.table.cards.scenario.board?.spaces ?? []) : [];
  for (const [index, space] of spaces.entries()) values.set(space, () => index + 1);
  for (const [name, value] of scope.bound.locals) values.set(name, () => value);
  return values;
}

/** Every name that has a value here. */
export function knownNames(scope: Scope): string[] {
  const fields = [...scope.seatNames().keys()].flatMap((who) => MEMBER_FIELDS.map((field) => `${who}.${field}`));
  return [...counterNames(scope), ...plainValues(scope).keys(), ...fields, ...Object.keys(FUNCTIONS)];
}

function nameCode(name: string, args: readonly Term[] | undefined, scope: Scope): Code {
  const counter = findCounter(name, scope);
  if (counter !== undefined) {
    const place = cellPlace(counter, args, scope);
    return String(counter.cells[Number(place) - 1] ?? pick(place, counter.cells));
  }
  const [owner, field, ...rest] = name.split('.');
  const isField = rest.length === 0 && MEMBER_FIELDS.includes(field);
  const builtin = isField ? memberField(field, scope.seat(owner), scope) : builtinOf(name, scope);
  const given = args?.length ?? 0;
  if (given < builtin.least || given > builtin.most) {
    const wanted = builtin.least === builtin.most ? builtin.least : `${builtin.least} to ${builtin.most}`;
    scope.fail(`"${name}" takes ${wanted} values in brackets, and has ${given}.`);
  }
  return builtin.compile(args ?? [], scope);
}

const constant = (value: Value): Builtin => numeric(0, 0, () => String(value));

function builtinOf(name: string, scope: Scope): Builtin {
  if (Object.hasOwn(FUNCTIONS, name)) return FUNCTIONS[name];
  const value = plainValues(scope).get(name);
  return value === undefined ? scope.unknown('name', name, knownNames(scope)) : constant(value());
}

/** Whether a face lies in a skill range. */
export function fitsCode(skill: readonly number[], face: Value): Code {
  return pick(
    face,
    [1, 2, 3, 4, 5, 6].map((value) => Number(skill.includes(value))),
  );
}

function memberField(field: string, seat: Seat, scope: Scope): Builtin {
  const { health, die, dieState, skill } = scope.table.team[seat];
  if (field === 'fits') return numeric(1, 1, (face) => fitsCode(skill, face));
  if (field === 'placed') return constant(bit(`${dieState} === ${DieState.Placed}`));
  if (field === 'maxHealth') return constant(health.max);
  return constant(field === 'die' ? die : health);
}
