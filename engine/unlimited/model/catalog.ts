/** The compiled cards of a match, and its format. */
import type { CardDefinition } from '../definitions.js';
import type { Ability, Builtins, Tally, Test } from './abilities.js';
import { Kind } from './attributes.js';
import type { Program } from './programs.js';

/** The text of a card in one form: as a unit, as an upgrade, or as an undeployed leader. */
export class Side {
  keywords: number = 0;
  raid: number = 0;
  restore: number = 0;
  flags: number = 0;
  readonly abilities: Ability[] = [];
  /** The fields of these names in `abilities`, joined. */
  presence: number = 0;
  heard: number = 0;
  listens: number = 0;

  /** Call once its abilities are summarised. */
  summarise(): void {
    for (const { presence, heard, listens } of this.abilities) {
      this.presence |= presence;
      this.heard |= heard;
      this.listens |= listens;
    }
  }
}

/** Another way to pay for a card. */
export interface AlternativeCost {
  readonly cost: number;
  /** Aspect icons, four bits to each aspect. */
  readonly icons: number;
  /** A cost to pay besides resources. */
  readonly extra: Ability | null;
}

/** A cut in a card's cost for each thing that its player gives up while playing it. */
export interface Discount {
  /** Resources saved for each. */
  readonly each: number;
  /** The damage that each chosen friendly unit takes, or 0 where ready resources are defeated instead. */
  readonly damage: number;
}

/** The terms on which a unit in a hand may take the place of an attacker that is about to damage a base. */
export interface StandIn {
  readonly cost: number;
  readonly icons: number;
  /** Which attackers it may replace. */
  readonly replaces: Test;
}

/** A card's printed attributes and compiled text. */
export class Face {
  kind: Kind = Kind.Unit;
  isToken: boolean = false;
  unique: boolean = false;
  inSpace: boolean = false;
  cost: number = 0;
  power: number = 0;
  hp: number = 0;
  upgradePower: number = 0;
  upgradeHp: number = 0;
  /** Aspect icons, four bits to each aspect. */
  icons: number = 0;
  flippedIcons: number = 0;
  traitsLow: number = 0;
  traitsHigh: number = 0;
  /** Equal for cards with one name, and with one name and subtitle. */
  nameId: number = 0;
  titleId: number = 0;
  /** How moves and narration name it. No two faces share one. */
  label: string = '';

  /** A unit's, upgrade's, base's or undeployed leader's text. Out of play, a card has this side's keywords. */
  readonly front: Side = new Side();
  readonly deployed: Side = new Side();
  readonly piloting: Side = new Side();
  readonly flipped: Side = new Side();
  /** Abilities that work while the card is out of play. */
  readonly outOfPlay: Ability[] = [];
  /** Play rules for this card itself. */
  readonly ownTerms: Ability[] = [];
  event: Program | null = null;
  /** Every ability compiled for it, those that it grants included. */
  allAbilities: readonly Ability[] = [];
  /** Every program compiled for it, and the index of each tally that it reads. */
  programs: readonly Program[] = [];
  readonly tallies: number[] = [];
  /** Runs as it is about to enter play. */
  beforeEntering: Program | null = null;
  /** Which units it may be attached to. */
  attachesTo: Test | null = null;
  extraCost: Ability | null = null;
  exploit: number = 0;
  /** Its text asks how many upgrades were played on it. */
  countsUpgrades: boolean = false;
  /** A unit or event with one way to play it, and nothing of its own that changes its cost. */
  plainCost: boolean = false;
  /** No way to play it from a hand costs less, unless another card says so. */
  leastCost: number = 0;
  smuggle: AlternativeCost | null = null;
  pilotCost: AlternativeCost | null = null;
  /** Paid from hand in place of the printed cost. */
  otherCost: AlternativeCost | null = null;
  discount: Discount | null = null;
  standIn: StandIn | null = null;
  /** For a leader whose unit side has another name and other traits, that side. It has the same index and text. */
  deployedAs: Face | null = null;
  /** The same, for a leader's second face. */
  flippedAs: Face | null = null;

  constructor(
    readonly index: number,
    readonly definition: CardDefinition,
  ) {}
}

/**
 * In a portable catalog, names and titles are numbered above every card's id and every amount, so that a stored value
 * shows what it is. A name travels in eleven bits of a move.
 */
export const enum Portable {
  /** Stands for every name that no card of the catalog has. */
  NoName = 1280,
  FirstTitle = 2048,
}

/** The compiled cards of one match. */
export interface Catalog {
  /** For closed lists: a card compiles alike whatever the others are, so a position can move to another such catalog. */
  readonly isPortable: boolean;
  readonly faces: readonly Face[];
  readonly abilities: readonly Ability[];
  readonly programs: readonly Program[];
  readonly tallies: readonly Tally[];
  readonly builtins: Builtins;
  /** By `Face.nameId`. */
  readonly names: readonly string[];
  /** By their bit in a face's traits. */
  readonly traits: readonly string[];
  /** Whether any card can be smuggled, and whether any can be used or played from a discard pile. */
  readonly hasSmuggle: boolean;
  readonly usesDiscard: boolean;
  /** Whether any ability sets printed power or HP. */
  readonly setsPrinted: boolean;
  /** Whether a When Played ability can be used again. */
  readonly reusesWhenPlayed: boolean;
  readonly hasStandIns: boolean;
  /** A bit for each event that a tally, or a card out of play, listens to. */
  readonly alwaysHeard: number;
  /** The moments among those, as bits of `Presence`. */
  readonly alwaysPresent: number;
}

/** The numbers and switches of a format. */
export interface Format {
  readonly twinSuns: boolean;
  readonly blastDamage: number;
  readonly eliminationHeal: number;
  readonly maxRounds: number;
  /** Who starts with the initiative: as a random player chooses, a random player, or the first seat. */
  readonly initiative: 'choice' | 'random' | 'first';
}
