/** Words for effects: who does them, in what order, and on what conditions. */
import { spell } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { ACTIONS, plainAction } from './actions.js';
import { amountOf, literal, rateOf, value } from './amounts.js';
import { condition, isFound } from './conditions.js';
import { argumentsOf, type Context, is, type Person, type Rules, ruled, YOU } from './context.js';
import { BARE, EACH } from './determiners.js';
import { capital, isSeveralSentences, list, sentences, singularVerb, withStop } from './english.js';
import { eventClause } from './events.js';
import { statement } from './modifiers.js';
import { CHOICES, nounPhrase, partsOf } from './nouns.js';
import { personOf } from './players.js';
import { newReferent } from './referents.js';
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
    return `${name} ${agree(predicate(agree))}`;
  });
}

/** The effects of a sequence, each as a clause. Those that only keep a value have none. */
export function clauses(effects: readonly Phrase[], cx: Context): string[] {
  const flat = effects.flatMap((phrase) => (is(phrase, ';') ? phrase.args[0] : [phrase]));
  // What is put off is said after what is done now.
  const last = flat.length - 1;
  if (last > 0 && is(flat[last - 1], 'later')) flat.push(...flat.splice(last - 1, 1));
  const said: string[] = [];
  for (const [at, phrase] of flat.entries()) {
    const text = effect(phrase, cx, flat[at + 1]);
    const together = combined(said.at(-1) ?? '', text);
    if (together !== null) said[said.length - 1] = together;
    else if (text !== '') said.push(text);
    if (together !== null && text.startsWith('choose ')) cx.focus = null;
  }
  return said;
}

const DONE_TO_IT =
  /^((?:defeat|exhaust|ready|discard|reveal|return|put|(?:heal|deal|give) (?:up to )?\w+ [\w ]+? (?:to|from)) )it\b(?! for each| if| unless)(.*)$/;

/** One clause for a choice and what comes next, where that is another choice or is done to the card. */
function combined(first: string, second: string): string | null {
  const [, may = '', chosen] = /^(you may )?choose ((?:an?|another) [^.]*)$/.exec(first) ?? [];
  if (chosen === undefined) return null;
  const choices = chosen.split(/,? and (?=an?(?:other)? )|, (?=an)/);
  if (/^choose (an?|another) [^.]*$/.test(second))
    return `${may}choose ${list([...choices, second.slice('choose '.length)], 'and')}`;
  const [, before, after] = DONE_TO_IT.exec(second) ?? [];
  return before === undefined || choices.length > 1 ? null : `${may}${before}${chosen}${after}`;
}

const HAS_SUBJECT = /^(an?|any|another|each|that|the|this|its?|they|your?)\b/;

/** Effects under one "if" or "may", kept to one sentence where they can be, so that its reach is plain. */
export function scoped(phrase: Phrase, cx: Context): string {
  const said = clauses([phrase], cx);
  return said.reduce((text, next, at) => {
    if (at === 0) return next;
    if (/^(if (you|they) do|after that)/.test(next)) return sentences(text, next);
    const opensClause = /^(if|for|at|when|whenever|while|from)\b/.test(next);
    const then = `then${opensClause ? ',' : ''} ${next}`;
    if (isSeveralSentences(said[at - 1]) || /^if /.test(said[at - 1])) return sentences(text, then);
    const isOrder = (clause: string): boolean => !HAS_SUBJECT.test(clause.replace(/^you may /, ''));
    const isShort =
      said.length === 2 && !/ and |, |^choose/.test(text) && isOrder(text) && !HAS_SUBJECT.test(next) && !opensClause;
    return isShort ? `${text} and ${next}` : `${text}, ${then}`;
  }, '');
}

/** A test that only spares the rules some work: that a choice found a card, or that an amount is not 0. */
function goesWithoutSaying(test: Phrase, then: Phrase): boolean {
  const [left, right] = argumentsOf(test);
  return isFound(test) || (is(test, '>') && right.value === 0 && spell(then).includes(spell(left)));
}

