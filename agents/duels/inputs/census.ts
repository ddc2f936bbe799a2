/** Counts cards as a player can: what each zone is expected to hold, given all that they have seen. */
import type { Struct } from '../../../engine/core/rules.js';
import type { Duels } from '../../../engine/duels/game.js';
import { batchSlot, discardSlot, drawSlot, Field, handSlot, OnTable, tableSlot } from '../../../engine/duels/layout.js';
import { type CardTraits, Trait } from './traits.js';

/** The viewer's zones, and from `TheirHand` on the opponent's. A table has the stakes too. */
export const enum Zone {
  Kept,
  /** In the hand, but drawn since the viewer chose. */
  Drawn,
  Draw,
  Discard,
  Table,
  TheirHand,
  TheirDraw,
  TheirDiscard,
  TheirTable,
  Length,
}
export const ZONE_NAMES: readonly string[] = [
  'kept',
  'drawn',
  'draw',
  'discard',
  'table',
  'their hand',
  'their draw',
  'their discard',
  'their table',
];

/** Stands for a batch. Nobody knows which Quick deck holds which unseen yellow card. */
const YELLOWS = -2;

export class Census {
  /** For each zone, the expected sum of each trait. The Quick game's discard piles are out of play, and left empty. */
  readonly sums: Float64Array = new Float64Array(Zone.Length * Trait.Length);
  /** The cards in `Zone.Kept`, as the first player's hand of a struct. */
  readonly kept: Struct = new Int32Array(Field.Generators);
  /** The cards that the viewer cannot see. */
  readonly unseen: Int32Array;
  unseenCount: number = 0;
  /** By zone, how many of those it holds. */
  readonly unseenIn: Int32Array = new Int32Array(Zone.Length);
  /** A pool is the unseen cards that could be in each other's places. By card id, the one that it is in. */
  private readonly poolOf: Int32Array;
  private poolCount: number = 0;
  private readonly poolBatches: Int32Array;
  private readonly poolSizes: Int32Array;
  private readonly poolSums: Float64Array;
  /** For each pool, how many of its cards each zone is expected to hold. */
  private readonly spread: Float64Array;

  constructor(
    private readonly rules: Duels,
    private readonly traits: CardTraits,
  ) {
    const most = rules.cards.count + 1;
    this.unseen = new Int32Array(most);
    this.poolOf = new Int32Array(most);
    this.poolBatches = new Int32Array(most);
    this.poolSizes = new Int32Array(most);
    this.poolSums = new Float64Array(most * Trait.Length);
    this.spread = new Float64Array(most * Zone.Length);
  }

  /** `noted` is the position in which the viewer last chose. */
  take(state: Struct, viewer: number, noted: Struct): void {
    const opponent = 1 - viewer;
    this.sums.fill(0);
    this.unseenIn.fill(0);
    this.unseenCount = this.poolCount = 0;
    this.takeOwnHand(state, viewer, noted);
    for (let slot = 0; slot < state[Field.HandCount + opponent]; slot++) {
      this.addUnseen(state, Zone.TheirHand, state[handSlot(opponent, slot)]);
    }
    // Whether the opponent has yet taken stakes from the hand is secret.
    for (let rest = state[Field.Pledged + opponent]; rest !== 0; rest >>= 8) {
      this.addUnseen(state, Zone.TheirHand, rest & 255);
    }
    this.takePiles(state, viewer, Zone.Draw, Zone.Discard);
    this.takePiles(state, opponent, Zone.TheirDraw, Zone.TheirDiscard);
    for (let index = 0; index < state[Field.TableCount]; index++) {
      const entry = state[tableSlot(index)];
      const zone = (entry & OnTable.SecondPlayer) === viewer * OnTable.SecondPlayer ? Zone.Table : Zone.TheirTable;
      if (entry & OnTable.FaceDown) this.addUnseen(state, zone, entry & OnTable.Card);
      else this.addSeen(zone, entry & OnTable.Card);
    }
    if (this.rules.quick) {
      this.mixYellows(Zone.Kept, Zone.TheirHand);
      this.mixYellows(Zone.TheirHand, Zone.Length);
    }
    this.sharePools();
  }

  /** The chance that an unseen card is in a zone. */
  chance(card: number, zone: Zone): number {
    const pool = this.poolOf[card];
    return this.spread[pool * Zone.Length + zone] / this.poolSizes[pool];
  }

