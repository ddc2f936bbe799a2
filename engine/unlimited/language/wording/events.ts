/** Words for events: "you play another unit", "an enemy unit was defeated". */
import { spell, usesCandidate } from '../phrases.js';
import type { Phrase } from '../vocabulary.js';
import { literal } from './amounts.js';
import { bound, condition } from './conditions.js';
import { argumentsOf, type Context, is } from './context.js';
import { A, A_UNIT, type Determiner, determined, NO } from './determiners.js';
import { conjoin, list, ordinal, pastVerb, pluralVerb, words } from './english.js';
import { describe, includingThis, nounPhrase, partsOf } from './nouns.js';
import { anyPersonOf, DEFENDING } from './players.js';
import { isPointing, known, thisCard } from './referents.js';
import { fill } from './templates.js';

interface Voice {
  /** The verb, where a player is said to do it. */
  readonly active?: string;
  /** What brings in the event's other card, and what that card is called afterwards. */
  readonly cause?: readonly [preposition: string, name: string];
  /** What its own card is called afterwards: "the defeated unit". */
  readonly role?: string;
  /** What its own card is, where the test does not say. */
  readonly noun?: string;
}

const SOURCE = ['by', 'the source of the damage'] as const;
const VOICES: Readonly<Record<string, Voice>> = {
  played: { active: 'play', cause: ['on', 'the unit that it was played on'], role: 'played' },
  deploys: { active: 'deploy', noun: 'leader' },
  attacks: { active: 'attack with', cause: ['', 'the defender'], role: 'attacking', noun: 'unit' },
  attackEnds: { cause: ['against', 'the defender'], role: 'attacking', noun: 'unit' },
  isAttacked: { cause: ['by', 'the attacker'], role: 'defending' },
  defenseEnds: { cause: ['by', 'the attacker'], role: 'defending' },
  isDefeated: { active: 'defeat', cause: ['by', 'the card that defeated it'], role: 'defeated' },
  wouldBeDefeated: { cause: ['by', 'the card that would defeat it'] },
  isCaptured: { active: 'capture', cause: ['by', 'its guard'], role: 'captured' },
  isDamaged: { active: 'deal damage to', cause: SOURCE, noun: 'unit or base' },
  wouldBeDamaged: { cause: SOURCE, noun: 'unit or base' },
  isHealed: { active: 'heal damage from', role: 'healed' },
  attaches: { active: 'attach', cause: ['to', 'the unit that it is attached to'] },
  detaches: { cause: ['from', 'the unit that it was attached to'] },
  readies: { active: 'ready' },
  isExhausted: { active: 'exhaust' },
  isDrawn: { active: 'draw', role: 'drawn' },
  isDiscarded: { active: 'discard', role: 'discarded' },
  isRevealed: { active: 'reveal', role: 'revealed' },
  isCreated: { active: 'create' },
};
const DETAIL = /^(from|using|while) /;
const PAID = 'the number of resources paid to play it';

/** An event's test, taken apart. */
class Happening {
  readonly voice: Voice;
  private parts: Phrase[];
  readonly doer: Phrase | undefined;
  readonly cause: Phrase | undefined;
  /** "combat damage", "5 or more damage". */
  readonly damage: string;
  readonly survives: boolean;
  /** The card may be on either side of the event. */
  readonly isMutual: boolean;
  readonly details: Phrase[];
  readonly facts: Phrase[];

