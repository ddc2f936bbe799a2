/** A card's effect: the score when it is among the first cards, less the score of the same deck when it is not. */
import { formatPointRange, formatPoints } from '../../../run/shift.js';
import { pValueOf, qValuesOf } from '../../../statistics/discoveries.js';
import { type Interval, unpairedInterval } from '../../../statistics/intervals.js';
import type { Opening } from './first-cards.js';

/** The expected share of false findings among a table's findings is at most this. */
export const FALSE_DISCOVERY_RATE = 0.05;
/** With fewer games on either side than this, a normal approximation is not to be trusted. */
const LEAST_GAMES = 10;

export interface CardEffect {
  /** Games in which the card was among the first, and the mean score in them. */
  readonly early: { readonly games: number; readonly score: number | null };
  /** The other games of decks that have the card. */
  readonly late: { readonly games: number; readonly score: number | null };
  /** Null with too few games. */
  readonly effect: number | null;
  /** 95%, for this card taken alone. */
  readonly interval: Interval;
  /** The least false discovery rate at which the effect counts as found. */
  readonly q: number;
  readonly found: boolean;
}

/** Openings of one deck. */
interface Sample {
  readonly cards: readonly string[];
  readonly openings: Opening[];
}

class EffectSums {
  readonly games: number[] = [0, 0];
  readonly totals: number[] = [0, 0];
  /** Σ (x − x̄)(y − ȳ), Σ (x − x̄)², and the sum of squares of the first by deal. */
  cross: number = 0;
  spread: number = 0;
  squares: number = 0;
  /** The variance of `cross` if the card makes no difference. */
  pooled: number = 0;

  addDeck({ cards, openings }: Sample, id: string): void {
    const count = openings.length;
    if (count < 2) return;
    const early = openings.map(({ first }) => Number(first.some((place) => cards[place] === id)));
    const meanEarly = early.reduce((sum, value) => sum + value, 0) / count;
    const meanScore = openings.reduce((sum, { score }) => sum + score, 0) / count;
    const scoreSquares = openings.reduce((sum, { score }) => sum + (score - meanScore) ** 2, 0);
    this.pooled += (meanEarly * (1 - meanEarly) * scoreSquares * count) / (count - 1);
    let ofDeal = 0;
    for (const [at, { deal, score }] of openings.entries()) {
      this.games[early[at]]++;
      this.totals[early[at]] += score;
      this.spread += (early[at] - meanEarly) ** 2;
      ofDeal += (early[at] - meanEarly) * (score - meanScore);
      if (openings[at + 1]?.deal === deal) continue;
      this.cross += ofDeal;
      // Centring on the deck's own means uses up one of its games.
      this.squares += (ofDeal ** 2 * count) / (count - 1);
      ofDeal = 0;
    }
  }

  estimate(): Omit<CardEffect, 'q' | 'found'> & { readonly p: number } {
    const [late, early] = this.games.map((games, side) => ({
      games,
      score: games === 0 ? null : this.totals[side] / games,
    }));
    if (Math.min(...this.games) < LEAST_GAMES || this.squares === 0)
      return { early, late, effect: null, interval: [-1, 1], p: 1 };
    // In a lopsided matchup, a card that is early in none of the few losses would seem sure by its own variance alone.
    const variance = Math.max(this.squares, this.pooled);
    const [effect, error] = [this.cross / this.spread, Math.sqrt(variance) / this.spread];
    // Kish's design effect: what shared deals, draws and comparing within decks do to the variance of plain wins and losses.
    const mean = (this.totals[0] + this.totals[1]) / (late.games + early.games);
    const designEffect = error ** 2 / (mean * (1 - mean) * (1 / late.games + 1 / early.games));
    const [without, within] = this.games.map((games, side) => ({
      score: this.totals[side] / games,
      games: games / designEffect,
    }));
    const interval = unpairedInterval(effect, within, without);
    return { early, late, effect, interval, p: pValueOf(effect / error) };
  }
}

/** By card id. `cardsOf` gives an entrant's deck. Openings come in deal order. */
export function cardEffects(
  openings: Iterable<Opening>,
  cardsOf: (entrant: number) => readonly string[],
): Record<string, CardEffect> {
  const samples = new Map<number, Sample>();
  for (const opening of openings) {
    if (!samples.has(opening.entrant)) samples.set(opening.entrant, { cards: cardsOf(opening.entrant), openings: [] });
    samples.get(opening.entrant)?.openings.push(opening);
  }
  const sums = new Map<string, EffectSums>();
  for (const sample of samples.values()) {
    for (const id of new Set(sample.cards)) {
      if (!sums.has(id)) sums.set(id, new EffectSums());
      sums.get(id)?.addDeck(sample, id);
    }
  }
  const estimates = [...sums].map(([id, card]) => ({ id, ...card.estimate() }));
  const qValues = qValuesOf(estimates.map(({ p }) => p));
  return Object.fromEntries(
    estimates.map(({ id, p: _, ...rest }, at) => [
      id,
      { ...rest, q: qValues[at], found: qValues[at] <= FALSE_DISCOVERY_RATE },
    ]),
  );
}

export const EFFECT_HEADINGS: readonly string[] = ['Effect', '95% interval', ''];

export function effectCells({ effect, interval, found }: CardEffect): string[] {
  return [formatPoints(effect), effect === null ? '-' : formatPointRange(interval), found ? '*' : ''];
}

export function describeEffectKey(first: number): string {
  return (
    `Effect: points gained when the card is among the top ${first} of the first shuffle, in place of the deck's other cards.\n` +
    `* marks effects found at a false discovery rate of ${100 * FALSE_DISCOVERY_RATE}%.`
  );
}
