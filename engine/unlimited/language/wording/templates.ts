/** Fills in a word's `says`, whose marks `vocabulary.ts` explains. */
import { kindOfParam } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { quotedAbility } from './abilities.js';
import { amountOf, value } from './amounts.js';
import { condition } from './conditions.js';
import type { Context } from './context.js';
import { A, A_UNIT, ALL, BARE, type Determiner, EACH } from './determiners.js';
import { scoped } from './effects.js';
import { list, possessive } from './english.js';
import { eventClause } from './events.js';
import { predicates } from './modifiers.js';
import { nounPhrase, partsOf } from './nouns.js';
import { anyPersonOf, personOf } from './players.js';

const SLOT = /\{(\d)(?:('s)|([|#:])([^}]*))?\}|\b(your)\b|\byou\b(?: ([a-z']+))?/g;
const FORMS: Readonly<Record<string, Determiner>> = {
  a: A,
  bare: BARE,
  unit: A_UNIT,
  target: { ...A, noun: 'unit or base' },
};

/** Aspects and keywords, where a test only lists them: "Command, Command, and Heroism". */
export function namesIn(test: Phrase): string[] {
  return partsOf(test).flatMap((part) => (part.word.name === '|' ? part.args[0].flatMap(namesIn) : [part.word.name]));
}

function argument(arg: Phrase, parent: Phrase, index: number, form: string | undefined, cx: Context): string {
  switch (arg.word.kind) {
    case 'test': {
      if (form === 'names') return list(namesIn(arg), 'and');
      if (/^(condition|check)$/.test(kindOfParam(parent.word.params[index]))) return condition(arg, cx);
      const usual = parent.word.kind === 'test' ? A : parent.word.kind === 'number' ? ALL : EACH;
      return nounPhrase(arg, form === undefined ? usual : FORMS[form], cx);
    }
    case 'number':
      return value(arg, cx);
    case 'players':
      return cx.object(personOf(arg, cx));
    case 'effect':
      return scoped(arg, cx);
    case 'ability':
      return quotedAbility(arg, 'unit', cx);
    case 'event':
      return eventClause(arg, cx);
    case 'text':
      return String(arg.value);
    default:
      return predicates([arg], cx).join(' and ');
  }
}

export function fill(phrase: Phrase, cx: Context, template: string = phrase.word.says): string {
  const { args, word } = phrase;
  const slot = (_whole: string, ...[digit, owner, mark, extra, your, verb]: (string | undefined)[]): string => {
    if (your !== undefined) return cx.possessive(cx.you);
    if (digit === undefined) return verb === undefined ? cx.object(cx.you) : cx.does(cx.you, verb);
    const index = Number(digit);
    const given = args[index];
    if (kindOfParam(word.params[index]) === 'players') {
      const person = (word.kind === 'effect' ? personOf : anyPersonOf)(given[0], cx);
      if (mark === ':') return cx.does(person, String(extra));
      return owner === undefined ? cx.object(person) : cx.possessive(person);
    }
    if (given.length === 0) return mark === '|' ? String(extra) : owner === undefined ? 'it' : 'its';
    if (mark === '#') return amountOf(given[0], fill(phrase, cx, String(extra).replace(/<(\d)>/, '{$1}')), cx);
    const form = mark === ':' ? extra : undefined;
    const text = list(
      given.map((arg) => argument(arg, phrase, index, form, cx)),
      'and',
    );
    return owner === undefined ? text : possessive(text);
  };
  return template
    .replace(/\[([^[\]]*\{(\d)[^[\]]*)\]/g, (_whole, inner: string, index: string) =>
      args[Number(index)].length > 0 ? inner : '',
    )
    .replace(SLOT, slot);
}
