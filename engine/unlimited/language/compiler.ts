/** Turns checked phrases into closures and programs, by calling each word's `build`. */
import { InputError } from '../../core/errors.js';
import { TRAITS } from '../definitions.js';
import {
  Ability,
  type AbilityKind,
  type Amount,
  type Condition,
  type Face,
  type Limit,
  type Program,
  type Side,
  type Step,
  type Tally,
  type Test,
} from '../model.js';
import { firstOf, gather, pool, poolTop, release, someOf } from '../rules/card-sets.js';
import { doing, setDid } from '../rules/frames.js';
import { append, clear } from '../rules/variables.js';
import { cx } from '../state/context.js';
import { Id } from '../state/fields.js';
import type { Filter, Selection } from './filters.js';
import { kindOfParam, spell, usesCandidate } from './phrases.js';
import { type Binding, Scope } from './scope.js';
import { type CardText, type ParamKind, type Phrase, type Players, Reads } from './vocabulary.js';

/** Ability ids travel in eleven bits of a move. */
const MAX_ABILITIES = 2047;
const MAX_TRAITS = 64;

/** Where the ability being compiled goes, and what the words around it have said of it. */
export interface Site {
  readonly face: Face;
  /** Null for an ability that is gained, and so printed nowhere. */
  readonly side: Side | null;
  readonly abilities: Ability[];
  readonly condition?: Condition;
  /** What that condition reads. */
  readonly reads?: number;
  readonly limit?: Limit;
  readonly keyword?: number;
  readonly public?: boolean;
  readonly oncePerBatch?: boolean;
}

/** The card that the effect now running is being applied to. */
export let affecting: number = Id.None;

export function anyOf(cards: Selection): Condition {
  const { test } = cards;
  return cards.isSelf ? () => test(cx.self) : () => firstOf(cards) !== Id.None;
}

/** Like `someOf`, for a test that may read the card being acted on. */
export function affectsAny(cards: Selection, applies: Test): boolean {
  const from = gather(cards);
  let found = false;
  for (let at = from, end = poolTop; at < end && !found; at++) {
    affecting = pool[at];
    found = applies(affecting);
  }
  release(from);
  return found;
}

export class Compiler {
  readonly abilities: Ability[] = [];
  readonly programs: Program[] = [];
  readonly tallies: Map<string, Tally> = new Map();
  readonly faces: Face[] = [];
  readonly names: string[] = [];
  /** By index. */
  readonly traits: string[] = [...TRAITS];
  /** Names of the words that have been compiled, for rules that only some cards need. */
  readonly used: Set<string> = new Set();

  site: Site = null as unknown as Site;
  scope: Scope = new Scope(null);
  /** The lines of the card being compiled. */
  text: CardText = { noun: 'card', lines: [] };
  /** The phrase whose word is being built. */
  phrase: Phrase = null as unknown as Phrase;
  /** What the words built since `measure` began read. */
  reads: number = 0;
  /** Whether the line uses `those`, so that effects must note what they affect. */
  notesAffected: boolean = false;
  /** Whether some card of the match can replace the creation of tokens, which then takes a step more. */
  replacesTokens: boolean = false;
  /** Who makes the choice being compiled, if not "you". */
  chooser: Players | null = null;

  build<Result>(phrase: Phrase): Result {
    const { word, expansion } = phrase;
    const first = this.scope.program?.steps.length ?? 0;
    let result: unknown;
    if (expansion !== undefined) result = this.build(expansion);
    else {
      const args = word.params.map((param, index) => {
        const values = phrase.args[index].map((arg) => this.argument(arg, kindOfParam(param)));
        return param.endsWith('*') ? values : values[0];
      });
      this.phrase = phrase;
      this.reads |= word.reads;
      this.used.add(word.name);
      result = word.build?.(this, ...(args as never[]));
    }
    if (word.kind === 'effect') this.explainQuestions(phrase, first);
    return result as Result;
  }

  /** A question serves the innermost effect that asks it. */
  private explainQuestions(phrase: Phrase, first: number): void {
    for (const { question } of this.scope.program?.steps.slice(first) ?? []) {
      if (question === null) continue;
      question.purpose ??= phrase;
      question.text = this.text;
    }
  }

  private argument(phrase: Phrase, kind: ParamKind): unknown {
    if (kind === 'cards') return this.selection(phrase);
    if (kind === 'pick') return () => this.selection(phrase);
    if (kind === 'condition') return this.condition(phrase);
    if (kind === 'check') return () => this.condition(phrase);
    if (kind === 'amount') return this.frozen(phrase);
    const lazy = ['sieve', 'effect', 'ability', 'modifier', 'event', 'term', 'option'].includes(kind);
    return lazy ? () => this.build(phrase) : this.build(phrase);
  }

  private selection(phrase: Phrase): Selection {
    const cards = this.build<Filter>(phrase);
    if (cards.source !== null) return cards as Selection;
    throw new InputError(
      `"${spell(phrase)}" does not say where to look. Add a word such as unit or inHand, or use none()`,
    );
  }

  private condition(phrase: Phrase): Condition {
    if (usesCandidate(phrase)) {
      return anyOf(this.selection(phrase));
    }
    const { test } = this.build<Filter>(phrase);
    return () => test(Id.None);
  }

