/** The names that one ability can use, and the program that is being built for it. */
import { InputError } from '../../core/errors.js';
import { type Amount, Ask, type Condition, type Program, type Step } from '../model.js';
import { addToPool, firstOf } from '../rules/card-sets.js';
import { asking, jump, setDid } from '../rules/frames.js';
import { Move, offer } from '../rules/moves.js';
import { addVariable, read, Tag, timesIn } from '../rules/variables.js';
import { cx } from '../state/context.js';
import { Id } from '../state/fields.js';
import { workspace } from '../state/workspace.js';
import { allOf, type Choice, Rank, type Selection } from './filters.js';

const s = workspace;

/** A place in a program. It may be jumped to before it is known. */
export interface Place {
  at: number;
}

/** A variable of the frame, or a memo. */
export interface Binding {
  readonly holdsCards: boolean;
  readonly tag: number;
  /** A number, or a player mask. */
  readonly value: Amount;
  readonly cards: Selection;
}

/** A value of the outer ability that a lasting or delayed effect keeps. */
export interface Capture {
  readonly value: Amount;
  /** Where it is cards: one effect is made for each. */
  readonly cards: Selection | null;
}

/** A "you may" whose question has not been placed yet, so that a choice that follows can take it over. */
export interface OpenOffer {
  readonly declined: Place;
  readonly guards: readonly Condition[];
}

const MEMOS: readonly Amount[] = [() => cx.memoA, () => cx.memoB];

export function allHold(conditions: readonly Condition[]): boolean {
  for (let at = 0; at < conditions.length; at++) if (!conditions[at]()) return false;
  return true;
}

/** The one card that a number names, if it names any. */
export function singleCard(card: Amount): Selection {
  const source = (): void => {
    const id = card(Id.None);
    if (id !== Id.None) addToPool(id);
  };
  return allOf(Rank.Named, (id) => id === card(id), source);
}

export function variableCards(tag: number, choice: Choice | null = null): Selection {
  return allOf(
    Rank.Named,
    (id) => timesIn(tag, id) > 0,
    () => addVariable(tag),
    { choice },
  );
}

export class Scope {
  program: Program | null = null;
  /** The names `it`, `those` and `they` are here too, and are bound anew as the program is compiled. */
  readonly names: Map<string, Binding> = new Map();
  readonly captures: Capture[] = [];
  /** What must be possible for the effect being compiled to be offered. Null once its first step is placed. */
  guards: Condition[] | null = null;
  offer: OpenOffer | null = null;
  inCost: boolean = false;
  /** In an action that costs nothing, a play cannot be declined, or the action would change nothing. */
  mustAct: boolean = false;
  /** Inside `together`: a variable that is set once its token upgrades have been offered to replacement effects. */
  instant: Binding | null = null;
  private readonly captured: Map<Binding, Binding> = new Map();
  private tags: number = 0;

  /** With an `outer` scope, this one belongs to a lasting or delayed effect that the outer ability makes. */
  constructor(readonly outer: Scope | null) {}

  newVariable(holdsCards: boolean): Binding {
    if (++this.tags === Tag.HoldsCards) throw new InputError('it has too many choices and variables');
    const tag = this.tags | (holdsCards ? Tag.HoldsCards : 0);
    return { holdsCards, tag, value: () => read(tag), cards: variableCards(tag) };
  }

  lookUp(name: string): Binding | null {
    const own = this.names.get(name);
    if (own !== undefined) return own;
    const outer = this.outer?.lookUp(name) ?? null;
    if (outer === null) return null;
    let inner = this.captured.get(outer);
    if (inner === undefined) {
      const value = outer.holdsCards ? this.captureCards(outer.cards) : this.capture(outer.value, null);
      inner = { holdsCards: outer.holdsCards, tag: -1, value, cards: singleCard(value) };
      this.captured.set(outer, inner);
    }
    return inner;
  }

  /** Keeps a value from the moment the effect is made, and gives the way to read it back. */
  capture(value: Amount, cards: Selection | null): Amount {
    if (this.captures.length === MEMOS.length) {
      throw new InputError(`a lasting or delayed effect can remember only ${MEMOS.length} values`);
    }
    return MEMOS[this.captures.push({ value, cards }) - 1];
  }

  captureCards(cards: Selection): Amount {
    return this.capture(() => firstOf(cards), cards);
  }

  /** Bit 0 or 1 is set where that memo holds a card. */
  cardMemos(): number {
    return this.captures.reduce((bits, { cards }, index) => (cards === null ? bits : bits | (1 << index)), 0);
  }

  private steps(): Step[] {
    if (this.program === null) throw new InputError('a constant ability cannot choose or do anything');
    return this.program.steps;
  }

  emit(step: Step): void {
    this.placeOffer();
    this.guards = null;
    this.steps().push(step);
  }

  mark(place: Place = { at: 0 }): Place {
    this.placeOffer();
    place.at = this.steps().length;
    return place;
  }

  guard(condition: Condition): void {
    this.guards?.push(condition);
  }

  /** Hands the open "you may" to a choice, which then offers to decline. */
  takeOffer(): OpenOffer | null {
    const taken = this.offer;
    this.offer = null;
    return taken;
  }

  private placeOffer(): void {
    const open = this.takeOffer();
    if (open === null) return;
    const list = (): number => {
      if (allHold(open.guards)) offer(Move.Yes);
      if (s.optionCount > 0) offer(Move.No);
      return cx.you;
    };
    const decide = (move: number): void => {
      setDid(move === Move.Yes);
      if (move !== Move.Yes) jump(open.declined.at);
    };
    this.steps().push(asking(Ask.May, list, decide));
  }
}
