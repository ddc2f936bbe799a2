/** Gives each word of a parsed line its meaning, by the kind of thing that is expected where it stands. */

import { InputError } from '../../core/errors.js';
import { didYouMean } from '../../core/nearest.js';
import { kindOfParam } from './phrases.js';
import { type Node, parseLine } from './syntax.js';
import type { ParamKind, Phrase, Word, WordKind } from './vocabulary.js';
import { findWord, namesOfKind } from './words/index.js';

const WORD_KIND: Readonly<Record<ParamKind, WordKind>> = {
  test: 'test',
  sieve: 'test',
  cards: 'test',
  pick: 'test',
  condition: 'test',
  check: 'test',
  number: 'number',
  amount: 'number',
  players: 'players',
  text: 'text',
  effect: 'effect',
  ability: 'ability',
  modifier: 'modifier',
  event: 'event',
  term: 'term',
  option: 'option',
};

/** Where a word of one kind may stand for another, and the word that converts it. */
const CONVERSIONS: Readonly<Partial<Record<WordKind, readonly (readonly [WordKind, string])[]>>> = {
  test: [['players', 'baseOf']],
  ability: [['modifier', '<own>']],
  option: [['modifier', '<attacker>']],
};

export const KIND_NAMES: Readonly<Record<WordKind, string>> = {
  test: 'cards or a condition',
  number: 'a number',
  players: 'players',
  text: 'text in quotes',
  effect: 'an effect',
  ability: 'an ability',
  modifier: 'a modifier',
  event: 'an event',
  term: 'a term of play',
  option: 'a term of attack',
};

/** Expanding words within words can multiply a line's size, so the whole is bounded. */
const MAX_PHRASES = 20_000;

function headOf(node: Node): Node {
  return [':', ';', '|'].includes(node.word) ? headOf(node.args[0]) : node;
}

/** Whether a line of an event card is an ability of the card, where the other lines are its effect. */
export function isAbility(node: Node): boolean {
  const { word } = headOf(node);
  return (['ability', 'event', 'modifier'] as const).some((kind) => findWord(kind, word) !== undefined);
}

function substitute(node: Node, args: readonly (readonly Node[])[]): Node[] {
  const index = node.word === '<variable>' ? Number(String(node.value).slice(1)) : Number.NaN;
  if (index >= 1) return [...args[index - 1]];
  return [{ ...node, args: node.args.flatMap((arg) => substitute(arg, args)) }];
}

export class Checker {
  private readonly variables: Map<string, WordKind> = new Map();
  private phrases: number = 0;

  check(node: Node, kind: WordKind): Phrase {
    if (++this.phrases > MAX_PHRASES) throw new InputError(`it has more than the limit of ${MAX_PHRASES} parts`);
    if (node.word === ':') return this.checkColon(node, kind);
    if (node.word === '=' || node.word === '+=') return this.checkAssignment(node, kind);
    if (this.fits(node, kind)) return this.apply(findWord(kind, node.word) as Word, node, node.args);
    for (const [from, converter] of CONVERSIONS[kind] ?? []) {
      if (this.fits(node, from)) return { word: findWord(kind, converter) as Word, args: [[this.check(node, from)]] };
    }
    throw this.misfit(node, kind);
  }

  private fits(node: Node, kind: WordKind): boolean {
    if (node.word === '<variable>' && this.variables.get(String(node.value)) !== kind) return false;
    return findWord(kind, node.word) !== undefined;
  }

  private misfit(node: Node, kind: WordKind): InputError {
    const wanted = KIND_NAMES[kind];
    if (node.word === '<variable>') {
      const held = this.variables.get(String(node.value));
      return new InputError(
        `${node.value} ${held === undefined ? 'has no value yet' : `is ${KIND_NAMES[held]}, not ${wanted}`}`,
      );
    }
    if (node.word === '<and>') {
      return new InputError(
        `expected ${wanted}, but found "${node.args[0].word} ${node.args[1].word}". Is a ; or a comma missing?`,
      );
    }
    const shown = node.value === undefined ? node.word : String(node.value);
    const hint = /^[A-Za-z]/.test(node.word) ? didYouMean(node.word, namesOfKind(kind), 2) : '';
    return new InputError(`expected ${wanted}, but found "${shown}".${hint}`);
  }

  private checkColon({ args: [head, body] }: Node, kind: WordKind): Phrase {
    if (kind === 'ability' && findWord('ability', head.word) === undefined) {
      return this.check({ word: '<when>', args: [head, body] }, kind);
    }
    return this.check({ ...head, args: [...head.args, body] }, kind);
  }

  private checkAssignment(node: Node, kind: WordKind): Phrase {
    if (kind !== 'effect') throw new InputError(`${node.value} can only be given a value among effects`);
    const [value] = node.args;
    const held = (['number', 'players'] as const).find((candidate) => this.fits(value, candidate)) ?? 'test';
    const name = String(node.value);
    const before = this.variables.get(name);
    if (before !== undefined && before !== held) throw new InputError(`${name} is already ${KIND_NAMES[before]}`);
    // A set that is being added to may be read in the choice that adds to it.
    if (node.word === '+=') this.variables.set(name, held);
    const phrase = this.apply(findWord('effect', `<${held}${node.word}>`) as Word, node, node.args);
    this.variables.set(name, held);
    return phrase;
  }

  private apply(word: Word, node: Node, given: readonly Node[]): Phrase {
    const groups = groupArguments(word, given);
    const args = groups.map((group, index) => {
      const kind = WORD_KIND[kindOfParam(word.params[index])];
      return group.map((arg) => this.check(arg, kind));
    });
    if (word.means === null) return { word, args, value: node.value };
    return { word, args, expansion: this.check(substitute(parseLine(word.means), groups)[0], word.kind) };
  }
}

/** Required parameters are filled first; what is left over goes to the others from the left. */
function groupArguments({ name, params }: Word, given: readonly Node[]): Node[][] {
  let spare = given.length - params.filter((param) => !/[?*]$/.test(param)).length;
  let at = 0;
  const misuse = (): InputError => {
    const takes = params.length === 0 ? 'no arguments' : `(${params.join(', ')})`;
    return new InputError(`${name} takes ${takes}, but was given ${given.length}`);
  };
  if (spare < 0) throw misuse();
  const groups = params.map((param) => {
    const extra = param.endsWith('*') ? spare : param.endsWith('?') ? Math.min(1, spare) : 0;
    const count = /[?*]$/.test(param) ? extra : 1;
    spare -= extra;
    at += count;
    return given.slice(at - count, at);
  });
  if (spare > 0) throw misuse();
  return groups;
}
