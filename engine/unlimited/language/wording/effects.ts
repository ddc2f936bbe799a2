/** Words for effects: who does them, in what order, and on what conditions. */
import { mentions, spell } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { ACTIONS, plainAction } from './actions.js';
import { amountOf, literal, rateOf, value } from './amounts.js';
import { condition, isFound } from './conditions.js';
import { argumentsOf, type Context, is, type Person, type Rules, ruled, YOU } from './context.js';
import { BARE, EACH } from './determiners.js';
import { capital, sentences, singularVerb, withStop } from './english.js';
import { eventClause } from './events.js';
import { isSameOffer, members, worthSaying } from './guards.js';
import { statement } from './modifiers.js';
import { CHOICES, nounPhrase, partsOf } from './nouns.js';
import { personOf } from './players.js';
import { newReferent } from './referents.js';
import { atOnce, bothChoices, folded, ifAccepted, inOrder, inTurn } from './sequences.js';
import { fill } from './templates.js';
import { assignCards, assignNumber, assignPlayers, choose } from './variables.js';

type Agree = (predicate: string) => string;

/** One thing done. The actor is a player, or a function that names a card. The predicate is as in an order: "draw a card". */
export function act(cx: Context, predicate: (agree: Agree) => string, actor: Person | (() => string) = cx.you): string {
  const { allowed } = cx;
  const same: Agree = (text) => text;
  cx.allowed = null;
  cx.doer = allowed ?? (typeof actor === 'function' ? cx.you : actor);
  return cx.clause(() => {
    if (allowed !== null) {
      const [name] = cx.subject(allowed);
      const other = actor === allowed ? '' : `have ${typeof actor === 'function' ? actor() : cx.object(actor)} `;
      return `${name} may ${other}${predicate(same)}`;
    }
    if (actor === YOU) return cx.you === YOU && !cx.namesYou ? predicate(same) : `you ${predicate(same)}`;
    const [name, agree] = typeof actor === 'function' ? [actor(), singularVerb] : cx.subject(actor);
    const isPicked = /^(a player|any number of players)$/.test(name);
    const each = name.startsWith('any number') ? ' each' : '';
    return `${name}${isPicked ? ' of your choice' : ''}${each} ${agree(predicate(agree))}`;
  });
}

/** The steps of a sequence, with those of an `if` whose test goes without saying. */
function steps(phrase: Phrase): Phrase[] {
  const [test, then, otherwise] = argumentsOf(phrase);
  if (is(phrase, 'if') && otherwise === undefined && worthSaying(test, then) === null) return steps(then);
  return is(phrase, ';') ? phrase.args[0].flatMap(steps) : [phrase];
}

