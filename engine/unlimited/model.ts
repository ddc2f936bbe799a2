/** What cards are compiled into. None of it changes during a game. */
import type { CardDefinition } from './definitions.js';
import type { Phrase } from './language/vocabulary.js';

export const enum Kind {
  Unit,
  Event,
  Upgrade,
  Leader,
  Base,
  /** The Force and Credit tokens, which are counts. */
  Marker,
}

export const enum Keyword {
  Ambush = 1,
  Grit = 2,
  Overwhelm = 4,
  Raid = 8,
  Restore = 16,
  Saboteur = 32,
  Sentinel = 64,
  Shielded = 128,
  Bounty = 256,
  Smuggle = 512,
  Coordinate = 1024,
  Exploit = 2048,
  Piloting = 4096,
  Hidden = 8192,
  Plot = 16384,
  Support = 32768,
  All = 65535,
}

/** Rules that abilities switch on for one object. */
export const enum Flag {
  Blank = 1 << 0,
  LeaderUnit = 1 << 1,
  CantAttack = 1 << 2,
  CantAttackBases = 1 << 3,
  CantBeAttacked = 1 << 4,
  CantReady = 1 << 5,
  CantReadyInRegroup = 1 << 6,
  CantBeHealed = 1 << 7,
  StrikesFirst = 1 << 8,
  StrikesLast = 1 << 9,
  NoCombatDamage = 1 << 10,
  SurvivesAtZero = 1 << 11,
  AttacksAnyArena = 1 << 12,
  AttacksTwoUnits = 1 << 13,
  StrikesWithHp = 1 << 14,
  DealsUnpreventable = 1 << 15,
  ExtraPilot = 1 << 16,
  ProvidesAspects = 1 << 17,
  /** The rest hold against enemy card abilities only. */
  ResistsDamage = 1 << 18,
  ResistsDefeat = 1 << 19,
  ResistsCapture = 1 << 20,
  ResistsReturn = 1 << 21,
  ResistsExhaust = 1 << 22,
  ResistsControl = 1 << 23,
  /** An upgrade that stops damage as a Shield token does. */
  Shields = 1 << 24,
  /** A Pilot that may join a Vehicle that has one. */
  JoinsPilots = 1 << 25,
  EntersReady = 1 << 26,
  /** Its controller assigns the indirect damage that it deals. */
  AssignsIndirect = 1 << 27,
  /** Its controller's action must be an attack with it on a unit, if there can be one. */
  MustAttackUnit = 1 << 28,
}

/** Rules that abilities switch on for one player. */
export const enum PlayerFlag {
  AssignsIndirect = 1,
  HalvesCosts = 2,
  DroidsPay = 4,
  SeesTopCard = 8,
  SearchesDouble = 16,
  UnderworldUnpreventable = 32,
  NoMulligan = 64,
  BlankCredits = 1 << 12,
  /** The When Defeated abilities of their units are noted as the units go, to be used again. */
  RecallsWhenDefeated = 1 << 20,
}

/** Numbers that abilities change for one player. */
export const enum PlayerBonus {
  IndirectDamage,
  OpeningHand,
  ExtraRegroups,
  Length,
}

/** What can happen. Each is a bit of a listener mask, so there are at most 31. */
export const enum On {
  Played,
  Entered,
  Deployed,
  Attack,
  Defense,
  AttackEnds,
  DefenseEnds,
  Defeated,
  LeftPlay,
  Captured,
  Bounty,
  Damaged,
  Healed,
  Attached,
  Detached,
  Readied,
  Exhausted,
  Drawn,
  Discarded,
  Revealed,
  Created,
  /** Something that concerns no one card. Its detail is a `Moment`. */
  Moment,
  /** A triggered ability has resolved. Its amount is the ability's id. */
  AbilityUsed,
  WouldDamage,
  WouldDefeat,
  WouldCreate,
  WouldCapture,
}

