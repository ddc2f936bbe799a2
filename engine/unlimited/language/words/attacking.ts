/** Words that start an attack, and that set its terms. */
import { Ask, Flag, Procedure } from '../../model.js';
import {
  abandonAttack,
  addTargets,
  canAttack,
  declareAttacker,
  declareDefender,
  launchAttack,
  secondTargetStep,
  thisAttack,
} from '../../rules/attack.js';
import { isAttacking, isUnit, ofAttack } from '../../rules/attributes.js';
import { firstOf, gather, keepPassing, pool, poolTop, release } from '../../rules/card-sets.js';
import { asking, jump, setDid, steering } from '../../rules/frames.js';
import { kindOf, Move, offer, offerCard } from '../../rules/moves.js';
import { assign, clear, read } from '../../rules/variables.js';
import { cx } from '../../state/context.js';
import { Attack, Detail, Game, Id, Slot, Zone } from '../../state/fields.js';
import { workspace } from '../../state/workspace.js';
import type { Compiler } from '../compiler.js';
import { conjunction, filter, type Selection } from '../filters.js';
import { allHold } from '../scope.js';
import { type AttackTerms, adjective, macro, type Word, word } from '../vocabulary.js';
import { newPlace, resolveNested } from './control.js';
import { iconsIn } from './keywords.js';
import { lastingModifiers } from './lasting.js';

const s = workspace;

/** Leaves in the pool, from the index that it gives, what `attacker` may attack on these terms. */
function gatherTargets(attacker: number, terms: AttackTerms): number {
  const from = poolTop;
  addTargets(attacker);
  if (terms.sparesBases) keepPassing(from, isUnit);
  const isUnbound = (terms.detail & Detail.Ambush) !== 0 && (s.flags[attacker] & Flag.AmbushesBases) !== 0;
  if (terms.target !== null && !isUnbound) keepPassing(from, terms.target);
  return from;
}

function canLead(unit: number, terms: AttackTerms): boolean {
  if (!canAttack(unit, terms.evenIfExhausted) || s.controller[unit] !== cx.you) return false;
  const from = gatherTargets(unit, terms);
  const found = poolTop > from;
  release(from);
  return found;
}

/** In its terms, and afterwards, `it` is the attacker. */
function attack(c: Compiler, attackers: Selection, options: readonly (() => (terms: AttackTerms) => void)[]): void {
  const { scope } = c;
  const { phrase } = c;
  const terms: AttackTerms = {
    evenIfExhausted: false,
    sparesBases: false,
    target: null,
    detail: 0,
    modifiers: [],
    laterModifiers: [],
  };
  const optional = scope.takeOffer();
  const able = conjunction([attackers, filter((unit) => canLead(unit, terms))]) as Selection;
  if (optional === null) scope.guard(() => firstOf(able) !== Id.None);
  const { tag } = c.bind('it', true);
  for (const option of options) option()(terms);
  const bestow = lastingModifiers(c, terms.modifiers, phrase);
  const bestowLater = lastingModifiers(c, terms.laterModifiers, phrase);
  const end = newPlace();
  const listAttackers = (): number => {
    if (optional !== null && !allHold(optional.guards)) return cx.you;
    const from = gather(able);
    for (let at = from; at < poolTop; at++) offerCard(Move.Card, pool[at]);
    release(from);
    if (s.optionCount > 0 && optional !== null) offer(Move.No);
    return cx.you;
  };
  const declare = (move: number, attacker: number): void => {
    const chose = kindOf(move) === Move.Card;
    setDid(chose);
    if (!chose) {
      clear(tag);
      jump((optional?.declined ?? end).at);
      return;
    }
    assign(tag, attacker);
    declareAttacker(attacker);
    bestow(attacker, thisAttack());
  };
  const listTargets = (): number => {
    const from = s.zone[read(tag)] === Zone.Unit ? gatherTargets(read(tag), terms) : poolTop;
    for (let at = from; at < poolTop; at++) offerCard(Move.Card, pool[at]);
    release(from);
    return cx.you;
  };
  resolveNested(c);
  scope.emit(asking(Ask.Attacker, listAttackers, declare, true));
  // Terms that depend on the defenders wait until all of them are declared.
  const waits = terms.laterModifiers.length > 0;
  const aim = (_move: number, target: number): void => {
    if (target === Id.None) {
      abandonAttack();
      setDid(false);
      jump(end.at);
    } else if (waits) declareDefender(target);
    else launchAttack(target, terms.detail);
  };
  const launch = (): void => {
    bestowLater(read(tag), thisAttack());
    launchAttack(ofAttack(Attack.Defender), terms.detail, true);
  };
  scope.emit(asking(Ask.Target, listTargets, aim));
  if (waits) {
    scope.emit(secondTargetStep());
    scope.emit(steering(launch));
  }
  scope.mark(end);
}

function option(name: string, says: string, set: (terms: AttackTerms) => void): Word {
  return word('option', name, [], says, () => set);
}

function isAttackingByAmbush(unit: number): boolean {
  if (!isAttacking(unit)) return false;
  for (let at = (s.game[Game.Frames] - 1) * Slot.FrameLength; at >= 0; at -= Slot.FrameLength) {
    if (s.frames[at + Slot.Program] === Procedure.Attack && s.frames[at + Slot.Self] === unit)
      return (s.frames[at + Slot.Detail] & Detail.Ambush) !== 0;
  }
  return false;
}

export const ATTACK_WORDS: readonly Word[] = [
  word('effect', 'attack', ['cards', 'option*'], 'attack with a chosen {0}[ (for this attack: {1})]', attack),
  word('option', '<attacker>', ['modifier'], '{0}', (_c, modifier) => (terms) => terms.modifiers.push(modifier)),
  word('option', ';', ['option*'], '{0}', (_c, options) => (terms) => {
    for (const each of options) each()(terms);
  }),
  word('option', 'against', ['test'], 'can attack only {0:target}', (_c, { test }) => (terms) => {
    terms.target = test;
  }),
  word('option', 'onceTargeted', ['modifier'], 'as the attack starts, {0}', (_c, modifier) => (terms) => {
    terms.laterModifiers.push(modifier);
  }),
  option('evenIfExhausted', 'even if it is exhausted', (terms) => {
    terms.evenIfExhausted = true;
  }),
  // As a modifier it would apply only once the attacker is chosen, too late to leave out those with no unit to attack.
  option('cantAttackBases', "can't attack bases", (terms) => {
    terms.sparesBases = true;
  }),
  option('byAmbush', 'using Ambush', (terms) => {
    terms.detail |= Detail.Ambush;
  }),
  macro('option', 'abilitiesOf', ['cards'], 'gains the abilities of {0}', 'textOf($1); keywordsOf($1)'),
  word(
    'ability',
    'standsIn',
    ['number', 'sieve', 'test'],
    "if {2:a} would deal combat damage while attacking a base, you may reveal this unit from your hand and pay {0#resource} ({1:names}) to return the attacker to its owner's hand and put this unit into play as the attacker. This unit then deals its combat damage to that base instead",
    (c, cost, _aspects, { test }) => {
      c.site.face.standIn = { cost: cost(Id.None), icons: iconsIn(c.phrase.args[1]), replaces: test };
    },
  ),
  adjective('attackingByAmbush', 'attacking using Ambush', isAttackingByAmbush),
];
