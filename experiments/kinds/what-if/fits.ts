/**
 * Some agents are fitted to the cards, so any change to a card gives them another fit, which is better or worse by luck.
 * More games do not average that luck out. More fits do.
 */
import type { LoadedSetup } from '../../../datasets/game-content.js';
import type { Fitting } from '../../../games/descriptor.js';
import { type Shift, ShiftTally } from '../../run/shift.js';
import { addBlock, emptyBlockSums, studentInterval, varianceOfMean } from '../../statistics/intervals.js';

/** How many times each version is fitted. */
export const FITS = 8;

export class FittedShiftTally {
  private readonly deals: ShiftTally = new ShiftTally();
  private readonly fits: Map<number, { total: number; games: number }> = new Map();

  add(fit: number, deal: number, before: number, after: number): void {
    if (Number.isNaN(before + after)) return;
    this.deals.add(deal, before, after);
    const { total, games } = this.fits.get(fit) ?? { total: 0, games: 0 };
    this.fits.set(fit, { total: total + after - before, games: games + 1 });
  }

  /** With several fits they are the independent units. */
  shift(): Shift {
    const shift = this.deals.shift();
    if (this.fits.size < 2) return shift;
    const sums = emptyBlockSums();
    for (const { total, games } of this.fits.values()) addBlock(sums, total, games);
    const error = Math.max(shift.error, Math.sqrt((varianceOfMean(sums) * sums.blocks) / (sums.blocks - 1)));
    return {
      ...shift,
      interval: studentInterval(sums, -1, 1),
      error,
      unpairedError: Math.sqrt(shift.unpairedError ** 2 + (error ** 2 - shift.error ** 2)),
    };
  }
}

/** The setup from which the agents get their fit with this number. */
export function refitted(loaded: LoadedSetup, { option }: Fitting, fit: number): LoadedSetup {
  const { options } = loaded.setup;
  return {
    ...loaded,
    setup: { ...loaded.setup, options: { ...options, [option]: Number(options[option] ?? 0) + fit } },
  };
}

export function usesFit(fitting: Fitting | undefined, agent: string): boolean {
  return fitting?.unfitted.includes(agent) === false;
}
