import { type EloEstimate, estimateElo, type OutcomeCounts } from './elo.js';
import { type BlockSums, blockInterval, type Interval } from './intervals.js';
import { type Hypotheses, misfitsOf, ratioOf, sprtBounds } from './likelihood-ratio.js';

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

/**
 * Midway between the hypotheses the ratio has no drift, and if the pairs never vary it stays at 0. So the test also ends
 * when the lead lies between them and each misfits by this much more than its bound, which a true one all but never does.
 */
const REFUTING_MARGIN = 15;
/** A ratio up to this is rounding, and a tie goes to H0. */
const TIED_RATIO = 1e-6;

/** A sequential probability ratio test (Wald 1945) on pairs of games with the seats swapped. */
export class SequentialTest {
  readonly bounds: [number, number];
  llr: number = 0;
  accepted: 'H0' | 'H1' | null = null;
  private readonly outcomes = [0, 0.25, 0.5, 0.75, 1].map((score) => ({ score, count: 0 }));

  constructor(private readonly settings: SprtSettings) {
    this.bounds = sprtBounds(settings.alpha, settings.beta);
  }

  /** The pairs that the test has read. */
  get tally(): OutcomeCounts {
    return { gamesEach: 2, outcomes: this.outcomes };
  }

  /** The tested side's lead. Null with no pairs. */
  get lead(): EloEstimate | null {
    if (this.outcomes.every(({ count }) => count === 0)) return null;
    const lead = estimateElo(this.tally);
    return { ...lead, interval: widenedForStopping(lead.elo, lead.interval) };
  }

  /** Reads the tested side's mean score in the next pair. Once a hypothesis is accepted, later pairs are ignored. */
  add(pairScore: number): void {
    if (this.accepted !== null) return;
    const score = Math.round(pairScore * SCORE_STEPS) / SCORE_STEPS;
    const outcome = this.outcomes.find((seen) => seen.score === score);
    if (outcome === undefined) this.outcomes.push({ score, count: 1 });
    else outcome.count++;
    const misfits = misfitsOf(this.tally, this.settings);
    this.llr = ratioOf(misfits);
    const counts = this.outcomes.map(({ count }) => count);
    const varied = counts.reduce((sum, count) => sum + count) - Math.max(...counts);
    const margin = varied < VARIED_PAIRS ? EARLY_MARGIN : 0;
    if (this.llr <= this.bounds[0] - margin) this.accepted = 'H0';
    else if (this.llr >= this.bounds[1] + margin) this.accepted = 'H1';
    else if (-misfits[0] >= this.bounds[1] + REFUTING_MARGIN && misfits[1] >= REFUTING_MARGIN - this.bounds[0]) {
      this.accepted = this.llr > TIED_RATIO ? 'H1' : 'H0';
    }
  }
}

/** From simulation. A test stops when luck runs one way, so a plain interval covers as little as 90% of the time. */
const STOPPING_WIDENING = 1.13;

/** A 95% interval around `estimate` for games that a sequential test cut short, from the plain one. */
export function widenedForStopping(estimate: number, [low, high]: Interval): Interval {
  return [estimate - STOPPING_WIDENING * (estimate - low), estimate + STOPPING_WIDENING * (high - estimate)];
}

/** Whether the 95% interval of a mean score is no wider than ± `precision`. */
export function isPrecise(sums: BlockSums, precision: number): boolean {
  const [low, high] = blockInterval(sums);
  return high - low <= 2 * precision;
}
