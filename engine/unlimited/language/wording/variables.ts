/** A card has no variables. One that holds a choice is said as that choice, and any other as what it was given. */
import type { Phrase } from '../vocabulary.js';
import { value } from './amounts.js';
import { argumentsOf, type Context, is, YOU } from './context.js';
import { EACH } from './determiners.js';
import { act } from './effects.js';
import { ordinal, plural, words } from './english.js';
import { withoutLookahead } from './guards.js';
import { CHOICES, headsOf, isNeedless, nounPhrase, partsOf } from './nouns.js';
import { personOf } from './players.js';
import { isPointing, newReferent, referentOf } from './referents.js';

/** How a value is picked, and what it is called afterwards. */
const PICKED_VALUES: Readonly<Record<string, readonly [string, string]>> = {
  aName: ['name a card', 'that name'],
  anArena: ['choose an arena', 'that arena'],
  aTrait: ['name a trait', 'that trait'],
  anAspect: ['name an aspect', 'that aspect'],
};

const TARGET = 'the target unit';

function assignments(phrase: Phrase): Phrase[] {
  return [...(is(phrase, '<test=>') ? [phrase] : []), ...phrase.args.flat().flatMap(assignments)];
}

/** Names that tell the chosen cards of one ability apart: "the friendly unit", or else "the first unit". */
export function labelsFor(lines: readonly Phrase[]): Map<string, string> {
  const kinds = new Map<string, string>();
  for (const { value: name, args } of lines.flatMap(assignments)) {
    const [count, cards = count] = argumentsOf(args[0][0]);
    if (!is(args[0][0], 'a') && !(is(args[0][0], 'upTo') && count.value === 1)) continue;
    const parts = partsOf(cards);
    const heads = headsOf(parts);
    if (heads.length === 1)
      kinds.set(String(name), words(parts.find((part) => is(part, 'friendly', 'enemy'))?.word.name, heads[0]));
  }
  const nounOf = (kind: string): string => kind.replace(/^(friendly|enemy) /, '');
  return new Map(
    [...kinds].map(([name, kind]) => {
      const alike = [...kinds].filter(([, other]) => nounOf(other) === nounOf(kind));
      if (alike.length === 1) return [name, `the chosen ${nounOf(kind)}`];
      if (alike.map(([, other]) => other).join() === 'friendly unit,unit')
        return [name, kind === 'unit' ? TARGET : `the ${kind}`];
      const isApart = alike.every(([one, other]) => other !== nounOf(other) && (one === name || other !== kind));
      return [
        name,
        isApart ? `the ${kind}` : `the ${ordinal(alike.findIndex(([one]) => one === name))} ${nounOf(kind)}`,
      ];
    }),
  );
}

function define(name: string, phrase: Phrase, cx: Context, adds: boolean = false): string {
  const earlier = adds ? (cx.definitions.get(name)?.terms ?? []).filter((term) => term.phrase.value !== 0) : [];
  cx.definitions.set(name, { terms: [...earlier, { phrase, context: cx.copy() }] });
  return '';
}

/** Has a player choose cards. A choice that is handed to another is theirs to make. */
export function choose(cards: Phrase, cx: Context): string {
  const [chooser, inner] = argumentsOf(cards);
  if (is(cards, 'chosenBy')) return act(cx, () => `choose ${nounPhrase(inner, EACH, cx)}`, personOf(chooser, cx));
  const text = act(cx, () => `choose ${nounPhrase(cards, EACH, cx)}`);
  const chosen = cx.cards.get('it');
  if (chosen?.name.startsWith('that ') && cx.labels.size === 0) chosen.name = `the chosen ${chosen.noun}`;
  return text;
}

