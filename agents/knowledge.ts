import type { Random } from '../engine/core/random.js';
import type { Rules, Struct } from '../engine/core/rules.js';
import type { SparseInputs } from './value/inputs.js';

export const PRESET_NAMES = ['fast', 'standard', 'strong'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** An agent spec with a budget of iterations, never of time. Of a list, the first that can play the game is used. */
export type Preset = string | readonly string[];

/** Guesses the lists that one player cannot see. Nothing that it gives depends on a card that they have not seen. */
export interface Guesser {
  /** The rules at the table of the latest guess. */
  readonly rules: Rules;
  /**
   * Guesses for the player to move in a state of the true rules, and gives that position at the guessed table. The lists
   * are the likeliest, or with a `seed` are drawn from the likely ones.
   */
  guess(state: Struct, seed?: string): Struct;
  /** What the latest guess rested on, in a sentence or two for each list. */
  assumptions(): string[];
  /** The true move in `state` that comes to the same as a move with this text, which only the guessed table has. */
  substitute(state: Struct, text: string): number;
}

/** What agents know of one configured game beyond its rules. Every part is optional. */
export interface Knowledge {
  /** A sensible move without search, among the first `count` of `moves`. It reads only what the actor may know. */
  policy?(state: Struct, moves: Int32Array, count: number, random: Random): number;
  /** Writes how good the policy thinks each of the first `count` of `moves`: any of the legal ones, in any order. */
  scoreMoves?(state: Struct, moves: Int32Array, count: number, scores: Float64Array): void;
  /** Writes each player's expected score, from 0 to 1, for a game that is not over. */
  evaluate?(state: Struct, values: Float64Array): void;
  /** How the agent `value` reads a position. Left out, it hashes the view. */
  sparseInputs?(): Promise<SparseInputs>;
  /**
   * Set where the players' lists are closed. Each call gives a new one.
   * @internal
   */
  guesser?(): Promise<Guesser>;
  /**
   * The folder of the bundled model that `value` plays with, or `undefined` if none suits this table. Left out, it is
   * the first that the game's descriptor lists.
   */
  readonly valueModel?: string;
  /** What `fast`, `standard` and `strong` stand for. One left out is generic. */
  readonly presets?: Readonly<Partial<Record<PresetName, Preset>>>;
  /** Search settings that suit the game, used where the agent's spec gives none. */
  readonly searchDefaults?: {
    readonly rollout?: 'random' | 'heuristic';
    /** Moves after which a rollout is scored by `evaluate`. */
    readonly depth?: number;
    readonly exploration?: number;
    /** The share of a heuristic rollout's moves that are random instead. */
    readonly epsilon?: number;
    /** Rollouts from a move before the tree grows past it. */
    readonly expand?: number;
  };
}

export type Policy = NonNullable<Knowledge['policy']>;
export type Evaluation = NonNullable<Knowledge['evaluate']>;
