// The course of a game: rounds, battles, drawing and the end. docs/duels.md lists the readings of the rules.
import { nextBelow } from '../core/random.js';
import { GAME_OVER, type Observer, type Struct } from '../core/rules.js';
import { type CardTable, Colour } from './cards.js';
import {
  addToDiscard,
  addToHand,
  addToTable,
  batchSlot,
  cardsOwned,
  discardSlot,
  drawSlot,
  Ending,
  Field,
  generatorAt,
  HAND_SIZE,
  OnTable,
  Phase,
  removeFromHand,
  STAKE_SIZE,
  tableSlot,
} from './layout.js';
import {
  battleEvent,
  collectEvent,
  drawEvent,
  endEvent,
  playEvent,
  reshuffleEvent,
  secretChoiceEvent,
} from './narration.js';
import { PLEDGE, sumOver } from './plays.js';

export interface Settings {
  readonly quick: boolean;
  /** Full game: reshuffle as the draw pile empties, not when a card is next needed. */
  readonly eagerReshuffle: boolean;
  readonly stakeFromHand: boolean;
  /** Quick game: it ends once a player has fewer cards than this left to play. */
  readonly quickMinimum: number;
  readonly maxRounds: number;
}

/** The colour whose cards score for `player` in the Quick game. */
export function preyColour(state: Struct, player: number): number {
  return player === state[Field.BluePlayer] ? Colour.Red : Colour.Blue;
}

export class Referee {
  constructor(
    private readonly cards: CardTable,
    readonly settings: Settings,
  ) {}

  step(state: Struct, move: number, observer?: Observer): void {
    const player = state[Field.Actor];
    const phase = state[Field.Phase];
    if (phase === Phase.Battle) {
      this.chooseSecretly(state, player, move, observer);
      return;
    }
    observer?.(playEvent(this.cards, player, phase === Phase.Lead ? 'lead' : 'answer', move));
    const total = this.layDown(state, player, move);
    if (phase === Phase.Lead) {
      state[Field.Rounds]++;
      state[Field.LeadTotal] = total;
      state[Field.Phase] = Phase.Follow;
      state[Field.Actor] = 1 - player;
      return;
    }
    const margin = total - state[Field.LeadTotal];
    state[Field.LeadTotal] = 0;
    if (margin === 0) this.startBattle(state, observer);
    else this.collect(state, player ^ (margin >>> 31), observer);
  }

  /** Refills both hands and gives `leader` the move, unless the game has ended. */
  startRound(state: Struct, leader: number, observer?: Observer): void {
    state[Field.Leader] = leader;
    state[Field.Phase] = Phase.Lead;
    state[Field.Actor] = leader;
    const { quick, quickMinimum, maxRounds } = this.settings;
    const fewest = Math.min(this.cardsLeft(state, 0), this.cardsLeft(state, 1));
    if (fewest < (quick ? quickMinimum : 1)) this.end(state, Ending.OutOfCards, observer);
    else if (state[Field.Rounds] >= maxRounds) this.end(state, Ending.RoundCap, observer);
    else for (let player = 0; player < 2; player++) this.refill(state, player, observer);
  }

  /** The first player's score in a game that is over. */
  firstScore(state: Struct): number {
    const ending = state[Field.Ending];
    if (ending === Ending.RoundCap) return 0.5;
    if (this.settings.quick) return 0.5 + Math.sign(state[Field.Captured] - state[Field.Captured + 1]) / 2;
    if (ending === Ending.OutOfCards) return 0.5 + Math.sign(cardsOwned(state, 0) - cardsOwned(state, 1)) / 2;
    return 0.5 + (Number(this.canBattle(state, 0)) - Number(this.canBattle(state, 1))) / 2;
  }

  /** Cards that the player can still draw. The Quick game never reshuffles. */
  drawable(state: Struct, player: number): number {
    return state[Field.DrawCount + player] + (this.settings.quick ? 0 : state[Field.DiscardCount + player]);
  }

  private cardsLeft(state: Struct, player: number): number {
    return state[Field.HandCount + player] + this.drawable(state, player);
  }

  /** A battle takes three stakes and a play. Only under `stakeFromHand` can the hand supply stakes. */
  canBattle(state: Struct, player: number): boolean {
    if (this.cardsLeft(state, player) <= STAKE_SIZE) return false;
    return this.settings.stakeFromHand || this.drawable(state, player) >= STAKE_SIZE;
  }

  private refill(state: Struct, player: number, observer?: Observer): void {
    const wanted = HAND_SIZE - state[Field.HandCount + player];
    for (let left = Math.min(wanted, this.drawable(state, player)); left > 0; left--) {
      const card = this.takeTopCard(state, player, observer);
      addToHand(state, player, card);
      observer?.(drawEvent(this.cards, player, card));
    }
  }

