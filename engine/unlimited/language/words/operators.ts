/** Literals, variables, and the operators that combine tests and numbers. */

import { InputError } from '../../../core/errors.js';
import type { Amount } from '../../model.js';
import { gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { steering } from '../../rules/frames.js';
import { append, assign, clear, read } from '../../rules/variables.js';
import { Id } from '../../state/fields.js';
import type { Compiler } from '../compiler.js';
import { comparing, conjunction, filter, type Selection, union } from '../filters.js';
import type { Binding } from '../scope.js';
import { BOARD, Reads, type Word, type WordTraits, word } from '../vocabulary.js';

const PURE: WordTraits = { reads: Reads.Board, ofCandidate: false };
/** No bound on a difference. */
const ANY = Number.POSITIVE_INFINITY;

/** What a variable, or a name such as `it`, stands for here. */
export function bound(c: Compiler, name: string = String(c.phrase.value)): Binding {
  const binding = c.scope.lookUp(name);
  if (binding === null) throw new InputError(`nothing comes before "${name}" for it to mean`);
  return binding;
}

function comparison(name: string, says: string, least: number, most: number): Word {
  return word(
    'test',
    name,
    ['number', 'number'],
    `{0} ${says} {1}`,
    (_c, left, right) => comparing(left, right, least, most),
    PURE,
  );
}

function arithmetic(name: string, says: string, make: (left: Amount, right: Amount) => Amount): Word {
  return word('number', name, ['number', 'number'], says, (_c, left, right) => make(left, right), PURE);
}

/** The variable being assigned. One that this scope already has is reused, so that branches and loops agree on it. */
function target(c: Compiler, holdsCards: boolean): Binding {
  const name = String(c.phrase.value);
  const own = c.scope.names.get(name);
  return own ?? c.bind(name, holdsCards);
}

function storeCards(c: Compiler, tag: number, cards: Selection, keep: boolean): void {
  const store = (): void => {
    const from = gather(cards);
    if (!keep) clear(tag);
    for (let at = from; at < poolTop; at++) append(tag, pool[at]);
    release(from);
  };
  c.scope.emit(steering(store));
}

function storeNumber(c: Compiler, value: Amount, combine: (old: number, added: number) => number): void {
  const { tag } = target(c, false);
  c.scope.emit(steering(() => assign(tag, combine(read(tag), value(Id.None)))));
}

export const OPERATOR_WORDS: readonly Word[] = [
  word(
    'number',
    '<number>',
    [],
    '{=}',
    (c) => {
      const value = Number(c.phrase.value);
      if (Math.abs(value) > 100) throw new InputError(`${value} is past the limit of 100`);
      return () => value;
    },
    PURE,
  ),
  word('text', '<text>', [], '"{=}"', (c) => String(c.phrase.value)),
  word('test', '<variable>', [], '{=}', (c) => bound(c).cards, BOARD),
  word('number', '<variable>', [], '{=}', (c) => bound(c).value, PURE),
  word(
    'players',
    '<variable>',
    [],
    '{=}',
    (c) => {
      const { value } = bound(c);
      return () => value(Id.None);
    },
    PURE,
  ),
  word('effect', '<test=>', ['cards'], 'let {=} be {0}', (c, cards) =>
    storeCards(c, target(c, true).tag, cards, false),
  ),
  word('effect', '<test+=>', ['pick'], 'add to {=} {0}', (c, cards) => {
    const { tag } = target(c, true);
    storeCards(c, tag, cards(), true);
  }),
  word('effect', '<number=>', ['number'], 'let {=} be {0}', (c, value) =>
    storeNumber(c, value, (_old, added) => added),
  ),
  word('effect', '<number+=>', ['number'], 'add to {=} {0}', (c, value) =>
    storeNumber(c, value, (old, added) => old + added),
  ),
  word('effect', '<players=>', ['players'], 'let {=} be {0}', (c, value) =>
    storeNumber(c, value, (_old, added) => added),
  ),
  word('effect', '<players+=>', ['players'], 'add to {=} {0}', (c, value) =>
    storeNumber(c, value, (old, added) => old | added),
  ),

  word('test', '<and>', ['test*'], '{0~ }', (_c, parts) => conjunction(parts), PURE),
  word('test', '|', ['test*'], '{0~ or }', (_c, parts) => parts.reduce(union), PURE),
  word('test', '!', ['test'], 'not {0}', (_c, { test }) => filter((card) => !test(card)), PURE),
  comparison('<=', '≤', -ANY, 0),
  comparison('>=', '≥', 0, ANY),
  comparison('<', '<', -ANY, -1),
  comparison('>', '>', 1, ANY),
  comparison('==', '=', 0, 0),
  word(
    'test',
    '!=',
    ['number', 'number'],
    '{0} ≠ {1}',
    (_c, left, right) => filter((card) => left(card) !== right(card)),
    PURE,
  ),
  arithmetic('+', '{0} plus {1}', (left, right) => (card) => left(card) + right(card)),
  arithmetic('-', '{0} minus {1}', (left, right) => (card) => left(card) - right(card)),
  arithmetic('*', '{0} times {1}', (left, right) => (card) => Math.imul(left(card), right(card))),
  arithmetic('/', '{0} divided by {1}, rounded down', (left, right) => (card) => (left(card) / right(card)) | 0),
  arithmetic('min', 'the lesser of {0} and {1}', (left, right) => (card) => Math.min(left(card), right(card))),
  arithmetic('max', 'the greater of {0} and {1}', (left, right) => (card) => Math.max(left(card), right(card))),
  word(
    'number',
    'if',
    ['condition', 'number', 'number?'],
    '({1} if {0}, otherwise {2|0})',
    (_c, holds, then, otherwise) => {
      return (card) => (holds() ? then(card) : (otherwise?.(card) ?? 0));
    },
    PURE,
  ),
];
