import type { Random } from './random.js';
import type { Options, OptionTable } from './spec.js';

/** A whole position: one fixed-layout run of integers. */
export type Struct = Int32Array;

/** `actor` at a chance node. */
export const CHANCE = -1;
/** `actor` once the game has ended. */
export const GAME_OVER = -2;
/** What `seenMove` gives for a move of which the watcher learns only that it was made. */
export const UNSEEN_MOVE = -1;

/** Something that happened, for narration and logs. */
export interface GameEvent {
  readonly kind: string;
  /** Whom it concerns, from 0, or -1 for nobody. */
  readonly player: number;
  /** One sentence, with everything shown. Players are written p1, p2 and so on. */
  readonly text: string;
  /** The sentence as everyone but `player` sees it, where that differs. */
  readonly publicText?: string;
  /** The card or other thing concerned, by its stored id. */
  readonly subject?: string;
  readonly amount?: number;
}

export type Observer = (event: GameEvent) => void;

/**
 * The Game contract: the rules of one configured game, as functions over a struct.
 *
 * These work in place and check nothing, for search; `State` wraps them for everyone else. Moves are integers from 0
 * that mean the same in all positions a player cannot tell apart. Simultaneous moves are made in turn, each hidden
 * by `seenMove`, `view` and `sample` until it is revealed.
 */
export interface Rules {
  readonly name: string;
  readonly players: number;
  /** Length of a struct, in 32-bit words. */
  readonly size: number;
  /** Most legal moves, or chance outcomes, that a position can have. */
  readonly maxMoves: number;
  /** Whether players can differ in what they know. Future dice do not count. */
  readonly hiddenInformation: boolean;

  /** Writes the opening position for a deal over whatever `state` held. */
  setUp(state: Struct, seed: string, observer?: Observer): void;
  /** The player to move, from 0, or `CHANCE`, or `GAME_OVER`. */
  actor(state: Struct): number;
  /** Writes the acting player's moves, and returns how many: at least one. Leaves `state` as it was. */
  legalMoves(state: Struct, moves: Int32Array): number;
  /** Makes a legal move, or applies a chance outcome. */
  step(state: Struct, move: number, observer?: Observer): void;
  /** Writes each player's score, from 0 to 1, for a game that is over. */
  scores(state: Struct, scores: Float64Array): void;
  /** Whether a game that is over was stopped by the length cap. */
  unfinished(state: Struct): boolean;

  /** Draws an outcome at a chance node from the generator in `state`. Required of games with chance nodes. */
  drawChance?(state: Struct): number;
  /** Lists the outcomes at a chance node, and returns how many. With this a solver can be exact. */
  chanceOutcomes?(state: Struct, outcomes: Int32Array, probabilities: Float64Array): number;

  /** What `player` may know, as plain JSON data. */
  view(state: Struct, player: number): unknown;
  /**
   * Writes a full state that `player` cannot tell from `state`, with fresh generators. The result depends only on what
   * the player knows and on `random`. `player` is the one to move.
   */
  sample(state: Struct, player: number, random: Random, into: Struct): void;
  /**
   * Writes `state` with every card where it is, but with fresh generators. Left out, the words that `sample` fills by
   * `fillGenerator` are filled again, which is right unless the struct holds something made from them.
   */
  reseed?(state: Struct, random: Random, into: Struct): void;
  /** What `watcher` learns when the actor makes `move` here. Left out, every move is seen by all. */
  seenMove?(state: Struct, move: number, watcher: number): number;

  /** The stored form of a legal move or chance outcome. No two in one position share a text. */
  moveText(state: Struct, move: number): string;
  /** The legal move that an earlier version of the game stored as this text. Asked only if no move has it now. */
  storedMove?(state: Struct, text: string): number | undefined;

  /** Whole-number columns that the game adds to each game's log row, such as its rounds. */
  readonly factNames?: readonly string[];
  /** Writes those columns for a game that is over. */
  facts?(state: Struct, facts: Int32Array): void;
  /** Throws when an invariant is broken, such as a card lost or doubled. For tests and soak runs. */
  checkInvariants?(state: Struct): void;
  /** Plays uniformly random moves to the end, in place, where the game has a quicker way than the generic loop. */
  playOut?(state: Struct, random: Random): void;
  /**
   * A quicker `step`, for a game that keeps the position it is working on elsewhere. Afterwards `state` may be passed to
   * these rules, or overwritten, but must not be read or copied before `flush`.
   */
  advance?(state: Struct, move: number): void;
  flush?(state: Struct): void;
  /**
   * Set where these rules recognise a struct without reading all of it, and so trust that only they have changed it. It
   * is the same game without that trust, and is what a user's code is given.
   * @internal
   */
  readonly safe?: Rules;
  /**
   * Set where the players do not know each other's lists: what they guess them from.
   * @internal
   */
  readonly closedLists?: object;
  /**
   * Set on the rules of an agent that plays with closed lists. They turn to other cards between its decisions, as its
   * guess changes, and this is then another object.
   * @internal
   */
  readonly guessedTable?: object;
}

/** All that is needed to build a game's rules. It is plain JSON, so that it can go to workers and into manifests. */
export interface GameSetup {
  /** A registered name, or the absolute path of a user's module. */
  readonly game: string;
  /** Checked against the game's table, with defaults filled in. */
  readonly options: Options;
  /** One per seat in a game whose players bring decks, and otherwise empty. */
  readonly decks: readonly NamedDeck[];
  /** Whatever else was read from files or bundled content: card definitions, a scenario. */
  readonly content: unknown;
}

export interface NamedDeck {
  readonly name: string;
}

/** A game as the registry, or a user's module, offers it. */
export interface GameDefinition {
  readonly name: string;
  readonly summary: string;
  readonly options: OptionTable;
  /** How many decks the players bring, one each. Left out, none. */
  readonly decks?: { readonly min: number; readonly max: number };
  create(setup: GameSetup): Rules;
}

/** The rules for a user's code, which may edit, copy or keep any struct at any time. */
export function safeRules(rules: Rules): Rules {
  return rules.safe ?? rules;
}

/** Which of the legal moves has this text, or had it when it was stored. */
export function moveWithText(rules: Rules, state: Struct, legal: readonly number[], text: string): number | undefined {
  return legal.find((move) => rules.moveText(state, move) === text) ?? rules.storedMove?.(state, text);
}
