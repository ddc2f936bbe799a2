/** Words for numbers: "its power", "2 damage", "a Shield token for each friendly unit". */
import { spell } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { condition } from './conditions.js';
import { argumentsOf, type Context, type Definition, is, type Rules, ruled } from './context.js';
import { A, ALL, BARE, type Determiner, determined, EACH } from './determiners.js';
import { belonging, plural, several, words } from './english.js';
import { occurrences } from './events.js';
import { nounPhrase, partsOf } from './nouns.js';
import { kindOfPlayers } from './players.js';
import { isPointing, referentOf } from './referents.js';
import { fill } from './templates.js';

type Counter = (phrase: Phrase, determiner: Determiner, cx: Context) => string;

function counter(noun: string, rest: string): Counter {
  return (phrase, determiner, cx) => words(determined(determiner, noun), fill(phrase, cx, rest));
}

/** A figure of the card being tested, or of the cards that the argument names. */
function figure(noun: string, preposition: string): Counter {
  return (phrase, determiner, cx) => {
    const [cards] = argumentsOf(phrase);
    const whose = cards === undefined ? 'it' : whole(cards, cx);
    const isOne = preposition === 'among' && cx.focus?.isPlural !== true;
    const tense = cx.focus?.name.startsWith('the defeated ')
      ? `that ${determiner.isPlural && noun !== 'damage' ? 'were' : 'was'} `
      : '';
    return `${determined(determiner, noun)} ${isOne ? `that ${whose} has` : `${tense}${preposition} ${whose}`}`;
  };
}

/** Cards whose figures are added up: "that unit", "friendly units". */
function whole(cards: Phrase, cx: Context): string {
  const parts = partsOf(cards, cx);
  const pointer = parts.find(isPointing);
  if (pointer === undefined) return nounPhrase(cards, ALL, cx);
  return nounPhrase(
    referentOf(pointer, cx.copy()).isPlural || spell(cards) === '(defender unit)' ? cards : pointer,
    EACH,
    cx,
  );
}

/** The numbers that count things, and how to say the things. */
export const COUNTED: Readonly<Record<string, Counter>> = {
  count: (phrase, determiner, cx) => nounPhrase(phrase.args[0][0], determiner, cx),
  times: (phrase, determiner, cx) => `${occurrences(phrase.args[0][0], determiner, cx)} this phase`,
  timesThisRound: (phrase, determiner, cx) => `${occurrences(phrase.args[0][0], determiner, cx)} this round`,
  resources: counter('resource', 'that {0:control}'),
  readyResources: counter('ready resource', 'that {0:control}'),
  credits: counter('Credit token', 'that {0:control}'),
  handSize: counter('card', "in {0's} hand"),
  actionsTaken: counter('action', 'that {0:have} already taken this phase'),
  attackersThisPhase: counter('different unit', 'that attacked this phase'),
  arenasLed: counter('arena', 'in which you control more units than each opponent'),
  distinctAspects: figure('different aspect', 'among'),
  distinctKeywords: figure('different keyword', 'among'),
  damageOn: figure('damage', 'on'),
  upgradeCount: figure('upgrade', 'on'),
  iconCount: figure('aspect icon', 'on'),
  keywordCount: figure('different keyword', 'on'),
  onAttackCount: figure('On Attack ability', 'on'),
  iconsOfAspect: (phrase, determiner, cx) => determined(determiner, fill(phrase, cx, '{0:names} aspect icon')),
  distinct: (phrase, determiner, cx) => {
    const [measure, cards] = argumentsOf(phrase);
    return `${determined(determiner, `different ${measureName(measure, cx)}`)} among ${whole(cards, cx)}`;
  },
  playerCount: (phrase, determiner, cx) => {
    const [noun, ...rest] = (kindOfPlayers(phrase.args[0][0], cx) ?? 'such player').split(/ (?=who|for)/);
    return words(determined(determiner, noun), ...rest);
  },
};

function measureName(measure: Phrase, cx: Context): string {
  return value(measure, cx).replace(/^(its|the) /, '');
}

