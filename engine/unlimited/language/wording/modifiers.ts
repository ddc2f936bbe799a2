/** Words for what a card gets, gains or can't do, and for the terms on which cards are played. */
import { spell, usesCandidate } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { quotedAbility } from './abilities.js';
import { literal, rateOf, resolved, value } from './amounts.js';
import { condition, isTrueOf } from './conditions.js';
import { argumentsOf, type Context, is, type Person, type Rules, ruled } from './context.js';
import { A_UNIT, ALL, EACH, PICKED } from './determiners.js';
import { list, pluralVerb, sentences, uncapital, withArticle, words } from './english.js';
import { describe, includingThis, nounPhrase, partsOf, pointedAt, provisos } from './nouns.js';
import { holderOf, personOf } from './players.js';
import { isPile, pileName, predicateOf } from './qualities.js';
import { isPointing, known, newReferent, referentOf, thisCard } from './referents.js';
import { fill, namesIn } from './templates.js';

export function isKeyword({ word }: Phrase): boolean {
  return /^[A-Z]/.test(word.name);
}

/** Says a number that may depend on something, by way of a function that words a plain one. */
function scaled(number: Phrase, cx: Context, say: (amount: number | 'X') => string): string {
  const plain = literal(number, cx);
  if (plain !== null) return say(plain);
  const rate = rateOf(number, cx);
  if (rate !== null) return `${say(rate[0])} for each ${rate[1]()}`;
  return resolved(number, cx, (inner) => {
    const [test, then, otherwise] = argumentsOf(inner);
    if (is(inner, '+') && is(test, 'if') && is(then, 'if'))
      return `${scaled(test, cx, say)}, and ${scaled(then, cx, say)}`;
    if (!is(inner, 'if')) return `${say('X')}, where X is ${value(inner, cx)}`;
    if (otherwise === undefined) return `${scaled(then, cx, say)} if ${condition(test, cx)}`;
    if (then.value === 0) return `${scaled(otherwise, cx, say)} unless ${condition(test, cx)}`;
    return `${scaled(otherwise, cx, say)}, or ${scaled(then, cx, say)} instead if ${condition(test, cx)}`;
  });
}

function stats(phrase: Phrase, cx: Context): string {
  const [power, hp] = argumentsOf(phrase);
  const pair = (first: number | string, second: number | string): string => {
    const isLoss = Number(first) < 0 || Number(second) < 0;
    const signed = (amount: number | string): string =>
      Number(amount) < 0 ? `${amount}` : `${isLoss && amount === 0 ? '-' : '+'}${amount}`;
    return `${signed(first)}/${signed(second)}`;
  };
  const [fixedPower, fixedHp] = [literal(power, cx), literal(hp, cx)];
  if (fixedHp !== null) return scaled(power, cx, (amount) => pair(amount, fixedHp));
  if (fixedPower !== null) return scaled(hp, cx, (amount) => pair(fixedPower, amount));
  if (spell(power) === spell(hp)) return scaled(power, cx, (amount) => pair(amount, amount));
  return `${scaled(power, cx, (amount) => pair(amount, 0))} and ${scaled(hp, cx, (amount) => pair(0, amount))}`;
}

/** What can be given to a card: "+2/+2", "Raid 1". Null for any other modifier. */
export function gift(modifier: Phrase, cx: Context): string | null {
  const [amount] = argumentsOf(modifier);
  if (is(modifier, 'stats')) return stats(modifier, cx);
  if (!isKeyword(modifier)) return null;
  return amount === undefined ? modifier.word.name : scaled(amount, cx, (number) => `${modifier.word.name} ${number}`);
}

function costChange(phrase: Phrase, cx: Context): string {
  const say = (amount: number | 'X'): string =>
    `${amount} ${amount === 1 ? 'resource' : 'resources'} ${phrase.word.name}`;
  return `costs ${scaled(phrase.args[0][0], cx, say)}`;
}

function joined(modifiers: readonly Phrase[], cx: Context): string {
  return list(predicates(modifiers, cx), 'and');
}

