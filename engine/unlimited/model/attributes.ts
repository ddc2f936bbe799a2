/** What a card or player can be or have. */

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
  Fortify = 65536,
  All = 131071,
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
  /** The six that resist hold against enemy card abilities only. */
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
  AmbushesBases = 1 << 29,
  LosesWhenDefeated = 1 << 30,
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
  /** In the regroup phase they ready only one unit in each arena. */
  ReadiesOnePerArena = 128,
  BlankCredits = 1 << 12,
  /** The When Defeated abilities of their units are noted as the units go, to be used again. */
  RecallsWhenDefeated = 1 << 20,
}

/** Numbers that abilities change for one player. */
export const enum PlayerBonus {
  IndirectDamage,
  OpeningHand,
  ExtraRegroups,
  RegroupDraw,
  Length,
}
