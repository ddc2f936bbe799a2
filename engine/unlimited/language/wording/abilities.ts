/** Words for whole abilities. */
import { mentions, spell } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { literal, value } from './amounts.js';
import { condition } from './conditions.js';
import { argumentsOf, type Context, is, type Rules, ruled, YOU } from './context.js';
import { A_UNIT } from './determiners.js';
import { clauses, effect, scoped } from './effects.js';
import { capital, list, sentences, withStop } from './english.js';
import { heading } from './events.js';
import { isCountedIn, isNeededBy, members } from './guards.js';
import { firstFew, gift, isKeyword, plays, predicates, statement, withTerms } from './modifiers.js';
import { describe, isStillActive, partsOf } from './nouns.js';
import { thisCard } from './referents.js';
import { inOrder } from './sequences.js';
import { fill, namesIn } from './templates.js';

function body(effects: Phrase, cx: Context): string {
  return capital(inOrder(clauses([effects], cx)));
}

/** An ability that a card gains, in quotation marks. "This" is then the card that gains it. */
export function quotedAbility(phrase: Phrase, noun: string, cx: Context): string {
  const { focus } = cx;
  const text = cx.within(
    {
      self: noun,
      you: YOU,
      focus: null,
      allowed: null,
      decider: null,
      namesYou: false,
      offer: null,
      cards: new Map(cx.cards),
    },
    () => ability(phrase, cx),
  );
  cx.focus = focus;
  return `“${capital(withStop(text))}”`;
}

function cost(phrase: Phrase, cx: Context): string {
  const [first] = argumentsOf(phrase);
  cx.focus = null;
  return is(phrase, 'exhaust') && first === undefined ? 'exhaust' : effect(phrase, cx).replace(/^pay /, '');
}

function action(phrase: Phrase, cx: Context): string {
  const [costs, [effects]] = phrase.args;
  const said = costs.map((one) => cost(one, cx));
  cx.focus = null;
  return `${is(phrase, 'epicAction') ? 'Epic Action' : 'Action'}${said.length === 0 ? '' : ` [${said.join(', ')}]`}: ${body(effects, cx)}`;
}

function alternativeCost(phrase: Phrase, cx: Context): string {
  const [[price], [aspects], extra = []] = phrase.args;
  const resources = `${value(price, cx)} ${literal(price, cx) === 1 ? 'resource' : 'resources'}`;
  const parts = [resources, ...(aspects === undefined ? [] : namesIn(aspects)), ...extra.map((one) => cost(one, cx))];
  return `${phrase.word.name} [${parts.join(', ')}]`;
}

function isOwnKeyword(phrase: Phrase): boolean {
  return (
    is(phrase, '<own>') &&
    isKeyword(phrase.args[0][0]) &&
    phrase.args[0][0].args.flat().every((arg) => is(arg, '<number>'))
  );
}

/** Abilities under a condition, where a keyword is something that the card gains. */
function conditioned(phrase: Phrase, cx: Context): string {
  const all = members(phrase);
  if (all.every((one) => is(one, '<own>'))) {
    for (const one of all) cx.notes?.set(one, cx.copy());
    return statement(null, all, cx);
  }
  const isLabelled = all.some(
    (one) =>
      is(one, '<when>', 'action', 'epicAction', 'Bounty', 'oncePerRound') &&
      !/^if /.test(one.args[0]?.[0]?.word.says ?? ''),
  );
  if (!isLabelled)
    return list(
      all.map((one) => ability(one, cx)),
      'and',
    );
  return `${cx.mention(thisCard(cx))} gains ${quotedAbility(phrase, cx.self, cx)}`;
}