function conditionalTerms({ args: [[test], terms] }: Phrase, cx: Context): string {
  const said = joined(terms, cx);
  const how = isPile(test) ? `from ${pileName(test, cx)}` : /^played ((?:using|by) .*)/.exec(test.word.says)?.[1];
  if (how !== undefined) return is(terms[0], 'forbidden') ? `${said} ${how}` : `${said} if it is played ${how}`;
  if (!usesCandidate(test)) return `${said} if ${condition(test, cx)}`;
  return `${said} if it ${list(
    partsOf(test).map((part) => predicateOf(part, cx)),
    'and',
  )}`;
}

/** Says once what two predicates in a row both end with: "can't be captured or defeated by enemy abilities". */
function merged(said: readonly string[], next: string): string[] {
  const last = said.at(-1) ?? '';
  if (last === 'loses all abilities' && next === 'keeps its Epic Actions')
    return [...said.slice(0, -1), `${last} except for Epic Actions`];
  const ending = / (while attacking .*|by enemy card abilities)$/.exec(next)?.[0];
  if (ending === undefined || !last.endsWith(ending)) return [...said, next];
  const second = next.startsWith("can't be") ? next.replace("can't be", 'or') : `and ${next}`;
  const first = last.slice(0, -ending.length);
  const isThird = second.startsWith('or ') && first.includes(' or ');
  return [...said.slice(0, -1), `${isThird ? `${first.replace(/,? or /, ', ')},` : first} ${second}`];
}

const RULES: Rules = {
  less: costChange,
  more: costChange,
  gains: (phrase, cx) => `gains ${quotedAbility(phrase.args[0][0], cx.focus?.noun === 'base' ? 'base' : 'unit', cx)}`,
  provided: (phrase, cx) => `${joined(phrase.args[1], cx)} while ${condition(phrase.args[0][0], cx)}`,
  whileAttacking: (phrase, cx) =>
    `${joined(phrase.args[1], cx)} while attacking ${nounPhrase(phrase.args[0][0], A_UNIT, cx)}`.replace(
      'while attacking while',
      'while',
    ),
  defenderGets: (phrase, cx) => {
    const [modifier] = argumentsOf(phrase);
    const given = gift(modifier, cx);
    return `${given === null ? `makes the defending unit ${pluralVerb(joined([modifier], cx))}` : `gives the defending unit ${given}`} while attacking`;
  },
  onceTargeted: (phrase, cx) => joined(phrase.args[0], cx),
  gaining: ({ args: [given] }, cx) => {
    const [inner] = is(given[0], 'gains') ? given[0].args[0] : [];
    if (!is(inner, 'while')) return `${joined(given, cx)} for this phase`;
    const when = condition(
      inner.args[0][0],
      Object.assign(cx.copy(), { self: 'unit', focus: known('this unit', 'unit') }),
    );
    return `${joined(inner.args[1], cx)} for this phase if ${when}`;
  },
  when: conditionalTerms,
  firstFew: (phrase, cx) => `${joined(phrase.args[1], cx)} if it is among the first ${value(phrase.args[0][0], cx)}`,
  ignorePenalty: ({ args: [[aspect]] }) =>
    `ignores its ${aspect === undefined ? 'aspect penalty' : `${list(namesIn(aspect), 'and')} aspect penalty`}`,
};

const QUOTING: readonly string[] = ['gains', 'subjectTo'];

export function flattened(modifier: Phrase): Phrase[] {
  return is(modifier, ';', '<attacker>', '<own>') ? modifier.args[0].flatMap(flattened) : [modifier];
}

/** What modifiers or terms say of one card: "gets +1/+1", "gains Grit and Sentinel". */
export function predicates(modifiers: readonly Phrase[], cx: Context): string[] {
  const all = modifiers.flatMap(flattened);
  const keywords = all.filter(isKeyword);
  const { focus } = cx;
  const quotesLast = [...all.filter((one) => !is(one, ...QUOTING)), ...all.filter((one) => is(one, ...QUOTING))];
  return quotesLast
    .flatMap((modifier) => {
      cx.focus = focus;
      if (is(modifier, 'stats')) return [`gets ${stats(modifier, cx)}`];
      if (modifier === keywords[0])
        return [
          `gains ${list(
            keywords.map((one) => String(gift(one, cx))),
            'and',
          )}`,
        ];
      return isKeyword(modifier) ? [] : [cx.clause(() => ruled(RULES, modifier, cx) ?? fill(modifier, cx))];
    })
    .reduce(merged, []);
}