  constructor(
    readonly event: Phrase,
    private readonly cx: Context,
  ) {
    this.voice = VOICES[event.word.name] ?? {};
    this.parts = partsOf(event.args[0][0], cx);
    this.doer = this.take((part) => is(part, 'by'))[0]?.args[0][0];
    this.cause = this.take((part) => is(part, 'causedBy'))[0]?.args[0][0];
    this.survives = this.take((part) => is(part, 'survives')).length > 0;
    // A unit's first attack stands for the unit, where units that attacked are counted.
    const isFirstAttack = (part: Phrase): boolean => is(event, 'attacks') && spell(part) === '!(attackedThisPhase)';
    const isImplied = (part: Phrase): boolean =>
      spell(part) === 'none((this defeated))' ||
      (spell(part) === 'ownedBy(you)' && is(this.doer, 'you') && /from[A-Z]/.test(spell(event)));
    this.take((part) => is(part, 'preventable') || isFirstAttack(part) || isImplied(part));
    const [both] = this.take((part) => is(part, '|') && is(part.args[0][1], 'causedBy'));
    this.isMutual = both !== undefined;
    if (both !== undefined) this.parts.push(both.args[0][0]);
    const isDamage = /Damaged$/.test(event.word.name);
    const plain = (part: Phrase): Phrase => (is(part, '!') ? part.args[0][0] : part);
    const kinds = this.take((part) => isDamage && is(plain(part), 'inCombat', 'indirectly'));
    const [least] = this.take((part) => isDamage && is(part.args[0]?.[0], 'amount'));
    this.damage = words(
      least && bound(least.word.name, Number(literal(least.args[1][0], cx)), 'less'),
      ...kinds.map((kind) => `${is(kind, '!') ? 'non-' : ''}${is(plain(kind), 'inCombat') ? 'combat' : 'indirect'}`),
      'damage',
    );
    const isDetail = (part: Phrase): boolean =>
      is(part, '|') ? part.args[0].every(isDetail) : is(plain(part), 'inCombat') || DETAIL.test(plain(part).word.says);
    this.details = this.take(isDetail);
    this.facts = this.take((part) => !usesCandidate(part));
  }

  private take(holds: (part: Phrase) => boolean): Phrase[] {
    const taken = this.parts.filter(holds);
    this.parts = this.parts.filter((part) => !holds(part));
    return taken;
  }

  get isOfOneCard(): boolean {
    return this.parts.some(isPointing);
  }

  get isOfAnyCard(): boolean {
    return this.parts.length === 0;
  }

  /** Says the event's own card, and makes it the meaning of `that`. */
  subject(determiner: Determiner): string {
    const { cx, parts } = this;
    const text = describe(parts, { ...determiner, noun: this.voice.noun }, cx);
    const cards = cx.focus;
    if (cards === null) return text;
    if (!this.isOfOneCard && this.voice.role !== undefined) cards.name = `the ${this.voice.role} ${cards.noun}`;
    cx.cards.set('that', cards);
    if (cards.noun === 'base' && this.damage.endsWith('combat damage') && !this.damage.includes('non-'))
      cx.players.set('controller', { first: DEFENDING.first, name: 'that player', of: cards });
    return is(this.event, 'played', 'entersPlay') && determiner === A ? text + includingThis(parts, cx) : text;
  }

  /** Whatever follows the verb and its object. */
  rest(saysCause: boolean): string {
    const { cx, cause } = this;
    const { focus } = cx;
    const detail = (part: Phrase): string => {
      if (is(part, '|')) return list(part.args[0].map(detail), 'or');
      if (is(part, '!')) return `other than ${detail(part.args[0][0])}`;
      return is(this.doer, 'you') || this.parts.some((one) => is(one, 'this'))
        ? part.word.says.replace(/^from (a )?/, 'from your ')
        : part.word.says;
    };
    const text = words(
      saysCause && cause !== undefined && words(this.voice.cause?.[0] ?? 'by', nounPhrase(cause, A_UNIT, cx)),
      ...this.details.map(detail),
    );
    if (cx.focus !== focus) cx.focus = null;
    return text;
  }
}

