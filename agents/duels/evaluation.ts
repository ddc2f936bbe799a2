import type { Struct } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import { discardSlot, drawSlot, Field, handSlot, OnTable, Phase, tableSlot } from '../../engine/duels/layout.js';
import { fullGameWorth, meanValue, TYPICAL_CARD } from './policy.js';

/** Full game: log-odds of winning for owning all of the deck's worth rather than half. */
const FULL_SLOPE = 6;
/** Quick game: points of final margin for each mean card value by which a player's cards are above the mean. */
const POINTS_PER_STRENGTH = 0.5;
/** Quick game: the spread of the final margin grows by this for each square root of the cards left. */
const SPREAD = 0.6;
/** What having to lead costs, in typical cards. */
const LEAD_COST = 0.5;

/** Each player's prospects in a sampled position, from the cards they own. */
export class DuelsEvaluation {
  private readonly worth: Int32Array;
  private readonly mean: number;

  constructor(private readonly rules: Duels) {
    this.worth = fullGameWorth(rules);
    this.mean = meanValue(rules.cards.value);
  }

  evaluate(state: Struct, values: Float64Array): void {
    const logOdds = this.rules.quick ? this.quickLogOdds(state) : this.fullLogOdds(state);
    values[0] = 1 / (1 + Math.exp(-logOdds));
    values[1] = 1 - values[0];
  }

  private quickLogOdds(state: Struct): number {
    const left = (player: number): number => state[Field.HandCount + player] + state[Field.DrawCount + player];
    const { value } = this.rules.cards;
    const strength = (unspent(state, 0, value) - unspent(state, 1, value)) / this.mean - (left(0) - left(1));
    const margin = state[Field.Captured] - state[Field.Captured + 1] + POINTS_PER_STRENGTH * strength;
    return (margin + leadTerm(state)) / (SPREAD * Math.sqrt(1 + Math.min(left(0), left(1)) + state[Field.TableCount]));
  }

  private fullLogOdds(state: Struct): number {
    const first = owned(state, 0, this.worth);
    const second = owned(state, 1, this.worth);
    return (FULL_SLOPE * (first - second + 2 * TYPICAL_CARD * leadTerm(state))) / (first + second);
  }
}

/** For the first player. In a battle neither has the last word. */
function leadTerm(state: Struct): number {
  return state[Field.Phase] === Phase.Battle ? 0 : LEAD_COST * (2 * state[Field.Leader] - 1);
}

function unspent(state: Struct, player: number, table: Int32Array): number {
  let sum = 0;
  for (let index = 0; index < state[Field.HandCount + player]; index++) sum += table[state[handSlot(player, index)]];
  for (let index = 0; index < state[Field.DrawCount + player]; index++) sum += table[state[drawSlot(player, index)]];
  return sum;
}

/** Cards on the table still count for whoever laid them. */
function owned(state: Struct, player: number, table: Int32Array): number {
  let sum = unspent(state, player, table);
  for (let index = 0; index < state[Field.DiscardCount + player]; index++) {
    sum += table[state[discardSlot(player, index)]];
  }
  for (let index = 0; index < state[Field.TableCount]; index++) {
    const entry = state[tableSlot(index)];
    if ((entry & OnTable.SecondPlayer) === player * OnTable.SecondPlayer) sum += table[entry & OnTable.Card];
  }
  return sum;
}