function definitionOf(phrase: Phrase, cx: Context): Definition | undefined {
  return is(phrase, '<variable>') ? cx.definitions.get(String(phrase.value)) : undefined;
}

/** Says a variable's phrase with the names as they stood when it was given. */
export function resolved<Result>(phrase: Phrase, cx: Context, say: (phrase: Phrase) => Result): Result {
  const terms = definitionOf(phrase, cx)?.terms;
  if (terms?.length !== 1) return say(phrase);
  const { you, cards, players, values, definitions } = terms[0].context;
  return cx.within({ you, cards, players, values, definitions }, () => resolved(terms[0].phrase, cx, say));
}

export function literal(phrase: Phrase, cx: Context): number | null {
  return resolved(phrase, cx, (number) => {
    if (is(number, '<number>')) return Number(number.value);
    const [left, right] = argumentsOf(number);
    return is(number, '-') && left.value === 0 && is(right, '<number>') ? -Number(right.value) : null;
  });
}

/** A number that is some things counted, and how much each is worth: 2 "for each friendly unit". */
export function rateOf(phrase: Phrase, cx: Context): [rate: number, each: () => string] | null {
  return resolved(phrase, cx, (number) => {
    const { you, cards, values, definitions } = cx;
    const [left, right] = argumentsOf(number);
    const each = (say: () => string) => (): string =>
      cx.within({ you, cards, values, definitions }, () => cx.clause(say));
    if (Object.hasOwn(COUNTED, number.word.name)) return [1, each(() => COUNTED[number.word.name](number, BARE, cx))];
    if (is(number, '<variable>') && cx.values.has(`each ${number.value}`))
      return [1, () => String(cx.values.get(`each ${number.value}`))];
    if (is(number, '-') && isOthers(left, right)) return [1, each(() => `other ${COUNTED.times(left, BARE, cx)}`)];
    if (is(number, '-') && is(left, 'count') && right.value === 1)
      return [1, each(() => `${COUNTED.count(left, BARE, cx)} beyond the first`)];
    if (isPayment(number, cx)) return [1, () => 'resource paid this way'];
    const group = is(number, '/') ? groupOf(left, literal(right, cx), cx) : null;
    if (group !== null) return [1, each(group)];
    const factor = is(number, '*') ? literal(left, cx) : is(number, '-') && left.value === 0 ? -1 : null;
    const inner = factor === null ? null : rateOf(right, cx);
    return factor === null || inner === null ? null : [factor * inner[0], inner[1]];
  });
}

/** So many of the things that a number counts: "3 resources paid this way". */
function groupOf(number: Phrase, size: number | null, cx: Context): (() => string) | null {
  if (size === null) return null;
  if (is(number, 'dealt')) return () => `${size} damage ${cx.values.get('dealt') ?? 'dealt'} this way`;
  if (isPayment(number, cx)) return () => `${size} resources paid this way`;
  if (!Object.hasOwn(COUNTED, number.word.name)) return null;
  return () => COUNTED[number.word.name](number, { word: String(size), isPlural: true }, cx);
}

/** A count of events, set against this card's own share of it. */
export function isOthers(all: Phrase, own: Phrase): boolean {
  return is(all, 'times') && is(own, 'count') && is(partsOf(own.args[0][0])[0], 'this');
}

/** Ready resources before, less ready resources now. */
function isPayment(phrase: Phrase, cx: Context): boolean {
  const [before, now] = argumentsOf(phrase);
  return (
    is(phrase, '-') && is(now, 'readyResources') && is(definitionOf(before, cx)?.terms[0].phrase, 'readyResources')
  );
}

/** The most that a player may choose, leaving out a bound that only says what is possible. Null if none is left. */
function ceilingOf(most: Phrase, cx: Context): Phrase | null {
  const [left] = argumentsOf(most);
  if (is(most, 'min') && is(left, '<number>')) return left;
  return resolved(most, cx, (number) => is(number, 'readyResources', 'credits', 'funds')) ? null : most;
}

