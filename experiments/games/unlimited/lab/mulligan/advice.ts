/**
 * Which hands to keep, from games that branch at the mulligan.
 *
 * A mulligan shuffles the whole hand back, so the hand that it deals is as random as the first, and says nothing of it.
 * Both branches therefore show what a hand scores, and their mean is what a mulligan scores. That takes about a fifth of
 * the games that the difference between the branches would.
 */
import { type Shift, ShiftTally } from '../../../../run/shift.js';
import type { Interval } from '../../../../statistics/intervals.js';
import { type CardEffect, cardEffects } from '../card-effects.js';

/** One seat's two games of a deal, in the order of `ANSWERS`. */
export interface Fork {
  readonly deal: number;
  readonly lineup: number;
  /** What is true of each branch's hand, as indices into the run's traits. */
  readonly traits: readonly (readonly number[])[];
  readonly scores: readonly number[];
}

/** Of the hands that have one trait: they hold a card, or are of a kind. */
export interface HandRecord {
  readonly name: string;
  /** Of all hands. */
  readonly share: number;
  /** Games that began with such a hand, in either branch, and their score. */
  readonly games: number;
  readonly score: number;
  /** What keeping it gains over a mulligan. */
  readonly gain: number;
  /** 95%, for this trait taken alone. */
  readonly interval: Interval;
  /** Null unless the gain is found, among all the traits of the matchup, at the false discovery rate. */
  readonly advice: 'keep' | 'mulligan' | null;
  /** The same gain from the branches alone, where the first hand had the trait. It is far less exact. */
  readonly branches: Shift;
}

function branchesOf(forks: readonly Fork[], trait: number): Shift {
  const tally = new ShiftTally();
  for (const { deal, traits, scores } of forks) if (traits[0].includes(trait)) tally.add(deal, scores[1], scores[0]);
  return tally.shift();
}

function recordOf(
  name: string,
  { early, late, effect, interval, found }: CardEffect,
  branches: Shift,
): HandRecord | null {
  if (effect === null) return null;
  const share = early.games / (early.games + late.games);
  // The effect is against the other hands, but a mulligan may deal such a hand again.
  const overMulligan = (difference: number): number => difference * (1 - share);
  return {
    name,
    share,
    games: early.games,
    score: early.score as number,
    gain: overMulligan(effect),
    interval: interval.map(overMulligan) as Interval,
    advice: found ? (effect > 0 ? 'keep' : 'mulligan') : null,
    branches,
  };
}

/** One for each of `names`, or null where too few hands have the trait or lack it. `forks` come in deal order. */
export function handRecords(forks: readonly Fork[], names: readonly string[]): (HandRecord | null)[] {
  const games = forks.flatMap(({ deal, lineup, traits, scores }) =>
    scores.map((score, branch) => ({ deal, entrant: lineup, score, first: traits[branch] })),
  );
  // To this test the traits are a deck's cards, and each lineup's games are a deck apart.
  const keys = names.map((_, trait) => String(trait));
  const effects = cardEffects(games, () => keys);
  return keys.map((key, trait) =>
    key in effects ? recordOf(names[trait], effects[key], branchesOf(forks, trait)) : null,
  );
}
