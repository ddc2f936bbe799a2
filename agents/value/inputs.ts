/** How a game describes a position to a value network. */
import type { Struct } from '../../engine/core/rules.js';

/** The most inputs that a position can list. */
export const MAX_LISTED = 8192;

/**
 * The inputs of a position that are not zero. Each entry is two words: the input's number, and its amount as a float.
 * Amounts should be near 1: in play they are rounded to 1/256, and an input's total is held between −64 and 64.
 */
export class InputList {
  count: number = 0;

  /** Two views of the same `2 * MAX_LISTED` words. */
  constructor(
    public words: Int32Array,
    public floats: Float32Array,
  ) {}

  add(input: number, amount: number): void {
    const at = 2 * this.count++;
    this.words[at] = input;
    this.floats[at + 1] = amount;
  }
}

/**
 * An input's row is the weighted sum of the rows of these features, as with the factorised features of chess's NNUE.
 * A model keeps a row for each feature by its name, and one that it has not met counts as zero.
 */
export type Input = readonly (readonly [feature: string, weight: number])[];

/** Inputs that come together, such as those of one card. */
export interface InputGroup {
  /** Equal keys mean equal inputs at any table. A card's holds a hash of its definition, so a changed card is new. */
  readonly key: string;
  /** Whether only some tables have it. Its rows then start at zero, and a model counts the games that had it. */
  readonly isOccasional?: boolean;
  inputs(): readonly Input[];
}

/** A model plays only with the scheme that it was trained on. */
export interface InputScheme {
  readonly name: string;
  /** Raised when a feature changes its meaning. Features can be added without that. */
  readonly version: number;
}

export interface SparseInputs {
  readonly scheme: InputScheme;
  /** How many rollouts the network's own estimate of a move counts for. Left out, one. */
  readonly priorWeight?: number;
  /** This table's inputs, which are numbered from 0 through all the groups. */
  groups(): readonly InputGroup[];
  /** Lists a position in which some player is to move, from only what `viewer` may know. */
  write(state: Struct, viewer: number, list: InputList): void;
  /**
   * Notes what a player knows as they choose. Until their next choice, `write` shows a card that they have drawn since as
   * an unknown one, so that a move is not judged by one lucky draw.
   */
  noteKnowledge?(state: Struct, viewer: number): void;
  /** Whether `write` now depends on something that was hidden at that note. Left out, it may in any game with secrets. */
  hasReadHidden?(state: Struct, viewer: number): boolean;
  /** Whether another player has made a simultaneous move, which the mover's own would reveal. */
  followsSecretMove?(state: Struct): boolean;
  /** False in the middle of an action, which is finished before a position is valued. Left out, always true. */
  isSettled?(state: Struct): boolean;
  /** How many answers are worth trying, at a choice inside an action that is only being considered. */
  breadth?(state: Struct): number;
  /** Whether the choice is one for the long run, which the next few actions say little about. */
  isQuiet?(state: Struct): boolean;
  /** Whether the next few actions may settle the game. Left out, always true. */
  isEndgame?(state: Struct): boolean;
  /** Whether the mover seems to be repeating a free action for ever. The game's policy then moves for them. */
  isStalling?(state: Struct): boolean;
}
