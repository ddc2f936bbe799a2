/** What each effect that acts on a card is worth to the deciding player, for any card that it might be given. */
import type { Amount } from '../../engine/unlimited/model.js';
import { workspace } from '../../engine/unlimited/read-only.js';
import { damageOn, isInPlay, powerOf, remainingHp } from '../../engine/unlimited/rules/attributes.js';
import { cx } from '../../engine/unlimited/state/context.js';
import { Zone } from '../../engine/unlimited/state/fields.js';
import { comingAttack, harm, removal } from './combat.js';
import { keepWorth } from './hand.js';
import { attackPower, canStillAttack, isReady, isShielded, outlook, strikeRate, unitWorth } from './outlook.js';
import { WEIGHTS } from './weights.js';

const s = workspace;

/** The worth of doing something to one card. */
export type EffectValue = (target: number) => number;

/** What some modifiers do to the card that has them. */
export interface Change {
  readonly power: Amount;
  readonly hp: Amount;
  /** The worth of the rest to that card's controller, if it lasted. */
  readonly other: number;
}

/** The share of a lasting change's worth that it has if it ends with the phase. */
const BRIEF = 0.35;

function favourOf(card: number): number {
  return outlook.favour[s.controller[card]];
}

/** A card that is being weighed is judged as it will be once played, and so is no loss to the hand. */
function isHeld(card: number): boolean {
  return s.zone[card] === Zone.Hand && card !== cx.self;
}

function upgradeWorth(upgrade: number): number {
  const { upgradePower, upgradeHp, cost, isToken } = s.face[upgrade];
  const worth = Math.max(1, cost, WEIGHTS.power * upgradePower + WEIGHTS.hp * upgradeHp);
  // A token is its unit's controller's even where it harms the unit.
  return favourOf(upgrade) * (isToken && upgradeHp < 0 ? -worth : worth);
}

/** The worth of a card's leaving where it is for good. */
function lose(card: number): number {
  const zone = s.zone[card];
  if (zone === Zone.Unit) return removal(card);
  if (zone === Zone.Upgrade) return -upgradeWorth(card);
  if (zone === Zone.Resource) return -favourOf(card) * (WEIGHTS.resource + 0.1 * keepWorth(card));
  if (zone === Zone.Deck) return favourOf(card) * 0.5 * (WEIGHTS.card - keepWorth(card));
  return isHeld(card) ? -favourOf(card) * keepWorth(card) * outlook.future : 0;
}

function toHand(card: number): number {
  if (!isInPlay(card)) return favourOf(card) * keepWorth(card) + (s.zone[card] === Zone.Resource ? lose(card) : 0);
  return lose(card) + (s.face[card].isToken ? 0 : outlook.favour[s.owner[card]] * WEIGHTS.card * outlook.future);
}

function toResources(card: number): number {
  return lose(card) + outlook.favour[cx.you] * 2 * WEIGHTS.resource * outlook.future;
}

function exhaust(card: number): number {
  return s.zone[card] === Zone.Unit ? -comingAttack(card) : 0;
}

function ready(card: number): number {
  if (isReady(card) || s.counterTaken[s.controller[card]] !== 0) return 0;
  return s.zone[card] === Zone.Leader ? favourOf(card) : attackPower(card) * strikeRate(card);
}

/** Stronger units make slightly better use of help. */
function promise(unit: number): number {
  return favourOf(unit) * outlook.future * (0.9 + 0.02 * (powerOf(unit) + remainingHp(unit)));
}

export function shield(unit: number): number {
  return promise(unit) * WEIGHTS.shield * (isShielded(unit) ? 0.7 : 1);
}

export function damage(amount: Amount): EffectValue {
  return (target) => harm(target, amount(target));
}

export function heal(amount: Amount): EffectValue {
  return (target) => {
    const healed = Math.min(amount(target), damageOn(target));
    if (s.zone[target] === Zone.Base) return -healed * outlook.baseRate[s.controller[target]];
    return promise(target) * healed * WEIGHTS.hp;
  };
}

export function change({ power, hp, other }: Change, lasts: boolean): EffectValue {
  return (target) => {
    // What a card does to a player is taken to serve whoever plays it.
    if (s.zone[target] === Zone.Base) return outlook.favour[cx.you] * Math.abs(other);
    const moreHp = hp(target);
    if (moreHp < 0 && -moreHp >= remainingHp(target)) return removal(target);
    const morePower = Math.max(power(target), -powerOf(target));
    const now = canStillAttack(target) ? morePower * strikeRate(target) : 0;
    const standing = WEIGHTS.hp * moreHp + other;
    return now + promise(target) * (lasts ? WEIGHTS.power * morePower + standing : BRIEF * standing);
  };
}

/** For the unit that deals an effect's damage, or guards its captive. */
export function lead(unit: number): number {
  return favourOf(unit) * 0.02 * (2 * powerOf(unit) + remainingHp(unit));
}

/** For a card that is chosen to no end that the policy knows: the player's own best, or an opponent's best. */
export function unknownEffectValue(card: number): number {
  return 0.01 * (1 + (s.zone[card] === Zone.Unit ? unitWorth(card) : card < s.firstCard ? 0 : keepWorth(card)));
}

/**
 * The effects that take only cards. The number is what one is typically worth to the holder of a card in a pile, for
 * when the cards cannot be listed beforehand.
 */
export const SIMPLE_EFFECTS: Readonly<Record<string, readonly [EffectValue, number]>> = {
  defeat: [lose, -WEIGHTS.resource],
  defeatBase: [(base) => harm(base, remainingHp(base)), 0],
  duplicateToken: [upgradeWorth, 0],
  discard: [lose, -WEIGHTS.card],
  toBottom: [lose, -WEIGHTS.card],
  bury: [lose, -WEIGHTS.card],
  toTop: [(card) => (isInPlay(card) || isHeld(card) ? lose(card) : 0.3 * toHand(card)), 0],
  toHand: [toHand, WEIGHTS.card],
  drawCards: [toHand, WEIGHTS.card],
  toResources: [toResources, WEIGHTS.resource],
  toReadyResources: [toResources, WEIGHTS.resource],
  exhaust: [exhaust, 0],
  ready: [ready, 0],
  rescue: [(card) => outlook.favour[s.owner[card]] * unitWorth(card), WEIGHTS.card],
  takeControl: [(card) => (s.controller[card] === cx.you ? lose(card) : 2 * lose(card)), 0],
  redirect: [(card) => harm(card, 2), 0],
  deployOn: [(card) => (canStillAttack(card) ? 6 : 3) * promise(card), 0],
  reveal: [() => 0, 0],
  look: [() => 0, 0],
};