  private takeOwnHand(state: Struct, viewer: number, noted: Struct): void {
    const { kept } = this;
    const play = state[Field.Committed + viewer];
    let count = 0;
    for (let slot = 0; slot < state[Field.HandCount + viewer]; slot++) {
      const card = state[handSlot(viewer, slot)];
      if (card === (play & 255) || card === ((play >> 8) & 255) || card === play >> 16) this.addSeen(Zone.Table, card);
      else if (isDrawnSince(noted, state, viewer, card)) this.addUnseen(state, Zone.Drawn, card);
      else {
        this.addSeen(Zone.Kept, card);
        kept[handSlot(0, count++)] = card;
      }
    }
    for (let slot = count; slot < kept[Field.HandCount]; slot++) kept[handSlot(0, slot)] = 0;
    kept[Field.HandCount] = count;
    for (let rest = state[Field.Pledged + viewer]; rest !== 0; rest >>= 8) this.addSeen(Zone.Table, rest & 255);
  }

  private takePiles(state: Struct, player: number, draw: Zone, discard: Zone): void {
    for (let index = 0; index < state[Field.DrawCount + player]; index++) {
      this.addUnseen(state, draw, state[drawSlot(player, index)]);
    }
    if (this.rules.quick) return;
    for (let index = 0; index < state[Field.DiscardCount + player]; index++) {
      this.addSeen(discard, state[discardSlot(player, index)]);
    }
  }

  private addSeen(zone: Zone, card: number): void {
    addTraits(this.sums, zone, this.traits.table, card, 1);
  }

  private addUnseen(state: Struct, zone: Zone, card: number): void {
    const pool = this.poolFor(this.traits.yellow[card] === 1 ? YELLOWS : state[batchSlot(card)]);
    this.unseen[this.unseenCount++] = card;
    this.unseenIn[zone]++;
    this.poolOf[card] = pool;
    this.poolSizes[pool]++;
    this.spread[pool * Zone.Length + zone]++;
    addTraits(this.poolSums, pool, this.traits.table, card, 1);
  }

  private poolFor(batch: number): number {
    for (let pool = this.poolCount - 1; pool >= 0; pool--) if (this.poolBatches[pool] === batch) return pool;
    const pool = this.poolCount++;
    this.poolBatches[pool] = batch;
    this.poolSizes[pool] = 0;
    for (let zone = 0; zone < Zone.Length; zone++) this.spread[pool * Zone.Length + zone] = 0;
    for (let trait = 0; trait < Trait.Length; trait++) this.poolSums[pool * Trait.Length + trait] = 0;
    return pool;
  }

  /** How many unseen yellow cards a player has is known, but not which of their zones holds them. */
  private mixYellows(first: Zone, end: Zone): void {
    const { spread, unseenIn } = this;
    let cards = 0;
    for (let zone = first; zone < end; zone++) cards += unseenIn[zone];
    for (let at = 0; cards > 0 && at < this.poolCount * Zone.Length; at += Zone.Length) {
      let ofPool = 0;
      for (let zone = first; zone < end; zone++) ofPool += spread[at + zone];
      const share = ofPool / cards;
      for (let zone = first; zone < end; zone++) spread[at + zone] = share * unseenIn[zone];
    }
  }

  private sharePools(): void {
    for (let pool = 0; pool < this.poolCount; pool++) {
      for (let zone = 0; zone < Zone.Length; zone++) {
        const held = this.spread[pool * Zone.Length + zone];
        if (held > 0) addTraits(this.sums, zone, this.poolSums, pool, held / this.poolSizes[pool]);
      }
    }
  }
}

/** A card that was played, won back, reshuffled and drawn again has a new batch. */
function isDrawnSince(noted: Struct, state: Struct, viewer: number, card: number): boolean {
  for (let slot = 0; slot < noted[Field.HandCount + viewer]; slot++) {
    if (noted[handSlot(viewer, slot)] === card) return noted[batchSlot(card)] !== state[batchSlot(card)];
  }
  return true;
}

/** Unrolled, since this is most of the cost of a census. */
function addTraits(into: Float64Array, intoRow: number, from: Float64Array, fromRow: number, times: number): void {
  const to = intoRow * Trait.Length;
  const at = fromRow * Trait.Length;
  into[to + Trait.Count] += times * from[at + Trait.Count];
  into[to + Trait.Value] += times * from[at + Trait.Value];
  into[to + Trait.Top] += times * from[at + Trait.Top];
  into[to + Trait.Links] += times * from[at + Trait.Links];
  into[to + Trait.Yellow] += times * from[at + Trait.Yellow];
}
