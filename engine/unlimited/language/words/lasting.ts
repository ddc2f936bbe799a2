/** Words that make lasting and delayed effects. */
import { type Ability, AbilityKind, Layer } from '../../model.js';
import { thisAttack } from '../../rules/attack.js';
import { isGone, isInPlay } from '../../rules/attributes.js';
import { gather, pool, poolTop, release } from '../../rules/card-sets.js';
import { steering } from '../../rules/frames.js';
import { addLasting, hasLasting } from '../../rules/lasting.js';
import { append, timesIn } from '../../rules/variables.js';
import { announced, Context, cx, pointAt, useContext } from '../../state/context.js';
import { Duration, Game, Id, Lasting, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import type { Selection } from '../filters.js';
import { type Capture, Scope } from '../scope.js';
import { type Listener, type Modifier, type Phrase, type Word, word } from '../vocabulary.js';
import { addTriggers, shapeConstant } from './abilities.js';
import { keywordModifier } from './keywords.js';

const s = workspace;

/** Makes a lasting effect on a target, from the current context. */
export type Bestow = (target: number, duration: number) => void;

const MAX_STORED = 100;
const fixing: Context = new Context(announced);

function record(ability: Ability, captures: readonly Capture[], target: number, duration: number, first: number): void {
  const second = captures.length > 1 ? captures[1].value(target) : 0;
  const at = addLasting(ability.id, target, cx.self, cx.you, duration);
  s.lasting[at + Lasting.MemoA] = first;
  s.lasting[at + Lasting.MemoB] = second;
  if (s.coverage !== null && ability.kind === AbilityKind.Constant) s.coverage[ability.id]++;
}

/** An effect that remembers cards is made once for each of them, and so not at all for none. */
function bestowing(ability: Ability, scope: Scope): Bestow {
  const { captures } = scope;
  ability.cardMemos = scope.cardMemos();
  const cards = captures[0]?.cards ?? null;
  if (cards === null)
    return (target, duration) => record(ability, captures, target, duration, captures[0]?.value(target) ?? 0);
  return (target, duration) => {
    const from = gather(cards);
    for (let at = from, end = poolTop; at < end; at++) record(ability, captures, target, duration, pool[at]);
    release(from);
  };
}

/** Whether having it twice is more than having it once. */
function addsUp({ layer, fixed }: Modifier): boolean {
  return layer !== Layer.Blanking && (fixed === undefined || (fixed.raid ?? 0) + (fixed.restore ?? 0) > 0);
}

function isPlainKeyword(modifier: Modifier): boolean {
  return modifier.layer === Layer.Keywords && !addsUp(modifier) && modifier.fixed?.flags === undefined;
}

/** A second copy of an event that reaches every unit would otherwise fill the table. */
function once(ability: Ability, bestow: Bestow): Bestow {
  return (target, duration) => {
    if (duration !== Duration.Phase || !hasLasting(ability.id, target, duration)) bestow(target, duration);
  };
}

function clampStored(value: number): number {
  return Math.max(-MAX_STORED, Math.min(MAX_STORED, value));
}

/** Compiles a modifier that is to last. Changes to power and HP for a phase are kept on the unit, and need no record. */
function lastingModifier(c: Compiler, modifier: Modifier, reads: number, scope: Scope, phrase: Phrase): Bestow {
  const ability = c.newAbility(AbilityKind.Constant, phrase);
  shapeConstant(ability, modifier, reads);
  const bestow = bestowing(ability, scope);
  const { stats } = modifier;
  if (stats === undefined) return addsUp(modifier) || scope.captures.length > 0 ? bestow : once(ability, bestow);
  const { captures } = scope;
  return (target, duration) => {
    if (duration !== Duration.Phase || s.zone[target] !== Zone.Unit) {
      bestow(target, duration);
      return;
    }
    fixing.memoA = captures[0]?.value(target) ?? 0;
    fixing.memoB = captures[1]?.value(target) ?? 0;
    const outer = useContext(pointAt(fixing, cx.self, cx.you));
    s.storedPower[target] = clampStored(s.storedPower[target] + stats.power(target));
    s.storedHp[target] = clampStored(s.storedHp[target] + stats.hp(target));
    useContext(outer);
    s.stale = true;
    if (s.coverage !== null) s.coverage[ability.id]++;
  };
}

export function lastingModifiers(c: Compiler, modifiers: readonly (() => Modifier)[], phrase: Phrase): Bestow {
  const parts: Bestow[] = [];
  let keywords = 0;
  for (const compile of modifiers) {
    const scope = new Scope(c.scope);
    const [modifier, reads] = c.measure(() => c.inScope(scope, compile));
    // Plain keywords share one record, or an effect that gives two to every unit could fill the table.
    if (modifiers.length > 1 && isPlainKeyword(modifier)) keywords |= modifier.fixed?.keywords ?? 0;
    else parts.push(lastingModifier(c, modifier, reads, scope, phrase));
  }
  if (keywords !== 0) parts.push(lastingModifier(c, keywordModifier(keywords), 0, new Scope(c.scope), phrase));
  return (target, duration) => {
    for (let at = 0; at < parts.length; at++) parts[at](target, duration);
  };
}

function lastingWord(name: string, says: string, duration: () => number, possible: () => boolean = () => true): Word {
  return word('effect', name, ['cards', 'modifier*'], `${says}, {0}: {1}`, (c, cards, modifiers) => {
    const bestow = lastingModifiers(c, modifiers, c.phrase);
    c.askOnlyIf(cards, possible);
    c.onCards(
      cards,
      (id) => !isGone(id) && possible(),
      (id) => bestow(id, duration()),
    );
  });
}

function delay(
  c: Compiler,
  events: () => Listener[],
  effects: () => void,
  duration: () => number,
  oneShot: boolean,
): void {
  const { phrase } = c;
  const scope = new Scope(c.scope);
  const abilities = c.inScope(scope, () => c.unprinted(() => addTriggers(c, events, effects, phrase)));
  const parts = abilities.map((ability) => {
    ability.oneShot = oneShot;
    if (ability.selfOnly) {
      const { hears } = ability;
      ability.hears = (subject) => subject === cx.self && hears(subject);
      ability.selfOnly = false;
    }
    return bestowing(ability, scope);
  });
  c.act(() => {
    for (let at = 0; at < parts.length; at++) parts[at](Id.None, duration());
    return true;
  });
}

function delayedWord(name: string, says: string, duration: () => number, oneShot: boolean): Word {
  return word('effect', name, ['event', 'effect'], says, (c, events, effects) =>
    delay(c, events, effects, duration, oneShot),
  );
}

/** One delayed effect for a whole group, where `later` would make one for each card. Each card carries a note. */
function delayForGroup(c: Compiler, cards: Selection, events: () => Listener[], effects: () => void): void {
  const note = c.newAbility(AbilityKind.Use, 'a note').id;
  c.onCards(cards, isInPlay, (id) => addLasting(note, id, cx.self, cx.you, Duration.Round));
  const withGroup = (): void => {
    const { tag } = c.bind('it', true);
    const recall = (): void => {
      for (let at = 0; at < s.game[Game.Lasting] * Lasting.Length; at += Lasting.Length) {
        const card = s.lasting[at + Lasting.Target];
        if (s.lasting[at + Lasting.Ability] === note && timesIn(tag, card) === 0) append(tag, card);
      }
    };
    c.scope.emit(steering(recall));
    effects();
  };
  delay(c, events, withGroup, () => Duration.Round, true);
}

export const LASTING_WORDS: readonly Word[] = [
  lastingWord('forPhase', 'for this phase', () => Duration.Phase),
  lastingWord('forNextAction', "for its controller's next action this phase", () => Duration.NextAction),
  lastingWord('forRound', 'for this round', () => Duration.Round),
  lastingWord('throughNextRound', 'until the next round ends', () => Duration.NextRound),
  lastingWord('forGame', 'from now on', () => Duration.Game),
  lastingWord('forAttack', 'for this attack', thisAttack, () => s.game[Game.Attacks] > 0),
  lastingWord(
    'whileInPlay',
    'while this card is in play',
    () => Duration.WhileSourceInPlay,
    () => !isGone(cx.self),
  ),
  delayedWord('later', 'the next time, {0}: {1}', () => Duration.Game, true),
  word(
    'effect',
    'laterThisRound',
    ['cards', 'event', 'effect'],
    'the next time this round, {1}, with "it" as all of {0}: {2}',
    delayForGroup,
  ),
  delayedWord('onceThisPhase', 'the next time this phase, {0}: {1}', () => Duration.Phase, true),
  delayedWord('thisPhase', 'each time this phase, {0}: {1}', () => Duration.Phase, false),
  delayedWord('thisAttack', 'each time during this attack, {0}: {1}', thisAttack, false),
];
