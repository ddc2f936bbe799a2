/** Tests that a definition needs and a card leaves unsaid, since they only keep the rules from offering what can't be done. */
import { mentions, spell, usesCandidate } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { isFound } from './conditions.js';
import { argumentsOf, is } from './context.js';
import { partsOf } from './nouns.js';
import { isPointing } from './referents.js';

export function members(phrase: Phrase): readonly Phrase[] {
  return is(phrase, ';') ? phrase.args[0] : [phrase];
}

/** For a state of a card, the number that is 0 without it. */
const MEASURES: Readonly<Record<string, string>> = { damaged: 'damageOn', upgraded: 'upgradeCount' };

/** Whether the test only says that a number in `body` is not 0. */
export function isCountedIn(test: Phrase, body: Phrase): boolean {
  const [card, state, ...rest] = partsOf(test);
  const measure = rest.length === 0 && isPointing(card) ? MEASURES[state?.word.name] : undefined;
  const number = measure === undefined ? `count(${spell(test)})` : `${measure}(${spell(card)})`;
  return members(body).every((one) => spell(one).includes(number));
}

/** Whether the test only says that there is something to choose, or to pay with, for what `body` offers. */
export function isNeededBy(test: Phrase, body: Phrase): boolean {
  const text = spell(body);
  const [left, right] = argumentsOf(test);
  if (text.includes('shares(') && usesCandidate(test) && text.includes(`, ${spell(test)})`)) return true;
  if (!is(body, 'may')) return false;
  if (is(test, '>') && right.value === 0)
    return is(left, 'credits') ? mentions(body, 'defeatCredit') : is(left, 'handSize') && mentions(body, 'discard');
  if (spell(test) === '(this ready)') return members(body.args[0][0]).some((one) => spell(one) === 'exhaust');
  return text.includes(`a(${spell(test)})`);
}

/** Whether a choice must have been made in full for `then`, which could otherwise go ahead. */
function isPrecondition(test: Phrase, then: Phrase): boolean {
  if (!isFound(test)) return false;
  const [first] = members(then);
  if (is(test, '<and>')) return is(first, 'damage');
  return is(test, '<variable>') && is(first, 'play') && !spell(first).includes(spell(test));
}

function goesWithoutSaying(test: Phrase, then: Phrase): boolean {
  const [left, right] = argumentsOf(test);
  if (is(test, 'exists')) return goesWithoutSaying(left, then);
  const [card, state, ...rest] = partsOf(test);
  return (
    isFound(test) ||
    (isPointing(card) && is(state, 'inPlay') && rest.length === 0) ||
    (is(test, '>') && right.value === 0 && spell(then).includes(spell(left))) ||
    (is(test, '>=') && spell(then).includes(`/(${spell(left)}, ${spell(right)})`)) ||
    (isPointing(card) && isCountedIn(test, then)) ||
    isNeededBy(test, then)
  );
}

/** What is left to say of the test of an `if` that has no other branch. */
export function worthSaying(test: Phrase, then: Phrase): Phrase | null {
  if (isPrecondition(test, then)) return test;
  if (goesWithoutSaying(test, then)) return null;
  if (!is(test, '<and>') || usesCandidate(test)) return test;
  const parts = test.args[0].filter((part) => !goesWithoutSaying(part, then));
  return parts.length < 2 ? (parts[0] ?? null) : { ...test, args: [parts] };
}

/** Whether `otherwise` is the same offer as `then`, less a first step that the test shows to be impossible. */
export function isSameOffer(test: Phrase, then: Phrase, otherwise: Phrase): boolean {
  if (!is(then, 'may') || !is(otherwise, 'may')) return false;
  const [first, ...rest] = members(then.args[0][0]);
  return spell(first).includes(`(${spell(test)})`) && rest.map(spell).join() === spell(otherwise.args[0][0]);
}

/** A choice of one card, less the tests that only make sure of a second choice in its arena. */
export function withoutLookahead(choice: Phrase, name: string, next: Phrase | undefined): Phrase {
  if (!is(choice, 'a') || next === undefined || !spell(next).includes(`sameArena(${name})`)) return choice;
  const [cards] = argumentsOf(choice);
  const looksAhead = (part: Phrase): boolean =>
    (is(part, 'sameArena') && !isPointing(part.args[0][0])) || (is(part, '|') && mentions(part, 'count'));
  if (!is(cards, '<and>')) return choice;
  return { ...choice, args: [[{ ...cards, args: [cards.args[0].filter((part) => !looksAhead(part))] }]] };
}
