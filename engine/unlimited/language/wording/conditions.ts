/** Words for what is so: "you control another Rebel unit", "this unit is damaged". */
import { mentions, spell, usesCandidate } from '../phrases.js';
import { COMPARISONS } from '../syntax.js';
import type { Phrase } from '../vocabulary.js';
import { COUNTED, isOthers, literal, resolved, value } from './amounts.js';
import { argumentsOf, type Context, is, type Person, type Referent, type Rules, ruled, YOU } from './context.js';
import { A, A_UNIT, ALL, type Determiner, determined, NO } from './determiners.js';
import { conjoin, list, negated } from './english.js';
import { eventClause } from './events.js';
import { describe, headsOf, partsOf, pointedAt } from './nouns.js';
import { anyPersonOf } from './players.js';
import { adjectiveOf, isPile, predicateOf } from './qualities.js';
import { isPointing, thisCard } from './referents.js';
import { fill } from './templates.js';

const RELATIONS: Readonly<Record<string, string>> = {
  '<=': 'is at most',
  '>=': 'is at least',
  '<': 'is less than',
  '>': 'is greater than',
  '==': 'is equal to',
  '!=': 'is different from',
};

/** "3 or less", "exactly 2". */
export function bound(operator: string, number: number, less: 'less' | 'fewer'): string {
  if (operator === '>' || operator === '>=') return `${number + Number(operator === '>')} or more`;
  if (operator === '<' || operator === '<=') return `${number - Number(operator === '<')} or ${less}`;
  return operator === '==' ? String(number) : `other than ${number}`;
}

function quantifier(operator: string, number: number): Determiner {
  const word = bound(operator, number, 'fewer');
  if (word === '0' || word === '0 or fewer') return NO;
  if (word === '1 or more') return A;
  return operator === '==' ? { word: `exactly ${number}`, isPlural: number !== 1 } : { word, isPlural: true };
}

/** What one card is: "it is a Rebel unit and costs 3 or less". */
export function isTrueOf(cards: Referent, tests: readonly Phrase[], cx: Context): string {
  const name = cx.mention(cards);
  const isKind = (part: Phrase): boolean =>
    /^((non-)?[A-Z]|enemy)/.test(adjectiveOf(part) ?? '') ||
    (headsOf([part]).length > 0 && adjectiveOf(part) !== null) ||
    (is(part, '!') && headsOf(part.args[0]).length > 0 && adjectiveOf(part) !== null);
  const kinds = tests.some(isKind) ? tests.filter((part) => adjectiveOf(part) !== null) : [];
  const [noun = /^(unit|base|upgrade)$/.test(cards.noun) ? cards.noun : 'card'] = headsOf(kinds);
  const isDenied = kinds.length > 0 && kinds.every((part) => is(part, '!'));
  const aside = Object.assign(cx.copy(), { you: YOU });
  const kind = isDenied
    ? `isn't ${list(
        kinds.map((part) => describe(part.args[0], { ...A, noun }, aside)),
        'or',
      )}`
    : `is ${describe(kinds, { ...A, noun }, aside)}`;
  const said = tests.filter((part) => !kinds.includes(part)).map((part) => predicateOf(part, cx));
  cx.focus = cards;
  return `${name} ${list(kinds.length > 0 ? [kind, ...said] : said, 'and')}`;
}

/** Things that a player has: who, with which verb, and how to say so many of them. */
interface Holding {
  readonly person: Person;
  readonly verb: string;
  readonly things: (determiner: Determiner) => string;
  /** The same for two holdings of the same things. */
  readonly key: string;
}

const HELD: Readonly<Record<string, readonly [verb: string, noun: string, rest?: string]>> = {
  resources: ['control', 'resource'],
  readyResources: ['control', 'ready resource'],
  credits: ['control', 'Credit token'],
  handSize: ['have', 'card', ' in hand'],
  actionsTaken: ['have taken', 'other action', ' this phase'],
};

function controlled(parts: readonly Phrase[], cx: Context): Holding | null {
  const side = parts.find((part) => is(part, 'friendly', 'enemy', 'controlledBy'));
  if (side === undefined || parts.some((part) => isPointing(part) || isPile(part))) return null;
  const rest = parts.filter((part) => part !== side);
  const opponent = { first: 'an opponent', name: 'that opponent' };
  const person = is(side, 'enemy') ? opponent : anyPersonOf(side.args[0]?.[0], cx);
  return {
    person,
    verb: 'control',
    things: (determiner) => describe(rest, determiner, cx),
    key: rest.map(spell).join(),
  };
}

function holdingOf(phrase: Phrase, cx: Context): Holding | null {
  return resolved(phrase, cx, (number) => {
    const [first, second] = argumentsOf(number);
    if (is(number, 'count')) return controlled(partsOf(first, cx), cx);
    if (is(number, 'highestFor')) return cx.within({ you: anyPersonOf(first, cx) }, () => holdingOf(second, cx));
    if (!Object.hasOwn(HELD, number.word.name)) return null;
    const [verb, noun, rest = ''] = HELD[number.word.name];
    return {
      person: anyPersonOf(first, cx),
      verb,
      things: (determiner) => determined(determiner, noun) + rest,
      key: noun,
    };
  });
}

