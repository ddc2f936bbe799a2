import { NARROW } from '../../../agents/value/network.js';
import { InputError } from '../../../engine/core/errors.js';
import { type OptionDeclaration, readOptions } from '../../../engine/core/spec.js';

/** What decides the results of a value training. It is stored, and fixed from then on. */
export interface ValueSettings {
  /** Self-play games in each generation, which all play the same weights. */
  readonly games: number;
  readonly lambda: number;
  /** The share of choices that are drawn by softmax. */
  readonly exploration: number;
  /** The share of decks that have cards swapped for others, in a game that knows how. */
  readonly vary: number;
  /** Positions in each step of fitting. */
  readonly batch: number;
  /** The width of the first layer. A model that is trained on keeps its own. */
  readonly hidden: number;
  /** The step size at first. It falls with the root of the games played. */
  readonly learningRate: number;
  /** Games in each match against the baseline. */
  readonly matchGames: number;
  readonly baseline: string;
  readonly seed: string;
}

export const VALUE_SETTINGS = {
  games: { type: 'integer', default: 1024, min: 1, max: 100_000, summary: 'self-play games in each generation' },
  lambda: { type: 'number', default: 0.8, min: 0, max: 1, summary: 'TD(λ): 1 fits values to final scores alone' },
  exploration: { type: 'number', default: 0.05, min: 0, max: 1, summary: 'share of choices that are drawn by softmax' },
  vary: { type: 'number', default: 0, min: 0, max: 1, summary: 'share of decks that have cards swapped for others' },
  batch: { type: 'integer', default: 1024, min: 1, max: 8192, summary: 'rows in each step of fitting' },
  hidden: { type: 'integer', default: 128, min: NARROW, max: 1024, summary: "width of the network's first layer" },
  learningRate: { type: 'number', default: 0.0006, min: 1e-6, max: 0.1, summary: 'step size' },
  matchGames: { type: 'integer', default: 200, min: 0, max: 100_000, summary: 'games in each rating match' },
  baseline: { type: 'text', default: 'heuristic', summary: 'the agent whose rating is 0' },
  seed: { type: 'text', default: '1', summary: 'seed of the weights, deals and agents' },
} satisfies Record<keyof ValueSettings, OptionDeclaration>;

export function readValueSettings(source: Partial<ValueSettings>): ValueSettings {
  const given = Object.entries(source).filter(
    ([key, value]) => Object.hasOwn(VALUE_SETTINGS, key) && value !== undefined,
  );
  const settings = readOptions('The training', VALUE_SETTINGS, Object.fromEntries(given)) as unknown as ValueSettings;
  if (settings.hidden % NARROW === 0) return settings;
  throw new InputError(`hidden is ${settings.hidden}, but must be a multiple of ${NARROW}.`);
}
