// Scenario and character cards as their files give them. docs/twin-stars-cards.md explains every field.

export const SYMBOLS = ['star', 'check', 'alert'] as const;
export type CardSymbol = (typeof SYMBOLS)[number];

export const SEAT_NAMES = ['primary', 'secondary'] as const;
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const MAX_ENERGY = 99;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const SOURCES = ['card', 'published', 'invented'] as const;
export type Source = (typeof SOURCES)[number];

/** Events that a rule can take the place of. */
export const REPLACEABLE_EVENTS = ['before-roll', 'before-flip', 'before-reduction', 'before-combo', 'dying'] as const;
export const EVENTS = [
  ...REPLACEABLE_EVENTS,
  'reduction',
  'instant',
  'after-combo',
  'no-combo',
  'check-passed',
  'check-failed',
  'move',
] as const;
export type CardEvent = (typeof EVENTS)[number];

export const WINDOWS = ['dice', 'skill-roll', 'side-roll'] as const;
export type Window = (typeof WINDOWS)[number];

const SLOT_TRIGGERS = ['instant', 'effect', 'reaction', 'fatigue', 'arrive', 'leave'] as const;
export type SlotTrigger = (typeof SLOT_TRIGGERS)[number];

/** A whole number, or a formula such as `guard >= escape + 2`. True is 1 and false is 0. */
export type Formula = number | boolean | string;
export type Steps = Step | 'win' | readonly (Step | 'win')[];

export interface Cost {
  readonly energy?: number;
  readonly health?: number;
  readonly healthDownTo?: number;
  readonly tracks?: Readonly<Record<string, number>>;
  /** That many points, in any mix of the resources in `from`. */
  readonly any?: number;
  readonly from?: readonly string[];
  /** A skill check, with what happens if it fails. */
  readonly check?: Steps;
  readonly combo?: string;
}

/** Steps with a condition and a price: an option of a choice, a special, a rule or a combo. */
export interface Ability {
  readonly name?: string;
  readonly when?: Formula;
  readonly cost?: Cost;
  readonly optional?: boolean;
  readonly do?: Steps;
  readonly source?: Source;
}

/** One verb with its details. The table in compiler/steps.ts says which go together. */
export interface Step extends Ability {
  readonly add?: Readonly<Record<string, Formula>>;
  readonly set?: Readonly<Record<string, Formula>>;
  readonly hurt?: Formula;
  readonly heal?: Formula;
  readonly who?: string;
  readonly lose?: string;

  readonly reroll?: string;
  readonly adjust?: string;
  readonly turn?: string;
  readonly flip?: string;
  readonly swap?: 'dice';
  readonly merge?: string;
  readonly split?: Formula;
  readonly lift?: string;
  readonly afterwards?: 'stay' | 'reduce';
  readonly symbol?: CardSymbol;
  readonly by?: Formula;
  readonly to?: Formula;
  readonly placed?: boolean;

  readonly check?: string;
  readonly pass?: Steps;
  readonly fail?: Steps;
  readonly roll?: 1 | 2 | 'coin';
  readonly options?: readonly Ability[];

  readonly if?: Formula;
  readonly then?: Steps;
  readonly else?: Steps;
  readonly choose?: readonly Ability[];
  readonly repeat?: Formula;
  readonly while?: Formula;
  readonly for?: string;
  readonly let?: Readonly<Record<string, Formula>>;
  readonly ask?: string;
  readonly among?: readonly number[];
  readonly spend?: string;
  readonly from?: readonly string[];
  readonly lookup?: Formula;
  readonly rows?: Readonly<Record<string, Steps>>;

  readonly combo?: string;
  readonly copy?: 'current' | 'any';
  readonly run?: string;

  readonly move?: string;
  readonly toward?: Formula;
  readonly spawn?: string;
  readonly remove?: string;
  readonly at?: Formula;
}

export interface Special extends Ability {
  readonly name: string;
  readonly at?: readonly Window[];
}

export interface Rule extends Ability {
  readonly on: CardEvent;
  /** Only when the event concerns this character. */
  readonly who?: string;
  /** Only for this combo. */
  readonly combo?: string;
  readonly instead?: boolean;
}

export interface TrackSpace {
  /** A value of the track, or for a piece the name of a space. */
  readonly at: number | string;
  readonly by?: 'rising' | 'falling' | 'landing';
  readonly once?: boolean;
  readonly when?: Formula;
  readonly do: Steps;
}

export interface Track {
  readonly min?: number;
  readonly max?: number;
  readonly start?: number | readonly number[];
  /** The only values that it can show. */
  readonly values?: readonly number[];
  /** A track below which this one never falls. */
  readonly floor?: string;
  /** Makes it a row of that many, numbered from 1. */
  readonly cells?: number;
  readonly spaces?: readonly TrackSpace[];
}

export interface Piece {
  /** Most that can be in play. */
  readonly count?: number;
  readonly start?: string | readonly string[];
  readonly spaces?: readonly TrackSpace[];
}

export interface Board {
  readonly spaces: readonly string[];
  /** Each path links every space in it to the next, both ways. */
  readonly paths: readonly (readonly string[])[];
  /** Spaces in one line see each other. */
  readonly sight?: readonly (readonly string[])[];
  readonly pieces: Readonly<Record<string, Piece>>;
}

/** What scenarios, roles and characters can all have. */
export interface Powers {
  readonly tracks?: Readonly<Record<string, Track>>;
  readonly specials?: readonly Special[];
  readonly rules?: readonly Rule[];
  /** Other ways to pay for the basic re-roll. */
  readonly rerollCosts?: readonly Cost[];
  readonly standing?: readonly { readonly symbol: CardSymbol; readonly when?: Formula }[];
  readonly forbid?: readonly { readonly combo: string; readonly when: Formula }[];
}

interface Card extends Powers {
  readonly format?: 1;
  readonly name: string;
  readonly summary?: string;
  readonly source?: Source;
  readonly routines?: Readonly<Record<string, Steps>>;
}

export interface Slot extends Readonly<Partial<Record<SlotTrigger, Steps>>> {
  readonly symbols?: readonly CardSymbol[];
  /** In force while the character's die lies on this slot. */
  readonly rules?: readonly Rule[];
  readonly source?: Source;
}

export interface Character extends Card {
  readonly kind: 'character';
  readonly health: number;
  readonly maxHealth?: number;
  readonly skill: readonly number[];
  readonly focus?: { readonly face: number; readonly do: Steps };
  /** By face, 1 to 6. */
  readonly slots: Readonly<Record<string, Slot>>;
}

export interface Role extends Powers {
  readonly name?: string;
  /** Added to starting and maximum health. */
  readonly health?: number;
  /** Replaces the character's range. */
  readonly skill?: readonly number[];
}

export interface Combo extends Ability {
  readonly symbols: readonly CardSymbol[];
}

export interface Scenario extends Card {
  readonly kind: 'scenario';
  readonly energy: Readonly<Record<Difficulty, number>> & { readonly cap?: number };
  readonly loneCombos?: boolean;
  readonly roles?: { readonly primary?: Role; readonly secondary?: Role };
  readonly board?: Board;
  readonly setup?: Steps;
  readonly combos: readonly Combo[];
  readonly win?: readonly Formula[];
  /** Conditions, by the reason that is reported. */
  readonly lose?: Readonly<Record<string, Formula>>;
}

/** The content of one configured game. */
export interface Cards {
  readonly scenario: Scenario;
  readonly primary: Character;
  readonly secondary: Character;
}

export function partnerOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
