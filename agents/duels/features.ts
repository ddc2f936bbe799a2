/** Cards are described by value, colour and links, never by name, so one model plays any deck. */
import type { Rules, Struct } from '../../engine/core/rules.js';
import { Colour } from '../../engine/duels/cards.js';
import type { Duels } from '../../engine/duels/game.js';
import { discardSlot, Field, HAND_SIZE, handSlot, OnTable, Phase, tableSlot } from '../../engine/duels/layout.js';
import { PLEDGE, sumOver } from '../../engine/duels/plays.js';
import type { FeatureLayout, Features, Hints } from '../neural/features.js';
import { HINT_SCALE } from '../neural/weights.js';
import { cardsHeld, DuelsHints, sizeOfPlay } from './hints.js';
import { meanValue } from './policy.js';

const enum Card {
  Held,
  Value,
  Yellow,
  /** Other cards of the hand that share a symbol with it. */
  Links,
  Length,
}

/** For the mover, and then for the opponent. */
const enum Side {
  Owned,
  Draw,
  Discard,
  /** Above the mean. */
  DiscardValue,
  Captured,
  Played,
  PlayedValue,
  Staked,
  Prospects,
  Length,
}

const enum Position {
  Phase = 0,
  LeadTotal = 3,
  Leads,
  Blue,
  CaptureLead,
  Hand,
}

const SIDES = Position.Hand + HAND_SIZE * Card.Length;

const enum Play {
  Size = 0,
  Total = 3,
  Yellow,
  Pledge,
  Beats,
  Ties,
  Loses,
  Margin,
  Highest,
  Lowest,
  /** Links between its cards and those that stay in the hand. */
  LinksBroken,
  Advice,
  Length,
}

/** Counts of cards are divided by this. */
const HANDFUL = 10;

class DuelsFeatures implements Features {
  readonly layout: FeatureLayout;
  readonly hints: Hints = { values: [SIDES + Side.Prospects, SIDES + Side.Length + Side.Prospects], move: Play.Advice };
  /** Values are counted in the deck's mean. */
  private readonly mean: number;

  constructor(
    private readonly rules: Duels,
    private readonly advisers?: DuelsHints,
  ) {
    const name = rules.quick ? 'duels-quick' : 'duels-full';
    this.layout = { name, version: 1, positionSize: SIDES + 2 * Side.Length, moveSize: Play.Length };
    this.mean = meanValue(rules.cards.value);
  }

  withoutHints(): Features {
    return new DuelsFeatures(this.rules);
  }

  position(state: Struct, me: number, out: Float32Array): void {
    const { cards, quick } = this.rules;
    out[Position.Phase + state[Field.Phase]] = 1;
    if (state[Field.Phase] === Phase.Follow) out[Position.LeadTotal] = state[Field.LeadTotal] / this.mean / 2;
    out[Position.Leads] = Number(state[Field.Leader] === me);
    out[Position.Blue] = Number(quick && state[Field.BluePlayer] === me);
    out[Position.CaptureLead] = (state[Field.Captured + me] - state[Field.Captured + 1 - me]) / HAND_SIZE;
    for (let slot = 0; slot < state[Field.HandCount + me]; slot++) {
      const card = state[handSlot(me, slot)];
      const at = Position.Hand + slot * Card.Length;
      out[at + Card.Held] = 1;
      out[at + Card.Value] = cards.value[card] / this.mean - 1;
      out[at + Card.Yellow] = Number(quick && cards.colour[card] === Colour.Yellow);
      out[at + Card.Links] = this.links(state, card, card) / 2;
    }
    this.describeSide(state, me, out, SIDES);
    this.describeSide(state, 1 - me, out, SIDES + Side.Length);
    if (this.advisers === undefined) return;
    const prospects = this.advisers.prospects(state) / HINT_SCALE;
    out[SIDES + Side.Prospects] = prospects;
    out[SIDES + Side.Length + Side.Prospects] = -prospects;
  }

  /** In the full game, the evaluation is of the cards that each player owns between rounds. */
  isSettled(state: Struct): boolean {
    return this.rules.quick || state[Field.Phase] === Phase.Lead;
  }

  moves(state: Struct, moves: Int32Array, count: number, out: Float32Array): void {
    const { cards, quick } = this.rules;
    const advice = this.advisers?.advice(state, moves, count);
    for (let index = 0; index < count; index++) {
      const at = index * Play.Length;
      if (advice !== undefined) out[at + Play.Advice] = advice[index] / HINT_SCALE;
      const played = moves[index] & ~PLEDGE;
      const size = sizeOfPlay(played);
      const total = sumOver(cards.value, moves[index]);
      out[at + Play.Size + size - 1] = 1;
      out[at + Play.Total] = total / this.mean / 2;
      out[at + Play.Pledge] = Number((moves[index] & PLEDGE) !== 0);
      out[at + Play.Highest] = cards.value[played & 255] / this.mean - 1;
      out[at + Play.Lowest] = cards.value[played >> (8 * (size - 1))] / this.mean - 1;
      for (let rest = played; rest !== 0; rest >>= 8) {
        const card = rest & 255;
        out[at + Play.Yellow] += Number(quick && cards.colour[card] === Colour.Yellow);
        out[at + Play.LinksBroken] += this.links(state, card, played) / 2;
      }
      if (state[Field.Phase] !== Phase.Follow) continue;
      const margin = total - state[Field.LeadTotal];
      out[at + (margin > 0 ? Play.Beats : margin === 0 ? Play.Ties : Play.Loses)] = 1;
      out[at + Play.Margin] = margin / this.mean / 2;
    }
  }

  /** Cards of the mover's hand, outside `play`, that share a symbol with `card`. */
  private links(state: Struct, card: number, play: number): number {
    const { symbols } = this.rules.cards;
    const me = state[Field.Actor];
    let links = 0;
    for (let slot = 0; slot < state[Field.HandCount + me]; slot++) {
      const other = state[handSlot(me, slot)];
      const isPlayed = other === (play & 255) || other === ((play >> 8) & 255) || other === play >> 16;
      if ((symbols[other] & symbols[card]) !== 0 && !isPlayed) links++;
    }
    return links;
  }

  private describeSide(state: Struct, player: number, out: Float32Array, at: number): void {
    const { value, count } = this.rules.cards;
    out[at + Side.Owned] = (2 * cardsHeld(state, player)) / count;
    out[at + Side.Draw] = state[Field.DrawCount + player] / HANDFUL / 2;
    out[at + Side.Discard] = state[Field.DiscardCount + player] / HANDFUL / 2;
    out[at + Side.Captured] = state[Field.Captured + player] / HANDFUL;
    let discarded = 0;
    for (let index = 0; index < state[Field.DiscardCount + player]; index++) {
      discarded += value[state[discardSlot(player, index)]];
    }
    out[at + Side.DiscardValue] = (discarded / this.mean - state[Field.DiscardCount + player]) / HAND_SIZE;
    for (let index = 0; index < state[Field.TableCount]; index++) {
      const entry = state[tableSlot(index)];
      if ((entry & OnTable.SecondPlayer) !== player * OnTable.SecondPlayer) continue;
      const isStake = (entry & OnTable.FaceDown) !== 0;
      out[at + (isStake ? Side.Staked : Side.Played)] += 0.5;
      if (!isStake) out[at + Side.PlayedValue] += value[entry & OnTable.Card] / this.mean / 2;
    }
  }
}

export function duelsFeatures(rules: Rules): Features {
  return new DuelsFeatures(rules as Duels, new DuelsHints(rules as Duels));
}
