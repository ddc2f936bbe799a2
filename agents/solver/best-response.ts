// Strategies in sequence form, and what they score against each other.
import type { SequenceForm, Side } from './sequence-form.js';

/** By sequence: the chance of its last move, given the moves before it. */
export type Strategy = Float64Array;
/** By sequence: the product of the chances of all its moves. */
export type RealisationPlan = Float64Array;

export function planOf(side: Side, strategy: Strategy, plan: RealisationPlan = strategy.slice()): RealisationPlan {
  plan[0] = 1;
  for (const { first, moves, parent } of side.sets) {
    for (let at = first; at < first + moves.length; at++) plan[at] = plan[parent] * strategy[at];
  }
  return plan;
}

/** By the player's sequence: the payoff of the endings that it leads to with no further choice of theirs. */
export function payoffsAgainst(
  { sides }: SequenceForm,
  player: number,
  opponent: RealisationPlan,
  values: Float64Array = new Float64Array(sides[player].sequences),
  payoffs: readonly number[] = sides[player].payoffs,
): Float64Array {
  const { endings } = sides[player];
  const theirs = sides[1 - player].endings;
  values.fill(0);
  for (let at = 0; at < endings.length; at++) values[endings[at]] += payoffs[at] * opponent[theirs[at]];
  return values;
}

/** Adds to each sequence's payoff what the strategy goes on to earn. That is its counterfactual value. */
export function backUp({ sets }: Side, strategy: Strategy, values: Float64Array): Float64Array {
  for (let index = sets.length - 1; index >= 0; index--) {
    const { first, moves, parent } = sets[index];
    for (let at = first; at < first + moves.length; at++) values[parent] += strategy[at] * values[at];
  }
  return values;
}

export function bestResponse(
  form: SequenceForm,
  player: number,
  opponent: RealisationPlan,
): { score: number; strategy: Strategy } {
  const values = payoffsAgainst(form, player, opponent);
  const strategy = new Float64Array(values.length);
  for (const { first, moves, parent } of form.sides[player].sets.toReversed()) {
    let best = first;
    for (let at = first + 1; at < first + moves.length; at++) if (values[at] > values[best]) best = at;
    strategy[best] = 1;
    values[parent] += values[best];
  }
  return { score: values[0], strategy };
}
