/** What the text so far has mentioned, which decides whether a card is "a unit", "that unit" or "it". */
import type { Phrase } from '../vocabulary.js';
import { possessive, singularVerb } from './english.js';

/** One or more cards that the text can point back to. */
export interface Referent {
  /** Such as "that unit". */
  name: string;
  /** What it is called at its first mention, where the text has not yet brought it in. */
  readonly first?: string;
  readonly noun: string;
  readonly isPlural: boolean;
  /** The last thing done to it, as in "each unit defeated this way". */
  way?: string;
  /** Whose hand, deck or discard pile it is in. */
  readonly owner?: Person;
}

/** One or more players. */
export interface Person {
  readonly first: string;
  readonly name: string;
  readonly isPlural?: boolean;
  /** The card that they control or own, where that is how they were brought in. */
  readonly of?: Referent;
}

/** A variable that is said as the phrases that it was given, since a card has no variables. */
export interface Definition {
  readonly terms: readonly { readonly phrase: Phrase; readonly context: Context }[];
}

export const YOU: Person = { first: 'you', name: 'you', isPlural: true };

export class Context {
  /** What the card is, and what it is attached to, on the side being worded. */
  self: string = 'card';
  host: string = 'unit';
  cost: number = 0;
  /** What the card is when it is played, and whether it may be played as an upgrade instead. */
  type: string = 'card';
  isPilot: boolean = false;
  /** Set for an ability that triggers once for all that happens at one time. */
  isBatch: boolean = false;
  /** Set in an On Attack ability, where the card's next attack to end is this one. */
  isOnAttack: boolean = false;
  /** Tests of named cards that a condition has already said, as they are spelt. */
  tested: readonly string[] = [];
  /** Whom the definition means by `you` here. */
  you: Person = YOU;
  /** Who makes the decisions, if another. */
  decider: Person | null = null;
  /** Set in the modes that another player picks among, where an order would seem to be meant for them. */
  namesYou: boolean = false;
  /** Who "may" do the next effect. */
  allowed: Person | null = null;
  /** The innermost `may`. */
  offer: Phrase | null = null;
  /** Who did the latest effect, for "if they do". */
  doer: Person = YOU;
  /** What "it" and "they" would be taken to mean. */
  focus: Referent | null = null;
  person: Person | null = null;
  /** Words that belong at the end of the clause being built, such as "for each friendly unit". */
  tails: (() => string)[] = [];

  /** By variable, or by a name such as `it` or `they`. */
  cards: Map<string, Referent> = new Map();
  players: Map<string, Person> = new Map();
  values: Map<string, string> = new Map();
  definitions: Map<string, Definition> = new Map();
  /** What each variable that holds a chosen card is called. */
  labels: ReadonlyMap<string, string> = new Map();
  mentioned: Set<Referent | Person> = new Set();
  /** Where set, it gets the context of each effect and ability, so that one can later be worded alone. */
  notes: Map<Phrase, Context> | null = null;

  copy(): Context {
    return Object.assign(new Context(), this, {
      tails: [],
      notes: null,
      cards: new Map(this.cards),
      players: new Map(this.players),
      values: new Map(this.values),
      definitions: new Map(this.definitions),
      mentioned: new Set(this.mentioned),
    });
  }

  within<Result>(changes: Partial<Context>, say: () => Result): Result {
    const outer = Object.fromEntries(Object.keys(changes).map((key) => [key, this[key as keyof Context]]));
    Object.assign(this, changes);
    const result = say();
    Object.assign(this, outer);
    return result;
  }

  /** Says a clause, and then what its parts left for its end. */
  clause(say: () => string): string {
    return this.within({ tails: [] }, () => {
      let text = say();
      for (const tail of this.tails) text += tail();
      return text;
    });
  }

  private nameOf(one: Referent | Person): string {
    const name = this.mentioned.has(one) ? one.name : (one.first ?? one.name);
    this.mentioned.add(one);
    return name;
  }

  mention(cards: Referent): string {
    if (this.focus === cards) return cards.isPlural ? 'them' : 'it';
    this.focus = cards;
    return this.nameOf(cards);
  }

  object(person: Person): string {
    if (person === YOU) return 'you';
    if (this.person === person) return 'them';
    this.person = person;
    return this.nameOf(person);
  }

  possessive(person: Person): string {
    return person === YOU ? 'your' : possessive(this.object(person));
  }

  /** Mentions the person as a subject, and gives the way to make a verb agree with it. */
  subject(person: Person): [name: string, agree: (predicate: string) => string] {
    const name = this.object(person);
    const isPlural = name === 'them' || person.isPlural === true;
    return [name === 'them' ? 'they' : name, isPlural ? (predicate) => predicate : singularVerb];
  }

  /** "you control", "an opponent controls". */
  does(person: Person, predicate: string): string {
    const [name, agree] = this.subject(person);
    return `${name} ${agree(predicate)}`;
  }
}

/** Words a phrase whose word needs more than its template. Null leaves it to the template after all. */
export type Rule = (phrase: Phrase, cx: Context) => string | null;
export type Rules = Readonly<Record<string, Rule>>;

export function ruled(rules: Rules, phrase: Phrase, cx: Context): string | null {
  return Object.hasOwn(rules, phrase.word.name) ? rules[phrase.word.name](phrase, cx) : null;
}

export function is(phrase: Phrase | undefined, ...names: readonly string[]): boolean {
  return phrase !== undefined && names.includes(phrase.word.name);
}

/** The first argument for each parameter. One that was left out is undefined. */
export function argumentsOf({ args }: Phrase): Phrase[] {
  return args.map((group) => group[0]);
}
