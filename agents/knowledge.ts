import type { Random } from '../engine/core/random.js';
import type { Struct } from '../engine/core/rules.js';
import type { SparseInputs } from './value/inputs.js';

export const PRESET_NAMES = ['fast', 'standard', 'strong'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** An agent spec with a budget of iterations, never of time. Of a list, the first that can play the game is used. */
export type Preset = string | readonly string[];

/** What agents know of one configured game beyond its rules. Every part is optional. */
export interface Knowledge {
  /** A sensible move without search, among the first `count` of `moves`. It reads only what the actor may know. */
  policy?(state: Struct, moves: Int32Array, count: number, random: Random): number;
  /** Writes how good the policy thinks each of the first `count` of `moves`: any of the legal ones, in any order. */
  scoreMoves?(state: Struct, moves: Int32Array, count: number, scores: Float64Array): void;
  /** Writes each player's expected score, from 0 to 1, for a game that is not over. */
  evaluate?(state: Struct, values: Float64Array): void;
  /** Writes the actor's expected score after each move, as fitted to self-play. It reads only what the actor may know. */
  valueMoves?(state: Struct, moves: Int32Array, count: number, values: Float64Array): void;
  /** How the agent `value` reads a position. Left out, it hashes the view. */
  sparseInputs?(): Promise<SparseInputs>;
  /** The folder, among the bundled models, of the one that `value` plays with. The game's descriptor lists it. */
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
export type MoveValues = NonNullable<Knowledge['valueMoves']>;
export type Evaluation = NonNullable<Knowledge['evaluate']>;
