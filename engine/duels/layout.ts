// The Duels struct. Slots that hold no card are 0, so a position has one form and old contents cannot leak.
import type { Struct } from '../core/rules.js';

export const HAND_SIZE = 5;
/** Cards that each player lays face down in a battle. */
export const STAKE_SIZE = 3;

export const enum Field {
  /** The player to move, or `GAME_OVER`. */
  Actor = 0,
  Phase = 1,
  Leader = 2,
  /** The total of the play that was led. */
  LeadTotal = 3,
  TableCount = 4,
  Rounds = 5,
  Battles = 6,
  /** Reshuffles by either player, which number the batches. */
  Reshuffles = 7,
  Ending = 8,
  /** Who plays blue in the Quick game. */
  BluePlayer = 9,

  // From here to `Hands`, one word a player.
  HandCount = 10,
  DrawCount = 12,
  DiscardCount = 14,
  /** Quick game: cards of the opponent's colour in the discard pile. */
  Captured = 16,
  /** The secret battle play, whose cards stay in the hand until the reveal. */
  Committed = 18,
  /** Stakes that the piles could not supply, under `stakeFromHand`. */
  Owed = 20,
  /** The cards secretly taken from the hand to cover `Owed`, packed like a play. */
  Pledged = 22,

  /** Each hand, in falling order of id, then a slot that is always empty. */
  Hands = 24,
  /** One generator a player, for reshuffles. */
  Generators = 36,
  /** The rest is one row for each card of the deck, with a word for each `Column`. */
  Rows = 44,
}

const enum Column {
  Draw = 0,
  Discard = 2,
  Table = 4,
  Batch = 5,
  Count = 6,
}

export const enum Phase {
  Lead = 0,
  Follow = 1,
  Battle = 2,
}

export const enum Ending {
  None = 0,
  OutOfCards = 1,
  /** A player had too few cards for a battle. */
  ShortBattle = 2,
  RoundCap = 3,
}

/** A table slot holds a card's id and these flags. */
export const enum OnTable {
  Card = 255,
  FaceDown = 256,
  SecondPlayer = 512,
}

/** The batch of a card that a position file left out of the game. */
export const ABSENT = -1;

export function structSize(cardCount: number): number {
  return Field.Rows + cardCount * Column.Count;
}

export function handSlot(player: number, index: number): number {
  return Field.Hands + player * (HAND_SIZE + 1) + index;
}

export function generatorAt(player: number): number {
  return Field.Generators + player * 4;
}

/** Index 0 is the bottom of the pile. */
export function drawSlot(player: number, index: number): number {
  return Field.Rows + index * Column.Count + Column.Draw + player;
}

export function discardSlot(player: number, index: number): number {
  return Field.Rows + index * Column.Count + Column.Discard + player;
}

export function tableSlot(index: number): number {
  return Field.Rows + index * Column.Count + Column.Table;
}

/**
 * A card's batch names the shuffle that last hid it. That is all a player can know of an unseen card: cards of one
 * batch could be in each other's places. The full deal is batch 0; the Quick decks are batches 0 and 1, by player.
 */
export function batchSlot(card: number): number {
  return Field.Rows + (card - 1) * Column.Count + Column.Batch;
}

export function addToHand(state: Struct, player: number, card: number): void {
  const first = handSlot(player, 0);
  let slot = first + state[Field.HandCount + player]++;
  for (; slot > first && state[slot - 1] < card; slot--) state[slot] = state[slot - 1];
  state[slot] = card;
}

export function removeFromHand(state: Struct, player: number, card: number): void {
  const end = handSlot(player, state[Field.HandCount + player]--);
  for (let slot = handSlot(player, 0); slot < end; slot++) {
    // Without a branch, which would be mispredicted: from the card's own slot on, take the next slot's card.
    state[slot] = state[slot + 1 + ((card - state[slot]) >> 31)];
  }
}

export function addToDraw(state: Struct, player: number, card: number): void {
  state[drawSlot(player, state[Field.DrawCount + player]++)] = card;
}

export function addToDiscard(state: Struct, player: number, card: number): void {
  state[discardSlot(player, state[Field.DiscardCount + player]++)] = card;
}

export function addToTable(state: Struct, player: number, cardAndFlags: number): void {
  state[tableSlot(state[Field.TableCount]++)] = cardAndFlags | (player * OnTable.SecondPlayer);
}

/** Cards in the player's hand, draw pile and discard pile. */
export function cardsOwned(state: Struct, player: number): number {
  return state[Field.HandCount + player] + state[Field.DrawCount + player] + state[Field.DiscardCount + player];
}

export interface Zones {
  readonly hand: number[];
  /** Top first. */
  readonly draw: number[];
  readonly discard: number[];
  /** Face up on the table. */
  readonly played: number[];
  /** Face down on the table, from the piles. */
  readonly staked: number[];
}

/** Where a player's cards are, as lists of ids. Not for the hot path. */
export function zonesOf(state: Struct, player: number): Zones {
  const list = (count: number, slotOf: (index: number) => number): number[] =>
    Array.from({ length: count }, (_, index) => state[slotOf(index)]);
  const onTable = (faceDown: number): number[] =>
    list(state[Field.TableCount], tableSlot)
      .filter((entry) => (entry & ~OnTable.Card) === (faceDown | (player * OnTable.SecondPlayer)))
      .map((entry) => entry & OnTable.Card);
  return {
    hand: list(state[Field.HandCount + player], (index) => handSlot(player, index)),
    draw: list(state[Field.DrawCount + player], (index) => drawSlot(player, index)).reverse(),
    discard: list(state[Field.DiscardCount + player], (index) => discardSlot(player, index)),
    played: onTable(0),
    staked: onTable(OnTable.FaceDown),
  };
}