/** With a determiner, it is what has happened: "you played 2 or more events". */
function happening(event: Phrase, cx: Context, past: Determiner | undefined): string {
  const it = new Happening(event, cx);
  const { voice, doer, cause } = it;
  const determiner = past ?? (cx.isBatch && !it.isOfOneCard ? { word: '1 or more', isPlural: true } : A);
  const isUntargeted = cx.isBatch && is(event, 'isDamaged') && it.isOfAnyCard;
  const tense = (predicate: string): string => (past === undefined ? predicate : pastVerb(predicate));
  const [before, after] = event.word.says
    .replace(/^(when|if) /, '')
    .replace('damage', it.damage)
    .split('{0}');
  const clause = (): string => {
    if (cause !== undefined && voice.cause === SOURCE) {
      const source = nounPhrase(cause, A, cx).replace(/^a card$/, is(doer, 'you') ? 'a friendly card' : '$&');
      if (cx.focus !== null) cx.cards.set('cause', cx.focus);
      cx.focus = null;
      const verb = is(event, 'isDamaged') ? tense('deals') : 'would deal';
      const text = words(source, verb, it.damage, !isUntargeted && `to ${it.subject(determiner)}`, it.rest(false));
      cx.focus = null;
      return text;
    }
    if (doer !== undefined && voice.active !== undefined) {
      const [, earlier] =
        /^playersWhere\(opponents, ==\(times\(played\(by\(you\)\)\), (\d)\)\)$/.exec(spell(doer)) ?? [];
      if (earlier !== undefined && is(event, 'played') && it.isOfAnyCard)
        return `an opponent plays their ${ordinal(Number(earlier))} card in a phase`;
      const person = anyPersonOf(doer, cx);
      cx.players.set('thatPlayer', person);
      const [name, agree] = cx.subject(person);
      if (isUntargeted) return words(name, agree('deal'), it.damage);
      return words(
        name,
        tense(agree(voice.active.replace('damage', it.damage))),
        it.subject(determiner),
        it.rest(true),
      );
    }
    const subject = before + it.subject(determiner);
    const predicate = tense(
      determiner.isPlural && before === '' && !it.isOfOneCard ? pluralVerb(after.trim()) : after.trim(),
    );
    return words(
      subject,
      it.isMutual ? predicate.replace('would be', 'would deal or be') : predicate,
      doer && `by ${cx.object(anyPersonOf(doer, cx))}`,
      it.rest(true),
    );
  };
  if (voice.cause !== undefined && past === undefined) cx.cards.set('cause', known(voice.cause[1], 'unit'));
  const survival = it.survives
    ? ` and ${cause === undefined && doer === undefined && before === '' ? '' : 'it '}${tense('survives')}`
    : '';
  if (past === undefined && is(event, 'played')) cx.values.set('amount', PAID);
  if (is(event, 'isAttacked')) cx.players.set('thatPlayer', { first: 'the attacking player', name: 'that player' });
  const text = provided(cx.clause(clause) + survival, it.facts, cx);
  return event.word.says.startsWith('if ') ? text.replace(/,? if /g, ' and ') : text;
}

function provided(clause: string, tests: readonly Phrase[], cx: Context): string {
  const facts = tests.flatMap((test) => (usesCandidate(test) ? [test] : partsOf(test)));
  const rest = facts.filter((fact) => !is(fact, 'inActionPhase'));
  const text = rest.length < facts.length ? `${clause} during the action phase` : clause;
  return rest.length === 0
    ? text
    : `${text}, if ${conjoin(
        rest.map((fact) => condition(fact, cx)),
        'and',
      )}`;
}

function isHappening({ word }: Phrase): boolean {
  return word.params[0] === 'test';
}

/** Credits and the Force are tokens to a player, though the engine keeps them as counts. */
function isCovered(event: Phrase, others: readonly Phrase[]): boolean {
  return is(event, 'createsMarker') && others.some((one) => spell(one) === 'isCreated((token by(you)))');
}