  private takeTopCard(state: Struct, player: number, observer?: Observer): number {
    if (state[Field.DrawCount + player] === 0) this.reshuffle(state, player, observer);
    const below = --state[Field.DrawCount + player];
    const card = state[drawSlot(player, below)];
    state[drawSlot(player, below)] = 0;
    if (this.settings.eagerReshuffle && below === 0) this.reshuffle(state, player, observer);
    return card;
  }

  private reshuffle(state: Struct, player: number, observer?: Observer): void {
    const count = state[Field.DiscardCount + player];
    if (count === 0) return;
    const batch = ++state[Field.Reshuffles];
    for (let index = 0; index < count; index++) {
      const card = state[discardSlot(player, index)];
      const other = drawSlot(player, nextBelow(state, generatorAt(player), index + 1));
      state[discardSlot(player, index)] = 0;
      state[drawSlot(player, index)] = state[other];
      state[other] = card;
      state[batchSlot(card)] = batch;
    }
    state[Field.DrawCount + player] = count;
    state[Field.DiscardCount + player] = 0;
    observer?.(reshuffleEvent(player, count));
  }

  /** Moves a play from the hand to the table, and returns its total. */
  private layDown(state: Struct, player: number, play: number): number {
    for (let rest = play; rest !== 0; rest >>= 8) {
      removeFromHand(state, player, rest & 255);
      addToTable(state, player, rest & 255);
    }
    return sumOver(this.cards.value, play);
  }

  private collect(state: Struct, winner: number, observer?: Observer): void {
    observer?.(collectEvent(this.cards, state, winner));
    const count = state[Field.TableCount];
    for (let index = 0; index < count; index++) {
      const card = state[tableSlot(index)] & OnTable.Card;
      state[tableSlot(index)] = 0;
      addToDiscard(state, winner, card);
      if (this.settings.quick && this.cards.colour[card] === preyColour(state, winner))
        state[Field.Captured + winner]++;
    }
    state[Field.TableCount] = 0;
    this.startRound(state, winner, observer);
  }

  private startBattle(state: Struct, observer?: Observer): void {
    observer?.(battleEvent());
    state[Field.Battles]++;
    state[Field.Phase] = Phase.Battle;
    // Both are tested before any card moves, so that seat order cannot decide the game.
    if (!this.canBattle(state, 0) || !this.canBattle(state, 1)) {
      this.end(state, Ending.ShortBattle, observer);
      return;
    }
    for (let player = 0; player < 2; player++) {
      const stakes = Math.min(STAKE_SIZE, this.drawable(state, player));
      state[Field.Owed + player] = STAKE_SIZE - stakes;
      for (let laid = 0; laid < stakes; laid++) {
        addToTable(state, player, this.takeTopCard(state, player, observer) | OnTable.FaceDown);
      }
    }
    this.awaitBattlePlay(state, observer);
  }

  private chooseSecretly(state: Struct, player: number, move: number, observer?: Observer): void {
    observer?.(secretChoiceEvent(this.cards, player, move));
    if (move & PLEDGE) {
      state[Field.Pledged + player] = move & ~PLEDGE;
      for (let rest = move & ~PLEDGE; rest !== 0; rest >>= 8) removeFromHand(state, player, rest & 255);
      return;
    }
    state[Field.Committed + player] = move;
    this.awaitBattlePlay(state, observer);
  }

  /** Asks whoever has a hand and has not chosen, the leader first; then reveals. */
  private awaitBattlePlay(state: Struct, observer?: Observer): void {
    for (let turn = 0; turn < 2; turn++) {
      const player = state[Field.Leader] ^ turn;
      if (state[Field.Committed + player] !== 0 || state[Field.HandCount + player] === 0) continue;
      state[Field.Actor] = player;
      return;
    }
    const margin = this.reveal(state, 0, observer) - this.reveal(state, 1, observer);
    if (margin === 0) this.startBattle(state, observer);
    else this.collect(state, margin > 0 ? 0 : 1, observer);
  }

  /** Shows the player's battle play, which for an empty hand is the top card, and returns its total. */
  private reveal(state: Struct, player: number, observer?: Observer): number {
    for (let rest = state[Field.Pledged + player]; rest !== 0; rest >>= 8) {
      addToTable(state, player, (rest & 255) | OnTable.FaceDown);
    }
    const play = state[Field.Committed + player];
    state[Field.Pledged + player] = 0;
    state[Field.Owed + player] = 0;
    state[Field.Committed + player] = 0;
    if (play !== 0) {
      observer?.(playEvent(this.cards, player, 'reveal', play));
      return this.layDown(state, player, play);
    }
    const card = this.takeTopCard(state, player, observer);
    addToTable(state, player, card);
    observer?.(playEvent(this.cards, player, 'flip', card));
    return this.cards.value[card];
  }

  private end(state: Struct, ending: Ending, observer?: Observer): void {
    state[Field.Ending] = ending;
    state[Field.Actor] = GAME_OVER;
    observer?.(endEvent(state, this.settings.quick, this.firstScore(state)));
  }
}
