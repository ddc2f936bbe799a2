/** Words for cards: "another friendly Rebel unit that costs 3 or less". */
import { spell, usesCandidate } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { determinerFor } from './amounts.js';
import { condition, isTrueOf } from './conditions.js';
import { argumentsOf, type Context, is, type Person, type Referent, YOU } from './context.js';
import { A, ALL, type Determiner } from './determiners.js';
import { list, plural, pluralVerb, withArticle, words } from './english.js';
import { anyPersonOf, personOf } from './players.js';
import { adjectiveOf, afterNoun, isPile, pileName } from './qualities.js';
import { isPointing, known, newReferent, referentOf } from './referents.js';
import { fill } from './templates.js';

export const CHOICES: readonly string[] = 'a upTo exactly anyNumber atRandom chosenBy shares sharesUpTo'.split(' ');

/** The noun that each word implies. Of several in one test, the earliest here is the head. */
const NOUNS: Readonly<Record<string, string>> = {
  unit: 'unit',
  upgrade: 'upgrade',
  event: 'event',
  base: 'base',
  leader: 'leader',
  printedUnit: 'unit card',
  upgradesOn: 'upgrade',
  captive: 'captured card',
  resource: 'resource',
  hostOf: 'unit',
  roomFor: 'unit',
  exploitedForThis: 'unit',
  card: 'card',
  anywhere: 'card',
};
const TYPES: readonly string[] = ['unit', 'upgrade', 'event', 'base', 'leader', 'printedUnit', 'card'];
/** Adjectives that come before traits and aspects, and those that come after them. */
const EARLY: readonly string[] = [
  'eligible',
  'exhausted',
  'ready',
  'damaged',
  'undamaged',
  'upgraded',
  'attacking',
  'defending',
  'friendly',
  'enemy',
];
const LATE: readonly string[] = ['ground', 'space', 'token', 'leader'];

/** The tests that must all hold. With a context, a variable that stands for a test is replaced by it. */
export function partsOf(test: Phrase, cx?: Context): Phrase[] {
  if (is(test, '<and>', 'cardOf')) return test.args[0].flatMap((part) => partsOf(part, cx));
  const meaning = is(test, '<variable>') ? cx?.definitions.get(String(test.value)) : undefined;
  return meaning === undefined ? [test] : partsOf(meaning.terms[0].phrase, meaning.terms[0].context);
}

function isType(part: Phrase): boolean {
  return is(part, ...TYPES) || (is(part, '|') && part.args[0].every(isType));
}

/** The kinds of card that the tests name, as in "unit or base". */
export function headsOf(parts: readonly Phrase[]): string[] {
  const either = parts.find((part) => is(part, '|') && isType(part));
  if (either !== undefined) return either.args[0].map((part) => NOUNS[part.word.name]);
  const name = Object.keys(NOUNS).find((noun) => parts.some((part) => is(part, noun)));
  return name === undefined ? [] : [NOUNS[name]];
}

/** A union whose sides must each be said in full. */
function isAlternatives(part: Phrase): boolean {
  const isWhole = (side: Phrase): boolean => isPointing(side) || is(side, '<and>', ...CHOICES, ...TYPES);
  return is(part, '|') && !isType(part) && adjectiveOf(part) === null && part.args[0].some(isWhole);
}

function choice(phrase: Phrase, rest: readonly Phrase[], cx: Context): string {
  const [first, second] = argumentsOf(phrase);
  const say = (cards: Phrase, determiner: Determiner): string => {
    const text = describe([...partsOf(cards, cx), ...rest], { ...determiner, picks: true }, cx);
    if (cx.focus !== null) {
      cx.focus.way = 'chosen';
      cx.cards.set('it', cx.focus);
    }
    return text;
  };
  switch (phrase.word.name) {
    case 'a':
      return say(first, A);
    case 'anyNumber':
      return say(first, { word: 'any number of', isPlural: true });
    case 'upTo':
      return say(second, determinerFor(first, 'up to', cx));
    case 'exactly':
      return say(second, determinerFor(first, '', cx));
    case 'atRandom':
      return `${say(second, determinerFor(first, '', cx))} at random`;
    case 'chosenBy':
      return `${nounPhrase(second, A, cx)} of ${cx.possessive(personOf(first, cx))} choice`;
    default:
      return say(second, ALL);
  }
}

/** The parts that say nothing of a card that is named, since an effect always finds it where it is. */
export function isNeedless(part: Phrase): boolean {
  if (is(part, '|')) return part.args[0].every((side) => isNeedless(side) || is(side, 'captive'));
  return is(part, 'inPlay', 'card', 'resource') || isPile(part) || isStillActive(part);
}