/** Says predicates of one card. One with a condition gets its own sentence, or its "if" would seem to cover them all. */
export function predicated(subject: string, said: readonly string[], period: string = ''): string {
  const isConditional = (one: string): boolean => / (if|while) /.test(one) && !/“| instead /.test(one);
  const plain = said.filter((one) => !isConditional(one));
  if (plain.length === 0) return `${subject} ${list(said, 'and')}`;
  const extras = said
    .filter(isConditional)
    .map((one) => one.replace(/^(.*?) (if|while) (.*)$/, `$2 $3, it also $1${period}`));
  return sentences(
    `${subject} ${list(plain, 'and')}`,
    ...extras.map((one) => one.replace('also costs', 'costs a further')),
  );
}

const MANNERS: Readonly<Record<string, string>> = { free: 'for free', bySmuggle: 'using Smuggle', onto: 'on {0:unit}' };

/** "play a unit for free". `start` is given the words for the terms that are a manner, and the rest follow as a sentence. */
export function withTerms(start: (manner: () => string) => string, terms: readonly Phrase[], cx: Context): string {
  const manners = terms.filter(({ word }) => Object.hasOwn(MANNERS, word.name));
  const penalty = terms.find((term) => is(term, 'ignorePenalty', 'ignoreColours'));
  const asUnit = terms.find((term) => spell(term) === 'when(byPiloting, forbidden)');
  const rest = terms.filter((term) => term !== penalty && term !== asUnit && !manners.includes(term));
  let subject = 'it';
  const first = start(() => {
    const played = cx.focus;
    const said =
      (asUnit === undefined ? '' : ' as a unit') +
      manners.map((term) => ` ${fill(term, cx, MANNERS[term.word.name])}`).join('');
    if (cx.focus !== played) subject = `the ${played?.noun ?? 'card'}`;
    cx.focus = played;
    return penalty === undefined ? said : `${said}, ${joined([penalty], cx).replace('ignores', 'ignoring')}`;
  });
  return sentences(first, rest.length === 0 ? '' : predicated(subject, predicates(rest, cx)));
}

/** Where a test holds until so many cards have been played: how many, and in what time. */
export function firstFew(test: Phrase, cx: Context): readonly [count: number, period: string] | undefined {
  const [left, right] = argumentsOf(test);
  if (is(test, '==') && [left, right].some((side) => is(side, 'upgradesPlayedOnThis'))) return [1, 'each phase'];
  if (!is(test, '==', '<') || !is(left, 'times', 'timesThisRound') || !is(left.args[0][0], 'played')) return undefined;
  const limit = literal(right, cx);
  if (limit === null || (is(test, '==') && limit > 0)) return undefined;
  return [Math.max(1, limit), is(left, 'times') ? 'each phase' : 'each round'];
}

