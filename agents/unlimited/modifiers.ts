/** Reads whether modifiers help or harm the card that has them. */
import { mentions } from '../../engine/unlimited/language/phrases.js';
import type { Phrase } from '../../engine/unlimited/language/vocabulary.js';
import type { Amount } from '../../engine/unlimited/model.js';
import type { Change } from './effect-values.js';
import { expanded, type Probes } from './probes.js';
import { WEIGHTS } from './weights.js';

/** Points to the card's controller. A modifier that is not listed helps a little. */
const MODIFIER_WORTH: Readonly<Record<string, number>> = {
  Sentinel: 1,
  blank: -1.5,
  loses: -0.5,
  losesKeywords: -0.5,
  losesTrait: -0.1,
  cantAttack: -3,
  cantAttackBases: -1,
  cantReady: -3,
  cantReadyInRegroup: -3,
  cantBeHealed: -0.3,
  mustAttackUnit: -0.5,
  strikesLast: -0.5,
  noCombatDamage: -2,
};

function total(amounts: readonly Amount[]): Amount {
  return amounts.reduce(
    (sum, amount) => (card) => sum(card) + amount(card),
    () => 0,
  );
}

function worthOf(modifier: Phrase): number {
  const { name } = modifier.word;
  if (name === 'stats') return 0;
  if (name === 'gains' && mentions(modifier, 'Bounty')) return -1.5;
  return MODIFIER_WORTH[name] ?? WEIGHTS.ability;
}

/** Takes the modifiers among the phrases, and among the terms of an attack. */
function modifiersIn(phrases: readonly Phrase[]): Phrase[] {
  return phrases.map(expanded).flatMap((phrase) => {
    const isWrapper = phrase.word.kind === 'option' || phrase.word.name === 'provided';
    return isWrapper ? modifiersIn(phrase.args.flat()) : phrase.word.kind === 'modifier' ? [phrase] : [];
  });
}

export function readChange(probes: Probes, phrases: readonly Phrase[], power: number = 0, hp: number = 0): Change {
  const modifiers = modifiersIn(phrases);
  const stats = modifiers.filter(({ word }) => word.name === 'stats');
  const figure = (index: number, fixed: number): Amount =>
    stats.length === 0 ? () => fixed : total([() => fixed, ...stats.map(({ args }) => probes.amount(args[index][0]))]);
  return { power: figure(0, power), hp: figure(1, hp), other: modifiers.reduce((sum, one) => sum + worthOf(one), 0) };
}