/** A test that the rules imply: that a card has not lost its abilities, or is not on its way out of play. */
export function isStillActive(part: Phrase): boolean {
  return is(part, '!') && is(part.args[0][0], 'blanked', 'defeated');
}

/** The tests that say something new of a card that is named. */
export function provisos(cards: Referent, tests: readonly Phrase[]): Phrase[] {
  return tests.filter((part) => !isNeedless(part) && part.word.name !== cards.noun && !is(part, 'discardedThisPhase'));
}

/** The card that a pointer names, given the tests beside it. */
export function pointedAt(pointer: Phrase, tests: readonly Phrase[], cx: Context, isAny: boolean = false): Referent {
  const isUnit = is(pointer, 'defender') && tests.some((part) => is(part, 'unit'));
  return isUnit ? known('the defending unit', 'unit') : referentOf(pointer, cx, isAny);
}

function pointedTo(pointer: Phrase, rest: readonly Phrase[], determiner: Determiner, cx: Context): string {
  if (is(pointer, 'top') && rest.some((part) => is(part, '!') && isPointing(part.args[0][0]))) {
    cx.focus = newReferent('card', false);
    return fill(pointer, cx, "the next card of {1's} deck");
  }
  const isTested = (part: Phrase): boolean => is(pointer, 'defender') && cx.tested.includes(`defender ${spell(part)}`);
  const cards = pointedAt(pointer, rest, cx, determiner.word !== 'each');
  const tests = provisos(cards, rest).filter((part) => !isTested(part));
  if (cards.isPlural || (determiner === ALL && tests.length === 0 && cards.way !== undefined)) {
    const isRest = rest.some((part) => is(part, 'inDeck')) && tests.length === 0 && cx.mentioned.has(cards);
    if (determiner.word === 'each' && isRest)
      return cx.mention({ ...cards, first: undefined, name: 'the rest of those cards' });
    if (determiner.picks && isRest && cx.focus !== cards && cx.focus?.way === 'discarded')
      return `1 of the remaining ${plural(cards.noun)}`;
    const kinds = rest.filter((part) => !isNeedless(part));
    return determiner.word === 'each' && tests.length === 0 ? cx.mention(cards) : among(cards, kinds, determiner, cx);
  }
  const name = cx.mention(cards);
  if (tests.length > 0) cx.tails.push(() => ` if ${isTrueOf(cards, tests, cx)}`);
  // A stolen unit is defeated into another player's pile, so it matters that the pile is yours.
  const isOwnPile = is(pointer, 'this') && rest.some((part) => spell(part) === 'inDiscard');
  const pile = determiner.picks || isOwnPile ? rest.find(isPile) : undefined;
  if (pile === undefined) return name;
  return `${name} from ${is(pile.args[0][0], 'everyone') ? pileName(pile, cx).replace('any', "its owner's") : pileName(pile, cx)}`;
}

function among(cards: Referent, tests: readonly Phrase[], determiner: Determiner, cx: Context): string {
  if (determiner === A && tests.length === 0) return `one of ${cx.mention(cards)}`;
  const kinds = tests.filter((part) => !is(part, 'defeated'));
  const way = kinds.length < tests.length ? 'defeated' : cards.way;
  const isAll = determiner.word === '' && way !== undefined;
  const group = isAll ? `${way} this way` : `${determiner.picks ? 'from ' : ''}among ${cx.mention(cards)}`;
  const text = described(isAll ? kinds : tests, { ...determiner, noun: cards.noun }, cx, cards.owner);
  return `${way === 'defeated' ? text.replace(/that they control$/, 'of theirs') : text} ${group}`;
}

function rank(adjective: string): number {
  if (adjective.startsWith('non-')) return -0.5;
  return EARLY.includes(adjective) ? EARLY.indexOf(adjective) - EARLY.length : LATE.indexOf(adjective) + 1;
}

/** Where the cards are, which is said last. */
function placeOf(part: Phrase, head: string, { picks }: Determiner, cx: Context): string | null {
  const preposition = picks ? 'from' : 'in';
  if (isPile(part)) return `${preposition} ${pileName(part, cx)}`;
  if (is(part, 'found')) return 'from among them';
  if (is(part, 'anywhere')) return 'in or out of play';
  if (is(part, '|') && part.args[0].length > 4 && isNeedless(part)) return "that isn't in play";
  if (is(part, '|') && part.args[0].every((side) => isPile(side) || is(side, 'resource', 'captive')))
    return `${preposition} ${list(
      part.args[0].map((side) => (placeOf(side, '', A, cx) ?? 'in captivity').slice('in '.length)),
      'or',
    )}`;
  if (!is(part, 'resource')) return null;
  const owner = anyPersonOf(part.args[0][0], cx);
  return head === 'resource' ? `that ${cx.does(owner, 'control')}` : `${preposition} ${cx.possessive(owner)} resources`;
}

