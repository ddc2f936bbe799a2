/** What things are worth to the policy, in points. A point is about what one resource buys. */
export const WEIGHTS = {
  /** A unit is worth `body`, plus these for each point of its power and remaining HP, plus its text. */
  body: 0.8,
  power: 0.8,
  hp: 0.2,
  ability: 0.8,
  leader: 1.6,
  shield: 1.2,
  /** For each point of damage that leaves a unit standing. */
  wound: 0.5,
  /** A point of damage to a base is worth `base`, plus `baseUrgency` divided by the HP that it has left. */
  base: 0.8,
  baseUrgency: 11,
  /** The share of an enemy's coming attack that is saved by stopping the unit first. */
  threat: 0.9,
  card: 1.5,
  resource: 1.5,
  /** An event is held back until it does more than this, for each resource that it costs. */
  patience: 0.5,
  /** For each resource that a play would leave with nothing to buy. */
  waste: 1,
  initiative: 0.5,
  /** The rest are for tables of three or four. */
  initiativeAtTable: 0.6,
  plan: 0.5,
  blast: 0.6,
  /** A point of damage to an opponent's base, and the multiples for a base worth finishing and the player's own. */
  baseAtTable: 0.7,
  hunt: 1,
  guard: 1,
  /** The share of an opponent's loss that is the player's gain. */
  rivalry: 0.6,
  /** How much more damage to the base that stands in the player's way is worth than damage to another. */
  focus: 0.4,
  /** The lead in HP that makes an elimination safe, for each point of power that can still attack. */
  caution: 0.5,
};

/** More than any board is worth. */
export const DECISIVE = 100;
/** Stands in for an effect that cannot be judged. Cards are made to help whoever plays them. */
export const UNKNOWN_EFFECT = 1;
