/** Describes each card against the rest of its deck, and never by name or printed value, so that one model plays any deck. */
import { Colour } from '../../../engine/duels/cards.js';
import type { Duels } from '../../../engine/duels/game.js';
import { meanValue } from '../policy.js';

/** What is added up over a group of cards. Each is of about the same size, and the three in the middle average 0. */
export const enum Trait {
  Count,
  Value,
  /** How near the card is to the top of the deck's values. */
  Top,
  /** The share of the cards that could be held with it that it links with. */
  Links,
  /** In the Quick game, where such a card scores for nobody. */
  Yellow,
  Length,
}
export const TRAIT_NAMES: readonly string[] = ['count', 'value', 'top', 'links', 'yellow'];

export const RANKS = 20;
/** A card of the mean value has this level. It makes one level about one point in the printed game. */
const MEAN_LEVEL = 4.5;
const CARD_COUNT = 0.3;
const USUAL_LINKS = 0.3;

export class CardTraits {
  /** `Trait.Length` figures for each card id. */
  readonly table: Float64Array;
  /** By card id: its place in the deck by value, from 0 to below `RANKS`. */
  readonly rank: Int32Array;
  /** By card id: 1 for a yellow card in the Quick game. */
  readonly yellow: Int32Array;
  private readonly levelsPerPoint: number;

  constructor({ cards, quick }: Duels) {
    const { count, value, colour, symbols } = cards;
    const mean = meanValue(value);
    this.levelsPerPoint = MEAN_LEVEL / mean;
    this.table = new Float64Array((count + 1) * Trait.Length);
    this.rank = new Int32Array(count + 1);
    this.yellow = colour.map((own) => Number(quick && own === Colour.Yellow));
    for (let card = 1; card <= count; card++) {
      let below = 0.5;
      let companions = 0;
      let links = 0;
      for (let other = 1; other <= count; other++) {
        if (other === card) continue;
        below += (1 + Math.sign(value[card] - value[other])) / 2;
        if (quick && colour[card] + colour[other] === Colour.Blue + Colour.Red) continue;
        companions++;
        if ((symbols[card] & symbols[other]) !== 0) links++;
      }
      const share = below / count;
      this.rank[card] = Math.floor(RANKS * share);
      const top = 2 * (share ** 4 - 1 / 5);
      const linking = 2 * (links / Math.max(1, companions) - USUAL_LINKS);
      this.table.set([CARD_COUNT, value[card] / mean - 1, top, linking, this.yellow[card]], card * Trait.Length);
    }
  }

  levelOf(total: number): number {
    return Math.round(total * this.levelsPerPoint);
  }
}