function holds({ person, verb, things }: Holding, determiner: Determiner, cx: Context): string {
  return `${cx.does(person, verb)} ${things(determiner)}`;
}

function thereIs(things: string, { isPlural }: Determiner): string {
  return `there ${isPlural ? 'are' : 'is'} ${things}`;
}

function existence(test: Phrase, determiner: Determiner, cx: Context): string {
  const all = partsOf(test, cx);
  const facts = all.filter((part) => !usesCandidate(part));
  const parts = all.filter((part) => !facts.includes(part));
  // Only a unit can be discarded from elsewhere, as a captive, and a test of where it came from rules that out.
  const isFromPile = facts.length === 0 ? cx.type !== 'unit' : facts.every((fact) => mentions(fact, 'isDiscarded'));
  if (isFromPile && determiner === A && parts.map(spell).join() === 'this,discardedThisPhase')
    return `${cx.mention(thisCard(cx))} was discarded from your hand or deck this phase`;
  const main = cx.clause(() => presence(parts, determiner, cx));
  return list([main, ...facts.map((fact) => condition(fact, cx))], 'and');
}

function presence(parts: readonly Phrase[], determiner: Determiner, cx: Context): string {
  const pointer = parts.find(isPointing);
  const all = parts.filter((part) => part !== pointer);
  const cards = pointer === undefined ? null : pointedAt(pointer, all, cx, true);
  if (cards !== null && !cards.isPlural) {
    const isSaid = cards.name === 'the defending unit' && all.length > 1;
    const tests = all.filter((part) => !(isSaid && is(part, 'unit')) && !(all.length > 1 && is(part, 'inPlay')));
    if (cards.name === 'the defending unit' && !isSaid) return 'the defender is a unit';
    if (tests.length === 0) return `${cx.mention(cards)} ${determiner === NO ? "doesn't exist" : 'exists'}`;
    if (determiner !== NO) cx.tested = [...cx.tested, ...all.map((part) => `${pointer?.word.name} ${spell(part)}`)];
    if (determiner !== NO) return isTrueOf(cards, tests, cx);
    return `${cx.mention(cards)} ${list(
      tests.map((part) => negated(predicateOf(part, cx))),
      'or',
    )}`;
  }
  const holding = controlled(parts, cx);
  const isSummed = parts.some((part) => is(part, 'enemy')) && determiner !== A;
  if (holding !== null && !isSummed) return holds(holding, determiner, cx);
  if (cards?.way !== undefined && determiner !== A) {
    const things = describe(parts, ALL, cx).replace(/ (\w+ this way)$/, determiner.isPlural ? ' were $1' : ' was $1');
    return `${determiner.word} ${things}`;
  }
  return thereIs(describe(parts, determiner, cx), determiner);
}

function withNumber(left: Phrase, operator: string, number: number, cx: Context): string {
  const determiner = quantifier(operator, number);
  const [first] = argumentsOf(left);
  const { name } = left.word;
  if (name === 'count') return existence(first, determiner, cx);
  if (name === 'times' || name === 'timesThisRound')
    return `${eventClause(first, cx, determiner)} this ${name === 'times' ? 'phase' : 'round'}`;
  const holding = holdingOf(left, cx);
  if (holding !== null) return holds(holding, determiner, cx);
  if (name === 'dealt' && determiner === A) return `any damage was ${cx.values.get('dealt') ?? 'dealt'} this way`;
  if (name === 'baseDamageDealt')
    return `this attack dealt ${determiner === A ? '' : `${determiner.word} `}combat damage to a base`;
  if (name === 'mostDealtToBase')
    return `you dealt ${determiner === A ? '' : `${determiner.word} `}damage to ${cx.possessive(anyPersonOf(first, cx))} base this phase`;
  if (name === 'indirectToBase' && determiner === A) return 'a base was damaged this way';
  if (name === 'attackersThisPhase' && determiner.word === 'exactly 1') return 'no other unit has attacked this phase';
  if (name === 'cost' && determiner === A && is(first, '<and>')) return existence(first, A, cx);
  if (name === 'round' && operator === '==') return `it is round ${number}`;
  if (!Object.hasOwn(COUNTED, name)) return `${value(left, cx)} is ${bound(operator, number, 'less')}`;
  return thereIs(COUNTED[name](left, determiner, cx), name === 'damageOn' ? A : determiner);
}

