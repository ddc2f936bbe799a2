/** Words for one test of a card: as an adjective, after the noun ("that costs 3 or less"), or as a predicate. */
import { spell, usesCandidate } from '../phrases.js';
import { COMPARISONS } from '../syntax.js';
import type { Phrase } from '../vocabulary.js';
import { COUNTED, literal, value } from './amounts.js';
import { bound, condition } from './conditions.js';
import { argumentsOf, type Context, is, type Rule, type Rules, ruled } from './context.js';
import { A } from './determiners.js';
import { list, negated, withArticle } from './english.js';
import { nounPhrase, partsOf } from './nouns.js';
import { anyPersonOf } from './players.js';
import { isPointing, referentOf } from './referents.js';
import { fill, namesIn } from './templates.js';

const PILES: Readonly<Record<string, string>> = { inHand: 'hand', inDiscard: 'discard pile', inDeck: 'deck' };
const OPPOSITES: Readonly<Record<string, string>> = { damaged: 'undamaged', upgraded: 'unupgraded' };
const MEASURES: Readonly<Record<string, string>> = {
  power: 'power',
  hp: 'HP',
  remainingHp: 'remaining HP',
  printedPower: 'printed power',
  printedHp: 'printed HP',
};

export function isPile(part: Phrase): boolean {
  return Object.hasOwn(PILES, part.word.name);
}

/** "your hand", "a discard pile". */
export function pileName(part: Phrase, cx: Context): string {
  const [players] = argumentsOf(part);
  const pile = PILES[part.word.name];
  return is(players, 'everyone') ? `any ${pile}` : `${cx.possessive(anyPersonOf(players, cx))} ${pile}`;
}

