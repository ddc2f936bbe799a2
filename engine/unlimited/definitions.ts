import type { NamedDeck } from '../core/rules.js';

export const CARD_TYPES = ['unit', 'event', 'upgrade', 'leader', 'base', 'token'] as const;
export const ASPECTS = ['Vigilance', 'Command', 'Aggression', 'Cunning', 'Heroism', 'Villainy'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'special'] as const;

/** The traits of the bundled cards. A user's card may have others. */
export const TRAITS: readonly string[] = (
  'Armor, Bounty, Bounty Hunter, Capital Ship, Clone, Condition, Creature, Disaster, Droid, Ewok, Fighter, ' +
  'First Order, Force, Fringe, Gambit, Gungan, Hutt, Imperial, Innate, Inquisitor, Item, Jawa, Jedi, Kaminoan, Law, ' +
  'Learned, Lightsaber, Mandalorian, Modification, Musician, Naboo, New Republic, Night, Nihil, Official, Pilot, ' +
  'Plan, Rebel, Republic, Resistance, Separatist, Sith, Spectre, Speeder, Supply, Tactic, Tank, Transport, Trick, ' +
  "Trooper, Tusken, Twi'lek, Undead, Underworld, Vehicle, Walker, Weapon, Wookiee"
).split(', ');

export type CardType = (typeof CARD_TYPES)[number];
export type Aspect = (typeof ASPECTS)[number];
export type Rarity = (typeof RARITIES)[number];

/** One card, as plain JSON. */
export interface CardDefinition {
  /** The id of the first printing. */
  readonly id: string;
  readonly name: string;
  readonly subtitle?: string;
  readonly type: CardType;
  readonly unique?: boolean;
  readonly arena?: 'ground' | 'space';
  readonly cost?: number;
  readonly power?: number;
  readonly hp?: number;
  readonly upgradePower?: number;
  readonly upgradeHp?: number;
  readonly aspects: readonly Aspect[];
  readonly traits: readonly string[];
  readonly rarity?: Rarity;
  /** Each is a line of the card language. */
  readonly abilities: readonly string[];
}

/** A deck by card ids. `cards` lists each copy, and its order fixes which card a seed deals where. */
export interface Decklist extends NamedDeck {
  readonly leaders: readonly string[];
  readonly base: string;
  readonly cards: readonly string[];
}

/** `GameSetup.content` for Unlimited and Twin Suns: the cards of the decks, and the tokens. */
export interface UnlimitedContent {
  readonly cards: readonly CardDefinition[];
  /** Whether a table compiles only the tokens and its own decks' cards, so that a field may be of any size. */
  readonly onlySeated?: boolean;
}

export function idsIn(decks: readonly Decklist[]): string[] {
  return decks.flatMap((deck) => [...deck.leaders, deck.base, ...deck.cards]);
}

/** The name, with ` | Subtitle` where there is one. */
export function titleOf({ name, subtitle }: { readonly name: string; readonly subtitle?: string }): string {
  return subtitle === undefined ? name : `${name} | ${subtitle}`;
}
