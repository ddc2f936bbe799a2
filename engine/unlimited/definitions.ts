import type { NamedDeck } from '../core/rules.js';
import type { OptionValue } from '../core/spec.js';
import type { ClosedLists } from './closed-lists/likely-lists.js';

export const CARD_TYPES = ['unit', 'event', 'upgrade', 'leader', 'base', 'token'] as const;
export const ASPECTS = ['Vigilance', 'Command', 'Aggression', 'Cunning', 'Heroism', 'Villainy'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'special'] as const;

/** The traits that have a fixed bit in every game. A user's card may have others. */
export const TRAITS: readonly string[] = (
  'Armor, Bounty, Bounty Hunter, Capital Ship, Clone, Condition, Creature, Disaster, Droid, Ewok, Fighter, ' +
  'First Order, Force, Fringe, Gambit, Gungan, Hutt, Imperial, Innate, Inquisitor, Item, Jawa, Jedi, Kaminoan, Law, ' +
  'Learned, Lightsaber, Mandalorian, Modification, Musician, Naboo, New Republic, Night, Nihil, Official, Pilot, ' +
  'Plan, Rebel, Republic, Resistance, Separatist, Sith, Spectre, Speeder, Supply, Tactic, Tank, Transport, Trick, ' +
  "Trooper, Tusken, Twi'lek, Undead, Underworld, Vehicle, Walker, Weapon, Wookiee"
).split(', ');

/** The other traits of the bundled cards. Like a user's own, each takes a bit only in a game that has it. */
export const OCCASIONAL_TRAITS: readonly string[] = ['Endor', 'Fortification', 'Kashyyyk', 'Tatooine'];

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
  /** What the players guess each other's lists from. Left out, lists are open. */
  readonly closedLists?: ClosedLists;
}

/** Whether the game's option `lists` closes them. */
export function closesLists(lists: OptionValue | undefined): boolean {
  return lists !== undefined && lists !== 'open';
}

export function byId(a: { readonly id: string }, b: { readonly id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

export function idsIn(decks: readonly Decklist[]): string[] {
  return decks.flatMap((deck) => [...deck.leaders, deck.base, ...deck.cards]);
}

/** The name, with ` | Subtitle` where there is one. */
export function titleOf({ name, subtitle }: { readonly name: string; readonly subtitle?: string }): string {
  return subtitle === undefined ? name : `${name} | ${subtitle}`;
}

/**
 * These sets' tokens join only a game whose cards speak of them. Every token adds a name that a player can choose, so
 * with them always present, a seed would no longer give the game that stored runs hold.
 */
const OCCASIONAL_TOKEN_SETS: readonly string[] = ['HMW'];

/** Whether a game of these cards has the token. */
export function needsToken(cards: readonly CardDefinition[], token: CardDefinition): boolean {
  if (!OCCASIONAL_TOKEN_SETS.includes(token.id.split('_')[0])) return true;
  const name = token.name.toLowerCase();
  return cards.some((card) => card === token || card.abilities.some((line) => line.toLowerCase().includes(name)));
}
