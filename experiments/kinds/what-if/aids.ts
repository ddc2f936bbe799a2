import type { GameSetup } from '../../../engine/core/rules.js';
import type { Options } from '../../../engine/core/spec.js';
import type { Patch } from './patches.js';

/** What a built-in game tells `what-if`, `balance` and `check` of its content. */
export interface DesignAids<Content = unknown> {
  /** The number on a card that a patch would change. */
  numberAt(content: Content, patch: Patch): number;
  /** The files that hold the cards, by the option that names each. */
  sources(options: Options): Readonly<Record<string, SourceFile>>;
  /** One of those files with the cards' numbers as in `after`. Null if its text cannot be made to say so. */
  rewrite(option: string, source: SourceFile, before: Content, after: Content): string | null;
  readonly levels?: Levels;
  /** Parts what only chooses the opening from the rest, so that versions which play alike share a solve. */
  splitOpening?(setup: GameSetup): SplitSetup;
  /** A sentence for each way to win or lose that the cards' own numbers rule out. */
  deadEndings?(content: Content): string[];
  /** For `check`: a game that uses a sound file of content, if the file can make a game's result certain. */
  setupWith?(file: string): Promise<{ readonly setup: GameSetup; readonly subject: string } | null>;
}

export interface SourceFile {
  /** Without its folder. */
  readonly name: string;
  readonly text: string;
}

/** A game's difficulties. */
export interface Levels {
  /** The option that chooses one of the `names`. */
  readonly option: string;
  readonly names: readonly string[];
  /** The level `easy` takes its number from `PATH.easy`. */
  readonly path: string;
  /** The option that sets that number whatever the level. */
  readonly override: string;
}

/** The game is `setup` with the options of `opening` added. */
export interface SplitSetup {
  readonly setup: GameSetup;
  readonly opening: Options;
}
