import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';

/** What a network's inputs mean. A model plays only with the layout that it was trained on. */
export interface Layout {
  readonly name: string;
  /** Raised whenever any number changes its meaning. */
  readonly version: number;
  readonly positionSize: number;
  readonly moveSize: number;
}

/** Describes a position and its moves as numbers near 1 or less, from only what the player to move may know. */
export interface Features {
  readonly layout: Layout;
  /** `out` is zeroed, and `positionSize` long. */
  position(state: Struct, out: Float32Array): void;
  /** `out` is zeroed, with a row of `moveSize` for each of the first `count` of `moves`: all that are legal, in order. */
  moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void;
}

type FeaturesFactory = (rules: Rules, knowledge: Knowledge) => Features;

const FEATURES: Readonly<Record<string, () => Promise<FeaturesFactory>>> = {
  'connect-four': async () => (await import('./features/connect-four.js')).connectFourFeatures,
  duels: async () => (await import('./features/duels.js')).duelsFeatures,
  unlimited: async () => (await import('./features/unlimited.js')).unlimitedFeatures,
  'twin-suns': async () => (await import('./features/unlimited.js')).unlimitedFeatures,
};

/** The game's own features, or else ones hashed from its view and move texts. */
export async function loadFeatures(rules: Rules, knowledge: Knowledge): Promise<Features> {
  if (Object.hasOwn(FEATURES, rules.name)) return (await FEATURES[rules.name]())(rules, knowledge);
  return (await import('./features/generic.js')).genericFeatures(rules);
}