function inPlural(text: string): string {
  const clause = /^that (?!you |they |all )(.*)$/.exec(text);
  const agreed = clause === null || / (control|own)s$/.test(text) ? text : `that ${pluralVerb(clause[1])}`;
  return agreed.replace(/ on it$/, ' on them');
}

function isEarlierChoice(part: Phrase, cx: Context): boolean {
  const [inner] = argumentsOf(part);
  if (!is(part, '!') || !is(inner, 'this', '<variable>', 'it', 'that')) return false;
  const { noun, isPlural } = referentOf(inner, cx);
  return is(inner, 'that') ? noun.includes(' or ') : !isPlural;
}

function everyHost({ args: [[cards]] }: Phrase, cx: Context): string {
  return nounPhrase(cards, partsOf(cards).some(isPointing) ? A : ALL, cx);
}

/** "a unit with the highest power among friendly units" need not be called friendly too. */
function withoutRivals(parts: readonly Phrase[]): readonly Phrase[] {
  const extreme = parts.map((part) => part.args[1]?.[0]).find((number) => is(number, 'highest', 'lowest'));
  const said = extreme === undefined ? [] : partsOf(extreme.args[1][0]).map(spell);
  return parts.filter((part) => isType(part) || !said.includes(spell(part)));
}

/** A name comes first, and "other than" last. */
function placeInPhrase(text: string): number {
  if (text.startsWith('named ')) return -2;
  if (/^in (your|their) /.test(text)) return -1;
  return Number(text.startsWith('other than'));
}

