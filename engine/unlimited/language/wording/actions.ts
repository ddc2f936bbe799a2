/** Words for the effects that do one thing, where a template is not enough. */
import { mentions, spell, usesCandidate } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { amountOf, determinerFor, literal, rateOf, value } from './amounts.js';
import { argumentsOf, type Context, is, type Referent, type Rule, type Rules, YOU } from './context.js';
import { A, ALL, EACH, PICKED } from './determiners.js';
import { act, repeatedly, scoped } from './effects.js';
import { list, pluralVerb, sentences, several } from './english.js';
import {
  flattened,
  gift,
  imposed,
  isKeyword,
  isStatement,
  plays,
  predicated,
  predicates,
  proviso,
  statement,
  withTerms,
} from './modifiers.js';
import { CHOICES, describe, nounPhrase, partsOf } from './nouns.js';
import { personOf } from './players.js';
import { isPointing, newReferent, thisCard, topCards } from './referents.js';
import { fill } from './templates.js';
import { choose } from './variables.js';

/** What each effect does to `those`. */
const WAYS: Readonly<Record<string, string>> = {
  defeat: 'defeated',
  discard: 'discarded',
  discards: 'discarded',
  mill: 'discarded',
  draw: 'drawn',
  drawCards: 'drawn',
  exhaust: 'exhausted',
  ready: 'readied',
  reveal: 'revealed',
  toHand: 'returned',
  toResources: 'resourced',
  toReadyResources: 'resourced',
  heal: 'healed',
  damage: 'damaged',
};

/** Notes what an effect did, for what follows. `cards` are the last that it named. */
function noteAffected({ word, args }: Phrase, cards: Referent | null, cx: Context): void {
  const { name } = word;
  const way = WAYS[name];
  const count = args[word.params.indexOf('number')]?.[0];
  const isPlural = count === undefined ? name !== 'rescue' : literal(count, cx) !== 1;
  const isUnnamed = /^(mill|draw|discards)$/.test(name);
  const isNew = /^(create|rescue|disclose)$/.test(name);
  const affected = isUnnamed || isNew ? newReferent(isNew && name !== 'disclose' ? 'unit' : 'card', isPlural) : cards;
  if (/^(heal|damage)/.test(name)) cx.values.set('dealt', name.startsWith('heal') ? 'healed' : 'dealt');
  if (affected === null) return;
  if (isUnnamed || isNew) cx.focus = affected;
  if (isNew) cx.cards.set('it', affected);
  if (isUnnamed) affected.name = `the ${way} ${isPlural ? 'cards' : 'card'}`;
  const isPicked =
    /^the chosen /.test(affected.name) || (affected.way === 'chosen' && affected.name.startsWith('that '));
  if (isPicked && !affected.isPlural && /^(defeat|discard|toHand|reveal)$/.test(name))
    affected.name = `the ${way} ${/^(discard|reveal)$/.test(name) ? 'card' : affected.noun}`;
  if (way !== undefined && !affected.name.startsWith('this ') && (affected.isPlural || name === 'reveal'))
    affected.way = way;
  cx.cards.set('those', affected);
}

