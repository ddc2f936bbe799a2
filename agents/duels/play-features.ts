// How the Quick game stands just after a play, as its player sees it. Changing a feature means fitting the weights again.
import type { Struct } from '../../engine/core/rules.js';
import { Colour } from '../../engine/duels/cards.js';
import type { Duels } from '../../engine/duels/game.js';
import {
  drawSlot,
  Field,
  HAND_SIZE,
  handSlot,
  OnTable,
  Phase,
  STAKE_SIZE,
  tableSlot,
} from '../../engine/duels/layout.js';
import { sumOver } from '../../engine/duels/plays.js';
import { Inputs } from './network.js';

/** Cards are worth 1 to this, as in the printed game. */
export const TOP_VALUE = 10;
/** Totals, counts of cards and margins past these share one feature. */
const TOP_TOTAL = 20;
const TOP_COUNT = 12;
const TOP_MARGIN = 8;

const enum Outcome {
  Led,
  Won,
  Lost,
  Tied,
  Fought,
  Count,
}

let featureCount = 0;

function block(length: number): number {
  featureCount += length;
  return featureCount - length;
}

/** Where each block starts. A block for unseen cards has the player's, then the opponent's. */
const AT = {
  bias: block(1),
  unseenValues: block(2 * TOP_VALUE),
  unseenMean: block(2),
  unseenYellows: block(2),
  unseenLinks: block(2),
  theirCards: block(TOP_COUNT + 1),
  outcome: block(Outcome.Count),
  margin: block(2 * TOP_MARGIN + 1),
  marginForTime: block(1),
  myCards: block(TOP_COUNT + 1),
  timeLeft: block(1),
  cardMargin: block(2 * TOP_MARGIN + 1),
  /** By value: the player's own colour, then yellow. */
  hand: block(2 * TOP_VALUE),
  bestTotal: block(TOP_TOTAL + 1),
  linkedPlays: block(1),
  linksToCome: block(1),
  leadTotal: block(TOP_TOTAL + 1),
  battleTotal: block(TOP_TOTAL + 1),
  beatenByOne: block(1),
  tiedByOne: block(1),
  atRisk: block(1),
  toWin: block(1),
} as const;

export const FEATURE_COUNT: number = featureCount;

function clipped(margin: number): number {
  return TOP_MARGIN + Math.max(-TOP_MARGIN, Math.min(TOP_MARGIN, margin));
}

/** `open` a position, then `describe` each of its plays. Hidden cards are read only as sets that the player can deduce. */
export class PlayFeatures {
  /** What no play changes. */
  readonly shared: Inputs = new Inputs(FEATURE_COUNT);
  readonly ofPlay: Inputs = new Inputs(FEATURE_COUNT);
  private readonly ones: Int32Array;
  /** By card id, 1 unless it is yellow. */
  private readonly scoring: Int32Array;
  /** By card id, a bit for its slot in the hand. */
  private readonly slotBit: Int32Array;
  /** For the player and then the opponent: unseen cards by value, and by their set of symbols. */
  private readonly byValue: Float64Array = new Float64Array(2 * TOP_VALUE);
  private readonly bySymbols: Float64Array;
  /** The deck's different sets of symbols, and each card's place among them. */
  private readonly symbolSets: Int32Array;
  private readonly setOf: Int32Array;
  private readonly unseenYellows: Int32Array;
  private yellowCount: number = 0;
  /** For each side, its unseen cards and the yellow ones among them. */
  private readonly unseen: Int32Array = new Int32Array(2);
  private readonly yellows: Int32Array = new Int32Array(2);
  /** For each side, its cards on the table that would score. A face-down one counts as the chance that it does. */
  private readonly staked: Float64Array = new Float64Array(2);
  /** By hand slot, the chance that the next card drawn links with it. */
  private readonly linkChance: Float64Array = new Float64Array(HAND_SIZE);
  private readonly slots: Int32Array;
  private readonly totals: Int32Array;
  private count: number = 0;

  constructor(private readonly rules: Duels) {
    const { value, colour, symbols, count } = rules.cards;
    this.ones = value.map((_, card) => Math.sign(card));
    this.scoring = colour.map((own) => (own === Colour.Yellow ? 0 : 1));
    this.slotBit = new Int32Array(count + 1);
    this.symbolSets = Int32Array.from(new Set(symbols));
    this.setOf = symbols.map((set) => this.symbolSets.indexOf(set));
    this.bySymbols = new Float64Array(2 * this.symbolSets.length);
    this.unseenYellows = new Int32Array(count);
    this.slots = new Int32Array(rules.maxMoves);
    this.totals = new Int32Array(rules.maxMoves);
  }

