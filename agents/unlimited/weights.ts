/** What things are worth to the policy, in points. A point is roughly one resource. They were tuned by self-play. */
export const WEIGHTS = {
  /** A unit is worth `body`, plus these for each point of its power and remaining HP, plus its text. */
  body: 0.7,
  power: 0.85,
  hp: 0.15,
  ability: 1,
  leader: 1,
  shield: 1.4,
  /** For each point of damage that leaves a unit standing. */
  wound: 0.3,
  /** A point of damage to a base is worth `base`, plus `baseUrgency` divided by the HP that it has left. */
  base: 0.4,
  baseUrgency: 22,
  /** The share of an enemy's coming attack that is saved by stopping the unit first. */
  threat: 0.75,
  /** The share of an enemy's attack in the next round that counts too. */
  menace: 0.15,
  /** The share of the attacks that a new Sentinel could stop which it does. */
  sentinel: 0.55,
  card: 1.5,
  resource: 1.5,
  /** An event is held back until it does more than this, for each resource that it costs. */
  patience: 0.55,
  /** For each resource that a play would leave with nothing to buy. */
  waste: 2,
  initiative: 0.5,
  /** What the initiative gains when either side could finish the other in the next round. */
  race: 1,
  deploy: 8,
  /** The rest are for tables of three or four. */
  initiativeAtTable: 1,
  plan: 1,
  blast: 0.6,
  /** A point of damage to an opponent's base, and the multiples for a base worth finishing and the player's own. */
  baseAtTable: 0.45,
  hunt: 1.5,
  guard: 0.55,
  /** The share of an opponent's loss that is the player's gain. */
  rivalry: 0.45,
  /** How much more damage to the base that stands in the player's way is worth than damage to another. */
  focus: 0.4,
  /** An elimination is safe with a lead of `margin` HP for each opponent still acting, and `caution` for each ready power. */
  margin: 2,
  caution: 0.5,
};

/** More than any board is worth. */
export const DECISIVE = 100;
/** Stands in for an effect that cannot be judged. Cards are made to help whoever plays them. */
export const UNKNOWN_EFFECT = 1;
