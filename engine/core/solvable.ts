import type { Rules, Struct } from './rules.js';

/** An opening position that one solve can value alongside the game's own, such as another energy level. */
export interface Opening {
  /** The options that would make this the game's own opening: `{ energy: 3 }`. */
  readonly options: Readonly<Record<string, number>>;
  readonly state: Struct;
}

/**
 * What lets the exact solver store a game tightly. Without it, the solver's key is the whole struct less its generators.
 *
 * A key names a position that is not over, chance nodes included. It holds all that can affect the rest of the game, the
 * player to move included, and nothing else: no generator, no move counter, no tally kept for the log. The solver so
 * ignores the length cap.
 */
export interface SolvableRules extends Rules {
  /** Length of a key, in 32-bit words. */
  readonly keyWords: number;
  /** Writes all `keyWords` words of the key. */
  writeKey(state: Struct, key: Int32Array): void;
  /**
   * Overwrites `state` with a position that has this key, and so the same legal moves in the same order, with its move
   * counter at 0. The solver never draws from that state's generators.
   */
  readKey(key: Int32Array, state: Struct): void;
  /** Other openings that share most of their positions with this game's. */
  otherOpenings?(): Opening[];
}

export function isSolvable(rules: Rules): rules is SolvableRules {
  return 'writeKey' in rules && 'readKey' in rules && 'keyWords' in rules;
}
