import { GAME_OVER, type Struct } from '../../engine/core/rules.js';
import { Colour } from '../../engine/duels/cards.js';
import type { Duels } from '../../engine/duels/game.js';
import { cardsOwned, discardSlot, drawSlot, Field, handSlot, Phase } from '../../engine/duels/layout.js';
import { type DuelsPolicy, meanValue } from './policy.js';

// Log-odds for each unit of advantage, from logistic regressions on the heuristic's games with the invented deck, one
// move in eight made at random. A value is counted in mean card values, and `follow` is for not having to lead.
/** Divided by the square root of the cards left. `value` and `handValue` are above the mean; a yellow is a free loss. */
const QUICK = { captured: 3.44, value: 0.51, handValue: 0.28, card: -0.26, yellow: 2.24, follow: 1.53 } as const;
/** Divided by the cards in the game. */
export const FULL = { value: 4.33, card: -0.82, follow: 2.63 } as const;

/** An evaluation must give one answer for one position, so of equal plays it takes the last. */
export const NO_DICE = { below: (): number => 0 };

/** Each player's prospects in a sampled position, judged once the heuristic has finished the round. */
export class DuelsEvaluation {
  /** By card id: what the card adds from a pile, and from the hand. */
  private readonly inPile: Float64Array;
  private readonly inHand: Float64Array;
  private readonly scratch: Struct;
  private readonly moves: Int32Array;

  constructor(
    private readonly rules: Duels,
    private readonly policy: DuelsPolicy,
  ) {
    const { value, colour } = rules.cards;
    const mean = meanValue(value);
    this.inPile = Float64Array.from(value, (points, card) =>
      rules.quick
        ? QUICK.value * (points / mean - 1) + QUICK.card + (colour[card] === Colour.Yellow ? QUICK.yellow : 0)
        : (FULL.value * points) / mean + FULL.card,
    );
    this.inHand = this.inPile.map(
      (term, card) => term + (rules.quick ? QUICK.handValue * (value[card] / mean - 1) : 0),
    );
    this.scratch = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
  }

  evaluate(position: Struct, values: Float64Array): void {
    const state = position[Field.Phase] === Phase.Lead ? position : this.afterRound(position);
    if (state[Field.Actor] === GAME_OVER) {
      this.rules.scores(state, values);
      return;
    }
    const logOdds = (this.assets(state, 0) - this.assets(state, 1)) / this.scale(state);
    values[0] = 1 / (1 + Math.exp(-logOdds));
    values[1] = 1 - values[0];
  }

  private afterRound(position: Struct): Struct {
    const { rules, scratch, moves } = this;
    scratch.set(position);
    while (scratch[Field.Actor] !== GAME_OVER && scratch[Field.Phase] !== Phase.Lead) {
      rules.step(scratch, this.policy.choose(scratch, moves, rules.legalMoves(scratch, moves), NO_DICE));
    }
    return scratch;
  }

  private assets(state: Struct, player: number): number {
    const { inHand, inPile } = this;
    const { quick } = this.rules;
    let sum = player === state[Field.Leader] ? 0 : (quick ? QUICK : FULL).follow;
    for (let index = 0; index < state[Field.HandCount + player]; index++) sum += inHand[state[handSlot(player, index)]];
    for (let index = 0; index < state[Field.DrawCount + player]; index++) sum += inPile[state[drawSlot(player, index)]];
    if (quick) return sum + QUICK.captured * state[Field.Captured + player];
    for (let index = 0; index < state[Field.DiscardCount + player]; index++) {
      sum += inPile[state[discardSlot(player, index)]];
    }
    return sum;
  }

  private scale(state: Struct): number {
    if (!this.rules.quick) return cardsOwned(state, 0) + cardsOwned(state, 1);
    const first = state[Field.HandCount] + state[Field.DrawCount];
    return Math.sqrt(1 + Math.min(first, state[Field.HandCount + 1] + state[Field.DrawCount + 1]));
  }
}
