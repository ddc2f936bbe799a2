import type { GameSetup, NamedDeck, Rules, Struct } from '../engine/core/rules.js';
import type { Options } from '../engine/core/spec.js';

export interface LoadedContent {
  readonly decks: readonly NamedDeck[];
  readonly content: unknown;
  /** Things that the user should know but that do not stop play, such as a deck that is not legal. */
  readonly warnings?: readonly string[];
  /** Lines shown with every result, such as which content is invented. */
  readonly notices?: readonly string[];
}

export interface LoadedSetup {
  /** `setup.decks` holds every deck given, in that order, which may be more than can sit at one table. */
  readonly setup: GameSetup;
  /** The spec as the user typed it. */
  readonly label: string;
  readonly warnings: readonly string[];
  readonly notices: readonly string[];
}

export interface ListedContent {
  readonly name: string;
  readonly game: string;
  readonly summary: string;
  readonly invented: boolean;
}

/** A position file with its moves played. */
export interface PlayedPosition {
  readonly setup: GameSetup;
  /** Fits the rules that `setup` creates. */
  readonly state: Struct;
  readonly narration: readonly string[];
  /** The resulting position, as `position --json` prints it. */
  readonly result: unknown;
  /** The players, from 0, whose hands hold cards that the file leaves unknown. */
  readonly sampledHands?: readonly number[];
  /** What advice to a player should say of the cards that the file leaves out. */
  noticesFor?(player: number): readonly string[];
  /** Whether the next choice is the first of two that one player makes together, which are then both advised on. */
  readonly startsPair?: boolean;
}

/** Says that a position is to be advised on, and so that a list which it leaves out is to be guessed. */
export interface AdviceRequest {
  /** Takes the place of the game's option `lists`. */
  readonly lists?: string;
}

/** A position in a game, with the text of the move that led to it. */
export interface HistoryEntry {
  readonly state: Struct;
  readonly move?: string;
}

export interface PlayedGame {
  readonly setup: GameSetup;
  readonly rules: Rules;
  /** The deal's seed, or null for a game that began from a position. */
  readonly seed: string | null;
  /** The opening first. */
  readonly moments: readonly HistoryEntry[];
}

/** A position file for the moment `from`. With the moves since, it gives each moment from `firstUse` to the next origin's. */
export interface SavedOrigin {
  readonly from: number;
  readonly firstUse: number;
  readonly text: string;
}

/** How one game's files and bundled content are read. Bad input throws an `InputError`. */
export interface GameContent {
  /** Reads all that the checked options and the deck arguments (files or bundled names) refer to. */
  load(options: Options, decks: readonly string[]): Promise<LoadedContent>;
  list?(kind: 'decks' | 'scenarios' | 'characters'): Promise<ListedContent[]>;
  /** Plays out a parsed position file. `file` is for messages and relative paths. */
  playPosition?(position: unknown, file: string, advice?: AdviceRequest): Promise<PlayedPosition>;
  /** Gives none if the game cannot be written as position files. */
  savePositions?(game: PlayedGame): Promise<SavedOrigin[]>;
  /** Validates a file that is this game's content and says what it holds; gives null for any other file. */
  checkFile?(file: string): Promise<string | null>;
}
