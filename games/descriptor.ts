import type { Knowledge } from '../agents/knowledge.js';
import type { Features } from '../agents/neural/features.js';
import type { GameContent } from '../datasets/game-content.js';
import type { GameDefinition, GameSetup, Rules } from '../engine/core/rules.js';
import type { DesignAids } from '../experiments/kinds/what-if/aids.js';
import type { Patch } from '../experiments/kinds/what-if/patches.js';
import type { Draw } from '../experiments/report/scene.js';
import type { RunDesign } from '../experiments/run/design.js';
import type { RunOptions } from '../experiments/run/options.js';
import type { Variations } from '../experiments/training/variations.js';

type Awaitable<Value> = Value | Promise<Value>;

/** A game's rules, and whatever else it gives each layer. Only the rules are required. */
export interface GameDescriptor extends GameDefinition {
  /** A policy, an evaluation, presets and search defaults. */
  knowledge?(rules: Rules): Awaitable<Knowledge>;
  /** The inputs of the agent `neural`. Left out, they are hashed from the view and the moves' texts. */
  features?(rules: Rules): Awaitable<Features>;
  /** Reads its decks, cards and position files. */
  content?(): Awaitable<GameContent>;
  /** Draws the table for replays and `play`. Left out, the fields of the view are shown. */
  drawing?(rules: Rules, setup: GameSetup): Awaitable<Draw>;
  /** For `what-if`: gives a copy of the setup's content with one card changed. */
  patch?(content: unknown, patch: Patch): Awaitable<unknown>;
  /** For `train --vary`: changes decks, so that a training meets every card. */
  variations?(): Awaitable<Variations>;
  /**
   * For a game whose `what-if` is a verdict on decks: adds practice of the changed cards to the design, and how far to
   * trust the agents. The default agent is then `fast`, since `heuristic` knows too little of the cards.
   */
  verdict?<Design extends RunDesign>(design: Design, options: RunOptions): Awaitable<Design>;
  /** For a game whose agents fit themselves to its cards. A `what-if` repeats its tables with several fits. */
  readonly fitting?: Fitting;
}

export interface Fitting {
  /** The game's option that seeds the fit. */
  readonly option: string;
  /** The agents that make no use of it. */
  readonly unfitted: readonly string[];
}

/** A game that comes with Kessel also says what is bundled for it, and how it is listed and measured. */
export interface BuiltInGame extends GameDescriptor {
  /** The agents that its presets name, in any variant. Left out, a preset's fingerprint covers every agent. */
  readonly presetAgents?: readonly string[];
  /** By the agent or the part that uses them. They are listed, so that a lost model is not taken for one never made. */
  readonly models?: Readonly<Record<string, readonly BundledModel[]>>;
  /** Specs of the variants whose presets are not those of the game as it comes. */
  readonly variants?: readonly string[];
  /** For `what-if`, `balance` and `check`: how its cards' numbers are read, shared between solves and written back. */
  designAids?(): Promise<DesignAids>;
  /** The search that `bench` times. The default depends on whether the game hides information. */
  readonly benchSearch?: string;
}

export interface BundledModel {
  /** Under `content/models`. */
  readonly folder: string;
  readonly players: number;
}
