import type { Random } from '../core/random.js';
import type { Struct } from '../core/rules.js';
import { type CardTable, Colour } from './cards.js';
import { addToHand, batchSlot, drawSlot, Field, generatorAt, handSlot, OnTable, tableSlot } from './layout.js';

/**
 * Deals the cards that a player cannot see into the places that hide them, each within its batch. Every such deal is
 * equally likely, so a player who counts cards through the reshuffles knows no more than the sample does.
 */
export class Sampler {
  /** By card id: 1 while the card is hidden from the player. */
  private readonly hidden: Uint8Array;
  /** The hidden cards that have no place yet, in random order. */
  private readonly pool: Int32Array;
  private poolCount: number = 0;
  /** The batch of each face-down card on the table, by table index. */
  private readonly stakeBatches: Int32Array;
  private readonly handBatches: Int32Array = new Int32Array(5);
  private readonly drawBatches: Int32Array = new Int32Array(2);

  constructor(
    private readonly cards: CardTable,
    private readonly quick: boolean,
  ) {
    this.hidden = new Uint8Array(cards.count + 1);
    this.pool = new Int32Array(cards.count);
    this.stakeBatches = new Int32Array(cards.count);
  }

  sample(state: Struct, player: number, random: Random, into: Struct): void {
    const opponent = 1 - player;
    into.set(state);
    random.fillGenerator(into, generatorAt(0));
    random.fillGenerator(into, generatorAt(1));
    takeBackSecretChoices(into, opponent);
    this.noteHiddenCards(into, opponent);
    if (this.quick) this.splitYellowsAfresh(into, random);
    this.fillPool(random, -1);

    const handCount = into[Field.HandCount + opponent];
    into[Field.HandCount + opponent] = 0;
    for (let index = 0; index < handCount; index++) addToHand(into, opponent, this.take(into, this.handBatches[index]));
    for (let index = 0; index < into[Field.TableCount]; index++) {
      const entry = into[tableSlot(index)];
      if (entry & OnTable.FaceDown) {
        into[tableSlot(index)] = (entry & ~OnTable.Card) | this.take(into, this.stakeBatches[index]);
      }
    }
    this.dealDrawPiles(into);
  }

  /** Marks the hidden cards, and notes each hiding place's batch, which both players know. */
  private noteHiddenCards(state: Struct, opponent: number): void {
    const { hidden, handBatches } = this;
    hidden.fill(0);
    for (let index = 0; index < state[Field.HandCount + opponent]; index++) {
      const card = state[handSlot(opponent, index)];
      hidden[card] = 1;
      // Sorted, since the order of the hand would tell of its values.
      let at = index;
      for (; at > 0 && handBatches[at - 1] > state[batchSlot(card)]; at--) handBatches[at] = handBatches[at - 1];
      handBatches[at] = state[batchSlot(card)];
    }
    for (let index = 0; index < state[Field.TableCount]; index++) {
      const entry = state[tableSlot(index)];
      if ((entry & OnTable.FaceDown) === 0) continue;
      hidden[entry & OnTable.Card] = 1;
      this.stakeBatches[index] = state[batchSlot(entry & OnTable.Card)];
    }
    for (let owner = 0; owner < 2; owner++) {
      const count = state[Field.DrawCount + owner];
      for (let index = 0; index < count; index++) hidden[state[drawSlot(owner, index)]] = 1;
      this.drawBatches[owner] = count === 0 ? -1 : state[batchSlot(state[drawSlot(owner, 0)])];
    }
  }

  /** Players know how many unseen yellow cards each Quick deck holds, but not which. */
  private splitYellowsAfresh(state: Struct, random: Random): void {
    this.fillPool(random, Colour.Yellow);
    let inSecondDeck = 0;
    for (let index = 0; index < this.poolCount; index++) inSecondDeck += state[batchSlot(this.pool[index])];
    for (let index = 0; index < this.poolCount; index++) {
      state[batchSlot(this.pool[index])] = index < inSecondDeck ? 1 : 0;
    }
  }

  /** Shuffles the hidden cards of one colour, or of all for -1, into the pool, starting from the order of their ids. */
  private fillPool(random: Random, colour: number): void {
    const { hidden, pool, cards } = this;
    let count = 0;
    for (let card = 1; card <= cards.count; card++) {
      if (hidden[card] === 0 || (colour >= 0 && cards.colour[card] !== colour)) continue;
      const other = random.below(count + 1);
      pool[count++] = pool[other];
      pool[other] = card;
    }
    this.poolCount = count;
  }

  /** Takes the pool's last card of a batch, and keeps the rest in order. */
  private take(state: Struct, batch: number): number {
    const { pool } = this;
    let index = --this.poolCount;
    let card = pool[index];
    while (state[batchSlot(card)] !== batch) {
      const next = pool[--index];
      pool[index] = card;
      card = next;
    }
    return card;
  }

  /** A draw pile is always of one batch. Until the first reshuffle of the full game, both are of the same one. */
  private dealDrawPiles(state: Struct): void {
    let first = 0;
    let second = 0;
    for (let index = 0; index < this.poolCount; index++) {
      const card = this.pool[index];
      const fitsFirst = first < state[Field.DrawCount] && state[batchSlot(card)] === this.drawBatches[0];
      state[fitsFirst ? drawSlot(0, first++) : drawSlot(1, second++)] = card;
    }
  }
}

/**
 * Battle plays are simultaneous, so an opponent who has chosen looks like one who has not. The sample leaves the choice
 * still to be made: search then meets a sensible battle play, where a sampled one would be a random play.
 */
function takeBackSecretChoices(state: Struct, opponent: number): void {
  for (let rest = state[Field.Pledged + opponent]; rest !== 0; rest >>= 8) addToHand(state, opponent, rest & 255);
  state[Field.Pledged + opponent] = 0;
  state[Field.Committed + opponent] = 0;
}
