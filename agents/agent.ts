import type { Random } from '../engine/core/random.js';
import type { Rules, Struct } from '../engine/core/rules.js';
import type { Options, OptionTable, Spec } from '../engine/core/spec.js';
import type { Knowledge } from './knowledge.js';

/** All that an agent is told when it must move. The runner reuses the object, so keep nothing from it. */
export interface Decision {
  readonly player: number;
  /** The legal moves are the first `moveCount` entries. There are at least two: a forced move is not asked. */
  readonly moves: Int32Array;
  readonly moveCount: number;
  /** The agent's own stream, seeded afresh for each game. */
  readonly random: Random;
  moveText(move: number): string;
  view(): unknown;
  /** Writes a full state that fits the view. For an agent that `seesEverything`, the true cards. */
  sample(into: Struct): void;
}

/** What an agent thought of one move. */
export interface WeighedMove {
  readonly move: number;
  readonly visits: number;
  /** The mover's expected score, from 0 to 1. */
  readonly value: number;
}

export interface Agent {
  /** Called before each game. An agent keeps nothing between games that could change its moves. */
  startGame?(player: number): void;
  choose(decision: Decision): number;
  /** Called after each game of a run, with every player's score. They are NaN if the game failed. */
  endGame?(player: number, scores: readonly number[]): void;
  /** The chance that `choose` would give each of the legal moves, for an agent that goes by the decision alone. */
  probabilities?(decision: Decision): readonly number[];
  /** Search iterations behind the last choice. */
  readonly simulations?: number;
  /** The moves weighed in the last choice, best first. */
  weighed?(): WeighedMove[];
  /** Releases anything held outside the heap. */
  close?(): void;
}

export interface AgentContext {
  readonly rules: Rules;
  /** Checked against the agent's table, with defaults filled in. */
  readonly options: Options;
  readonly knowledge: Knowledge;
}

/** An agent as the registry, or a user's module, offers it. */
export interface AgentDefinition {
  readonly name: string;
  readonly summary: string;
  readonly options: OptionTable;
  /** True of `oracle` alone, and stated in reports. */
  readonly seesEverything?: boolean;
  /** Throws an `InputError` for a game that the agent cannot play. */
  create(context: AgentContext): Agent | Promise<Agent>;
}

/** An agent that a program gives in place of a spec: one that is ready to choose, or a definition that makes one. */
export type AgentObject = Partial<Omit<AgentDefinition, 'create'>> & (Agent | Pick<AgentDefinition, 'create'>);

/** All that is needed to build an agent. It is plain JSON, so that it can go to workers and into manifests. */
export interface ResolvedAgent {
  /** A registered name, or the absolute path of a user's module. */
  readonly name: string;
  /** Checked against the agent's table, with defaults filled in. */
  readonly options: Options;
  /** The spec as the user typed it. */
  readonly label: string;
  readonly seesEverything: boolean;
}

/**
 * What an agent needs besides its own code. Fingerprints, the queue and the runner go by this, and never by an agent's
 * name. Its files are the options that are marked `path`.
 */
export interface AgentUses {
  /** The option that holds the spec of the agent that it is built round. */
  readonly innerOption?: string;
  /** The option that names a model's folder. Without that option, it plays a model that the game lists under its name. */
  readonly modelOption?: string;
  /** The options that give an outside program, and the folder in which it runs. */
  readonly program?: { readonly commandOption: string; readonly directoryOption: string };
  /** The parts of the game's descriptor that it loads, beyond `knowledge`. */
  readonly gameParts?: readonly string[];
  /** The agents that it may stand for, given those that the game's presets name. */
  standsFor?(options: Options, presetAgents: readonly string[]): Spec[];
}

export interface BuiltInContext extends AgentContext {
  /** Builds another agent for the same game. `overrides` take the place of the spec's options. */
  createInner(spec: string, overrides?: Options): Promise<Agent>;
}

export interface BuiltInAgent extends Omit<AgentDefinition, 'create'> {
  readonly uses?: AgentUses;
  create(context: BuiltInContext): Agent | Promise<Agent>;
}
