/** The inputs of one card: one for each role that it can have, made of rows for its id and rows for its description. */
import { memoize } from '../../../engine/core/memoize.js';
import type { CardDefinition } from '../../../engine/unlimited/definitions.js';
import { EMPTY_HASH, hashText } from '../../neural/features/hashing.js';
import type { Input, InputGroup } from '../../value/inputs.js';
import { describeInPlay, describeWhole } from './description.js';

export const enum Role {
  /** In the viewer's hand, and affordable in this round, in the next, or later. */
  HandNow,
  HandNext,
  HandLater,
  /** An event in that hand, times the strength of the enemy in each arena. */
  AgainstGround,
  AgainstSpace,
  /** Any card in that hand, times how far the enemy's lists lean to space, and to speed. */
  AgainstFleets,
  AgainstSpeed,
  /** The same, times how near an enemy's base is to falling, and the viewer's. */
  Closing,
  Pressed,
  /** An upgrade or event in that hand, times the viewer's units. */
  WithUnits,
  /** Where the viewer can still use it. */
  Resource,
  Discard,
  TopOfDeck,
  EnemyHand,
  /** Each is followed by the roles of `InPlay`. */
  Own,
  Enemy = 22,
  Length = 30,
}

export const enum InPlay {
  Unit,
  ReadyUnit,
  Upgrade,
  /** A base, or a leader that is not deployed. */
  Home,
  ReadyHome,
  /** These two are added to a leader's other role. */
  Spent,
  Flipped,
  /** The source of a lasting effect, or of a limited ability that has been used. */
  Effect,
}

/** A card has some tens of terms, which all move its row at once. */
const TERM_WEIGHT = 0.35;

function inputsOf(card: CardDefinition): Input[] {
  const { id, type } = card;
  const whole = describeWhole(card);
  const inPlay = describeInPlay(card);
  const terms = (role: string, of: Map<string, number>): Input =>
    Array.from(of, ([term, weight]) => [`${role}|${term}`, TERM_WEIGHT * weight]);
  const broadly = (role: string, { broad } = whole): Input => [[`${role}@${id}`, 1], ...terms(role, broad)];
  const finely = (role: string, description = whole): Input => [
    ...broadly(role, description),
    ...terms(role, description.fine),
  ];
  const isHome = type === 'leader' || type === 'base';
  const only = (applies: boolean, ...parts: Input[]): Input => (applies ? parts.flat() : []);
  const inHand = only(!isHome && type !== 'token', finely('hand'));
  const held = (...parts: Input[]): Input => only(inHand.length > 0, ...parts);
  const ofSide = (side: string): Input[] => [
    only(card.arena !== undefined, finely(`${side} unit`, inPlay)),
    only(card.arena !== undefined, finely(`${side} unit`, inPlay), broadly(`${side} ready`, inPlay)),
    only(type !== 'event' && type !== 'base', finely(`${side} upgrade`, inPlay)),
    only(isHome, finely(`${side} home`)),
    only(isHome, finely(`${side} home`), broadly(`${side} home ready`)),
    only(isHome, broadly(`${side} spent`)),
    only(isHome, broadly(`${side} flipped`)),
    broadly(`${side} effect`),
  ];
  return [
    held(inHand, broadly('hand now')),
    inHand,
    held(inHand, broadly('hand later')),
    only(type === 'event', finely('against ground')),
    only(type === 'event', finely('against space')),
    held(broadly('against fleets')),
    held(broadly('against speed')),
    type === 'event' ? finely('closing') : held(terms('closing', whole.broad)),
    type === 'event' ? finely('pressed') : held(terms('pressed', whole.broad)),
    only(type === 'event' || type === 'upgrade', finely('with units')),
    held(broadly('resource')),
    held(broadly('discard')),
    held(
      inHand.map(([feature, weight]) => [feature, weight / 2]),
      terms('top', whole.broad),
    ),
    held(terms('enemy hand', whole.broad)),
    ...ofSide('own'),
    ...ofSide('enemy'),
  ];
}

/** Whether a card lets its player play others from among their resources, by the terms of its description. */
export const playsResources: (card: CardDefinition) => boolean = memoize((card) =>
  describeWhole(card).fine.has('play resource'),
);

/** The card's id, and a hash of all that bears on how it plays. */
export function keyOf(card: CardDefinition): string {
  const { id, type, arena, cost, power, hp, upgradePower, upgradeHp, aspects, traits, abilities } = card;
  const facts = [type, arena, cost, power, hp, upgradePower, upgradeHp, aspects, traits, abilities];
  return `${id} ${(hashText(EMPTY_HASH, JSON.stringify(facts)) >>> 0).toString(36)}`;
}

/** In the order of `Role`. */
export const groupOf: (card: CardDefinition) => InputGroup = memoize((card) => ({
  key: keyOf(card),
  isOccasional: true,
  inputs: () => inputsOf(card),
}));
