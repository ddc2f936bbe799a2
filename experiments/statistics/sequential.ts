import type { Tally } from './elo.js';
import { type BlockSums, blockInterval } from './intervals.js';
import { type Hypotheses, logLikelihoodRatio, sprtBounds } from './likelihood-ratio.js';

export interface SprtSettings extends Hypotheses {
  /** The chance of accepting H1 when H0 is true. */
  readonly alpha: number;
  /** The chance of accepting H0 when H1 is true. */
  readonly beta: number;
}

/** A pair's score is counted to the nearest 1/1200, which is exact for wins, draws and the usual stakes. */
const SCORE_STEPS = 1200;

/**
 * Wald's bounds assume that the spread of scores is known. While few pairs differ from the commonest result it is not,
 * and a test set to 5% errs up to 6.5% of the time. Until there are this many, the ratio must clear a bound by a margin.
 */
const VARIED_PAIRS = 40;
const EARLY_MARGIN = 0.5;

/** A sequential probability ratio test on pairs of games with the seats swapped. */
export class SequentialTest {
  readonly bounds: [number, number];
  llr: number = 0;
  accepted: 'H0' | 'H1' | null = null;
  private readonly outcomes = [0, 0.25, 0.5, 0.75, 1].map((score) => ({ score, count: 0 }));

  constructor(private readonly settings: SprtSettings) {
    this.bounds = sprtBounds(settings.alpha, settings.beta);
  }

  /** The pairs that the test has read. */
  get tally(): Tally {
    return { gamesEach: 2, outcomes: this.outcomes };
  }

  /** Reads the tested side's mean score in the next pair. Once a hypothesis is accepted, later pairs are ignored. */
  add(pairScore: number): void {
    if (this.accepted !== null) return;
    const score = Math.round(pairScore * SCORE_STEPS) / SCORE_STEPS;
    const outcome = this.outcomes.find((seen) => seen.score === score);
    if (outcome === undefined) this.outcomes.push({ score, count: 1 });
    else outcome.count++;
    this.llr = logLikelihoodRatio(this.tally, this.settings);
    const counts = this.outcomes.map(({ count }) => count);
    const varied = counts.reduce((sum, count) => sum + count) - Math.max(...counts);
    const margin = varied < VARIED_PAIRS ? EARLY_MARGIN : 0;
    if (this.llr <= this.bounds[0] - margin) this.accepted = 'H0';
    else if (this.llr >= this.bounds[1] + margin) this.accepted = 'H1';
  }
}

/** Whether the 95% interval of a mean score is no wider than ± `precision`. */
export function isPrecise(sums: BlockSums, precision: number): boolean {
  const [low, high] = blockInterval(sums);
  return high - low <= 2 * precision;
}