/** Makes a template's words agree with the cards that it named. */
function agreeing(text: string, template: string, cards: Referent | null, cx: Context): string {
  const { owner, isPlural = false } = cards ?? {};
  const isFromOwnPile = text.includes('from your discard pile');
  const holder = owner ?? (isFromOwnPile ? YOU : undefined);
  const owned = holder === undefined ? text : text.replace("its owner's", () => cx.possessive(holder));
  if (!isPlural || (/\beach\b/.test(text) && !/ and /.test(text))) return owned;
  const isPerCard = /(#.*|token) (to|from) \{/.test(template);
  return (
    isPerCard
      ? owned.replace(
          / (to|from) (?=up to [2-9X]|[2-9X] |any number of|those |the chosen \w+s\b|them\b)/,
          ' $1 each of ',
        )
      : owned
  )
    .replace(/its owner's (hand|deck)/, "their owners' $1s")
    .replace(/as a ((?:ready )?resource)/, 'as $1s');
}

/** A template that starts with a slot has that argument as its subject. */
export function plainAction(phrase: Phrase, cx: Context, template: string = phrase.word.says): string {
  const handed = phrase.args.flat().find((arg) => is(arg, 'chosenBy'));
  if (handed !== undefined) {
    const args = phrase.args.map((group) => group.map((arg) => (arg === handed ? itOf(handed) : arg)));
    return sentences(choose(handed, cx), plainAction({ ...phrase, args }, cx, template));
  }
  // A test of a named card comes first, or it would seem to cover the clauses before it too.
  const [target, ...others] = phrase.args.flat().filter(({ word }) => word.kind === 'test');
  const isFronted = target !== undefined && others.length === 0 && cx.allowed === null && cx.tested.length === 0;
  const [when, tested] = isFronted ? proviso(target, cx) : ['', target];
  if (when !== '') {
    const args = phrase.args.map((group) => group.map((arg) => (arg === target ? tested : arg)));
    return when + plainAction({ ...phrase, args }, cx, template);
  }
  const [, slot, predicate] = /^(?:\{(\d)\} )?(.*)$/.exec(template) as RegExpExecArray;
  const subject = phrase.args[Number(slot)]?.[0];
  const actor = subject?.word.kind === 'test' ? (): string => nounPhrase(subject, EACH, cx) : personOf(subject, cx);
  const cardArguments = phrase.args.flat().filter(({ word }) => word.kind === 'test').length;
  let cards: Referent | null = null;
  const say = (): string => {
    const text = fill(phrase, cx, predicate);
    cards = cardArguments > 0 ? cx.focus : null;
    return agreeing(text, predicate, cards, cx);
  };
  const text = act(cx, say, actor);
  // After two cards, or one that the template itself names, "it" would be unclear.
  if (cardArguments > 1 || (cardArguments === 0 && /\bthis\b/.test(predicate))) cx.focus = null;
  noteAffected(phrase, cards, cx);
  return text;
}

/** The word `it`, to stand for a choice that has been said. */
function itOf(choice: Phrase): Phrase {
  return { word: { ...choice.word, name: 'it', params: [] }, args: [] };
}

/** "deal damage equal to its power to a unit": the amount is the dealer's, so it stands beside the dealer. */
function deals(phrase: Phrase, cx: Context): string {
  const [dealer, amount, targets] = argumentsOf(phrase);
  const predicate = (): string => {
    if (is(amount, 'share')) return `deal ${divided(targets, 'damage', cx)}`;
    const isOwn = usesCandidate(amount);
    const damage = isOwn ? cx.clause(() => amountOf(amount, 'damage', cx)) : amountOf(amount, 'damage', cx);
    return `deal ${damage} to ${nounPhrase(targets, EACH, cx)}`;
  };
  const text = act(cx, predicate, () => nounPhrase(dealer, EACH, cx));
  cx.values.set('dealt', 'dealt');
  cx.focus = null;
  return text;
}

function divided(shares: Phrase, noun: string, cx: Context): string {
  const amount = cx.clause(() => amountOf(shares.args[0][0], noun, cx));
  const start = is(shares, 'sharesUpTo') ? `up to ${amount}` : amount;
  return `${start}, divided as ${cx.does(cx.you, 'choose')} among any number of ${nounPhrase(shares, ALL, cx)}`;
}

/** An amount that a player divides. Where a share is worth more than 1, it is said as so many separate effects. */
function sharing(verb: string, noun: string): Rule {
  const preposition = verb === 'heal' ? 'from' : 'to';
  return (phrase, cx) => {
    const [amount, shares] = argumentsOf(phrase);
    if (!mentions(amount, 'share')) return null;
    const [total, cards] = argumentsOf(shares);
    const [left, right] = argumentsOf(amount);
    const isOptional = is(shares, 'sharesUpTo');
    const parts = partsOf(cards).filter((part) => spell(part) !== '|(none(chosen), chosen)');
    const toOne = (size: Phrase, limit: string): string =>
      act(cx, () => `${verb} ${limit}${amountOf(size, noun, cx)} ${preposition} ${describe(parts, A, cx)}`);
    cx.values.set('dealt', verb === 'heal' ? 'healed' : 'dealt');
    if (parts.length < partsOf(cards).length) return toOne(total, isOptional ? 'up to ' : '');
    if (is(amount, 'share') && verb === 'give' && !isOptional && rateOf(total, cx)?.[0] === 1)
      return repeatedly(total, cx) + act(cx, () => `give ${several(1, noun)} to ${describe(parts, A, cx)}`);
    if (is(amount, 'share')) return act(cx, () => `${verb} ${divided(shares, noun, cx)}`);
    const start = repeatedly(total, cx);
    if (isOptional) cx.allowed = cx.you;
    return start + toOne(is(left, 'share') ? right : left, '');
  };
}

function lasting(phrase: Phrase, cx: Context): string {
  const [[given], modifiers] = phrase.args;
  const duration = phrase.word.says.replace(/, \{0\}.*/, '').replace('this card', `this ${cx.self}`);
  if (is(phrase, 'forNextAction') && modifiers.length === 1 && is(modifiers[0], 'mustAttackUnit'))
    return fill(
      phrase,
      cx,
      "{0's} controller must take the attack action with that unit as their next action this phase, if able. The defender must be a unit rather than a base, if able",
    );
  const isBrief = duration.startsWith('for this');
  const isChoice = partsOf(given).some((part) => is(part, ...CHOICES));
  const [start, cards] = proviso(given, cx);
  const isPlain = (one: Phrase): boolean =>
    (is(one, 'stats') || isKeyword(one)) && one.args.flat().every((arg) => literal(arg, cx) !== null);
  if (modifiers.every(isPlain) && isBrief && (isChoice || cx.allowed !== null || !isPointing(partsOf(cards)[0]))) {
    return (
      start +
      act(cx, () => {
        const whom = nounPhrase(cards, EACH, cx);
        const gifts = list(
          modifiers.map((one) => String(gift(one, cx))),
          'and',
        );
        return whom.split(' ').length > 5
          ? `give ${gifts} ${duration} to ${whom}`
          : `give ${whom} ${gifts} ${duration}`;
      })
    );
  }
  const chosen = isChoice ? choose(cards, cx) : '';
  const isOfPlayer = modifiers.some(isStatement);
  if (cx.allowed !== null && !isOfPlayer) {
    const predicate = (): string => list(predicates(modifiers, cx).map(pluralVerb), 'and');
    return `${start}${duration}, ${act(cx, predicate, () => nounPhrase(cards, EACH, cx))}`;
  }
  const offer = cx.allowed === null ? '' : act(cx, () => 'decide that, ');
  if (duration.includes(`this ${cx.self}`) && cx.focus !== thisCard(cx)) cx.focus = null;
  const said = statement(isChoice ? itOf(cards) : cards, modifiers, cx);
  const isShort = isBrief && !isOfPlayer && !/[,.(]| (if|while|for|that) /.test(said);
  return sentences(chosen, start + (isShort ? `${said} ${duration}` : `${offer}${duration}, ${said}`));
}

function attack(phrase: Phrase, cx: Context): string {
  const [[cards], given] = phrase.args;
  const [when, attackers] = proviso(cards, cx);
  const foe = given.find((option) => is(option, 'against') && is(option.args[0][0], 'controlledBy'));
  const rules = given.flatMap(flattened).filter((option) => is(option, 'subjectTo'));
  const options = given
    .flatMap(flattened)
    .filter((option) => option !== foe && !is(option, 'evenIfExhausted', 'byAmbush', 'subjectTo'));
  const start = act(cx, () => {
    if (foe !== undefined) cx.person = null;
    const whom = foe === undefined ? '' : fill(foe.args[0][0], cx, ' {0}');
    const who = nounPhrase(attackers, PICKED, cx);
    return `attack${whom} with ${who}${given.some((option) => is(option, 'evenIfExhausted')) ? ", even if it's exhausted" : ''}`;
  });
  const attacker = cx.focus ?? newReferent('unit', false);
  cx.cards.set('it', attacker);
  const sparesBases = options.some((option) => is(option, 'cantAttackBases'));
  const terms = options.filter((option) => !(sparesBases && is(option, 'against') && is(option.args[0][0], 'unit')));
  const said = predicates(terms, cx).map((predicate) => predicate.replace(/ while attacking$/, ''));
  cx.focus = attacker;
  return sentences(
    when + start,
    said.length === 0 ? '' : predicated('for this attack, it', said, ' for this attack'),
    ...rules.map((rule) => `during this attack, ${imposed(rule, false, cx)}`),
  );
}

function play({ args: [[given], terms] }: Phrase, cx: Context): string {
  const [when, cards] = proviso(given, cx);
  const playing = (manner: () => string): string => {
    const what = nounPhrase(cards, { ...PICKED, noun: 'card' }, cx);
    if (cx.focus !== null) cx.cards.set('it', cx.focus);
    if (cx.focus?.name.startsWith('that ')) cx.focus.name = `the played ${cx.focus.noun}`;
    const how = manner();
    return `play ${how.startsWith(' as a unit') ? what.replace(/^this unit/, 'this card') : what}${/ that (?!costs? \d)(?!.* from )/.test(what) && how.startsWith(' for') ? ',' : ''}${how}`;
  };
  return when + withTerms((manner) => act(cx, () => playing(manner)), terms, cx);
}

function search(phrase: Phrase, cx: Context): string {
  const [body, players, count] = argumentsOf(phrase).reverse();
  const where = (): string =>
    count === undefined ? `${cx.possessive(personOf(players, cx))} deck` : topCards(count, players, cx);
  const start = act(cx, () => `search ${where()}`);
  cx.focus = null;
  const found = scoped(body, cx);
  const chosen = /^(choose|reveal|draw|play|discard) (.*?) from among them(.*)$/s.exec(
    found.replace(', for free', ' for free'),
  );
  if (chosen === null || start.includes(',')) return sentences(start, found);
  const [, verb, what, rest] = chosen;
  const [, clause = '', after] = /^( that (?:costs?|shares?|can)\b.*?(?= for free|[.,]| and |$))?(.*)$/s.exec(
    rest,
  ) as RegExpExecArray;
  const them = /^(an?|up to 1) /.test(what) ? 'it' : 'them';
  return `${start} for ${what}${clause}${verb === 'choose' ? '' : `${after.startsWith(' and ') ? ',' : ' and'} ${verb} ${them}`}${after}`;
}

function fetch(phrase: Phrase, cx: Context): string {
  const [depth, count, cards] = argumentsOf(phrase);
  return act(cx, (agree) => {
    const where = cx.clause(() => topCards(depth, undefined, cx)).replace(/, (where X .*)/, ' ($1)');
    const determiner = literal(count, cx) === 1 ? A : determinerFor(count, 'up to', cx);
    const what = nounPhrase(cards, determiner, cx);
    const them = determiner.isPlural ? 'them' : 'it';
    if (cx.focus !== null) {
      cx.focus.name = `the drawn card${determiner.isPlural ? 's' : ''}`;
      cx.cards.set('it', cx.focus).set('those', cx.focus);
    }
    return `search ${where} for ${what}, ${agree('reveal')} ${them}, and ${agree('draw')} ${them}`;
  });
}

/** Whether one card is taken from the top of a deck, and "it" already means that card. */
function takesSeenCard(phrase: Phrase, cx: Context): boolean {
  const [count, players] = argumentsOf(phrase);
  const seen = players === undefined ? 'top(1)' : is(players, 'they') ? 'top(1, aPlayer)' : '';
  return count.value === 1 && cx.cards.get(seen) === cx.focus;
}

function mill(phrase: Phrase, cx: Context): string {
  const [count, players] = argumentsOf(phrase);
  if (takesSeenCard(phrase, cx)) return act(cx, () => 'discard it');
  const text = act(cx, () => `discard ${topCards(count, players, cx)}`);
  noteAffected(phrase, null, cx);
  return text;
}

function scry(phrase: Phrase, cx: Context): string {
  const [count] = argumentsOf(phrase);
  const look = act(cx, () => `look at ${topCards(count, undefined, cx)}`);
  const rest =
    literal(count, cx) === 1
      ? fill(phrase, cx, 'you may put it on the bottom of your deck')
      : act(cx, () =>
          fill(phrase, cx, 'put any number of them on the bottom of your deck and the rest on top in any order'),
        );
  return sentences(look, rest);
}

/** The phrase without a test of its first argument. */
function without(phrase: Phrase, test: string): Phrase {
  const [[cards], ...rest] = phrase.args;
  if (!is(cards, '<and>')) return phrase;
  return { ...phrase, args: [[{ ...cards, args: [cards.args[0].filter((part) => spell(part) !== test)] }], ...rest] };
}

/** Cards that become another player's resources are put into play by that player. */
function resourcing(phrase: Phrase, cx: Context): string | null {
  if (phrase.args[1].length === 0)
    return mentions(phrase, 'defender') ? `${plainAction(phrase, cx)} under your control` : null;
  return plainAction(phrase, cx, `{1} put {0} into play as a ${is(phrase, 'toResources') ? '' : 'ready '}resource`);
}

export const ACTIONS: Rules = {
  ...Object.fromEntries(
    ['forPhase', 'forRound', 'forAttack', 'forGame', 'forNextAction', 'throughNextRound', 'whileInPlay'].map((name) => [
      name,
      lasting,
    ]),
  ),
  attack,
  play,
  deals,
  search,
  searchDeck: search,
  fetch,
  mill,
  scry,
  draw: (phrase, cx) => (takesSeenCard(phrase, cx) ? act(cx, () => 'draw it') : null),
  toResources: resourcing,
  toReadyResources: resourcing,
  // A token upgrade always belongs to its unit's controller.
  takeControl: (phrase, cx) => plainAction(without(phrase, '!(token)'), cx),
  switchArena: (phrase, cx) => {
    const [cards] = argumentsOf(phrase);
    if (!mentions(cards, 'space')) return null;
    return plainAction(
      isPointing(partsOf(cards)[0]) ? without(phrase, 'space') : phrase,
      cx,
      'move {0} to the ground arena',
    );
  },
  setApart: (_phrase, cx) => {
    cx.cards.set('it', newReferent('token', false));
    return '';
  },
  damage: sharing('deal', 'damage'),
  heal: sharing('heal', 'damage'),
  experience: sharing('give', 'Experience token'),
  advantage: sharing('give', 'Advantage token'),
  weakness: sharing('give', 'Weakness token'),
  divideDamage: (phrase, cx) => {
    const [amount, cards] = argumentsOf(phrase);
    return act(
      cx,
      () =>
        `deal ${cx.clause(() => amountOf(amount, 'damage', cx))}, divided as ${cx.does(cx.you, 'choose')} among ${nounPhrase(cards, ALL, cx)}`,
    );
  },
  discards: (phrase, cx) =>
    cx.within({ you: personOf(phrase.args[0][0], cx) }, () =>
      plainAction(phrase, cx, 'discard {1#card} from your hand'),
    ),
  nextPlay: ({ args }, cx) =>
    `${cx.allowed === null ? '' : act(cx, () => 'decide that ')}${plays(args[0][0], args[1], cx, ['next', 'this phase'])}`,
  exhaust: (phrase, cx) => (phrase.args[0].length === 0 ? act(cx, () => `exhaust ${cx.mention(thisCard(cx))}`) : null),
  attach: (phrase, cx) => {
    if (!is(phrase.args[0][0], 'this') || !/^(unit|leader)$/.test(cx.self)) return null;
    return plainAction(
      phrase,
      cx,
      `${cx.self === 'leader' ? 'flip {0} and attach it' : 'attach {0}'} as an upgrade to {1}`,
    );
  },
  reveal: (phrase, cx) =>
    spell(phrase.args[0][0]) === '(this inHand)' ? plainAction(phrase, cx, 'reveal {0} from your hand') : null,
  // Exhausting as many of your resources as you like is how they are paid.
  exhaustResource: (phrase, cx) => {
    if (phrase.args[1].length > 0) return null;
    cx.focus = null;
    const isPaid = is(phrase.args[0][0], '<variable>');
    return plainAction(phrase, cx, isPaid ? 'pay {0#resource}' : 'exhaust {0#resource} that you control');
  },
  gainForce: (phrase, cx) =>
    cx.allowed === null ? fill(phrase, cx) : plainAction(phrase, cx, 'create your Force token'),
  instead: (phrase, cx) =>
    cx.allowed === null
      ? `${cx.mention(cx.cards.get('that') ?? thisCard(cx))} isn't defeated`
      : plainAction(phrase, cx, 'keep it from being defeated'),
  enterAsCopy: (phrase, cx) =>
    plainAction(phrase, cx, `have it enter as a copy of {0}, except that it keeps its own traits too and isn't unique`),
  prevent: (phrase, cx) => {
    const [whole, kept] = argumentsOf(phrase.args[0][0] ?? phrase);
    return is(phrase.args[0][0], '-') && is(whole, 'amount')
      ? act(cx, () => `prevent all but ${value(kept, cx)} of that damage`)
      : null;
  },
  increase: ({ args }, cx) => (is(args[0][0], 'amount') ? act(cx, () => 'double that damage') : null),
  collectAgain: (phrase, cx) => fill(phrase, cx),
};