  open(state: Struct, moves: Int32Array, count: number): void {
    const { shared, slotBit } = this;
    const { value, symbols } = this.rules.cards;
    const player = state[Field.Actor];
    this.countUnseen(state, player);
    shared.length = 0;
    shared.add(AT.bias, 1);
    shared.add(AT.theirCards + Math.min(TOP_COUNT, cardsLeft(state, 1 - player)), 1);
    this.describeUnseen(0);
    this.describeUnseen(1);
    for (let slot = 0; slot < state[Field.HandCount + player]; slot++) {
      const card = state[handSlot(player, slot)];
      slotBit[card] = 1 << slot;
      this.linkChance[slot] = state[Field.DrawCount + player] === 0 ? 0 : this.shareLinking(0, symbols[card]);
    }
    this.count = count;
    for (let index = 0; index < count; index++) {
      this.slots[index] = sumOver(slotBit, moves[index]);
      this.totals[index] = sumOver(value, moves[index]);
    }
  }

  /** Fills `ofPlay` and returns NaN, or returns the player's score if the play ends the game. */
  describe(state: Struct, move: number, index: number): number {
    const { ofPlay } = this;
    const player = state[Field.Actor];
    const total = this.totals[index];
    const outcome = outcomeOf(state, total);
    const risked = sumOver(this.scoring, move) + this.staked[0];
    const mine = cardsLeft(state, player) - sumOver(this.ones, move);
    const theirs = cardsLeft(state, 1 - player);
    const fewest = Math.min(mine, theirs);
    let margin = state[Field.Captured + player] - state[Field.Captured + 1 - player];
    if (outcome === Outcome.Won) margin += this.staked[1];
    if (outcome === Outcome.Lost) margin -= risked;
    const isSettled = outcome === Outcome.Won || outcome === Outcome.Lost;
    const fewestToDraw = Math.min(state[Field.DrawCount], state[Field.DrawCount + 1]);
    const cannotBattle = outcome === Outcome.Tied && (fewest <= STAKE_SIZE || fewestToDraw < STAKE_SIZE);
    if (cannotBattle || (isSettled && fewest === 0)) return 0.5 + Math.sign(margin) / 2;

    ofPlay.length = 0;
    ofPlay.add(AT.outcome + outcome, 1);
    ofPlay.add(AT.margin + clipped(margin), 1);
    ofPlay.add(AT.marginForTime, margin / Math.sqrt(1 + fewest));
    ofPlay.add(AT.myCards + Math.min(TOP_COUNT, mine), 1);
    ofPlay.add(AT.timeLeft, fewest / TOP_COUNT);
    ofPlay.add(AT.cardMargin + clipped(mine - theirs), 1);
    this.describeHand(state, player, this.slots[index]);
    if (isSettled) return Number.NaN;
    ofPlay.add(AT.atRisk, risked / 2);
    ofPlay.add(AT.toWin, this.staked[1] / 2);
    if (outcome !== Outcome.Tied) this.describeTotal(outcome === Outcome.Led ? AT.leadTotal : AT.battleTotal, total);
    return Number.NaN;
  }

  private describeHand(state: Struct, player: number, played: number): void {
    const { ofPlay, slots, totals } = this;
    const { value } = this.rules.cards;
    let linksToCome = 0;
    for (let slot = 0; slot < state[Field.HandCount + player]; slot++) {
      if ((played >> slot) & 1) continue;
      const card = state[handSlot(player, slot)];
      ofPlay.add(AT.hand + (1 - this.scoring[card]) * TOP_VALUE + value[card] - 1, 1);
      linksToCome += this.linkChance[slot];
    }
    let best = 0;
    let linked = 0;
    for (let other = 0; other < this.count; other++) {
      if (slots[other] & played) continue;
      best = Math.max(best, totals[other]);
      if (slots[other] & (slots[other] - 1)) linked++;
    }
    ofPlay.add(AT.bestTotal + Math.min(TOP_TOTAL, best), 1);
    ofPlay.add(AT.linkedPlays, Math.sqrt(linked) / 2);
    ofPlay.add(AT.linksToCome, linksToCome);
  }

