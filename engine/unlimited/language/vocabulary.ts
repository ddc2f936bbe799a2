/** How a word of the card language is declared: its name, its parameters, its wording and what it compiles to. */
import type { Amount, Condition, Label, Layer, Moment, On, Test } from '../model.js';
import type { Terms } from '../rules/quote.js';
import type { Compiler } from './compiler.js';
import { type Filter, filter, type Selection } from './filters.js';

/** Gives a bit for each player. */
export type Players = () => number;

export interface Modifier {
  readonly layer: Layer;
  readonly apply: (target: number) => void;
  /** Set where it only changes power and HP. */
  readonly stats?: { readonly power: Amount; readonly hp: Amount };
  /** Set where it sets printed power or HP. */
  readonly setsPrinted?: boolean;
  /** Set where it gives leave to play a card. */
  readonly permits?: boolean;
  /** Set where it only gives these, so that a card's own text needs no ability for it. */
  readonly fixed?: {
    readonly keywords?: number;
    readonly raid?: number;
    readonly restore?: number;
    readonly flags?: number;
  };
}

export interface Listener {
  readonly event: On;
  /** For `On.Moment`, which. */
  readonly moment?: Moment;
  readonly hears: Test;
  readonly selfOnly: boolean;
  /** It hears only of friendly cards. */
  readonly friendlyOnly?: boolean;
  readonly label: Label;
}

/** The terms of an attack that an ability starts. */
export interface AttackTerms {
  evenIfExhausted: boolean;
  sparesBases: boolean;
  target: Test | null;
  detail: number;
  readonly modifiers: (() => Modifier)[];
  /** Those that are given once the defender is known. */
  readonly laterModifiers: (() => Modifier)[];
}

/** What a word of each kind builds. */
export interface Built {
  test: Filter;
  number: Amount;
  players: Players;
  text: string;
  /** Adds steps to the program being compiled. */
  effect: undefined;
  /** Adds abilities to the card being compiled. */
  ability: undefined;
  modifier: Modifier;
  event: Listener[];
  term: Terms;
  option: (terms: AttackTerms) => void;
}

export type WordKind = keyof Built;

/** What `build` is given for a parameter of each kind. Functions of no argument compile their phrase when called. */
export interface Given {
  test: Filter;
  /** A test, compiled when the word asks. */
  sieve: () => Filter;
  /** A test that says where its cards are. */
  cards: Selection;
  /** The same, compiled when the word asks. */
  pick: () => Selection;
  /** Cards here mean "there is one". */
  condition: Condition;
  /** The same, compiled when the word asks. */
  check: () => Condition;
  number: Amount;
  /** A number that a lasting effect fixes when it is made. */
  amount: Amount;
  players: Players;
  text: string;
  effect: () => void;
  ability: () => void;
  modifier: () => Modifier;
  event: () => Listener[];
  term: () => Terms;
  option: () => (terms: AttackTerms) => void;
}

export type ParamKind = keyof Given;
/** `?` marks a parameter that may be left out, and `*` one that takes any number of arguments. */
export type Param = ParamKind | `${ParamKind}?` | `${ParamKind}*`;

type Arg<Name> = Name extends `${infer Kind extends ParamKind}?`
  ? Given[Kind] | undefined
  : Name extends `${infer Kind extends ParamKind}*`
    ? Given[Kind][]
    : Name extends ParamKind
      ? Given[Name]
      : never;
type Args<Params extends readonly Param[]> = { [Index in keyof Params]: Arg<Params[Index]> };

/** What a word reads, which decides when abilities that use it are worked out. */
export const enum Reads {
  /** Only which cards are in play, where and under whom. */
  Board = 0,
  /** Damage, or the attack under way. */
  Combat = 1,
  /** Anything else that can change while the same cards stay in play. */
  BeyondCombat = 2,
  Changing = Combat | BeyondCombat,
  /** Grit and Raid make power follow combat. Any other change to power or HP comes with a refresh. */
  Stats = 4 | Combat,
  Keywords = 8,
  Event = 16 | Changing,
}

export interface Word {
  readonly kind: WordKind;
  readonly name: string;
  readonly params: readonly Param[];
  /**
   * Its wording, unless a rule in `wording/` does better. An effect's is an order ("draw"), or starts with its subject.
   * A modifier's is said of a card ("gains"), or of "you". `{0}` is the first argument, `{0|text}` has a default, and
   * `[ from {1}]` is dropped with its argument. `{0#card}` is so many cards, where `<1>` stands for another argument.
   * `{0's}` is a possessive, `{0:control}` a player who controls, and `{0:a}`, `{0:unit}`, `{0:target}` and `{0:names}`
   * are one card, one unit, one unit or base, and a list of aspects or keywords. `{0:bare}` has no article.
   */
  readonly says: string;
  readonly reads: Reads;
  /** Whether it speaks of the card being tested: always, never, or when its last argument is left out. */
  readonly ofCandidate: boolean | 'by default';
  readonly build: ((c: Compiler, ...args: never[]) => unknown) | null;
  /** In place of `build`, the same thing in other words, with `$1`, `$2` for the arguments. */
  readonly means: string | null;
}

/** A word with its arguments, one list for each parameter. */
export interface Phrase {
  readonly word: Word;
  readonly args: readonly (readonly Phrase[])[];
  /** A literal's value, or a variable's name. */
  readonly value?: number | string;
  /** What a word that `means` something stands for. */
  readonly expansion?: Phrase;
}

/** A card's lines, which the wording of any phrase in them depends on. */
export interface CardText {
  /** What the card calls itself, such as `unit` in "this unit". */
  readonly noun: string;
  readonly cost?: number;
  readonly lines: readonly Phrase[];
}

export interface WordTraits {
  readonly reads?: Reads;
  readonly ofCandidate?: boolean | 'by default';
}

/** For a word that reads only which cards are in play. */
export const BOARD: WordTraits = { reads: Reads.Board };

export function word<Kind extends WordKind, const Params extends readonly Param[]>(
  kind: Kind,
  name: string,
  params: Params,
  says: string,
  build: (c: Compiler, ...args: Args<Params>) => Built[Kind] extends undefined ? void : Built[Kind],
  traits: WordTraits = {},
): Word {
  const isValue = kind === 'test' || kind === 'number' || kind === 'players';
  const { reads = isValue ? Reads.Changing : Reads.Board, ofCandidate = kind === 'test' } = traits;
  return { kind, name, params, says, reads, ofCandidate, build: build as unknown as Word['build'], means: null };
}

/** A word that is short for other words. */
export function macro(kind: WordKind, name: string, params: readonly Param[], says: string, means: string): Word {
  return { kind, name, params, says, reads: Reads.Board, ofCandidate: false, build: null, means };
}

/** A property of the card being tested, with no parameters. */
export function adjective(name: string, says: string, test: Test, reads: Reads = Reads.Changing): Word {
  return word('test', name, [], says, () => filter(test), { reads });
}

/** Something true or false of the game, whichever card is being tested. */
export function fact<const Params extends readonly Param[]>(
  name: string,
  params: Params,
  says: string,
  build: (c: Compiler, ...args: Args<Params>) => Condition,
  reads: Reads = Reads.Changing,
): Word {
  return word('test', name, params, says, (c, ...args) => filter(build(c, ...args)), { reads, ofCandidate: false });
}
