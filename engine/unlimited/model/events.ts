/** What abilities listen for. */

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
  /** An attacker has excess damage, and has yet to deal it. */
  WouldDealExcess,
  /** An attack and all its triggers are over. */
  AttackCompleted,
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
  Resourced,
}
