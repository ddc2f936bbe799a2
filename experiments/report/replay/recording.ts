/** One game as the replay viewer holds it. */
import type { SavedOrigin } from '../../../datasets/game-content.js';
import type { Area, CardText, Piece, Row } from '../scene.js';

export interface Told {
  readonly text: string;
  /** What everyone but `player` is told, where that differs. */
  readonly publicText?: string;
  readonly player?: number;
}

export type Weighed = readonly [move: string, visits: number, value: number];

/** A move and the position after it. The first frame is the opening, and has no move. */
export interface Frame {
  readonly move?: {
    readonly player: number;
    readonly text: string;
    /** The players who learn only that a move was made. */
    readonly hiddenFrom: readonly number[];
    readonly forced: boolean;
    /** Best first. Empty for an agent that does not weigh its moves. */
    readonly weighed: readonly Weighed[];
    /** Whether the agent, asked again for this report, preferred another move. */
    readonly reconsidered?: boolean;
  };
  readonly events: readonly Told[];
  /** Who moves next, or a negative number at the end. */
  readonly actor: number;
  /** With everything shown, and then as each player sees it. Areas are indices into the recording's. */
  readonly scenes: readonly { readonly status: string; readonly areas: readonly number[] }[];
  /** Each player's expected score. */
  readonly chances: readonly number[];
}

/** A move that gave much away. The chances are the mover's, as a search of what they knew finds them. */
export interface Mistake {
  /** The frame in which it was about to be made. */
  readonly frame: number;
  readonly chance: number;
  readonly better: string;
  readonly betterChance: number;
}

export interface StoredPiece extends Omit<Piece, 'about' | 'attached'> {
  /** An index into the recording's cards. */
  readonly about?: number;
  readonly attached?: readonly StoredPiece[];
}

export interface StoredRow extends Omit<Row, 'pieces'> {
  readonly pieces: readonly StoredPiece[];
}

export interface StoredArea extends Omit<Area, 'rows'> {
  /** Indices into the recording's rows. */
  readonly rows: readonly number[];
}

export interface Recording {
  readonly game: number;
  readonly seats: readonly string[];
  readonly frames: readonly Frame[];
  /** Most of a table is unchanged by a move, so each area, row and card is stored once. */
  readonly areas: readonly StoredArea[];
  readonly rows: readonly StoredRow[];
  readonly cards: readonly CardText[];
  /** How the chances were found. */
  readonly judge: string;
  /** Frames, in order. */
  readonly turningPoints: readonly number[];
  /** In order. */
  readonly mistakes: readonly Mistake[];
  readonly origins: readonly SavedOrigin[];
  /** Why this may not be the logged game, or null if it has been shown to be. */
  readonly caveat: string | null;
  /** The result and its reason, or where today's rules and the log part. */
  readonly ending: string;
}