function chosenAmount(phrase: Phrase, noun: string, cx: Context): string {
  const [least, given] = argumentsOf(phrase);
  const most = ceilingOf(given, cx);
  const [test, then, otherwise] = argumentsOf(given);
  if (most === null) return `any ${plural(noun) === noun ? 'amount' : 'number'} of ${plural(noun)}`;
  // An effect that a player may decline as a whole starts at 1.
  if (least.value === 0 || (least.value === 1 && is(given, 'min')))
    return `up to ${amountOf(most, noun, cx).replace(/^an? /, '1 ')}`;
  if (!is(given, 'if') || otherwise === undefined) return `${value(least, cx)} to ${value(most, cx)} ${plural(noun)}`;
  const isUnless = then.value === least.value;
  cx.tails.push(() => {
    const more = amountOf(isUnless ? otherwise : then, noun, cx);
    return `. ${isUnless ? 'Unless' : 'If'} ${condition(test, cx)}, you may make that ${more} instead`;
  });
  return amountOf(least, noun, cx);
}

/** So many of a thing. What the number depends on is left for the end of the clause. */
export function amountOf(phrase: Phrase, noun: string, cx: Context): string {
  const number = literal(phrase, cx);
  const isMass = plural(noun) === noun;
  if (number !== null) return noun === 'resource' && number === 1 ? '1 resource' : several(number, noun);
  const [first, then, otherwise] = argumentsOf(phrase);
  const much = `${isMass ? 'much' : 'many'} ${plural(noun)}`;
  if ((is(phrase, 'amount') && !cx.values.has('amount')) || cx.values.get(String(phrase.value)) === 'that number')
    return `that ${much}`;
  if (is(phrase, 'aNumber')) return chosenAmount(phrase, noun, cx);
  const chosen = definitionOf(phrase, cx)?.terms[0].phrase;
  if (chosen !== undefined && is(chosen, 'aNumber')) {
    cx.definitions.delete(String(phrase.value));
    cx.values.set(String(phrase.value), 'that number');
    return chosenAmount(chosen, noun, cx);
  }
  if (is(phrase, 'if')) {
    if (otherwise === undefined) cx.tails.push(() => ` if ${condition(first, cx)}`);
    else cx.tails.push(() => `, or ${cx.clause(() => amountOf(then, noun, cx))} instead if ${condition(first, cx)}`);
    return amountOf(otherwise ?? then, noun, cx);
  }
  // "1 damage for each" could be taken for separate hits.
  const isTotal = isMass && !is(phrase, '/') && !cx.values.has(`each ${phrase.value}`);
  const rate = isTotal ? null : rateOf(phrase, cx);
  cx.tails.push(() => (rate === null ? ` equal to ${value(phrase, cx)}` : ` for each ${rate[1]()}`));
  if (rate !== null)
    return noun === 'resource' ? `${rate[0]} ${rate[0] === 1 ? noun : plural(noun)}` : several(rate[0], noun);
  return isMass ? noun : `a number of ${plural(noun)}`;
}

/** How many cards are picked: "a", "2", "up to 3". */
export function determinerFor(count: Phrase, prefix: string, cx: Context): Determiner {
  const number = literal(count, cx);
  if (number === 1 && prefix === '') return A;
  if (number !== null) return { word: words(prefix, String(number)), isPlural: number !== 1 };
  if (is(count, 'funds')) return { word: 'any number of', isPlural: true };
  const [test, then, otherwise] = argumentsOf(count);
  if (is(count, '-') && is(test, 'handSize')) return { word: `all but ${value(then, cx)}`, isPlural: true };
  if (is(count, 'if') && otherwise?.value === 1 && prefix !== '') {
    cx.tails.push(() => ` (no more than 1 unless ${condition(test, cx)})`);
    return determinerFor(then, prefix, cx);
  }
  cx.tails.push(() => `, where X is ${value(count, cx)}`);
  return { word: words(prefix, 'X'), isPlural: true };
}

function variable(phrase: Phrase, cx: Context): string {
  const terms = definitionOf(phrase, cx)?.terms;
  const each = cx.values.get(`each ${phrase.value}`);
  if (each !== undefined) return `the number of ${each.replace(/^\w+/, plural)}`;
  if (terms === undefined) return cx.values.get(String(phrase.value)) ?? 'that number';
  const say = ({ phrase: term, context }: Definition['terms'][number]): string =>
    cx.within(
      { you: context.you, cards: context.cards, values: context.values, definitions: context.definitions },
      () => value(term, cx),
    );
  return [...new Set(terms.map(say))].join(' plus ');
}

