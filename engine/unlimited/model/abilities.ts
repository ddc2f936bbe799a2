/** Compiled abilities. */
import type { CardText, Phrase } from '../language/vocabulary.js';
import { Moment, On } from './events.js';
import type { Program } from './programs.js';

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

/** What the rules ask of all the active abilities at once, as bits that each ability adds to. */
export const enum Presence {
  /** Bit `Layer` is set for a constant ability. */
  Layers = 127,
  PlayRule = 1 << 7,
  /** The figures depend on more than which cards are in play. */
  Volatile = 1 << 8,
  /** It is not enough to see whether such abilities still apply to the same cards. */
  VolatileAmounts = 1 << 9,
  /** They depend on more than damage and the attack under way. */
  VolatileOutOfCombat = 1 << 10,
  ReplacesDefeat = 1 << 11,
  /** Not an ability: some object is an upgrade. */
  Upgrade = 1 << 12,
  /** Shifted left by a `Moment` that a trigger answers. */
  Moment = 1 << 13,
}

/** Why a scan of the active abilities might want one. A trigger's role is its event, an `On`. */
export const enum Role {
  None = -1,
  Action = -2,
  PlayRule = -3,
  /** Less the layer of a constant ability. */
  Constant = -4,
}

export type Test = (card: number) => boolean;
export type Amount = (card: number) => number;
export type Condition = () => boolean;

/** Some cards: a test, and a way to find those that pass it. */
export interface Cards {
  readonly test: Test;
  /** Adds them to the pool of `card-sets.ts`. */
  readonly members: () => void;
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
  /** If so, whether that is only damage and the attack under way. */
  readsOnlyCombat: boolean = false;
  /** For a volatile change to power and HP: a digest of what it gives one card. */
  effectOn: Amount | null = null;
  /** Whether it must then be applied again, even if it applies to the same cards. */
  volatileAmounts: boolean = false;
  /** The keyword that it belongs to. Losing the keyword loses it. */
  keyword: number = 0;
  /** The phrase of `text` that it was compiled from, or a name for one that the rules make. */
  source: Phrase | string = '';
  text: CardText | null = null;

  layer: Layer = Layer.Stats;
  /** Null for the card that has it, or for the target of a lasting effect. */
  targets: Cards | null = null;
  apply: (target: number) => void = () => {};
  /** It only gives its own card keywords, so a card that copies those keywords does not need it. */
  givesOwnKeywords: boolean = false;

  event: On = On.Moment;
  /** For `On.Moment`, which. */
  moment: Moment = Moment.ActionPhaseStarts;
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
  /** Some of what an action needs: that its card can exhaust, a cost in resources, and resources in play. */
  exhausts: boolean = false;
  price: number = 0;
  leastResources: number = 0;
  /** An action that any player may use. */
  public: boolean = false;
  /** A leader's Epic Action, which is not offered once it is spent. */
  epic: boolean = false;
  /** For an action: 1 if it deploys its leader as a unit, and 2 if as a Pilot. */
  deploys: number = 0;
  /** It allows a play from outside the hand. A play rule's terms then hold for that play alone. */
  permits: boolean = false;
  /** For a constant ability that changes HP, by how much. */
  hpChange: Amount | null = null;
  /** A constant ability that sets printed power or HP. */
  setsPrinted: boolean = false;
  /** A trigger that may give a unit a Shield. */
  givesShield: boolean = false;
  /** Bit 0 or 1 is set where that memo holds a card. */
  cardMemos: number = 0;

  /** Bits of `Presence`, and of the events that it answers on any card and on its own. `summarise` sets these four. */
  presence: number = 0;
  heard: number = 0;
  listens: number = 0;
  role: number = Role.None;

  constructor(
    readonly id: number,
    readonly kind: AbilityKind,
  ) {}

  /** Call once it is fully compiled. */
  summarise(): void {
    if (this.kind === AbilityKind.Action) this.role = Role.Action;
    else if (this.kind === AbilityKind.PlayRule) {
      this.role = Role.PlayRule;
      this.presence = Presence.PlayRule;
    } else if (this.kind === AbilityKind.Constant) {
      this.role = Role.Constant - this.layer;
      this.presence |= 1 << this.layer;
      if (this.volatile) this.presence |= Presence.Volatile;
      if (this.volatile && !this.readsOnlyCombat) this.presence |= Presence.VolatileOutOfCombat;
      if (this.volatileAmounts) this.presence |= Presence.VolatileAmounts;
    } else if (this.kind === AbilityKind.Trigger) {
      this.role = this.event;
      if (this.selfOnly) this.listens = 1 << this.event;
      else this.heard = 1 << this.event;
      if (this.event === On.Moment) this.presence |= Presence.Moment << this.moment;
      if (this.event === On.WouldDefeat) this.presence |= Presence.ReplacesDefeat;
    }
  }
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
  /** Not an ability: its lasting records note the When Defeated abilities of units that have gone. */
  readonly recalled: Ability;
  /** Nor are these: see `last-known.ts`, `printed-order.ts` and `play-notes.ts`. */
  readonly lastKnown: Ability;
  readonly setterBegan: Ability;
  readonly paid: Ability;
  readonly upgradePlayed: Ability;
}

/** Something that cards count over a phase or round. */
export interface Tally {
  readonly event: On;
  readonly moment: Moment;
  readonly hears: Test;
  /** Only the subject's controller need be asked. */
  readonly friendlyOnly: boolean;
  readonly index: number;
  readonly perRound: boolean;
  /** Adds up the events' amounts, where others count the events. */
  readonly sums: boolean;
}