function whileSo(phrase: Phrase, cx: Context): string {
  const [test, inner] = argumentsOf(phrase);
  const [rule] = is(inner, '<own>') ? inner.args[0] : [];
  const first = firstFew(test, cx);
  if (first !== undefined && is(rule, 'playing')) return plays(rule.args[0][0], rule.args[1], cx, first);
  const [host, ...tests] = partsOf(test);
  if (is(host, 'host') && tests.length > 0 && tests.every(isStillActive))
    return `the attached ${cx.host} gains ${quotedAbility(inner, cx.host, cx)}`;
  if (is(host, 'defender') && tests.length > 0 && (mentions(inner, 'attacker') || is(rule, 'defenderGets'))) {
    const text = conditioned(inner, cx).replace(/ (while )?attacking\b/, '');
    return `${text} while attacking ${describe(tests, A_UNIT, cx)}`;
  }
  if (isCountedIn(test, inner)) return conditioned(inner, cx);
  if (is(inner, '<when>') && isNeededBy(test, inner.args[1][0])) return ability(inner, cx);
  const when = condition(test, cx);
  if (is(inner, 'epicAction', 'action')) return sentences(ability(inner, cx), `use this ability only if ${when}`);
  const text = conditioned(inner, cx);
  return /^(while|if) (?!.* would )/.test(text)
    ? `while ${when} and ${text.replace(/^\w+ /, '')}`
    : `${is(inner, 'toPlay') || (/ this (phase|round)$/.test(when) && !when.includes(' is attacking')) ? 'if' : 'while'} ${when}, ${text}`;
}

function side(label: string, noun: string | null): (phrase: Phrase, cx: Context) => string {
  return (phrase, cx) =>
    `${label}: ${capital(cx.within({ self: noun ?? cx.self }, () => ability(phrase.args[0][0], cx)))}`;
}

function noted(note: string): (phrase: Phrase, cx: Context) => string {
  return (phrase, cx) => sentences(ability(argumentsOf(phrase).at(-1) as Phrase, cx), fill(phrase, cx, note));
}

function costOfThis(terms: readonly Phrase[], cx: Context): string {
  const name = cx.mention(thisCard(cx));
  return `${name} ${list(predicates(terms, cx), 'and').replace(/^costs .*? (less|more)/, '$& to play')}`;
}