export const enum Moment {
  ActionPhaseStarts,
  ActionPhaseEnds,
  RegroupStarts,
  ReadyStep,
  RegroupEnds,
  TookInitiative,
  UsedForce,
  Drew,
  DealtIndirect,
  Disclosed,
  Searched,
  ActionEnds,
  /** A Credit or the Force token was created. */
  CreatedMarker,
}

/** The order in which continuous effects apply. */
export const enum Layer {
  Blanking,
  Identity,
  Abilities,
  Keywords,
  /** Keywords that depend on other keywords. */
  SharedKeywords,
  Stats,
  /** Whatever depends on power or HP. */
  Late,
  Length,
}

export const enum AbilityKind {
  Constant,
  Trigger,
  Action,
  /** Changes the terms on which cards are played. */
  PlayRule,
  /** Only records a use of a limited ability. */
  Use,
}

/** Which label a triggered ability carries, for effects that copy or repeat one. */
export const enum Label {
  None,
  WhenPlayed,
  OnAttack,
  WhenDefeated,
  Bounty,
}

export type Test = (card: number) => boolean;
export type Amount = (card: number) => number;
export type Condition = () => boolean;

/** Some cards: a test, and where to look for those that pass it. */
export interface Cards {
  readonly test: Test;
  /** Adds the candidates to the pool of `card-sets.ts`. */
  readonly source: () => void;
}

/** What a question is about. */
export const enum Ask {
  Action,
  FirstPlayer,
  Mulligan,
  Resource,
  TriggerPlayer,
  Trigger,
  Replacement,
  Unique,
  Collector,
  May,
  Cards,
  Player,
  Number,
  Name,
  Mode,
  Play,
  Host,
  Exploit,
  Payment,
  Attacker,
  Target,
  Share,
  Ability,
  Waiver,
}

export interface Question {
  readonly ask: Ask;
  /** Offers the answers, changing nothing, and gives the player who picks. */
  readonly list: () => number;
  /** The effect that the answer serves, for prompts and for agents. */
  purpose: Phrase | null;
  /** The wording of each mode, for a choice among modes. */
  readonly modes: readonly string[];
}

export interface Step {
  readonly question: Question | null;
  /** Gets the move that answers the question and the card that it names. Without any answer, `Move.None`. */
  readonly run: (move: number, card: number) => void;
  /** False where nothing that a constant ability can read changes. */
  readonly changes: boolean;
}

export interface Program {
  readonly id: number;
  readonly steps: Step[];
  /** Bit 0 or 1 is set where that memo holds a card. */
  cardMemos: number;
}

export interface Limit {
  readonly uses: number;
  readonly duration: number;
  /** The ability that records one use. */
  readonly record: number;
}

/** An ability of any kind. One shape serves all, so that the code that scans them stays monomorphic. */
export class Ability {
  /** For a constant or an action, when it is switched on. For a trigger, checked as it fires. */
  condition: Condition | null = null;
  /** Whether it reads something that can change without a card entering or leaving play. */
  volatile: boolean = false;
  /** For a volatile change to power and HP: a digest of what it gives one card. */
  effectOn: Amount | null = null;
  /** Whether it must then be applied again, even if it applies to the same cards. */
  volatileAmounts: boolean = false;
  /** The keyword that it belongs to. Losing the keyword loses it. */
  keyword: number = 0;
  text: string = '';

  layer: Layer = Layer.Stats;
  /** Null for the card that has it, or for the target of a lasting effect. */
  targets: Cards | null = null;
  apply: (target: number) => void = () => {};
  /** It only gives its own card keywords, so a card that copies those keywords does not need it. */
  givesOwnKeywords: boolean = false;

  event: On = On.Moment;
  /** Which subjects of the event it answers. For a play rule, which cards. */
  hears: Test = () => true;
  /** It answers only events whose subject is its own card, so no other event need look for it. */
  selfOnly: boolean = false;
  /** Whether its program reads the event. If not, its triggers are interchangeable. */
  readsEvent: boolean = true;
  /** It fires once for several things that happen together. */
  oncePerBatch: boolean = false;
  /** A lasting effect that ends when it first applies. */
  oneShot: boolean = false;
  label: Label = Label.None;
  program: Program | null = null;
  limit: Limit | null = null;