/** The event as a clause, without its "when". With a determiner, in the past. */
export function eventClause(event: Phrase, cx: Context, past?: Determiner): string {
  const [first, second] = argumentsOf(event);
  if (is(event, '|'))
    return conjoin(
      event.args[0].filter((one) => !isCovered(one, event.args[0])).map((one) => eventClause(one, cx, past)),
      'or',
    );
  if (is(event, 'only')) return provided(eventClause(first, cx, past), [second], cx);
  if (past !== undefined) {
    const that = cx.cards.get('that');
    const text = isHappening(event) ? happening(event, cx, past) : pastDeed(event, past, cx);
    if (that === undefined) cx.cards.delete('that');
    else cx.cards.set('that', that);
    return text;
  }
  if (isHappening(event)) return happening(event, cx, undefined);
  if (event.word.params[0] === 'players?') {
    const person = anyPersonOf(first, cx);
    cx.players.set('thatPlayer', person);
    return event.word.says
      .replace(/^when /, '')
      .replace(/\{0:(\w+)\}|\{0\}/, (_slot, verb?: string) =>
        verb === undefined ? cx.object(person) : cx.does(person, verb),
      );
  }
  return fill(event, cx).replace(/^(when|if) /, '');
}

function pastDeed(event: Phrase, determiner: Determiner, cx: Context): string {
  const text = eventClause(event, cx).replace(
    /^(you|they|an? \w+|that \w+) (.*)$/,
    (_all, who: string, does: string) => `${who} ${pastVerb(does)}`,
  );
  if (determiner === NO) return /^an? /.test(text) ? text.replace(/^an?/, 'no') : `${text} at no time`;
  return determiner === A ? text : `${text} ${determined(determiner, 'time')}`;
}

/** What `times` counts: "units that were defeated", "cards you discarded". */
export function occurrences(event: Phrase, determiner: Determiner, cx: Context): string {
  const it = isHappening(event) ? new Happening(event, cx) : null;
  const isOfCards =
    it !== null && !it.isOfOneCard && it.cause === undefined && /^when \{0\} (?!is dealt)/.test(event.word.says);
  if (it === null || !isOfCards) return `${determined(determiner, 'time')} ${eventClause(event, cx, A)}`;
  const that = cx.cards.get('that');
  const subject = it.subject(determiner);
  if (that !== undefined) cx.cards.set('that', that);
  const predicate = event.word.says.slice('when {0} '.length);
  if (it.doer === undefined || it.voice.active === undefined)
    return words(subject, 'that', pastVerb(determiner.isPlural ? pluralVerb(predicate) : predicate), it.rest(false));
  return words(subject, cx.subject(anyPersonOf(it.doer, cx))[0], pastVerb(it.voice.active), it.rest(false));
}

function isLabel({ word }: Phrase): boolean {
  return /^[A-Z]/.test(word.says);
}

function label(event: Phrase, cx: Context): string {
  const asUnit = is(event, 'whenPlayed') && cx.isPilot && cx.self === 'unit' ? ' as a unit' : '';
  const name = event.word.says.replace(/\[.*/, '') + asUnit;
  const [test] = argumentsOf(event);
  cx.cards.set('that', thisCard(cx));
  if (is(event, 'whenDefeated')) cx.cards.set('cause', known('the card that defeated it', 'card'));
  if (is(event, 'whenPlayed')) cx.values.set('amount', PAID.replace(/it$/, `this ${cx.self}`));
  if (test === undefined) return name;
  return DETAIL.test(test.word.says)
    ? `${name} ${test.word.says}`
    : `${name}, if ${condition(test, cx).replace("didn't attack", "hasn't already attacked")}`;
}

/** What stands before a triggered ability's effect, with its colon, or for a replacement its comma. */
export function heading(event: Phrase, cx: Context): string {
  const events = is(event, '|') ? event.args[0] : [event];
  if (events.every((one) => one.word.says.startsWith('if '))) return `if ${eventClause(event, cx)},`;
  if (!events.some(isLabel)) return `When ${eventClause(event, cx)}:`;
  const said = events.map((one) => {
    cx.focus = null;
    return isLabel(one) ? label(one, cx) : `When ${eventClause(one, cx)}`;
  });
  if (events.length > 1) cx.focus = null;
  return `${said.join('/')}:`;
}
