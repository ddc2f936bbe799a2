/** Says in English what a definition does. Nothing is worded until it is to be shown. */
import type { Ability, Question } from '../model.js';
import { mentions } from './phrases.js';
import type { CardText, Phrase } from './vocabulary.js';
import { ability } from './wording/abilities.js';
import { Context, type Person, YOU } from './wording/context.js';
import { clauses, effect, scoped } from './wording/effects.js';
import { capital, withStop } from './wording/english.js';
import { inOrder } from './wording/sequences.js';
import { tidy } from './wording/tidy.js';
import { labelsFor } from './wording/variables.js';

/** A sentence or more for each ability. The effects of an event are one paragraph, since they share their cards. */
export function paragraphs({ noun, cost = 0, lines }: CardText, notes: Map<Phrase, Context> | null = null): string[] {
  const host = lines.some((line) => mentions(line, 'Fortify')) ? 'base' : 'unit';
  const isPilot = lines.some((line) => mentions(line, 'Piloting'));
  const contextFor = (phrases: readonly Phrase[]): Context =>
    Object.assign(new Context(), { self: noun, type: noun, isPilot, host, cost, labels: labelsFor(phrases), notes });
  const effects = lines.filter(({ word }) => word.kind === 'effect');
  return lines
    .map((line) => {
      if (line.word.kind === 'ability') return ability(line, contextFor([line]));
      return line === effects[0] ? inOrder(clauses(effects, contextFor(effects))) : '';
    })
    .filter(Boolean)
    .map((text) => capital(withStop(tidy(text))));
}

/** For each effect and ability of a card, what had been said when it was reached. */
const contexts: WeakMap<readonly Phrase[], Map<Phrase, Context>> = new WeakMap();

function contains(phrase: Phrase, part: Phrase): boolean {
  const { args, expansion } = phrase;
  return (
    phrase === part ||
    (expansion !== undefined && contains(expansion, part)) ||
    args.flat().some((arg) => contains(arg, part))
  );
}

/** The phrase, or else the nearest around it that the card says by itself, with a context to say it alone. */
function locate(text: CardText, part: Phrase): [Phrase, Context] {
  let notes = contexts.get(text.lines);
  if (notes === undefined) {
    notes = new Map();
    paragraphs(text, notes);
    contexts.set(text.lines, notes);
  }
  const found = notes.has(part) ? part : ([...notes.keys()].findLast((outer) => contains(outer, part)) ?? part);
  // It is read by the player who does it, with no sentence before it.
  const fresh = { you: YOU, namesYou: false, allowed: null, focus: null, person: null };
  return [found, Object.assign(notes.get(found)?.copy() ?? new Context(), fresh)];
}

/** A run words the same few phrases again and again. */
function remembering(say: (text: CardText, phrase: Phrase) => string): (text: CardText, phrase: Phrase) => string {
  const said = new WeakMap<Phrase, string>();
  return (text, phrase) => {
    if (!said.has(phrase)) said.set(phrase, tidy(say(text, phrase)).replace(/\.$/, ''));
    return said.get(phrase) as string;
  };
}

const alone = remembering((text, part) => {
  const [phrase, cx] = locate(text, part);
  cx.decider = null;
  return phrase.word.kind === 'ability' ? ability(phrase, cx) : effect(phrase, cx);
});

const offered = remembering((text, purpose) => {
  const [found, cx] = locate(text, purpose);
  // Here yes is to pay, and not to do what the sentence starts with.
  if (found.word.name === 'unlessPays') return effect(purpose, cx);
  const { offer } = cx;
  if (offer === null)
    return text.lines.some((line) => mentions(line, 'Bounty'))
      ? 'collect the Bounty'
      : alone(text, purpose).replace(/^you may /, '');
  return /\byou may (.*?)(?:\. |: •|$)/.exec(alone(text, offer))?.[1] ?? 'use the ability';
});

/** What an ability does, without a last stop. */
export function abilityWording({ source, text }: Ability): string {
  return typeof source === 'string' || text === null ? String(source) : capital(alone(text, source));
}

/** The effect that a question serves. Empty where that only keeps the answer for later. */
export function purposeWording({ purpose, text }: Question): string {
  return purpose === null || text === null ? '' : alone(text, purpose).replace(/: •.*/, '');
}

/** What a player who says yes goes on to do, as in "you may draw a card". */
export function offerWording({ purpose, text }: Question): string {
  return purpose === null || text === null ? 'use the ability' : offered(text, purpose);
}

const CONTROLLER: Person = { first: "the card's controller", name: 'that player' };

/** One of the effects that a player picks among, or the name of an arena, aspect or trait. */
export function modeWording({ modes, purpose, text }: Question, mode: number): string {
  const source = modes[mode];
  if (typeof source === 'string' || purpose === null || text === null) return String(source);
  const [, cx] = locate(text, purpose);
  return tidy(scoped(source, Object.assign(cx, { you: cx.decider === null ? YOU : CONTROLLER, decider: null })));
}