function arithmetic(phrase: Phrase, cx: Context): string | null {
  const [left, right] = argumentsOf(phrase);
  if (isPayment(phrase, cx)) return 'the number of resources paid this way';
  if (is(phrase, '-') && is(left, 'highest') && is(right, 'lowest'))
    return `the difference between the highest and the lowest ${measureName(left.args[0][0], cx)} among ${whole(left.args[1][0], cx)}`;
  if (is(phrase, '-') && is(left, 'resources') && is(right, 'readyResources'))
    return fill(left, cx, 'the number of exhausted resources that {0:control}');
  if (is(phrase, '-') && is(left, 'dealt') && resolved(right, cx, (number) => is(number, 'remainingHp')))
    return 'the excess damage';
  if (is(phrase, '/') && right.value === 2 && is(left, '+') && left.args[1][0].value === 1)
    return `half ${value(left.args[0][0], cx)}, rounded up`;
  if (is(phrase, '+') && is(left, 'times', 'timesThisRound'))
    return `${value(right, cx)} more than ${value(left, cx).replace(' you ', ' you already ')}`;
  if (is(phrase, '*') && left.value === 2) return `twice ${value(right, cx)}`;
  return is(phrase, '/') && right.value === 2 ? `half ${value(left, cx)}, rounded down` : null;
}

function extreme(phrase: Phrase, cx: Context): string {
  const [measure, cards] = argumentsOf(phrase);
  const which = is(phrase, 'sum') ? 'total' : phrase.word.name;
  return `the ${which} ${measureName(measure, cx)} among ${whole(cards, cx)}`;
}

const RULES: Rules = {
  '<variable>': variable,
  '+': arithmetic,
  '-': arithmetic,
  '*': arithmetic,
  '/': arithmetic,
  sum: extreme,
  highest: extreme,
  lowest: extreme,
  amount: (_phrase, cx) => cx.values.get('amount') ?? null,
  dealt: (_phrase, cx) => `the damage ${cx.values.get('dealt') ?? 'dealt'} this way`,
  total: (phrase, cx) => `the total damage in all the ${occurrences(phrase.args[0][0], ALL, cx)} this phase`,
  highestFor: (phrase, cx) => {
    const [players, number] = argumentsOf(phrase);
    const one = { first: `any one ${kindOfPlayers(players, cx) ?? 'player'}`, name: 'that player' };
    return cx.within({ you: one }, () => value(number, cx)).replace(/^the /, 'the greatest ');
  },
  if: (phrase, cx) => {
    const [test, then, otherwise] = argumentsOf(phrase);
    return `${otherwise === undefined ? 0 : value(otherwise, cx)} (or ${value(then, cx)} if ${condition(test, cx)})`;
  },
};

/** The number itself: "3", "that unit's cost", "the number of friendly units". */
export function value(phrase: Phrase, cx: Context): string {
  const { name, says, params } = phrase.word;
  const number = literal(phrase, cx);
  if (number !== null) return String(number);
  const isOfMany = name === 'damageOn' && phrase.args[0].some((cards) => !partsOf(cards, cx).some(isPointing));
  const total = isOfMany ? 'total ' : '';
  if (Object.hasOwn(COUNTED, name))
    return `the ${name === 'damageOn' ? total : 'number of '}${cx.clause(() => COUNTED[name](phrase, ALL, cx))}`;
  const special = ruled(RULES, phrase, cx);
  if (special !== null) return special;
  if (params[0] !== 'cards?') return fill(phrase, cx);
  const [cards] = argumentsOf(phrase);
  const measure = says.replace(/\[.*/, '');
  if (cards === undefined) return `its ${measure}`;
  const owner = cx.clause(() => whole(cards, cx));
  if (cx.focus?.isPlural) return `the total ${measure} of ${owner}`;
  return belonging(owner, measure);
}
