/** The step from the games of a deck's versions, on the same deals, to estimates of the difference. */
import type { PlayedBlock } from '../../../../datasets/runs/blocks.js';
import type { StoredRun } from '../../../../datasets/runs/stored-run.js';
import { type Shift, ShiftTally, scoreOf } from '../../../run/shift.js';
import { pValueOf } from '../../../statistics/discoveries.js';
import type { FieldSettings } from './field.js';

export interface FieldShift {
  /** Against the whole field, by its weights. */
  readonly field: Shift;
  /** At the tables of each opponent. */
  readonly matchups: (Shift & { readonly name: string })[];
}

/** The score of the deck under study in each game of a block. As its table's first entrant, it has the first seat in the first. */
export function subjectScores({ games }: PlayedBlock): number[] {
  return games.map((game) => scoreOf(game, games[0].entrants[0]));
}

/** Compares two variants, from their blocks in index order. */
class VariantComparison {
  private readonly field: ShiftTally = new ShiftTally();
  private readonly matchups: ShiftTally[];
  /** Scores of the earlier variant whose partners have not come yet, by deal. */
  private readonly waiting: Map<number, number[]> = new Map();

  constructor(private readonly settings: FieldSettings) {
    this.matchups = settings.opponents.map(() => new ShiftTally());
  }

  addBefore(block: PlayedBlock): void {
    this.waiting.set(block.deal, subjectScores(block));
  }

  addAfter(block: PlayedBlock): void {
    const before = this.waiting.get(block.deal);
    if (before === undefined) return;
    this.waiting.delete(block.deal);
    const { opponents, weight } = this.settings.lineups[Math.floor(block.table / this.settings.variants)];
    for (const [game, after] of subjectScores(block).entries()) {
      this.field.add(block.deal, before[game], after, weight);
      for (const opponent of new Set(opponents)) this.matchups[opponent].add(block.deal, before[game], after);
    }
  }

  result(): FieldShift {
    const matchups = this.settings.opponents.map(({ name }, at) => ({ name, ...this.matchups[at].shift() }));
    return { field: this.field.shift(), matchups };
  }
}

export function compareVariants(
  blocks: Iterable<PlayedBlock>,
  settings: FieldSettings,
  before: number,
  after: number,
): FieldShift {
  const comparison = new VariantComparison(settings);
  for (const block of blocks) {
    const variant = block.table % settings.variants;
    if (variant === before) comparison.addBefore(block);
    else if (variant === after) comparison.addAfter(block);
  }
  return comparison.result();
}

/** Compares a run of one variant with a run inside it that has the same tables and deals. */
export function compareRuns(before: StoredRun<FieldSettings>, after: StoredRun): FieldShift {
  const comparison = new VariantComparison(before.manifest.settings);
  for (const block of before.blocks()) comparison.addBefore(block);
  for (const block of after.blocks()) comparison.addAfter(block);
  return comparison.result();
}

/** The two-sided p-value of a shift, at tables of `players`. */
export function pValueOfShift({ change, error, games }: Shift, players: number): number {
  if (change === null || change === 0) return 1;
  // The variance under no change, which a few games that all agree do not shrink to nothing.
  return pValueOf(change / Math.sqrt(error ** 2 + change ** 2 / (games / players)));
}
