/** The steps that effects and the rules are compiled into, and the questions that they ask. */
import type { CardText, Phrase } from '../language/vocabulary.js';

/** What a question is about. */
export const enum Ask {
  Action,
  FirstPlayer,
  Mulligan,
  Resource,
  TriggerPlayer,
  Trigger,
  Replacement,
  Unique,
  Collector,
  May,
  Cards,
  Player,
  Number,
  Name,
  Mode,
  Play,
  Host,
  Exploit,
  Payment,
  Attacker,
  Target,
  Share,
  Ability,
  Waiver,
  Discount,
}

export interface Question {
  readonly ask: Ask;
  /** Offers the answers, changing nothing, and gives the player who picks. */
  readonly list: () => number;
  /** The effect that the answer serves, for prompts and for agents. */
  purpose: Phrase | null;
  /** The lines that the purpose and the modes stand in. */
  text: CardText | null;
  /** For a choice among modes, each one's effect, or the name of the arena, aspect or trait that it is. */
  readonly modes: readonly Phrase[] | readonly string[];
}

export interface Step {
  readonly question: Question | null;
  /** Gets the move that answers the question and the card that it names. Without any answer, `Move.None`. */
  readonly run: (move: number, card: number) => void;
  /** False where nothing that a constant ability can read changes. */
  readonly changes: boolean;
}

export interface Program {
  readonly id: number;
  readonly steps: Step[];
  /** Bit 0 or 1 is set where that memo holds a card. */
  cardMemos: number;
}

/** The rules' own programs. Their ids come first among a seating's programs. */
export const enum Procedure {
  Game,
  Window,
  Attack,
  Declare,
  Play,
  Pay,
  Hits,
  Unique,
  Collect,
  Indirect,
  Used,
  LimitedReadying,
  StandIn,
  Excess,
  Length,
}
