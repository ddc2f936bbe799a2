import type { Struct } from '../../engine/core/rules.js';

/** What a network's inputs mean. A model plays only with the layout that it was trained on. */
export interface FeatureLayout {
  readonly name: string;
  /** Raised whenever any number changes its meaning. */
  readonly version: number;
  readonly positionSize: number;
  readonly moveSize: number;
}

/** Inputs that hold what the game's own evaluation and policy say, as logits divided by `HINT_SCALE`. */
export interface Hints {
  /** In a position, for each player from the viewer round the table. */
  readonly values: readonly number[];
  readonly move: number;
}

/** Describes a position and its moves as numbers near 1 or less, from only what one player may know. */
export interface Features {
  readonly layout: FeatureLayout;
  readonly hints?: Hints;
  /** The same inputs, but those that hold the opinion of the game's own agents are left at zero, and cost nothing. */
  withoutHints?(): Features;
  /**
   * Whether `viewer` may be other than the mover. A search then values every leaf with the searcher's own cards in view,
   * and not with a guess at an opponent's.
   */
  readonly anyViewer?: boolean;
  /** `out` is zeroed, and `positionSize` long. */
  position(state: Struct, viewer: number, out: Float32Array): void;
  /** `out` is zeroed, with a row of `moveSize` for each of the first `count` of `moves`: any legal ones, in any order. */
  moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void;
  /** False in the middle of an action, which a search finishes before it values the position. Left out, always true. */
  isSettled?(state: Struct): boolean;
}