/** "each event that you play costs 1 resource less". With a count, only so many of them, or the next. */
export function plays(
  cards: Phrase,
  terms: readonly Phrase[],
  cx: Context,
  which?: readonly [number | 'next', string],
): string {
  if (is(terms[0], 'smuggleCost'))
    return fill(terms[0], cx, 'its Smuggle cost is its own cost plus {0#resource}, with its aspect icons');
  const isNextFew = terms.length === 1 && is(terms[0], 'firstFew');
  if (isNextFew)
    return plays(cards, terms[0].args[1], cx, [literal(terms[0].args[0][0], cx) ?? 1, '']).replace(
      'the first',
      'the next',
    );
  const all = partsOf(cards, cx);
  const host = all.find((part) => is(part, 'exists') && is(partsOf(part.args[0][0])[0], 'newHost'));
  const [count, when = ''] = which ?? all.map((part) => firstFew(part, cx)).find(Boolean) ?? [];
  const isCounted = (part: Phrase): boolean =>
    count !== undefined && (is(part, 'none') || firstFew(part, cx) !== undefined);
  const way = count === 'next' ? all.find((part) => is(part, 'byPlot')) : undefined;
  const parts = all.filter((part) => part !== host && part !== way && !isCounted(part));
  const onto = (): string =>
    host === undefined ? '' : `on ${describe(partsOf(host.args[0][0]).slice(1), A_UNIT, cx)}`;
  return cx.clause(() => {
    if (count === undefined && terms.length === 1 && is(terms[0], 'forbidden'))
      return words(cx.does(cx.you, "can't play").replace(/^each (\w+)/, '$1s'), describe(parts, ALL, cx), onto());
    const word = count === 'next' ? 'the next' : count === 1 ? 'the first' : `each of the first ${count}`;
    const subject = describe(parts, count === undefined ? EACH : { word, isPlural: word.startsWith('each') }, cx);
    const who = cx.does(cx.you, 'play').replace(/^each (.*)/, (_all, one: string) => withArticle(one));
    const [, whose, period] = /^an? (\w+) who played no \w+ this (\w+) plays$/.exec(who) ?? [];
    if (period !== undefined)
      return `${subject.replace(/^each/, 'the first')} that each ${whose} plays each ${period} ${joined(terms, cx)}`;
    const player = words(
      / who /.test(who) ? `played by ${who.replace(/ plays$/, '')}` : `that ${who}`,
      onto(),
      way && 'using Plot',
      when,
    );
    cx.focus = newReferent('card', false);
    return `${subject} ${/ that (?!name)/.test(subject) ? 'and ' : ''}${player} ${joined(terms, cx)}`;
  });
}

/** Takes from a named card the tests that it must pass, to be said first: "if it is a Rebel unit, ". */
export function proviso(cards: Phrase, cx: Context): [start: string, cards: Phrase] {
  const parts = partsOf(cards, cx);
  const pointer = parts.find(isPointing);
  if (pointer === undefined || is(pointer, 'baseOf', 'hostOf')) return ['', cards];
  const rest = parts.filter((part) => part !== pointer);
  const named = pointedAt(pointer, rest, cx.copy());
  const tests = provisos(named, rest);
  if (named.isPlural || tests.length === 0) return ['', cards];
  return [`if ${isTrueOf(named, tests, cx)}, `, { ...cards, args: [parts.filter((part) => !tests.includes(part))] }];
}

/** Leave to play a group of cards holds for every one of them. */
function playable(cards: Phrase, cx: Context): string {
  const pile = partsOf(cards).find(isPile);
  return nounPhrase(cards, PICKED, cx).replace(/^an? \w+ from among (.*)/, (_all, group: string) =>
    words(`any of ${group}`, pile && `from ${pileName(pile, cx)}`),
  );
}

/** A rule that an effect lays on a card. The card does not gain it, so it stands outside quotation marks. */
export function imposed({ args: [[rule]] }: Phrase, isOnThis: boolean, cx: Context): string {
  const text = quotedAbility(rule, 'unit', cx)
    .replace(/^“(.*)\.”$/, (_all, quoted: string) => uncapital(quoted))
    .replace(
      /^action: (.*)/,
      (_all, steps: string) => `you may take an action to ${list(steps.split('. ').map(uncapital), 'and')}`,
    );
  return isOnThis ? text : text.replaceAll('this unit', 'that unit');
}