function described(tests: readonly Phrase[], determiner: Determiner, cx: Context, holder?: Person): string {
  const parts = determiner.word === 'each' ? tests : withoutRivals(tests);
  const usual = determiner.noun ?? (parts.some((part) => is(part, 'token')) ? 'token' : 'card');
  const token = parts.find(
    (part) => is(part, 'named') && /^(Shield|Experience|Advantage|Weakness)$/.test(String(part.args[0][0].value)),
  );
  const found = headsOf(parts);
  const isListed =
    parts.some((part) => is(part, 'resource')) &&
    found[0] === 'resource' &&
    (determiner.noun === 'card' || parts.some((part) => is(part, 'Plot', 'Smuggle')));
  const heads =
    token !== undefined ? [`${token.args[0][0].value} token`] : found.length > 0 && !isListed ? found : [usual];
  const adjectives: string[] = [];
  const clauses: string[] = [];
  const places: string[] = [];
  let isOther = parts.some((part) => is(part, 'canHost'));
  const before = cx.focus;
  const isJustNamed = ({ args: [[cards]] }: Phrase): boolean =>
    isPointing(cards) && !is(cards, 'this', 'host') && referentOf(cards, cx.copy()) === before;
  cx.focus = null;
  for (const part of parts) {
    const adjective = adjectiveOf(part);
    const place = placeOf(part, heads[0], determiner, cx);
    if (part === token || (isType(part) && !(is(part, 'leader') && heads[0] === 'unit'))) continue;
    if ((is(part, 'inPlay') && found.length > 0) || isStillActive(part) || adjective === heads[0]) continue;
    cx.focus = null;
    if (is(part, 'another') || isEarlierChoice(part, cx)) isOther = true;
    else if (is(part, '<=') && is(part.args[1][0], 'funds')) continue;
    else if (is(part, 'sameArena') && isJustNamed(part)) clauses.push('in the same arena');
    else if (is(part, 'upgradesOn') && parts.some(isPile)) clauses.push(fill(part, cx, 'that was on {0}'));
    else if (is(part, 'upgradesOn') && determiner === ALL) clauses.push(`on ${everyHost(part, cx)}`);
    else if (place !== null) places.push(place);
    else if (cx.you !== YOU && is(part, 'friendly')) places.push(`that ${cx.does(cx.you, 'control')}`);
    else if (cx.you !== YOU && is(part, 'enemy')) places.push(`that ${cx.does(cx.you, "don't control")}`);
    else if (adjective !== null) adjectives.push(adjective);
    else if (!usesCandidate(part) && determiner.picks) clauses.push(`(if ${condition(part, cx)})`);
    else if (!usesCandidate(part)) cx.tails.push(() => ` if ${condition(part, cx)}`);
    else clauses.push(afterNoun(part, cx));
  }
  const nouns = list(
    determiner.isPlural ? heads.map(plural) : heads,
    determiner.word === '' || determiner.word === 'each' ? 'and' : 'or',
  );
  const core = words(isOther && 'other', ...adjectives.sort((a, b) => rank(a) - rank(b)), nouns).replace(
    /(non-\w+) (?=non-)/g,
    '$1, ',
  );
  const front = determiner.word === 'a' ? withArticle(core) : words(determiner.word, core);
  // A cost stays beside its noun, ahead of the pile: "a unit that costs 3 or less from your hand".
  const isFromPile = places.some((place) => place.startsWith('from '));
  const isRelative = (text: string): boolean =>
    text.startsWith('that ') && !(isFromPile && /^that costs? \d/.test(text));
  const after = [...clauses, ...places].filter(Boolean).map((text) => (determiner.isPlural ? inPlural(text) : text));
  const phrases = after
    .filter((text) => !isRelative(text))
    .sort((a, b) => placeInPhrase(a) - placeInPhrase(b))
    .reduce((text, next) => words(text, /^with/.test(text) && /^with/.test(next) && 'and', next), '');
  const isOwn = parts.some((part) => (isPile(part) && part.args[0].length === 0) || is(part, 'found'));
  cx.focus = newReferent(
    list(heads, 'or'),
    determiner.isPlural || determiner.word === 'each',
    undefined,
    isOwn ? cx.you : holder,
  );
  const side = adjectives.find((adjective) => adjective === 'friendly' || adjective === 'enemy');
  if (side !== undefined) cx.focus.name = cx.focus.name.replace(' ', ` ${side} `);
  cx.mentioned.add(cx.focus);
  const relative = after
    .filter(isRelative)
    .join(' and ')
    .replace('own and that you control', 'own and control')
    .replace(/that w\w+ defeated and that they control/, 'of theirs defeated this way');
  const rest = isOther ? phrases.replace(/other than .*/, '($&)') : phrases;
  // After another card or a pile, "that costs 3" would seem to be said of that.
  const isMisleading = /\b(unit|it|out of play)$/.test(rest) || /^that (was on|isn't named) /.test(relative);
  return isMisleading ? words(front, relative, rest) : words(front, rest, relative);
}

/** Words for the cards that pass all of the tests. */
export function describe(parts: readonly Phrase[], determiner: Determiner, cx: Context): string {
  const others = (one: Phrase): Phrase[] => parts.filter((part) => part !== one);
  const picked = parts.find((part) => is(part, ...CHOICES));
  if (picked !== undefined) return choice(picked, others(picked), cx);
  const pointer = parts.find(isPointing);
  if (pointer !== undefined) return pointedTo(pointer, others(pointer), determiner, cx);
  const either = parts.find(isAlternatives);
  if (either !== undefined) {
    const isEveryChoice =
      cx.labels.size === either.args[0].length && either.args[0].every((side) => cx.labels.has(String(side.value)));
    if (isEveryChoice && parts.length === 1 && determiner.word === 'each') {
      cx.focus = newReferent(referentOf(either.args[0][0], cx).noun, true);
      return `each of the chosen ${plural(cx.focus.noun)}`;
    }
    const named = either.args[0].filter(isPointing);
    const sides = [...named, ...either.args[0].filter((side) => !named.includes(side))].map((side) => {
      cx.focus = null;
      return describe([...others(either), ...partsOf(side, cx)], determiner, cx);
    });
    const isAll = determiner.word === 'each' || determiner.word === '';
    cx.focus = newReferent(cx.focus?.noun ?? 'card', isAll || determiner.isPlural);
    return list(sides, isAll ? 'and' : 'or');
  }
  if (parts.some((part) => is(part, 'printedUnit')) && parts.some((part) => is(part, 'upgrade')))
    return `${described(
      parts.filter((part) => !is(part, 'printedUnit', 'upgrade')),
      determiner,
      cx,
    )} using Piloting`;
  const [only] = parts;
  if (parts.length === 1 && is(only, 'inHand') && determiner.word === 'each') {
    cx.focus = newReferent('card', true);
    return fill(only, cx, "{0's} hand");
  }
  return described(parts, determiner, cx);
}

/** Where a unit speaks of any unit's arrival, that holds for its own too. */
export function includingThis(parts: readonly Phrase[], cx: Context): string {
  const isAnyUnit = parts.some((part) => is(part, 'unit')) && parts.every((part) => is(part, 'unit', 'friendly'));
  return isAnyUnit && cx.type === 'unit' && cx.self === 'unit' ? ' (including this one)' : '';
}

export function nounPhrase(test: Phrase, determiner: Determiner, cx: Context): string {
  return describe(partsOf(test, cx), determiner, cx);
}