  /** Whether an action's costs can be paid. */
  usable: Condition | null = null;
  /** An action that any player may use. */
  public: boolean = false;
  /** A leader's Epic Action. */
  epic: boolean = false;
  /** For an action: 1 if it deploys its leader as a unit, and 2 if as a Pilot. */
  deploys: number = 0;
  /** For a play rule: it allows a play from outside the hand, and its terms hold for that play alone. */
  permits: boolean = false;
  /** Bit 0 or 1 is set where that memo holds a card. */
  cardMemos: number = 0;

  constructor(
    readonly id: number,
    readonly kind: AbilityKind,
  ) {}
}

/** The text of a card in one form: as a unit, as an upgrade, or as an undeployed leader. */
export class Side {
  keywords: number = 0;
  raid: number = 0;
  restore: number = 0;
  flags: number = 0;
  readonly abilities: Ability[] = [];
}

/** Another way to pay for a card. */
export interface AlternativeCost {
  readonly cost: number;
  /** Aspect icons, four bits to each aspect. */
  readonly icons: number;
  /** A cost to pay besides resources. */
  readonly extra: Ability | null;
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
  /** Triggers and actions that work while the card is out of play. */
  readonly outOfPlay: Ability[] = [];
  /** Play rules for this card itself. */
  readonly ownTerms: Ability[] = [];
  event: Program | null = null;
  /** Every ability compiled for it, those that it grants included. */
  allAbilities: readonly Ability[] = [];
  /** Runs as it is about to enter play. */
  beforeEntering: Program | null = null;
  /** Which units it may be attached to. */
  attachesTo: Test | null = null;
  extraCost: Ability | null = null;
  exploit: number = 0;
  /** A unit or event with one way to play it, and nothing of its own that changes its cost. */
  plainCost: boolean = false;
  smuggle: AlternativeCost | null = null;
  pilotCost: AlternativeCost | null = null;
  /** Paid from hand in place of the printed cost. */
  otherCost: AlternativeCost | null = null;

  constructor(
    readonly index: number,
    readonly definition: CardDefinition,
  ) {}
}

/** The rules' own programs. Their ids come first among a seating's programs. */
export const enum Procedure {
  Game,
  Window,
  Attack,
  Declare,
  Play,
  Pay,
  Hits,
  Unique,
  Collect,
  Indirect,
  Used,
}

/** The abilities behind keywords and counters, which are written in the card language too. */
export interface Builtins {
  readonly ambush: Ability;
  readonly shielded: Ability;
  readonly support: Ability;
  readonly restore: Ability;
  readonly saboteur: Ability;
  readonly plot: Ability;
  readonly plan: Ability;
  readonly blast: Ability;
  /** Not an ability: its lasting records are those notes. */
  readonly recalled: Ability;
}

/** Something that cards count over a phase or round. */
export interface Tally {
  readonly event: On;
  readonly hears: Test;
  readonly index: number;
  readonly perRound: boolean;
  /** Adds up the events' amounts, where others count the events. */
  readonly sums: boolean;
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

/** The compiled cards of one match. */
export interface Catalog {
  readonly faces: readonly Face[];
  readonly abilities: readonly Ability[];
  readonly programs: readonly Program[];
  readonly tallies: readonly Tally[];
  readonly builtins: Builtins;
  /** By `Face.nameId`. */
  readonly names: readonly string[];
  /** Whether any card can be smuggled, and whether any can be used or played from a discard pile. */
  readonly hasSmuggle: boolean;
  readonly usesDiscard: boolean;
  /** A bit for each event that a tally, or a card out of play, listens to. */
  readonly alwaysHeard: number;
}
