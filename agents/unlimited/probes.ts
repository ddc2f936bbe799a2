/** Compiles the parts of a card's text that can be worked out before it is played, from what everyone can see. */
import { InputError } from '../../engine/core/errors.js';
import { Compiler } from '../../engine/unlimited/language/compiler.js';
import { type Filter, Rank } from '../../engine/unlimited/language/filters.js';
import { usesCandidate } from '../../engine/unlimited/language/phrases.js';
import { type Phrase, type Players, Reads } from '../../engine/unlimited/language/vocabulary.js';
import { findWord } from '../../engine/unlimited/language/words/index.js';
import type { Amount, Cards, Catalog, Condition } from '../../engine/unlimited/model.js';
import { firstOf } from '../../engine/unlimited/rules/card-sets.js';
import { Id } from '../../engine/unlimited/state/fields.js';

/** Words whose meaning comes from the ability as it resolves, or from tallies that only the rules keep. */
const UNFORESEEN: ReadonlySet<string> = new Set(
  'host attacker defender defendingPlayer did dealt share times timesThisRound total found'.split(' '),
);
/** Stands in for a number that cannot be foreseen. */
const TYPICAL_AMOUNT = 2;

export function expanded(phrase: Phrase): Phrase {
  return phrase.expansion === undefined ? phrase : expanded(phrase.expansion);
}

export function conjunctsOf(phrase: Phrase): Phrase[] {
  const { word, args } = expanded(phrase);
  return word.name === '<and>' ? args[0].flatMap(conjunctsOf) : [expanded(phrase)];
}

export class Probes {
  private readonly compiler: Compiler = new Compiler();

  constructor({ names, traits }: Catalog) {
    this.compiler.names.push(...names);
    this.compiler.traits.push(...traits.slice(this.compiler.traits.length));
  }

  /** Null for a phrase that needs a choice or a variable, which the compiler refuses outside a program. */
  private build<Result>(phrase: Phrase): Result | null {
    try {
      return this.compiler.build<Result>(phrase);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  /** Whether a test names a pile, whose cards may be hidden. */
  isPile(phrase: Phrase): boolean {
    const { word, args } = phrase;
    if (word.kind !== 'test' || !/^[a-z]/.test(word.name)) return false;
    if (['found', 'top', 'inHand', 'inDeck', 'inDiscard', 'resource'].includes(word.name)) return true;
    return args.flat().every((arg) => this.isForeseen(arg)) && this.build<Filter>(phrase)?.rank === Rank.Pile;
  }

  private isForeseen(given: Phrase): boolean {
    const phrase = expanded(given);
    const { name, reads, kind } = phrase.word;
    if (UNFORESEEN.has(name) || (reads & Reads.Event) === Reads.Event || kind === 'event') return false;
    return phrase.args.flat().every((arg) => this.isForeseen(arg)) && !this.isPile(phrase);
  }

  private compile<Result>(phrase: Phrase): Result | null {
    return this.isForeseen(phrase) ? this.build<Result>(phrase) : null;
  }

  amount(phrase: Phrase): Amount {
    return this.compile<Amount>(phrase) ?? (() => TYPICAL_AMOUNT);
  }

  players(phrase: Phrase): Players | null {
    return this.compile<Players>(phrase);
  }

  condition(phrase: Phrase): Condition | null {
    const filter = this.compile<Filter>(phrase);
    if (filter === null) return null;
    if (!usesCandidate(phrase)) return () => filter.test(Id.None);
    return filter.source === null ? null : () => firstOf(filter as Cards) !== Id.None;
  }

  /** The cards that pass those parts of a test that can be foreseen, or null if those do not say where to look. */
  cards(phrase: Phrase): Cards | null {
    const parts = conjunctsOf(phrase);
    const known = parts.filter((part) => this.compile(part) !== null);
    const and = findWord('test', '<and>');
    if (known.length === 0 || and === undefined || parts.some((part) => this.isPile(part))) return null;
    const filter = this.build<Filter>({ word: and, args: [known] });
    return filter === null || filter.source === null ? null : (filter as Cards);
  }
}
