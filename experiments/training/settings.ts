import { type OptionDeclaration, readOptions } from '../../engine/core/spec.js';

/** What decides a training's results. It is stored, and fixed from then on. */
export interface TrainSettings {
  /** Self-play games in each generation. */
  readonly games: number;
  /** Simulations for each move. */
  readonly iterations: number;
  /** The share of self-play choices that are searched and learned from. The policy alone makes the rest. */
  readonly searched: number;
  /** How far values are fitted to final scores, at 1, or to the next estimate, at 0. */
  readonly lambda: number;
  /** Rows in each step of fitting. */
  readonly batch: number;
  /** Simulations for each move of a match. Left out, as many as in self-play. */
  readonly matchIterations?: number;
  /** Games in each match, for promotion and for rating. */
  readonly matchGames: number;
  /** Width of the two layers that read a position. */
  readonly hidden: number;
  /** How many generations' games a candidate is fitted to. */
  readonly window: number;
  /** Passes over those games. */
  readonly epochs: number;
  readonly learningRate: number;
  /** The spec of the agent whose rating is 0. */
  readonly baseline: string;
  readonly seed: string;
}

export const SETTINGS = {
  games: { type: 'integer', default: 200, min: 1, max: 100_000, summary: 'self-play games in each generation' },
  iterations: { type: 'integer', default: 100, min: 2, max: 1_000_000, summary: 'simulations for each move' },
  searched: { type: 'number', default: 1, min: 0.001, max: 1, summary: 'share of choices that are searched and kept' },
  lambda: { type: 'number', default: 0.85, min: 0, max: 1, summary: 'TD(λ): 1 fits values to final scores alone' },
  batch: { type: 'integer', default: 128, min: 1, max: 8192, summary: 'rows in each step of fitting' },
  matchIterations: { type: 'integer', min: 1, max: 1_000_000, summary: 'simulations for each move of a match' },
  matchGames: {
    type: 'integer',
    default: 100,
    min: 2,
    max: 100_000,
    summary: 'games in each promotion or rating match',
  },
  hidden: { type: 'integer', default: 64, min: 4, max: 1024, summary: "width of the network's layers" },
  window: { type: 'integer', default: 4, min: 1, max: 1000, summary: 'generations of games to fit each candidate to' },
  epochs: { type: 'integer', default: 2, min: 1, max: 1000, summary: 'passes over those games' },
  learningRate: { type: 'number', default: 0.002, min: 1e-6, max: 1, summary: "Adam's step size" },
  baseline: { type: 'text', default: 'heuristic', summary: 'the agent whose rating is 0' },
  seed: { type: 'text', default: '1', summary: 'seed of the weights, deals and agents' },
} satisfies Record<keyof TrainSettings, OptionDeclaration>;

/** The settings that `source` gives a value. */
export function givenSettings(source: Partial<TrainSettings>): Record<string, string | number> {
  const given = Object.entries(source).filter(([key, value]) => Object.hasOwn(SETTINGS, key) && value !== undefined);
  return Object.fromEntries(given);
}

export function readSettings(source: Partial<TrainSettings>): TrainSettings {
  return readOptions('The training', SETTINGS, givenSettings(source)) as unknown as TrainSettings;
}
