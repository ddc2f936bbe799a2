import type { PlayedBlock } from '../../../../datasets/runs/blocks.js';
import { type Shift, ShiftTally, scoreOf } from '../../../run/shift.js';
import type { FieldSettings } from './field.js';

export interface FieldShift {
  /** Against the whole field, by its weights. */
  readonly field: Shift;
  /** At the tables of each opponent. */
  readonly matchups: (Shift & { readonly name: string })[];
}

/** Compares two variants, from their blocks in index order. */
export class VariantComparison {
  private readonly field: ShiftTally = new ShiftTally();
  private readonly matchups: ShiftTally[];
  /** Scores of the earlier variant whose partners have not come yet, by deal. */
  private readonly waiting: Map<number, number[]> = new Map();

  constructor(private readonly settings: FieldSettings) {
    this.matchups = settings.opponents.map(() => new ShiftTally());
  }

  private scoresOf({ table, games }: PlayedBlock): number[] {
    return games.map((game) => scoreOf(game, table % this.settings.variants));
  }

  addBefore(block: PlayedBlock): void {
    this.waiting.set(block.deal, this.scoresOf(block));
  }

  addAfter(block: PlayedBlock): void {
    const before = this.waiting.get(block.deal);
    if (before === undefined) return;
    this.waiting.delete(block.deal);
    const { opponents, weight } = this.settings.lineups[Math.floor(block.table / this.settings.variants)];
    for (const [game, after] of this.scoresOf(block).entries()) {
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