/** Modifiers that speak of their card's controller, or of other cards, and so make a sentence of their own. */
const STATEMENTS: Rules = {
  playing: ({ args }, cx) => plays(args[0][0], args[1], cx),
  playingNext: ({ args }, cx) => plays(args[0][0], args[1], cx, ['next', '']),
  mayPlay: ({ args }, cx) =>
    withTerms((manner) => `${cx.does(cx.you, 'may play')} ${playable(args[0][0], cx)}${manner()}`, args[1], cx),
  affectsEach: ({ args }, cx) => statement(args[0][0], args[1], cx),
  openingHand: (phrase, cx) => {
    const change = literal(phrase.args[0][0], cx);
    if (change === null) return null;
    const cards = `${Math.abs(change)} ${change < 0 ? 'fewer' : 'more'} ${Math.abs(change) === 1 ? 'card' : 'cards'}`;
    return `${cx.does(cx.you, 'draw')} ${cards} in ${cx.possessive(cx.you)} starting hand`;
  },
};

export function isStatement(modifier: Phrase): boolean {
  return (
    is(modifier, 'subjectTo') ||
    Object.hasOwn(STATEMENTS, modifier.word.name) ||
    /^(your?|each round|damage) /.test(modifier.word.says)
  );
}

function controllerOf(cards: Phrase | null, modifier: Phrase, cx: Context): Person {
  if (cards === null || is(cards, 'this', 'yourBase')) return cx.you;
  if (is(cards, 'baseOf')) return personOf(cards.args[0][0], cx);
  if (is(cards, 'host') && cx.host === 'base') return cx.you;
  const owner = isPointing(cards) ? referentOf(cards, cx.copy()).owner : undefined;
  const role = is(modifier, 'mayPlay') ? 'owner' : 'controller';
  return owner ?? holderOf(cards, role, cx, () => nounPhrase(cards, EACH, cx));
}

/** Says that cards have modifiers. Null stands for the card itself. */
export function statement(cards: Phrase | null, given: readonly Phrase[], cx: Context): string {
  const modifiers = given.flatMap(flattened);
  const own = modifiers.filter((modifier) => !isStatement(modifier));
  const ofPlayer = (modifier: Phrase): string =>
    is(modifier, 'subjectTo')
      ? imposed(modifier, cards === null || is(partsOf(cards)[0], 'this', 'baseOf'), cx)
      : cx.within({ you: controllerOf(cards, modifier, cx) }, () =>
          cx.clause(() => ruled(STATEMENTS, modifier, cx) ?? fill(modifier, cx)),
        );
  return sentences(
    own.length === 0 ? '' : ofCards(cards, own, cx),
    ...modifiers.filter((one) => !own.includes(one)).map(ofPlayer),
  );
}

function ofCards(given: Phrase | null, modifiers: readonly Phrase[], cx: Context): string {
  const parts = given === null ? [] : partsOf(given, cx);
  // A constant ability is on whichever unit is attacking, so it speaks of them all.
  const isAny = parts.some((part) => is(part, 'attacker')) && parts.some((part) => is(part, 'attacking'));
  const isThis = is(parts[0], 'this') && parts.slice(1).every(isPile);
  const [start, cards] = given === null || isAny || isThis ? ['', null] : proviso(given, cx);
  if (given !== null && spell(given) === 'baseOf(everyone)' && is(modifiers[0], 'cantBeHealed'))
    return `bases ${joined(modifiers, cx)}`;
  // After a player is named, "they" would seem to be that player.
  if (cx.person !== null && cx.focus?.isPlural) cx.focus = null;
  // "Each base can't be healed" is not English.
  const isDenial = !parts.some(isPointing) && modifiers.every(({ word }) => word.says.startsWith("can't"));
  const arrives = modifiers.some((modifier) => is(modifier, 'entersReady')) ? includingThis(parts, cx) : '';
  return (
    start +
    cx.clause(() => {
      const subject = isAny
        ? describe(
            parts.filter((part) => !is(part, 'attacker')),
            { ...EACH, noun: 'unit' },
            cx,
          )
        : cards === null
          ? cx.mention(thisCard(cx))
          : nounPhrase(cards, isDenial ? ALL : EACH, cx) + arrives;
      const isPlural = cx.focus?.isPlural === true && !subject.startsWith('each ');
      const said = predicates(modifiers, cx).map((predicate) => (isPlural ? pluralVerb(predicate) : predicate));
      return `${subject.replace(/^them\b/, 'they')} ${list(said, 'and')}`;
    })
  );
}