function conditional(phrase: Phrase, cx: Context): string {
  const [test, then, otherwise] = argumentsOf(phrase);
  if (otherwise === undefined && goesWithoutSaying(test, then)) return scoped(then, cx);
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
  const first = `if ${condition(test, cx)}, ${scoped(then, cx)}`;
  cx.focus = otherwise === undefined ? cx.focus : null;
  return otherwise === undefined ? first : sentences(first, `otherwise, ${scoped(otherwise, cx)}`);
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

function optional(phrase: Phrase, body: Phrase, cx: Context): string {
  cx.allowed = cx.decider ?? cx.you;
  const text = cx.within({ offer: phrase }, () => scoped(body, cx));
  cx.allowed = null;
  return text;
}

function modes(phrase: Phrase, cx: Context): string {
  const options = phrase.args[phrase.args.length - 1];
  if (is(phrase, 'chooseOne') && options.length === 2 && is(options[1], 'nothing'))
    return optional(phrase, options[0], cx);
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
    const text = cx.within({ decider: null, namesYou }, () => sentences(...clauses([option], cx)));
    return `• ${capital(withStop(text))}`;
  });
  cx.focus = null;
  return `${start}: ${said.join(' ')}`;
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
  if (cx.cards.has(counted) && spell(body).includes(counted)) {
    cx.focus = newReferent(cx.focus?.noun ?? 'card', false);
    cx.cards.set(counted, cx.focus);
  }
  return start + scoped(body, cx).replace('play it from your deck', 'play it');
}

function overCards(phrase: Phrase, cx: Context): string {
  const [cards, body] = argumentsOf(phrase);
  const chosen = is(cards, ...CHOICES) ? choose(cards, cx) : '';
  const each = chosen === '' ? cx.clause(() => nounPhrase(cards, BARE, cx)) : 'of them';
  const side = /^(friendly|enemy) /.exec(each)?.[0] ?? '';
  cx.focus = newReferent(cx.focus?.noun ?? 'card', false, undefined, cx.focus?.owner);
  cx.focus.name = cx.focus.name.replace(' ', ` ${side}`);
  cx.cards.set('it', cx.focus);
  return sentences(chosen, `for each ${each}, ${scoped(body, cx)}`);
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
    const word = start === 'when' && event.word.says.startsWith('if ') ? 'if' : start;
    const when = MOMENTS[event.word.name] ?? `${word} ${eventClause(event, cx)}${end}`;
    return `${when}, ${scoped(body, cx)}`;
  };
}

const RULES: Rules = {
  ';': (phrase, cx) => sentences(...clauses([phrase], cx)),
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
  together: ({ args }, cx) => scoped(args[0][0], cx),
  afterwards: ({ args }, cx) => `after that, ${scoped(args[0][0], cx)}`,
  repeat: repetition,
  repeatWhileDone: ({ args }, cx) => sentences(scoped(args[0][0], cx), `if ${cx.does(cx.doer, 'do')}, repeat this`),
  forEach: overCards,
  forEachPlayer: overPlayers,
  ...Object.fromEntries(
    ['chooseOne', 'chooseTwo', 'chooseSome', 'chooseNew', 'choosePossible'].map((name) => [name, modes]),
  ),
  later: delayed('when', ''),
  laterThisRound: delayed('the next time', ' this round'),
  onceThisPhase: delayed('the next time', ' this phase'),
  thisPhase: delayed('whenever', ' this phase'),
  thisAttack: delayed('when', ' during this attack'),
  choose: ({ args }, cx) => choose(args[0][0], cx),
  '<test=>': assignCards,
  '<test+=>': assignCards,
  '<players=>': assignPlayers,
  '<players+=>': assignPlayers,
};

/** `next` is the effect that follows, which may say a chosen number in its place. */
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
  if (is(phrase, '<number=>', '<number+=>')) return assignNumber(phrase, cx, next);
  return ruled(RULES, phrase, cx) ?? ruled(ACTIONS, phrase, cx) ?? plainAction(phrase, cx);
}
