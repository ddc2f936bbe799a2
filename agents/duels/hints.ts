/** What Duels' own agents make of a position, from what the mover knows, as logits for a network to start from. */
import type { Struct } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import { cardsOwned, discardSlot, Field, handSlot, Phase } from '../../engine/duels/layout.js';
import { PLEDGE } from '../../engine/duels/plays.js';
import { indexOfMost, logOdds } from '../logits.js';
import { FULL, NO_DICE } from './evaluation.js';
import { duelsKnowledge } from './knowledge.js';
import { PlayValues } from './play-values.js';
import { DuelsPolicy, meanValue } from './policy.js';

/** The logit of `heuristic`'s choice, where there are no play values. */
const ADVISED = 3;
/** Logits for each unit of log odds by which a play is worse than the best, and the most in all. */
const SHARPNESS = 8;
const MOST_BEHIND = 8;

export function sizeOfPlay(play: number): number {
  return Math.ceil((32 - Math.clz32(play & ~PLEDGE)) / 8);
}

/** Whether the opponent has yet taken stakes from the hand is secret, so those cards still count as owned. */
export function cardsHeld(state: Struct, player: number): number {
  return cardsOwned(state, player) + sizeOfPlay(state[Field.Pledged + player]);
}

export class DuelsHints {
  /** In a Quick game that suits the bundled model. */
  private readonly playValues: PlayValues | undefined;
  private readonly policy: DuelsPolicy;
  private readonly mean: number;
  private readonly legal: Int32Array;
  private readonly values: Float64Array;

  constructor(private readonly rules: Duels) {
    const knowledge = duelsKnowledge(rules);
    this.playValues = rules.quick && knowledge.valueModel !== undefined ? new PlayValues(rules, knowledge) : undefined;
    this.policy = new DuelsPolicy(rules);
    this.mean = meanValue(rules.cards.value);
    this.legal = new Int32Array(rules.maxMoves);
    this.values = new Float64Array(rules.maxMoves);
  }

  /** The mover's log odds of winning. */
  prospects(state: Struct): number {
    const { rules, legal } = this;
    if (this.playValues !== undefined) return logOdds(this.bestValue(state, legal, rules.legalMoves(state, legal)));
    if (rules.quick) return 0;
    const me = state[Field.Actor];
    const mine = cardsHeld(state, me);
    const theirs = cardsHeld(state, 1 - me);
    const lead = this.surplus(state, me) - this.surplus(state, 1 - me);
    const follow = state[Field.Phase] === Phase.Lead ? -FULL.follow : 0;
    return (FULL.value * lead + (FULL.value + FULL.card) * (mine - theirs) + follow) / Math.max(1, mine + theirs);
  }

  /** A logit for each move. The array is reused. */
  advice(state: Struct, moves: Int32Array, count: number): Float64Array {
    const { values } = this;
    if (this.playValues === undefined) {
      const advised = this.policy.choose(state, moves, count, NO_DICE);
      for (let index = 0; index < count; index++) values[index] = moves[index] === advised ? ADVISED : 0;
      return values;
    }
    const best = logOdds(this.bestValue(state, moves, count));
    for (let index = 0; index < count; index++) {
      values[index] = Math.max(-MOST_BEHIND, SHARPNESS * (logOdds(values[index]) - best));
    }
    return values;
  }

  private bestValue(state: Struct, moves: Int32Array, count: number): number {
    this.playValues?.write(state, moves, count, this.values);
    return this.values[indexOfMost(this.values, count)];
  }

  /** How far the cards of a player that the mover can see are above the mean, in mean values. */
  private surplus(state: Struct, player: number): number {
    const { value } = this.rules.cards;
    const shown = player === state[Field.Actor] ? state[Field.HandCount + player] : 0;
    let sum = 0;
    for (let slot = 0; slot < shown; slot++) sum += value[state[handSlot(player, slot)]] / this.mean - 1;
    for (let index = 0; index < state[Field.DiscardCount + player]; index++) {
      sum += value[state[discardSlot(player, index)]] / this.mean - 1;
    }
    return sum;
  }
}
