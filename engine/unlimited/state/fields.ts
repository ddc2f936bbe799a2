/** The values that the fields of a position take. `layout.ts` says where the fields are. */

/** No card or object. Ids count from 1. */
export const enum Id {
  None = 0,
}

export const enum Seat {
  Nobody = -1,
  Limit = 4,
}

/** Where a card is, or for an object in play, the form it has. */
export const enum Zone {
  Free,
  Base,
  /** A leader that is not deployed. */
  Leader,
  Unit,
  Upgrade,
  Deck,
  Hand,
  Discard,
  Resource,
  /** Guarded by its `host`. */
  Captive,
  /** The card of the object that is its `host`. */
  InPlay,
  Removed,
  FormMask = 15,
  /** Added to the form of an object that has left play, and is kept as last known information (CR 8.11). */
  Gone = 16,
  /** How many zones, from `Deck` on, are ordered piles. */
  Piles = 5,
}

export const enum Status {
  Exhausted = 1,
  Space = 2,
  /** To be defeated at the next check, together with the others so marked. */
  Doomed = 4,
  /** Its defeat has been offered to replacement effects. */
  Offered = 8,
  Flipped = 16,
  /** A copy of another card, which is not unique and keeps its own card's traits too. */
  Copy = 32,
  Smuggled = 64,
  KilledInCombat = 128,
  Defeated = 256,
  /** An upgrade that left play with its unit, and not before it. */
  LeftWithHost = 512,
  PaidWithCredit = 1024,
  /** No resource was paid for it. */
  PlayedFree = 2048,
  Exploited = 4096,
  /** A token that an effect remembers, and so is in no stack. */
  Apart = 8192,
  /** It has damaged a base since it last attacked, this phase. */
  HitBase = 16384,
}

/** What an object has done or undergone this phase. */
export const enum Mark {
  Played = 1,
  Entered = 2,
  /** Played, deployed or created, which a rescue is not (CR 7.5.18). */
  Arrived = 4,
  Attacked = 8,
  AttackedBase = 16,
  Defended = 32,
  Damaged = 64,
  Healed = 128,
  DamagedBase = 256,
  DealtDamage = 512,
  DamagedEnemyBase = 1024,
  /** It was assigned some of the latest indirect damage. */
  LatestIndirect = 2048,
  /** Shifted left by the player whose base it attacked. */
  AttackedBaseOf = 4096,
}

/** How a card came to its pile this phase. */
export const enum CardMark {
  Discarded = 1,
  Defeated = 2,
  Drawn = 4,
}

/** Entries of `game`. */
export const enum Game {
  /** Who must answer the open question, or `GAME_OVER`. */
  Actor,
  Round,
  Phase,
  Active,
  Initiative,
  /** Who held the initiative in the first round. */
  FirstPlayer,
  /** Bits of `Counter` taken this round. */
  CountersTaken,
  /** Passing actions in a row. */
  Passes,
  /** Actions in this phase, for the length cap. */
  Actions,
  ExtraActions,
  /** Regroup phases so far in this round. */
  Regroups,
  /** Player bits. */
  Living,
  Winners,
  Unfinished,
  /** Who first eliminated another player, or `Seat.Nobody`. */
  Eliminator,
  /** The highest object id in use. */
  Objects,
  Frames,
  Triggers,
  Variables,
  Lasting,
  Attacks,
  Hits,
  /** Hits that a frame is already resolving. */
  HitsClaimed,
  /** The nesting layer that a new trigger joins (CR 7.6.11). */
  Layer,
  /** Bits of `Check` that are due. */
  Checks,
  /** While above 0, a check is itself waiting on a decision, and the others wait too. */
  Held,
  /** How many frames have `FrameFlag.Together`. */
  Together,
  /** What the last procedure produced, such as the unit that was played. */
  Result,
  /** Whether anything came of the program that ended last. */
  Acted,
  /** How many times replacement effects have doubled the tokens about to be created. */
  Doublings,
  /** Damage dealt, or healed, by the last effect. */
  Dealt,
  /** The players whose bases have been attacked during this action. */
  BaseAttackedNow,
  Length,
}

export const enum Phase {
  Setup,
  Action,
  Regroup,
}

export const enum Counter {
  Initiative = 1,
  Blast = 2,
  Plan = 4,
  All = 7,
}

export const enum Check {
  Doomed = 1,
  Unique = 2,
  /** Something left play, so an upgrade or a captive may have lost its host. */
  Orphans = 4,
  /** Objects that left play wait to be freed. */
  Reclaim = 8,
  /** What is doomed is a duplicate unique card. */
  Duplicate = 16,
  /** A lasting effect has ended since HP was last checked. */
  Lapsed = 32,
}

/** Fields of a frame or a waiting trigger. The first `Shared` are copied from a trigger to the frame it starts. */
export const enum Slot {
  Self,
  /** Whom "you" means. A block that another player resolves changes it. */
  You,
  Subject,
  Cause,
  Amount,
  Player,
  Detail,
  MemoA,
  MemoB,
  Layer,
  Shared = 10,

  Ability = 10,
  /** Identical triggers wait as one entry. Negative once their player has been chosen to go first. */
  Copies,
  TriggerLength,

  Program = 10,
  Counter,
  /** Whose ability it is. */
  Controller,
  /** Index of the frame's first variable entry. */
  Base,
  Flags,
  FrameLength,
}

export const enum FrameFlag {
  /** The last effect happened, for "if you do". */
  Did = 1,
  /** The frame counts in `Game.Held`. */
  Holds = 2,
  /** Some effect has happened, so a limited ability counts as used. */
  Acted = 4,
  /** Its effects are simultaneous for now, so the checks wait. */
  Together = 8,
}

/** Fields of a lasting or delayed effect. */
export const enum Lasting {
  Ability,
  Target,
  Source,
  /** `Duration`, plus `Duration.PerPlayer` times the controller. */
  Terms,
  MemoA,
  MemoB,
  Length,
}

export const enum Duration {
  Phase,
  Round,
  Game,
  WhileSourceInPlay,
  /** Until the regroup phase of the next round starts. It becomes `Round` when this one ends. */
  NextRound,
  /** Until its target's controller has taken an action, or the phase ends. */
  NextAction,
  /** Add the attack's depth in the stack of attacks. */
  Attack,
  PerPlayer = 16,
}

export const enum Attack {
  Attacker,
  Defender,
  SecondDefender,
  DefendingPlayer,
  Stage,
  /** Combat damage dealt to a base. */
  BaseDamage,
  /** Combat damage dealt to the defending unit. */
  UnitDamage,
  Excess,
  Length,
}

export const enum Stage {
  Declared,
  Begun,
  Damage,
  Ended,
}

/** Fields of damage that waits on replacement effects. */
export const enum Hit {
  Target,
  Amount,
  Source,
  /** `Detail` bits, plus `Detail.PerPlayer` times the responsible player. */
  Terms,
  Length,
}

/** More about an event. The meaning of a bit depends on the event. */
export const enum Detail {
  Combat = 1,
  Indirect = 2,
  Unpreventable = 4,
  Overwhelm = 8,
  /** Dealt by the attacker. */
  Attacking = 16,
  /** An ability had its source, a unit, deal it. */
  Compelled = 32,
  FromHand = 32,
  FromDeck = 64,
  FromDiscard = 128,
  FromResources = 256,
  Smuggled = 512,
  AsPilot = 1024,
  EntersReady = 2048,
  Ambush = 4096,
  PerPlayer = 8192,
}