function comparison(phrase: Phrase, cx: Context): string {
  const operator = phrase.word.name;
  const [left, right] = argumentsOf(phrase);
  // The other side of such a `min` only says what is possible.
  if (operator === '<' && is(right, 'min') && is(right.args[0][0], '<number>'))
    return `${value(left, cx)} is less than ${value(right.args[0][0], cx)}`;
  const number = literal(right, cx);
  if (number !== null) return resolved(left, cx, (inner) => withNumber(inner, operator, number, cx));
  const [mine, theirs] = [holdingOf(left, cx), holdingOf(right, cx)];
  if (mine !== null && mine.key === theirs?.key && operator !== '!=') {
    const word =
      { '>': 'more', '<': 'fewer', '>=': 'at least as many', '<=': 'no more' }[operator] ?? 'exactly as many';
    const rival = (): string => cx.does(theirs.person, 'do');
    return `${holds(mine, { word, isPlural: true }, cx)} ${word.endsWith('many') ? 'as' : 'than'} ${rival()}`;
  }
  // A count against the same count taken earlier, or against this card's own share of it.
  const earlier = resolved(right, cx, spell) === spell(left);
  if (is(left, 'times') && earlier && operator === '==') return `${eventClause(left.args[0][0], cx, NO)} this way`;
  if (operator === '>' && isOthers(left, right))
    return `${eventClause(left.args[0][0], cx, { word: 'another', isPlural: false })} this phase`;
  if (operator === '>' && is(left, 'resources') && is(right, 'readyResources'))
    return fill(left, cx, '{0:control} an exhausted resource');
  if (operator === '==' && is(left, 'count') && spell(right) === 'playerCount(everyone)')
    return 'one was chosen for every player';
  if (is(right, 'theName')) return `${value(left, cx)} is ${right.args[0][0].value}`;
  return `${value(left, cx)} ${RELATIONS[operator]} ${value(right, cx)}`;
}

/** "it was played using Smuggle": a detail of the event, said by itself. */
function detail(verb: string): (phrase: Phrase, cx: Context) => string {
  return (phrase, cx) => `${cx.mention(cx.cards.get('that') ?? thisCard(cx))} was ${verb} ${fill(phrase, cx)}`;
}

function denied(phrase: Phrase, cx: Context): string {
  const [inner] = argumentsOf(phrase);
  if (is(inner, 'happened')) return `${eventClause(inner.args[0][0], cx, NO)} this phase`;
  if (is(inner, 'exists')) return existence(inner.args[0][0], NO, cx);
  const text = condition(inner, cx);
  const verb = / (is|was|are|were) /.exec(text);
  if (/^(you|they) (have|control) /.test(text)) return text.replace(' ', " don't ");
  return verb === null ? `it isn't so that ${text}` : text.replace(verb[0], ` ${verb[1]}n't `);
}

/** Whether a test only asks that a choice found a card. */
export function isFound(test: Phrase): boolean {
  if (is(test, '<and>', 'exists')) return test.args[0].every(isFound);
  return is(test, '<variable>', 'it', 'top');
}

function allOf(phrase: Phrase, cx: Context): string {
  const parts = phrase.args[0].filter((part) => !isFound(part));
  const [attacker, defender] = parts.map((part) => (is(part, 'exists') ? partsOf(part.args[0][0]) : []));
  if (parts.length !== 2 || !is(attacker[1], 'attacking') || attacker.length > 2 || !is(defender[0], 'defender'))
    return conjoin(
      parts.map((part) => condition(part, cx)),
      'and',
    );
  const start = condition(parts[0], cx);
  return `${start} ${cx.within({ focus: null }, () => describe(defender.slice(1), A_UNIT, cx))}`;
}

const RULES: Rules = {
  ...Object.fromEntries(COMPARISONS.map((name) => [name, comparison])),
  '<and>': allOf,
  '|': (phrase, cx) =>
    conjoin(
      phrase.args[0].map((part) => condition(part, cx)),
      'or',
    ),
  '!': denied,
  exists: (phrase, cx) => existence(phrase.args[0][0], A, cx),
  none: (phrase, cx) => existence(phrase.args[0][0], NO, cx),
  happened: (phrase, cx) => `${eventClause(phrase.args[0][0], cx, A)} this phase`,
  anyOpponent: (phrase, cx) =>
    cx.within({ you: { first: 'an opponent', name: 'that opponent' } }, () => condition(phrase.args[0][0], cx)),
  did: (_phrase, cx) => cx.does(cx.doer, 'do'),
  by: (phrase, cx) => `${cx.subject(anyPersonOf(phrase.args[0][0], cx))[0]} did it`,
  inCombat: detail('defeated'),
  indirectly: detail('damaged'),
  ...Object.fromEntries(
    ['smuggled', 'asPilot', 'fromHand', 'fromDeck', 'fromDiscard', 'fromResources'].map((name) => [
      name,
      detail('played'),
    ]),
  ),
};

/** With `ofCandidate`, a figure with no argument is that of a card already being spoken of. */
export function condition(phrase: Phrase, cx: Context, ofCandidate: boolean = false): string {
  if (!ofCandidate && usesCandidate(phrase)) return existence(phrase, A, cx);
  return cx.clause(() => ruled(RULES, phrase, cx) ?? fill(phrase, cx));
}