/** The effects of a sequence, each as a clause. Those that only keep a value have none. */
export function clauses(effects: readonly Phrase[], cx: Context): string[] {
  const flat = effects.flatMap(steps);
  // What is put off is said after what is done now.
  const last = flat.length - 1;
  if (last > 0 && is(flat[last - 1], 'later')) flat.push(...flat.splice(last - 1, 1));
  const said: string[] = [];
  for (const [at, phrase] of flat.entries()) {
    const own = effect(phrase, cx, flat[at + 1]);
    const text = is(flat[at - 1], 'if') ? own.replace(/^if you don't/, "otherwise, or if you don't") : own;
    const both = bothChoices(said.at(-1) ?? '', text);
    if (both !== null) {
      said[said.length - 1] = both;
      cx.focus = null;
    } else if (text !== '') said.push(text);
  }
  return folded(said);
}

export function scoped(phrase: Phrase, cx: Context): string {
  return inTurn(clauses([phrase], cx));
}

function conditional(phrase: Phrase, cx: Context): string {
  const [test, then, otherwise] = argumentsOf(phrase);
  const said = otherwise === undefined ? worthSaying(test, then) : test;
  if (said === null) return scoped(then, cx);
  if (otherwise !== undefined && isSameOffer(test, then, otherwise)) {
    // The shorter offer is still put to a player, so it needs its notes.
    scoped(otherwise, Object.assign(cx.copy(), { notes: cx.notes }));
    return scoped(then, cx);
  }
  const [better, usual] = is(then, 'chooseOne') ? then.args[0] : [];
  if (
    otherwise !== undefined &&
    usual !== undefined &&
    spell(usual) === spell(otherwise) &&
    then.args[0].length === 2
  ) {
    const first = scoped(otherwise, cx);
    const when = condition(test, cx);
    cx.notes?.set(usual, cx.copy());
    cx.allowed = cx.you;
    return sentences(first, `if ${when}, ${scoped(better, cx)} instead`);
  }
  const when = isFound(said) ? 'you do' : condition(said, cx);
  const { focus } = cx;
  const names = [...cx.cards.values()].map((cards) => [cards, cards.name] as const);
  const first = `if ${when}, ${scoped(then, cx)}`;
  if (otherwise === undefined) return first;
  // Nothing of the first branch has happened in the second.
  for (const [cards, name] of names) cards.name = name;
  if (cx.focus !== focus) cx.focus = null;
  return sentences(first, `otherwise, ${scoped(otherwise, cx)}`);
}

function ifDone(phrase: Phrase, cx: Context): string {
  const [then, otherwise] = argumentsOf(phrase);
  const start = `if ${cx.does(cx.doer, is(phrase, 'ifYouDo') ? 'do' : "don't")}`;
  const body = scoped(then, cx).replace(/^after that, /, '');
  if (body === '') return '';
  return sentences(
    `${start}${body.startsWith('if ') ? ' and ' : ', '}${body.replace(/^if /, '')}`,
    otherwise === undefined ? '' : `otherwise, ${scoped(otherwise, cx)}`,
  );
}

/** An offer, and each later offer of the same thing that hangs on taking it. */
function repeatedOffers(offer: Phrase): Phrase[] {
  const [first, ...rest] = members(offer.args[0][0]).filter((one) => !is(one, '<test=>', '<test+=>'));
  const next = is(rest[0], 'afterwards') ? rest[0].args[0][0] : rest[0];
  const gist = (one: Phrase): string => spell(one).replace(/ !\(\$?\w+\)|[()]/g, '');
  const isSame = rest.length === 1 && is(next, 'may') && gist(members(next.args[0][0])[0]) === gist(first);
  return isSame ? [offer, ...repeatedOffers(next)] : [offer];
}

function optional(phrase: Phrase, body: Phrase, cx: Context): string {
  cx.allowed = cx.decider ?? cx.you;
  const said = cx.within({ offer: phrase }, () => clauses([body], cx));
  cx.allowed = null;
  const times = is(phrase, 'may') ? repeatedOffers(phrase).length : 1;
  if (times === 1) return ifAccepted(said);
  const apart = /\banother\b/.test(said[1]) || said[1].includes('different one') ? ' (a different one each time)' : '';
  return `up to ${times} times, one after the other, ${said[0].replace(/(?=\. |$)/, apart)}`;
}

/** The top or the bottom of a deck, as one clause. */
function eitherEnd(phrase: Phrase, cx: Context): string {
  const [top] = phrase.args[0];
  const text = cx.within({ you: cx.decider ?? cx.you }, () =>
    plainAction(top, cx, "put {0} on the top or bottom of its owner's deck"),
  );
  return cx.decider === null ? text : text.replace("its owner's deck", 'their deck');
}

function modes(phrase: Phrase, cx: Context): string {
  const options = phrase.args[phrase.args.length - 1];
  if (is(phrase, 'chooseOne') && options.length === 2 && is(options[1], 'nothing'))
    return optional(phrase, options[0], cx);
  if (is(phrase, 'chooseOne') && options.map(({ word }) => word.name).join() === 'toTop,toBottom')
    return eitherEnd(phrase, cx);
  const rate = is(phrase, 'chooseSome') ? rateOf(phrase.args[0][0], cx) : null;
  const choice = (): string =>
    rate?.[0] === 1
      ? `choose a different one for each ${rate[1]()}`
      : fill(phrase, cx, phrase.word.says.replace(/:.*/, ''));
  const start = act(cx, choice, cx.decider ?? cx.you);
  const { focus } = cx;
  const it = cx.cards.get('it');
  const said = options.map((option) => {
    cx.focus = focus;
    cx.person = null;
    if (it !== undefined) cx.cards.set('it', it);
    // It does not matter who moves a card that is already chosen.
    const namesYou = cx.decider !== null && !is(option, 'toTop', 'toBottom', 'toHand');
    const text = cx.within({ decider: null, namesYou }, () => inOrder(clauses([option], cx)));
    return text;
  });
  cx.focus = null;
  // Bullets have no end, so they would seem to take in what follows.
  const isBrief =
    said.length === 2 && said.every((text) => !/[.,:]| (and|or|may) |^(an?|each|it|that|the|this) /.test(text));
  if (isBrief && /^(you may )?choose one$/.test(start))
    return start.replace('choose one', `either ${said.join(' or ')}`);
  return `${start}: ${said.map((text) => `• ${capital(withStop(text))}`).join(' ')}`;
}

/** What goes before an effect that is done so many times. */
export function repeatedly(count: Phrase, cx: Context): string {
  const times = literal(count, cx);
  const rate = rateOf(count, cx);
  if (rate?.[0] === 1) return `for each ${rate[1]()}, `;
  return `do this ${times === null ? `a number of times equal to ${value(count, cx)}` : times === 2 ? 'twice' : `${times} times`}: `;
}

function repetition(phrase: Phrase, cx: Context): string {
  const [count, body] = argumentsOf(phrase);
  const start = repeatedly(count, cx);
  // Where a variable's cards are counted, each pass takes one of them.
  const counted = is(count, 'count') ? String(partsOf(count.args[0][0])[0].value) : '';
  const [first, ...rest] = members(body);
  if (is(first, '<test=>') && is(first.args[0][0], 'a') && partsOf(first.args[0][0].args[0][0])[0].value === counted) {
    cx.focus = newReferent('unit', false);
    cx.cards.set(String(first.value), cx.focus);
    return `${start}${inTurn(clauses(rest, cx))}`.replace(/^for (each [^,]*), it /, '$1 ');
  }
  if (cx.cards.has(counted) && spell(body).includes(counted)) {
    cx.focus = newReferent(cx.focus?.noun ?? 'card', false);
    cx.cards.set(counted, cx.focus);
  }
  return (start + scoped(body, cx).replace('play it from your deck', 'play it'))
    .replace(/^for (each [^,]*), play it( for free)?$/, 'play $1$2, one at a time')
    .replace(/^do this (.*?): choose one:/, 'choose one $1 (you may repeat a choice):');
}

/** What a player may go on doing. A variable that grows in the loop keeps them from the same card. */
function repeatedOffer({ args: [[body]] }: Phrase, cx: Context): string {
  const text = scoped(body, cx);
  if (!text.includes('you may ')) return sentences(text, `if ${cx.does(cx.doer, 'do')}, repeat this`);
  const apart = mentions(body, '<test+=>') ? '$& (a different one each time)' : '$&';
  return `any number of times, one after the other, ${text.replace(/\banother \w+/, apart)}`;
}

function overCards(phrase: Phrase, cx: Context): string {
  const [cards, body] = argumentsOf(phrase);
  const chosen = is(cards, ...CHOICES) ? choose(cards, cx) : '';
  const each = chosen === '' ? cx.clause(() => nounPhrase(cards, BARE, cx)) : 'of them';
  const side = /^(friendly|enemy) /.exec(each)?.[0] ?? '';
  cx.focus = newReferent(cx.focus?.noun ?? 'card', false, undefined, cx.focus?.owner);
  cx.focus.name = is(cards, 'exploitedForThis') ? 'the exploited unit' : cx.focus.name.replace(' ', ` ${side}`);
  cx.cards.set('it', cx.focus);
  const text = scoped(body, cx);
  if (text.startsWith('for this phase, you may play it '))
    return sentences(chosen, text.replace('play it', `play each ${each}`).replace('. It costs', '. Each costs'));
  return sentences(chosen, /^it [^.,]*$/.test(text) ? `each ${each}${text.slice(2)}` : `for each ${each}, ${text}`);
}

function overPlayers(phrase: Phrase, cx: Context): string {
  const [players, body] = argumentsOf(phrase);
  const person = personOf(players, cx);
  const each = cx.object(person);
  cx.players.set('they', person);
  cx.person = null;
  return `for ${each}, ${scoped(body, cx)}`;
}

const MOMENTS: Readonly<Record<string, string>> = {
  regroupStarts: 'at the start of the regroup phase',
  actionPhaseStarts: 'at the start of the next action phase',
  actionPhaseEnds: 'at the end of the action phase',
  regroupEnds: 'at the end of the regroup phase',
};

function delayed(start: string, end: string): (phrase: Phrase, cx: Context) => string {
  return (phrase, cx) => {
    const [event, body] = argumentsOf(phrase).slice(-2);
    if (is(phrase, 'laterThisRound')) {
      const aside = cx.copy();
      nounPhrase(phrase.args[0][0], EACH, aside);
      if (aside.focus !== null) cx.cards.set('it', aside.focus);
    }
    if (
      is(event, 'regroupStarts') &&
      is(body, 'forPhase') &&
      body.args[1].every((one) => is(one, 'cantReadyInRegroup'))
    )
      return statement(body.args[0][0], body.args[1], cx).replace('the regroup', 'the next regroup');
    if (is(event, 'attackCompleted') && mentions(event, 'this') && cx.isOnAttack)
      return `after this attack is completed, ${cx.within({ focus: null }, () => scoped(body, cx))}`;
    const word = start === 'when' && event.word.says.startsWith('if ') ? 'if' : start;
    const when = MOMENTS[event.word.name] ?? `${word} ${eventClause(event, cx)}${end}`;
    return `${when}, ${scoped(body, cx)}`;
  };
}

const RULES: Rules = {
  ';': (phrase, cx) => inOrder(clauses([phrase], cx)),
  may: (phrase, cx) => optional(phrase, phrase.args[0][0], cx),
  if: conditional,
  ifYouDo: ifDone,
  ifYouDont: ifDone,
  as: ({ args }, cx) => cx.within({ you: personOf(args[0][0], cx) }, () => scoped(args[1][0], cx)),
  decidedBy: ({ args }, cx) => cx.within({ decider: personOf(args[0][0], cx) }, () => scoped(args[1][0], cx)),
  unlessPays: (phrase, cx) => {
    const [players, price, body] = argumentsOf(phrase);
    const text = scoped(body, cx);
    return `${text} unless ${cx.clause(() => `${cx.does(personOf(players, cx), 'pay')} ${amountOf(price, 'resource', cx)}`)}`;
  },
  together: ({ args }, cx) => atOnce(clauses(args[0], cx)),
  afterwards: ({ args }, cx) => `after that, ${scoped(args[0][0], cx)}`,
  repeat: repetition,
  repeatWhileDone: repeatedOffer,
  forEach: overCards,
  forEachPlayer: overPlayers,
  ...Object.fromEntries(
    ['chooseOne', 'chooseTwo', 'chooseSome', 'chooseNew', 'choosePossible'].map((name) => [name, modes]),
  ),
  later: delayed('when', ''),
  laterThisRound: delayed('the next time', ' this round'),
  onceThisPhase: delayed('the next time', ' this phase'),
  thisPhase: delayed('whenever', ' this phase'),
  thisAttack: delayed('whenever', ' during this attack'),
  choose: ({ args }, cx) => choose(args[0][0], cx),
  '<players=>': assignPlayers,
  '<players+=>': assignPlayers,
};

/** `next` is the effect that follows, which may say a chosen number in its place, or make a test of a choice needless. */
export function effect(phrase: Phrase, cx: Context, next?: Phrase): string {
  cx.notes?.set(phrase, cx.copy());
  // A player has seen the cards that they picked in a search.
  if (
    is(phrase, 'look') &&
    is(phrase.args[0][0], '<variable>') &&
    cx.focus?.way === 'chosen' &&
    cx.focus.owner === cx.you
  )
    return '';
  if (is(phrase, '<test=>', '<test+=>')) return assignCards(phrase, cx, next);
  if (is(phrase, '<number=>', '<number+=>')) return assignNumber(phrase, cx, next);
  return ruled(RULES, phrase, cx) ?? ruled(ACTIONS, phrase, cx) ?? plainAction(phrase, cx);
}
