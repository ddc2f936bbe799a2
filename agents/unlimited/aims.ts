/** The cards that effects act on, each with all that will be done to it. */
import type { Amount, Cards } from '../../engine/unlimited/model.js';
import { gather, pool, poolTop, release } from '../../engine/unlimited/rules/card-sets.js';
import { cx } from '../../engine/unlimited/state/context.js';
import { Id } from '../../engine/unlimited/state/fields.js';
import { type EffectValue, unknownEffectValue } from './effect-values.js';
import { outlook } from './outlook.js';

/** What something is worth to the deciding player, in the current context's meaning of "you" and "this". */
export type Worth = () => number;

export const enum Picking {
  All,
  /** As many as `count`, if there are that many. */
  Must,
  May,
  Random,
}

export class Aim {
  readonly effects: EffectValue[] = [];
  /** What the effects are worth to "you" for each card, where the cards cannot be listed beforehand. */
  typical: number = 0;

  constructor(
    readonly cards: Cards | null,
    readonly picking: Picking,
    readonly count: Amount,
    /** For cards of a pile, 1 if it is yours and -1 if it is another player's. Otherwise 0. */
    readonly pile: number,
  ) {}

  worthOf(card: number): number {
    const { effects } = this;
    let worth = effects.length === 0 ? unknownEffectValue(card) : 0;
    for (let at = 0; at < effects.length; at++) worth += effects[at](card);
    return worth;
  }

  /** The worth of the whole, if "you" choose well. */
  worth(): number {
    if (this.cards === null) return outlook.favour[cx.you] * this.typical * Math.min(3, this.count(Id.None));
    const side = cx.you === outlook.me ? 1 : -1;
    const from = gather(this.cards);
    const found = poolTop - from;
    let sum = 0;
    let gains = 0;
    let gainers = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let at = from; at < from + found; at++) {
      const worth = side * this.worthOf(pool[at]);
      sum += worth;
      best = Math.max(best, worth);
      if (worth <= 0) continue;
      gains += worth;
      gainers++;
    }
    release(from);
    if (found === 0 || this.picking === Picking.All) return side * sum;
    const count = Math.min(found, this.count(Id.None));
    if (this.picking === Picking.Random) return (side * sum * count) / found;
    if (best <= 0) return this.picking === Picking.May ? 0 : side * best * count;
    // After the best, the others are taken at their mean.
    const others = gainers > 1 ? ((gains - best) * (Math.min(count, gainers) - 1)) / (gainers - 1) : 0;
    return side * (best + others);
  }
}