export function assignCards(phrase: Phrase, cx: Context, next: Phrase | undefined): string {
  const name = String(phrase.value);
  const [cards] = argumentsOf(phrase);
  const adds = is(phrase, '<test+=>');
  const parts = partsOf(cards);
  if (is(cards, ...CHOICES)) {
    const said = choose(withoutLookahead(cards, name, next), cx);
    const text = cx.labels.get(name) === TARGET ? said.replace(/ a unit$/, ' a target unit') : said;
    const chosen = cx.cards.get('it') ?? newReferent('card', false);
    if (adds) {
      cx.focus = null;
      cx.cards.set(name, { ...chosen, isPlural: true, name: `the chosen ${plural(chosen.noun)}` });
    } else {
      chosen.name = cx.labels.get(name) ?? `the chosen ${chosen.isPlural ? plural(chosen.noun) : chosen.noun}`;
      cx.cards.set(name, chosen);
    }
    return text;
  }
  // A set that grows or shrinks in a loop keeps the name that it had.
  const earlier = cx.cards.get(name);
  if (adds && earlier?.way !== undefined)
    cx.cards.set(name, { ...newReferent(earlier.noun, true, undefined, earlier.owner), way: earlier.way });
  const latest = cx.cards.get('it');
  if (adds && earlier === undefined && is(cards, 'it') && latest !== undefined)
    cx.cards.set(name, { name: `each ${latest.noun} played this way`, noun: latest.noun, isPlural: true });
  if (adds || parts.some((part) => part.value === name)) return '';
  if (!isPointing(parts[0]) || !parts.slice(1).every(isNeedless) || cx.definitions.has(String(cards.value)))
    return define(name, cards, cx);
  const aside = cx.copy();
  aside.focus = null;
  const referent = referentOf(parts[0], aside);
  const where = aside.tails.map((tail) => ` (${tail().replace(/^, /, '')})`).join('');
  const isTop = is(parts[0], 'top');
  // The upgrade was chosen as one "on a unit".
  if (is(parts[0], 'hostOf')) Object.assign(referent, { first: undefined });
  cx.cards.set(
    name,
    isTop
      ? newReferent('card', referent.isPlural, (referent.first ?? referent.name) + where, referent.owner)
      : referent,
  );
  return '';
}

export function assignNumber(phrase: Phrase, cx: Context, next: Phrase | undefined): string {
  const name = String(phrase.value);
  const [number] = argumentsOf(phrase);
  const adds = is(phrase, '<number+=>');
  if (Object.hasOwn(PICKED_VALUES, number.word.name)) {
    const [picking, called] = PICKED_VALUES[number.word.name];
    cx.values.set(name, called);
    return act(cx, () => picking);
  }
  if (is(number, 'aNumber') && !next?.args.flat().some((arg) => arg.value === name)) {
    cx.values.set(name, 'that number');
    return act(cx, () => `choose ${value(number, cx)}`);
  }
  if (adds && is(number, '<number>')) {
    // A tally of what was done, a step at a time. Of what can be defeated, only the Force token is counted so.
    const way = cx.cards.get('those')?.way ?? 'affected';
    cx.definitions.delete(name);
    cx.values.set(
      `each ${name}`,
      cx.doer === YOU ? `${way === 'defeated' ? 'token' : 'one'} ${way} this way` : 'player who did',
    );
    return '';
  }
  return define(name, number, cx, adds);
}

export function assignPlayers(phrase: Phrase, cx: Context): string {
  const name = String(phrase.value);
  const [players] = argumentsOf(phrase);
  const isChoice = is(players.expansion ?? players, 'oneOf', 'anyOf');
  const person = personOf(players, isChoice ? cx : Object.assign(cx.copy(), { focus: null }));
  const earlier = is(phrase, '<players+=>') ? cx.players.get(name) : undefined;
  const text = isChoice ? act(cx, () => `choose ${cx.object(person)}`) : '';
  if (earlier === undefined) cx.players.set(name, person);
  else {
    const both = isChoice ? 'each of those players' : `${person.name} and ${earlier.name} each`;
    cx.players.set(name, { first: both, name: both, isPlural: !isChoice });
  }
  cx.person = null;
  return text;
}
