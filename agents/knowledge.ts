import type { Random } from '../engine/core/random.js';
import type { Rules, Struct } from '../engine/core/rules.js';
import type { Preset, PresetName } from './presets.js';
import type { SparseInputs } from './value/inputs.js';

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
  /** The folder, among the bundled models, of the one that `value` plays with. */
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

type KnowledgeFactory = (rules: Rules) => Knowledge;

const KNOWLEDGE: Readonly<Record<string, () => Promise<KnowledgeFactory>>> = {
  duels: async () => (await import('./duels/knowledge.js')).duelsKnowledge,
  'twin-stars': async () => (await import('./twin-stars/knowledge.js')).twinStarsKnowledge,
  unlimited: async () => (await import('./unlimited/knowledge.js')).unlimitedKnowledge,
  'twin-suns': async () => (await import('./unlimited/knowledge.js')).unlimitedKnowledge,
  'connect-four': async () => (await import('./connect-four/knowledge.js')).connectFourKnowledge,
  pig: async () => (await import('./pig/knowledge.js')).pigKnowledge,
  'kuhn-poker': async () => (await import('./kuhn-poker/knowledge.js')).kuhnPokerKnowledge,
};

export async function loadKnowledge(rules: Rules): Promise<Knowledge> {
  return Object.hasOwn(KNOWLEDGE, rules.name) ? (await KNOWLEDGE[rules.name]())(rules) : {};
}