/** The test as a word that goes before a noun, if it is one. */
export function adjectiveOf(part: Phrase): string | null {
  const { name, says, params } = part.word;
  const [inner] = argumentsOf(part);
  if (name === 'trait') return String(inner.value);
  if (name === 'canHost' || (name === '|' && is(inner, 'canHost'))) return 'eligible';
  if (name === '|') {
    const all = part.args[0].map(adjectiveOf);
    return all.includes(null) ? null : list(all as string[], 'or');
  }
  if (name === '!') {
    const adjective = is(inner, '|') ? null : adjectiveOf(inner);
    return adjective === null ? null : (OPPOSITES[adjective] ?? `non-${adjective}`);
  }
  if (params.length > 0 || isPointing(part) || is(part, 'another', 'defeated', 'survives', 'exploited')) return null;
  return /^([A-Z][\w' ]*|[\w-]+)$/.test(says) && usesCandidate(part) ? says : null;
}

function comparedTo(operator: string, measure: string, other: string): string {
  if (operator === '<' || operator === '>')
    return `with ${operator === '<' ? 'less' : 'more'} ${measure} than ${other}`;
  const relation = { '<=': 'equal to or less than', '>=': 'equal to or greater than', '==': 'equal to' }[operator];
  return `with ${measure} ${relation ?? 'different from'} ${other}`;
}

function comparison(phrase: Phrase, cx: Context): string {
  const operator = phrase.word.name;
  const [left, right] = argumentsOf(phrase);
  const number = literal(right, cx);
  const isOwn = left.args.length === 1 && left.args[0].length === 0;
  const [summed, soFar] = argumentsOf(left);
  if (is(left, '+') && is(soFar.args[0]?.[0], 'chosen')) {
    const limit = number === null ? `at most ${value(right, cx)}` : bound(operator, number, 'less');
    return `with a combined ${MEASURES[summed.word.name] ?? summed.word.name} of ${limit}`;
  }
  if (!isOwn) return `for which ${condition(phrase, cx, true)}`;
  const isExtreme = is(right, 'highest', 'lowest') && right.args[0][0].word === left.word;
  if (isExtreme && (operator === '==' || operator === (is(right, 'highest') ? '>=' : '<=')))
    return `with ${value(right, cx)}`;
  // "less power than that unit", where both sides measure the same thing.
  const rival = right.word === left.word ? right.args[0][0] : undefined;
  const other = (): string => (rival === undefined ? value(right, cx) : nounPhrase(rival, A, cx));
  if (is(left, 'cost')) {
    if (number !== null) return `that costs ${bound(operator, number, 'less')}`;
    const relation = { '<=': 'no more than', '>=': 'at least as much as', '<': 'less than', '>': 'more than' }[
      operator
    ];
    if (relation !== undefined) return `that costs ${relation} ${other()}`;
    if (rival !== undefined && operator === '==') return `with the same cost as ${other()}`;
    return `with a cost ${operator === '==' ? 'equal to' : 'different from'} ${value(right, cx)}`;
  }
  if (is(left, 'title', 'name', 'cardType'))
    return `with ${operator === '==' ? 'the same' : 'a different'} ${fill(left, cx).replace(/^its /, '')} ${operator === '==' ? 'as' : 'from'} ${other().replace(/'s name and subtitle$/, '')}`;
  const counted = COUNTED[left.word.name];
  if (counted !== undefined && number !== null)
    return `with ${counted(left, { word: bound(operator, number, 'fewer'), isPlural: true }, cx)}`;
  const measure = MEASURES[left.word.name] ?? fill(left, cx).replace(/^(its|the) /, '');
  if (number !== null) return `with ${bound(operator, number, 'less')} ${measure}`;
  return comparedTo(operator, measure, operator.length === 1 ? other() : value(right, cx));
}

function denial(phrase: Phrase, cx: Context): string {
  const [inner] = argumentsOf(phrase);
  if (is(inner, 'sameName') && is(inner.args[0][0], 'chosen')) return 'with different names';
  if (isPointing(inner) && referentOf(inner, cx).isPlural)
    return cx.cards.has(String(inner.value)) ? "that wasn't chosen" : "that hasn't already been chosen";
  if (isPointing(inner)) return `other than ${nounPhrase(inner, A, cx)}`;
  if (is(inner, 'hostOf')) return `without ${nounPhrase(inner.args[0][0], A, cx)} on it`;
  if (is(inner, '|') && inner.args[0].every((part) => adjectiveOf(part) !== null))
    return `that is neither ${namesIn(inner).join(' nor ')}`;
  const text = afterNoun(inner, cx);
  if (/^with (?!the same)/.test(text)) return text.replace('with', 'without');
  if (/^that (you|they) /.test(text))
    return text.replace(/^that (\w+) (\w+)/, (_, who, verb) => `that ${who} ${negated(verb)}`);
  return `that ${negated(asPredicate(text))}`;
}

function either(phrase: Phrase, cx: Context): string {
  const sides = phrase.args[0];
  if (sides.every((side) => is(side, 'named')))
    return `named ${list(
      sides.map((side) => String(side.args[0][0].value)),
      'or',
    )}`;
  return `that ${predicateOf(phrase, cx)}`;
}

function heldBy(verb: string, participle: string): Rule {
  return (phrase, cx) => {
    const [players] = argumentsOf(phrase);
    if (is(players, 'controller') && is(players.args[0][0], 'hostOf')) return `${participle} by the same player`;
    const person = anyPersonOf(players, cx);
    if (is(players, 'anOpponent')) return `${participle} by ${cx.object(person)} of your choice`;
    const isLong = cx.person !== person && person.first.split(' ').length > 3;
    return isLong ? `${participle} by ${cx.object(person)}` : `that ${cx.does(person, verb)}`;
  };
}

const RULES: Rules = {
  ...Object.fromEntries(COMPARISONS.map((name) => [name, comparison])),
  ...Object.fromEntries(
    Object.keys(PILES).map((name) => [name, (part: Phrase, cx: Context) => `in ${pileName(part, cx)}`]),
  ),
  '!': denial,
  '|': (phrase, cx) =>
    spell(phrase) === '|(none(chosen), sameArena(chosen))' ? 'in the same arena' : either(phrase, cx),
  '<and>': (phrase, cx) => `that is ${nounPhrase(phrase, A, cx)}`,
  controlledBy: heldBy('control', 'controlled'),
  ownedBy: heldBy('own', 'owned'),
  hostOf: (phrase, cx) => fill(phrase, cx, 'with {0} on it'),
  upgradesOn: (phrase, cx) => fill(phrase, cx, 'on {0}'),
  captive: (phrase, cx) => fill(phrase, cx, '[guarded by {0}]'),
  sharesTraitWithAll: (phrase) => (is(phrase.args[0][0], 'chosen') ? 'that all share a trait' : null),
  inArena: (phrase, cx) => `in ${value(phrase.args[0][0], cx)}`,
  withToken: ({ args: [[kind]] }) =>
    `with ${withArticle(kind === undefined ? 'token upgrade' : `${kind.value} token`)} on it`,
  defeated: () => 'that was defeated',
  survives: () => 'that survived',
  exploited: () => 'that was exploited',
};

/** The test as words that follow a singular noun. */
export function afterNoun(part: Phrase, cx: Context): string {
  const adjective = adjectiveOf(part);
  if (adjective !== null)
    return `that is ${/^(non-)?[A-Z]/.test(adjective) ? withArticle(`${adjective} card`) : adjective}`;
  if (isPointing(part)) return `that is ${nounPhrase(part, A, cx)}`;
  if (!usesCandidate(part) && !/^(by|from|using|in) /.test(part.word.says)) return `if ${condition(part, cx)}`;
  return ruled(RULES, part, cx) ?? fill(part, cx);
}

function asPredicate(text: string): string {
  const owner = /^that (.*) (control|own)s?$/.exec(text);
  if (owner !== null)
    return `is ${owner[2] === 'own' ? 'owned' : 'controlled'} by ${owner[1].replace(/^they$/, 'them')}`;
  if (text.startsWith('that you played')) return text.replace('that you played', 'was played by you');
  if (text.startsWith('that ')) return text.slice('that '.length);
  if (text.startsWith('with ')) return text.replace('with', 'has');
  if (text.startsWith('without ')) return text.replace('without', "doesn't have");
  return `${/^(played|paid|discarded|defeated|rescued)\b/.test(text) ? 'was' : 'is'} ${text}`;
}

/** The test as what is true of one card: "is damaged", "has Sentinel", "costs 3 or less". */
export function predicateOf(part: Phrase, cx: Context): string {
  if (is(part, '|') && adjectiveOf(part) === null)
    return list(
      part.args[0].map((one) =>
        list(
          partsOf(one).map((inner) => predicateOf(inner, cx)),
          'and',
        ),
      ),
      'or',
    );
  const [inner] = argumentsOf(part);
  if (is(part, '!') && adjectiveOf(inner) !== null) return negated(predicateOf(inner, cx));
  if (is(part, 'inPlay')) return 'is in play';
  if (is(part, 'token')) return 'is a token';
  if (is(part, 'nonLeader')) return "isn't a leader";
  if (is(part, 'hostOf') && isPointing(part)) return `has ${nounPhrase(inner, A, cx)} on it`;
  if (!usesCandidate(part) && !/^(by|from|using|in) /.test(part.word.says))
    return `is such that ${condition(part, cx)}`;
  if (is(part, 'ground', 'space')) return `is in the ${part.word.name} arena`;
  return asPredicate(afterNoun(part, cx));
}
