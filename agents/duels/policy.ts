import type { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import { Colour } from '../../engine/duels/cards.js';
import type { Duels } from '../../engine/duels/game.js';
import { Field, OnTable, Phase, tableSlot } from '../../engine/duels/layout.js';
import { PLEDGE, sumOver } from '../../engine/duels/plays.js';

/** How a player weighs a round. Totals are in mean card values, and the rest in the worth of a typical card. */
interface Style {
  /** The lead, and the battle play, that is taken to win half of the time. */
  readonly evenLead: number;
  readonly evenBattle: number;
  /** What winning a round costs, since the winner must lead the next. */
  readonly leadBurden: number;
  /** What spending a card's value costs the rounds to come. */
  readonly valueCost: number;
  /** What spending a card costs besides. Below 0, a weak card is better out of the hand. */
  readonly cardCost: number;
}

// Both were found by changing one weight at a time in self-play, on the invented deck.
const QUICK_STYLE: Style = { evenLead: 2.5, evenBattle: 2.8, leadBurden: 0.8, valueCost: 0.4, cardCost: -0.3 };
const FULL_STYLE: Style = { evenLead: 3.3, evenBattle: 2, leadBurden: 0.6, valueCost: 0.2, cardCost: 0 };

/** Worth is counted in these fractions of a typical card, so that it fits the integer tables of `sumOver`. */
const TYPICAL_CARD = 100;

/** What each card is worth to whoever collects it in the full game: high cards win more rounds later. */
function fullGameWorth({ cards }: Duels): Int32Array {
  const mean = meanValue(cards.value);
  return cards.value.map((value, card) => (card === 0 ? 0 : Math.round(TYPICAL_CARD * (0.25 + (0.75 * value) / mean))));
}

export function meanValue(values: Int32Array): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length - 1) || 1;
}

function cube(value: number): number {
  return value * value * value;
}

/**
 * Weighs what a play stands to win, what it stands to lose and what it uses up. So it answers with a cheap winner when
 * the lead is worth taking, gives up its least useful card when it is not, and fights hard for a battle's stakes.
 */
export class DuelsPolicy {
  /** By card id, what the card is worth to a blue player, then to a red one. In the full game the two agree. */
  private readonly worth: readonly Int32Array[];
  private readonly ones: Int32Array;
  private readonly mean: number;
  private readonly style: Style;

  constructor(private readonly rules: Duels) {
    const { cards } = rules;
    this.style = rules.quick ? QUICK_STYLE : FULL_STYLE;
    const scoring = (prey: number): Int32Array => cards.colour.map((colour) => (colour === prey ? TYPICAL_CARD : 0));
    this.worth = [Colour.Red, Colour.Blue].map((prey) => (rules.quick ? scoring(prey) : fullGameWorth(rules)));
    this.ones = cards.value.map((_, card) => Math.sign(card));
    this.mean = meanValue(cards.value);
  }

  choose(state: Struct, moves: Int32Array, count: number, random: Pick<Random, 'below'>): number {
    const { style, mean } = this;
    const { value } = this.rules.cards;
    const player = state[Field.Actor];
    const phase = state[Field.Phase];
    const side = player ^ state[Field.BluePlayer];
    const toOpponent = this.worth[1 - side];
    const unseenReply = phase === Phase.Follow ? 0 : 1;
    const gain = this.onTable(state, 1 - player, this.worth[side]) + unseenReply - style.leadBurden;
    const loss = this.onTable(state, player, toOpponent);
    const even = cube(mean * (phase === Phase.Lead ? style.evenLead : style.evenBattle));
    let best = moves[0];
    let bestAppeal = Number.NEGATIVE_INFINITY;
    let tied = 0;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      const total = sumOver(value, move);
      let chance = 0;
      if (phase === Phase.Follow) chance = 0.5 + Math.sign(total - state[Field.LeadTotal]) / 2;
      else if ((move & PLEDGE) === 0) chance = cube(total) / (cube(total) + even);
      const atRisk = loss + sumOver(toOpponent, move) / TYPICAL_CARD;
      const spent = (style.valueCost * total) / mean + style.cardCost * sumOver(this.ones, move);
      const appeal = chance * gain - (1 - chance) * atRisk - spent;
      if (appeal < bestAppeal) continue;
      tied = appeal > bestAppeal ? 1 : tied + 1;
      bestAppeal = appeal;
      if (tied === 1 || random.below(tied) === 0) best = move;
    }
    return best;
  }

  /** The worth of `owner`'s cards on the table. Face-down ones are not looked at, and count as typical. */
  private onTable(state: Struct, owner: number, worth: Int32Array): number {
    let sum = 0;
    for (let index = 0; index < state[Field.TableCount]; index++) {
      const entry = state[tableSlot(index)];
      if ((entry & OnTable.SecondPlayer) !== owner * OnTable.SecondPlayer) continue;
      sum += entry & OnTable.FaceDown ? TYPICAL_CARD : worth[entry & OnTable.Card];
    }
    return sum / TYPICAL_CARD;
  }
}
