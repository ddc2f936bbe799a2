/** A first opinion of a card in limited play, from its figures and the words of its abilities. */
import { printedKeywords } from '../../../../datasets/unlimited/printed-text.js';
import type { Aspect, CardDefinition } from '../../../../engine/unlimited/definitions.js';
import { phrasesOf } from '../../../../engine/unlimited/language/card-compiler.js';
import { mentions } from '../../../../engine/unlimited/language/phrases.js';
import { missingIcons } from '../aspects.js';

/** All weights are in points of power or HP. They are judgement, not fitted. */
const KEYWORD_WORTH: Readonly<Record<string, number>> = {
  Ambush: 1.5,
  Shielded: 1.5,
  Sentinel: 1,
  Support: 1,
  Exploit: 1,
};
const OTHER_KEYWORD = 0.6;
const EFFECT_WORTH: Readonly<Record<string, number>> = {
  defeat: 1.5,
  captures: 1.5,
  damage: 1.2,
  create: 1.5,
  experience: 1,
  shield: 0.8,
  draw: 0.7,
  attack: 0.5,
  ready: 0.5,
};
/** A unit is on the curve with this much power and HP, plus so much for each resource. */
const [FREE_STATS, STATS_A_RESOURCE] = [2, 1.6];
/** Units win limited games, so other cards start behind. */
const NOT_A_UNIT = 2;
const PENALTY_RESOURCES = 2;

const ratings: WeakMap<CardDefinition, number> = new WeakMap();

function abilityWorth(card: CardDefinition): number {
  const phrases = phrasesOf(card);
  const effects = Object.entries(EFFECT_WORTH).filter(([word]) => phrases.some((phrase) => mentions(phrase, word)));
  const keywords = printedKeywords(card).map((keyword) => KEYWORD_WORTH[keyword] ?? OTHER_KEYWORD);
  return [...keywords, ...effects.map(([, worth]) => worth)].reduce((sum, worth) => sum + worth, 0);
}

function rate(card: CardDefinition): number {
  const { type, cost = 0, power = 0, hp = 0, upgradePower = 0, upgradeHp = 0 } = card;
  if (type === 'base') return (hp - 30) / 2 + Math.min(1, card.abilities.length);
  if (type === 'event') return abilityWorth(card) - NOT_A_UNIT;
  if (type === 'upgrade')
    return (upgradePower + upgradeHp - STATS_A_RESOURCE * cost) / 2 + abilityWorth(card) - NOT_A_UNIT;
  // A point matters less on a large unit.
  const surplus = 1.1 * power + 0.9 * hp + abilityWorth(card) - FREE_STATS - STATS_A_RESOURCE * cost;
  return surplus * Math.sqrt(3 / Math.max(3, cost)) - (type === 'unit' && cost === 1 ? 1 : 0);
}

/** 0 is an ordinary unit. With `provided`, the card pays for the icons that those lack. */
export function ratingOf(card: CardDefinition, provided?: readonly Aspect[]): number {
  const rating = ratings.get(card) ?? rate(card);
  ratings.set(card, rating);
  return rating - (provided === undefined ? 0 : missingIcons(card, provided) * PENALTY_RESOURCES * STATS_A_RESOURCE);
}
