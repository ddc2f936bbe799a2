import type { PlayedBlock } from '../../datasets/runs/blocks.js';
import type { Manifest } from '../../datasets/runs/manifest.js';
import { InputError } from '../../engine/core/errors.js';
import { addBlock, type BlockSums, emptyBlockSums, type Interval, Z95 } from '../statistics/intervals.js';
import { isPrecise } from '../statistics/sequential.js';
import type { RunDesign } from './design.js';
import type { StoppingRule } from './kind.js';

export interface PrecisionOptions {
  /** Plays until every score's 95% interval is within ± this. `games` is then only a limit. */
  readonly precision?: number;
}

/** What a run that may stop at a precision keeps in its manifest. */
export type PrecisionSettings = PrecisionOptions | null;

export interface PrecisionSummary {
  /** Present if a precision was asked for. `reached` is false if the games ran out first. */
  readonly precision?: { readonly target: number; readonly reached: boolean };
}

const LEAST_PRECISION = 0.0001;

export function precisionSettings(
  { precision }: PrecisionOptions,
  players: number,
): Pick<RunDesign, 'settings' | 'defaultGames'> {
  if (precision === undefined) return {};
  if (!(precision >= LEAST_PRECISION && precision < 0.5)) {
    throw new InputError(
      `precision is ${precision}, but must be from ${LEAST_PRECISION} to below 0.5: 0.01 is ± one point of score.`,
    );
  }
  // This many blocks are enough even if every one is a sweep. The second term pays for the continuity correction.
  const blocks = Math.ceil((Z95 / (2 * precision)) ** 2 + 1 / precision);
  return { settings: { precision }, defaultGames: players * blocks };
}

/** Ends a run with the first whole round after which each entrant's score, and with `pairs` each pairing's, is precise. */
export function precisionRule(
  { settings, plan }: Manifest<PrecisionSettings>,
  pairs: boolean,
): StoppingRule | undefined {
  const precision = settings?.precision;
  if (precision === undefined) return undefined;
  const count = plan.entrants.length;
  const sums = new Map<number, BlockSums>();
  return (block) => {
    for (const [key, { total, size }] of blockTotals(block, count, pairs)) {
      const kept = sums.get(key) ?? emptyBlockSums();
      addBlock(kept, total, size);
      sums.set(key, kept);
    }
    if (block.table < plan.tables.length - 1) return false;
    for (const kept of sums.values()) if (!isPrecise(kept, precision)) return false;
    return true;
  };
}

/** Keyed by a × count + b, where b is a itself for a's own score. */
function blockTotals(block: PlayedBlock, count: number, pairs: boolean): Map<number, { total: number; size: number }> {
  const totals = new Map<number, { total: number; size: number }>();
  const add = (key: number, score: number): void => {
    const { total, size } = totals.get(key) ?? { total: 0, size: 0 };
    totals.set(key, Number.isNaN(score) ? { total, size } : { total: total + score, size: size + 1 });
  };
  for (const { entrants, scores } of block.games) {
    for (const [seat, a] of entrants.entries()) {
      add(a * count + a, scores[seat]);
      if (!pairs) continue;
      for (const [other, b] of entrants.entries())
        if (a < b) add(a * count + b, (1 + scores[seat] - scores[other]) / 2);
    }
  }
  return totals;
}

export function summarisePrecision(
  settings: PrecisionSettings,
  rates: readonly { readonly interval: Interval }[],
): PrecisionSummary {
  const target = settings?.precision;
  if (target === undefined) return {};
  // A summary's intervals are rounded to nine decimals.
  const reached = rates.every(({ interval: [low, high] }) => high - low <= 2 * target + 1e-9);
  return { precision: { target, reached } };
}

export function describePrecision({ precision }: PrecisionSummary): string {
  if (precision === undefined) return '';
  return precision.reached
    ? `The precision of ±${precision.target} is reached: no score's interval is wider than twice that.`
    : `The precision of ±${precision.target} is not reached yet. "kessel resume --games N" plays more.`;
}
