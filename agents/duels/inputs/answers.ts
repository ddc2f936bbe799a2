/** How likely the opponent's hand is to beat or tie each total. Its cards are taken to be independent. */
import type { CardTable } from '../../../engine/duels/cards.js';
import { type Census, Zone } from './census.js';

export class Answers {
  /** By total: the chance that no card has that value, and that none has more. */
  private readonly noSingle: Float64Array;
  private readonly noHigherSingle: Float64Array;
  /** By total: the expected number of linked pairs that make it, and that make more. */
  private readonly pairs: Float64Array;
  private readonly higherPairs: Float64Array;
  /** The cards that may be in the hand and have a symbol, with their chances. */
  private readonly linkable: Int32Array;
  private readonly chances: Float64Array;

  constructor(private readonly cards: CardTable) {
    const totals = 3 * cards.value[cards.count] + 1;
    this.noSingle = new Float64Array(totals);
    this.noHigherSingle = new Float64Array(totals);
    this.pairs = new Float64Array(totals);
    this.higherPairs = new Float64Array(totals);
    this.linkable = new Int32Array(cards.count);
    this.chances = new Float64Array(cards.count);
  }

  estimate(census: Census): void {
    const { noSingle, noHigherSingle, pairs, higherPairs, linkable, chances } = this;
    const { value, symbols } = this.cards;
    const held = census.unseenIn[Zone.TheirHand];
    noSingle.fill(1);
    pairs.fill(0);
    for (let index = 0, count = 0; index < census.unseenCount; index++) {
      const card = census.unseen[index];
      const chance = census.chance(card, Zone.TheirHand);
      noSingle[value[card]] *= 1 - chance;
      if (chance === 0 || symbols[card] === 0) continue;
      const asSecond = (chance * (held - 1)) / held;
      for (let at = 0; at < count; at++) {
        const other = linkable[at];
        if ((symbols[card] & symbols[other]) !== 0) pairs[value[card] + value[other]] += asSecond * chances[at];
      }
      linkable[count] = card;
      chances[count++] = chance;
    }
    for (let total = pairs.length - 1, none = 1, higher = 0; total >= 0; total--) {
      noHigherSingle[total] = none;
      higherPairs[total] = higher;
      none *= noSingle[total];
      higher += pairs[total];
    }
  }

  singleBeats(total: number): number {
    return 1 - this.noHigherSingle[total];
  }

  pairBeats(total: number): number {
    return chanceOfAny(this.higherPairs[total]);
  }

  singleTies(total: number): number {
    return 1 - this.noSingle[total];
  }

  pairTies(total: number): number {
    return chanceOfAny(this.pairs[total]);
  }
}

/** Near to Poisson's 1 - exp(-expected), and cheaper. */
function chanceOfAny(expected: number): number {
  return 1 - 1 / (1 + expected * (1 + expected / 2));
}