  private describeTotal(at: number, total: number): void {
    const { ofPlay, byValue } = this;
    ofPlay.add(at + Math.min(TOP_TOTAL, total), 1);
    if (total > TOP_VALUE) return;
    let higher = 0;
    for (let value = total; value < TOP_VALUE; value++) higher += byValue[TOP_VALUE + value];
    // About the number of such cards in a hand.
    const scale = Math.min(HAND_SIZE, this.unseen[1]) / Math.max(1, this.unseen[1]);
    ofPlay.add(AT.beatenByOne, Math.sqrt(higher * scale));
    ofPlay.add(AT.tiedByOne, Math.sqrt(byValue[TOP_VALUE + total - 1] * scale));
  }

  private describeUnseen(side: number): void {
    const { shared, byValue, bySymbols, symbolSets } = this;
    const count = this.unseen[side];
    if (count === 0) return;
    let sum = 0;
    for (let value = 1; value <= TOP_VALUE; value++) {
      const cards = byValue[side * TOP_VALUE + value - 1];
      if (cards > 0) shared.add(AT.unseenValues + side * TOP_VALUE + value - 1, cards / Math.sqrt(count));
      sum += cards * value;
    }
    let links = 0;
    for (let set = 0; set < symbolSets.length; set++) {
      const cards = bySymbols[side * symbolSets.length + set];
      if (cards > 0) links += cards * this.shareLinking(side, symbolSets[set]);
    }
    shared.add(AT.unseenMean + side, sum / count / 2 - 2);
    shared.add(AT.unseenYellows + side, this.yellows[side] / 2);
    shared.add(AT.unseenLinks + side, (2 * links) / count);
  }

  /** The share of a side's unseen cards that have one of these symbols. */
  private shareLinking(side: number, symbols: number): number {
    const { symbolSets, bySymbols } = this;
    let cards = 0;
    for (let set = 0; set < symbolSets.length; set++) {
      if (symbolSets[set] & symbols) cards += bySymbols[side * symbolSets.length + set];
    }
    return cards / this.unseen[side];
  }

  private countUnseen(state: Struct, player: number): void {
    const { staked, unseen, yellows, unseenYellows } = this;
    this.byValue.fill(0);
    this.bySymbols.fill(0);
    this.yellowCount = unseen[0] = unseen[1] = yellows[0] = yellows[1] = staked[0] = staked[1] = 0;
    for (let slot = 0; slot < state[Field.HandCount + 1 - player]; slot++)
      this.note(1, state[handSlot(1 - player, slot)]);
    for (let owner = 0; owner < 2; owner++) {
      for (let at = 0; at < state[Field.DrawCount + owner]; at++) this.note(owner ^ player, state[drawSlot(owner, at)]);
    }
    let faceDown = 0;
    for (let index = 0; index < state[Field.TableCount]; index++) {
      const entry = state[tableSlot(index)];
      const side = (entry & OnTable.SecondPlayer ? 1 : 0) ^ player;
      if (entry & OnTable.FaceDown) {
        this.note(side, entry & OnTable.Card);
        faceDown++;
      } else staked[side] += this.scoring[entry & OnTable.Card];
    }
    for (let side = 0; side < 2; side++) {
      if (faceDown > 0) staked[side] += (faceDown / 2) * (1 - yellows[side] / unseen[side]);
      // Nobody knows which unseen yellow card is whose, so each is shared out.
      for (let at = 0; at < this.yellowCount; at++)
        this.tally(side, unseenYellows[at], yellows[side] / this.yellowCount);
    }
  }

  private note(side: number, card: number): void {
    this.unseen[side]++;
    if (this.scoring[card] === 1) this.tally(side, card, 1);
    else {
      this.yellows[side]++;
      this.unseenYellows[this.yellowCount++] = card;
    }
  }

  private tally(side: number, card: number, share: number): void {
    this.byValue[side * TOP_VALUE + this.rules.cards.value[card] - 1] += share;
    this.bySymbols[side * this.symbolSets.length + this.setOf[card]] += share;
  }
}

function cardsLeft(state: Struct, player: number): number {
  return state[Field.HandCount + player] + state[Field.DrawCount + player];
}

function outcomeOf(state: Struct, total: number): Outcome {
  if (state[Field.Phase] === Phase.Lead) return Outcome.Led;
  if (state[Field.Phase] === Phase.Battle) return Outcome.Fought;
  if (total === state[Field.LeadTotal]) return Outcome.Tied;
  return total > state[Field.LeadTotal] ? Outcome.Won : Outcome.Lost;
}