/** A defeated card is tested as it last was. */
function asItLastWas(text: string): string {
  return text
    .replace(/^(If (?:this unit(?:'s \w+)?|the attached unit)) is /, '$1 was ')
    .replace(/(for each [\w ]+?) on this unit/, '$1 that was on this unit');
}

/** What an upgrade gives only to a unit that has its abilities is an ability of that unit. */
function giving({ args: [[cards], modifiers] }: Phrase, cx: Context): string {
  const [host, ...tests] = partsOf(cards);
  if (!is(host, 'host') || tests.length === 0 || !tests.every(isStillActive)) return statement(cards, modifiers, cx);
  const text = cx.within({ self: cx.host }, () => statement(null, modifiers, cx));
  return `the attached ${cx.host} gains “${capital(withStop(text))}”`;
}

const RULES: Rules = {
  ';': (phrase, cx) => {
    const all = phrase.args[0];
    if (all.every((one) => is(one, '<own>') && !isOwnKeyword(one))) return conditioned(phrase, cx);
    const rules = all.filter((one) => is(one, '<own>') && !isOwnKeyword(one));
    if (rules.length > 1 && all.every((one) => is(one, '<own>')))
      return sentences(
        ...all.filter(isOwnKeyword).map((one) => ability(one, cx)),
        conditioned({ ...phrase, args: [rules] }, cx),
      );
    const said = all.map((one) => cx.within({ focus: null }, () => ability(one, cx)));
    return all.every(isOwnKeyword) ? said.join(', ') : sentences(...said);
  },
  // Remembering is only how the rules carry out another ability of the card.
  '<own>': (phrase, cx) =>
    is(phrase.args[0][0], 'recallsWhenDefeated')
      ? ''
      : isOwnKeyword(phrase)
        ? gift(phrase.args[0][0], cx)
        : statement(null, phrase.args[0], cx),
  '<when>': (phrase, cx) => {
    const [event, effects] = argumentsOf(phrase);
    const start = heading(event, cx);
    if (start.endsWith(',')) return `${start} ${scoped(effects, cx)}${is(event, 'wouldBeCaptured') ? ' instead' : ''}`;
    const text = cx.within({ isBatch: false, isOnAttack: is(event, 'onAttack') }, () => body(effects, cx));
    return `${start} ${is(event, 'whenDefeated') ? asItLastWas(text) : text}`;
  },
  give: giving,
  attached: ({ expansion }, cx) => ability(expansion as Phrase, cx),
  baseGains: ({ expansion }, cx) => cx.within({ host: 'base' }, () => ability(expansion as Phrase, cx)),
  while: whileSo,
  action,
  epicAction: action,
  Bounty: ({ args }, cx) => `Bounty: ${body(args[0][0], cx)}`,
  Coordinate: ({ args: [[inner]] }, cx) =>
    `Coordinate: ${capital(members(inner).every((one) => is(one, '<own>')) ? conditioned(inner, cx) : ability(inner, cx))}`,
  Smuggle: alternativeCost,
  Piloting: alternativeCost,
  deployed: side('Deployed', 'unit'),
  piloting: side('As an upgrade', 'upgrade'),
  flipped: side('Flipped', null),
  oncePerRound: (phrase, cx) => {
    const text = ability(phrase.args[0][0], cx);
    if (/^the first .* each phase /.test(text)) return text.replace('each phase', 'each round');
    return sentences(text, 'use this ability only once each round');
  },
  oncePerPhase: (phrase, cx) => {
    const text = ability(phrase.args[0][0], cx);
    const first = text.replace(/^if (.*) and it wasn't dealt damage this phase/, 'the first time each phase that $1');
    return first === text ? sentences(text, 'use this ability only once each phase') : first;
  },
  timesPerGame: noted('use this ability no more than {0#time} each game'),
  oncePerBatch: ({ args }, cx) => cx.within({ isBatch: true }, () => ability(args[0][0], cx)),
  anyPlayer: (phrase, cx) => {
    const [test, inner] = argumentsOf(phrase.args[0][0]);
    return is(phrase.args[0][0], 'while') && spell(test) === '(this enemy)'
      ? sentences(ability(inner, cx), 'only opponents may use this ability')
      : noted('any player may use this ability')(phrase, cx);
  },
  outOfPlay: ({ args }, cx) => {
    const text = cx.within({ self: 'card' }, () => ability(args[0][0], cx));
    return /\b(discard|drawn)/.test(text) ? text : `while this card isn't in play, ${text.replace(/^this card/, 'it')}`;
  },
  deploysAsUsual: (_phrase, cx) => `Epic Action: If you control ${cx.cost} or more resources, deploy this leader`,
  asEnters: ({ args }, cx) => `as ${cx.mention(thisCard(cx))} enters play, ${scoped(args[0][0], cx)}`,
  toPlay: ({ args }, cx) => costOfThis(args[0], cx),
  playableFromDiscard: ({ args }, cx) =>
    withTerms((manner) => `you may play ${cx.mention(thisCard(cx))} from your discard pile${manner()}`, args[0], cx),
  deploysAs: ({ args: [[name], [subtitle], traits] }) =>
    `as a unit, this leader is ${name.value}, ${subtitle.value}, with the traits ${list(
      traits.map((trait) => String(trait.value)),
      'and',
    )}`,
  minimumDeck: ({ args: [[change]] }, cx) => {
    const number = literal(change, cx) ?? 0;
    return `your minimum deck size is ${number < 0 ? 'decreased' : 'increased'} by ${Math.abs(number)}`;
  },
};

export function ability(phrase: Phrase, cx: Context): string {
  cx.notes?.set(phrase, cx.copy());
  return ruled(RULES, phrase, cx) ?? cx.clause(() => fill(phrase, cx));
}
