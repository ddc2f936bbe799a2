/** Words that point to particular cards, such as `this`, `it` and variables. */
import { spell } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { literal, value } from './amounts.js';
import { condition } from './conditions.js';
import { argumentsOf, type Context, is, type Person, type Referent, YOU } from './context.js';
import { plural } from './english.js';
import { anyPersonOf, personOf } from './players.js';
import { fill } from './templates.js';

const POINTING: readonly string[] = [
  ...['this', 'host', 'attacker', 'defender', 'grantor', 'recipient', 'newHost', 'yourBase', 'baseOf', 'top'],
  ...['it', 'those', 'that', 'cause', 'chosen', '<variable>'],
];

const fixed: Map<string, Referent> = new Map();

/** A card that always has the same name, so that a second mention of it can be "it". */
export function known(name: string, noun: string, owner?: Person): Referent {
  const referent = fixed.get(name) ?? { name, noun, isPlural: false, owner };
  fixed.set(name, referent);
  return referent;
}

export function thisCard(cx: Context): Referent {
  return known(`this ${cx.self}`, cx.self);
}

export function newReferent(noun: string, isPlural: boolean, first?: string, owner?: Person): Referent {
  return { name: isPlural ? `those ${plural(noun)}` : `that ${noun}`, noun, isPlural, first, owner };
}

export function isPointing(phrase: Phrase): boolean {
  const [inner] = argumentsOf(phrase);
  return is(phrase, ...POINTING) || (is(phrase, 'hostOf') && isPointing(inner));
}

/** "the top 3 cards of your deck". */
export function topCards(count: Phrase, players: Phrase | undefined, cx: Context): string {
  const number = literal(count, cx);
  const deck = `${cx.possessive(personOf(players, cx))} deck`;
  if (number !== null) return `the top ${number === 1 ? 'card' : `${number} cards`} of ${deck}`;
  const [test, then, otherwise] = argumentsOf(count);
  if (is(count, 'if') && otherwise !== undefined)
    return `${topCards(otherwise, players, cx)} (${value(then, cx)} cards instead if ${condition(test, cx)})`;
  cx.tails.push(() => `, where X is ${value(count, cx)}`);
  return `the top X cards of ${deck}`;
}

function baseOf(players: Phrase | undefined, isAny: boolean, cx: Context): Referent {
  const owner = cx.possessive((isAny ? anyPersonOf : personOf)(players, cx));
  return owner === 'your' ? known('your base', 'base') : newReferent('base', false, `${owner} base`);
}

/** With `isAny`, the bases of several players are any one of them. */
export function referentOf(phrase: Phrase, cx: Context, isAny: boolean = false): Referent {
  const { name, says } = phrase.word;
  const [first, second] = argumentsOf(phrase);
  switch (name) {
    case 'this':
      return thisCard(cx);
    case 'host':
      return known(`the attached ${cx.host}`, cx.host);
    case 'yourBase':
    case 'baseOf':
      return baseOf(first, isAny, cx);
    case 'top': {
      const seen = cx.cards.get(spell(phrase));
      if (seen !== undefined && seen === cx.focus) return seen;
      const cards = topCards(first, second, cx);
      const top =
        cards === 'the top card of your deck'
          ? known(cards, 'card', YOU)
          : newReferent('card', literal(first, cx) !== 1, cards, second === undefined ? cx.you : undefined);
      cx.cards.set(spell(phrase), top);
      return top;
    }
    case 'newHost':
      return known('the unit it is played on', 'unit');
    case 'hostOf':
      return newReferent('unit', false, fill(phrase, cx, 'the unit that {0} is attached to'));
    case '<variable>':
      return cx.cards.get(String(phrase.value)) ?? { name: 'the cards already chosen', noun: 'card', isPlural: true };
    default:
      return cx.cards.get(name) ?? known(says, /attacker/.test(name) ? 'unit' : 'card');
  }
}