  private frozen(phrase: Phrase): Amount {
    const { scope, reads } = this;
    if (scope.outer === null || scope.program !== null || phrase.word.name === '<number>') return this.build(phrase);
    const value = this.inScope(scope.outer, () => this.build<Amount>(phrase));
    this.reads = reads;
    return scope.capture(value, null);
  }

  inScope<Result>(scope: Scope, compile: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    const result = compile();
    this.scope = outer;
    return result;
  }

  atSite(changes: Partial<Site>, compile: () => void): void {
    const outer = this.site;
    this.site = { ...outer, ...changes };
    compile();
    this.site = outer;
  }

  /** Compiles abilities that are gained or delayed, and gives them. What qualifies the giver does not qualify them. */
  unprinted(compile: () => void): Ability[] {
    const outer = this.site;
    const abilities: Ability[] = [];
    this.site = { face: outer.face, side: null, abilities };
    compile();
    this.site = outer;
    return abilities;
  }

  /** Compiles something, and gives with it what it reads. That does not count toward what is around it. */
  measure<Result>(compile: () => Result): [Result, number] {
    const outer = this.reads;
    this.reads = Reads.Board;
    const result = compile();
    const { reads } = this;
    this.reads = outer;
    return [result, reads];
  }

  newAbility(kind: AbilityKind, source: Phrase | string): Ability {
    if (this.abilities.length === MAX_ABILITIES)
      throw new InputError(`the decks have more than ${MAX_ABILITIES} abilities`);
    const ability = new Ability(this.abilities.length, kind);
    ability.source = source;
    ability.text = this.text;
    this.abilities.push(ability);
    return ability;
  }

  newProgram(steps: Step[] = []): Program {
    const program: Program = { id: this.programs.length, steps, cardMemos: 0 };
    this.programs.push(program);
    return program;
  }

  /** Compiles effects into a new program, in the current scope. */
  program(effects: () => void): Program {
    const { scope } = this;
    const outer = scope.program;
    const program = this.newProgram();
    scope.program = program;
    effects();
    scope.mark();
    scope.program = outer;
    program.cardMemos = scope.cardMemos();
    return program;
  }

  /** Compiles effects, and gives what must hold for the first of them to be possible. */
  guarded(effects: () => void, guards: Condition[] = []): Condition[] {
    this.scope.guards = guards;
    effects();
    this.scope.guards = null;
    return guards;
  }

  traitIndex(name: string): number {
    if (!this.traits.includes(name) && this.traits.push(name) > MAX_TRAITS) {
      throw new InputError(`the decks have more than ${MAX_TRAITS - TRAITS.length} traits of their own`);
    }
    return this.traits.indexOf(name);
  }

  /** Gives a face its name and traits. */
  identify(face: Face, name: string, traits: readonly string[]): void {
    face.traitsLow = 0;
    face.traitsHigh = 0;
    for (const trait of traits.map((text) => this.traitIndex(text))) {
      if (trait < 32) face.traitsLow |= 1 << trait;
      else face.traitsHigh |= 1 << (trait - 32);
    }
    if (!this.names.includes(name)) this.names.push(name);
    face.nameId = this.nameId(name);
  }

  /** Counts from 1. */
  nameId(name: string): number {
    return this.names.indexOf(name) + 1;
  }

  token(name: string): Face {
    const face = this.faces.find(({ isToken, definition }) => isToken && definition.name === name);
    if (face === undefined) throw new InputError(`there is no token called "${name}"`);
    return face;
  }

  /** Adds a step that changes the game. `run` says whether anything happened, for "if you do". */
  act(run: () => boolean): void {
    this.scope.emit(doing(() => setDid(run())));
  }

  /** Makes a fresh variable the meaning of a name such as `it`. */
  bind(name: string, holdsCards: boolean): Binding {
    const binding = this.scope.newVariable(holdsCards);
    this.scope.names.set(name, binding);
    return binding;
  }

  /** The tag in which the effect being compiled notes what it affects, or 0 if nothing will ask. */
  affected(): number {
    return this.notesAffected ? this.bind('those', true).tag : 0;
  }

  /** Where the cards are a player's choice, it is not asked unless `possible`, since it would come to nothing. */
  askOnlyIf(cards: Selection, possible: Condition): void {
    if (cards.choice !== null) cards.choice.narrow = possible;
  }

  /** Adds a step that does something to each of the cards to which it `applies`. */
  onCards(cards: Selection, applies: Test, act: (card: number) => void, before?: () => void, after?: () => void): void {
    if (cards.isOnlySelf) this.scope.guard(() => applies(cx.self));
    else if (cards.choice === null) this.scope.guard(() => someOf(cards, applies));
    else if (this.scope.inCost) cards.choice.narrow = applies;
    const those = this.affected();
    this.act(() => {
      const from = gather(cards);
      let happened = false;
      before?.();
      if (those !== 0) clear(those);
      for (let at = from, end = poolTop; at < end; at++) {
        affecting = pool[at];
        if (!applies(affecting)) continue;
        if (those !== 0) append(those, affecting);
        act(affecting);
        happened = true;
      }
      release(from);
      after?.();
      return happened;
    });
  }
}
