/** What the player to move is shown of a position. */
import { loadGuesser } from '../../../agents/closed-lists.js';
import type { Guesser } from '../../../agents/knowledge.js';
import type { Features } from '../../../agents/neural/features.js';
import { loadFeatures } from '../../../agents/neural/load-features.js';
import { moveWithText, type Rules, type Struct } from '../../../engine/core/rules.js';

/**
 * With closed lists, the features and even the order of the moves would tell of the other lists. So the player is shown
 * the position at a guessed table, just as an agent is.
 */
export class Lens {
  /** The position that was last looked at, as it is shown, and the first `count` of `moves` are legal there. */
  state: Struct;
  readonly moves: Int32Array;
  count: number = 0;

  private constructor(
    private readonly rules: Rules,
    private readonly guesser: Guesser | undefined,
    readonly features: Features,
  ) {
    this.state = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
  }

  static async create(rules: Rules, hints: boolean): Promise<Lens> {
    const guesser = await loadGuesser(rules);
    return new Lens(rules, guesser, await loadFeatures(guesser?.rules ?? rules, hints));
  }

  /** The first `count` of `legal` are the true moves in `state`. They are replaced by those that are shown, in order. */
  look(state: Struct, legal: Int32Array, count: number): void {
    const { rules, guesser, moves } = this;
    if (guesser === undefined) {
      this.state = state;
      this.count = count;
      for (let index = 0; index < count; index++) moves[index] = legal[index];
      return;
    }
    const trueMoves = Array.from(legal.subarray(0, count));
    this.state = guesser.guess(state);
    this.count = guesser.rules.legalMoves(this.state, moves);
    for (const [index, text] of this.moveTexts().entries()) {
      legal[index] = moveWithText(rules, state, trueMoves, text) ?? guesser.substitute(state, text);
    }
  }

  moveTexts(): string[] {
    const rules = this.guesser?.rules ?? this.rules;
    return Array.from(this.moves.subarray(0, this.count), (move) => rules.moveText(this.state, move));
  }
}
