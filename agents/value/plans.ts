/** The plans that a look ahead has tried, and what each scored. */
import { logOdds } from '../logits.js';

/** A move, and five more choices. */
export const MAX_CHOICES = 6;
/** A choice is two words: at which step of the action it is made, and the move. Step -1 ends a shorter plan. */
export const PLAN_WORDS: number = 2 * MAX_CHOICES;

/** The move that the plan at `choices[first]` makes at a step, or -1. */
export function choiceAt(choices: Int32Array, first: number, step: number): number {
  for (let at = first; at < first + PLAN_WORDS; at += 2) if (choices[at] === step) return choices[at + 1];
  return -1;
}

export class Plans {
  count: number = 0;
  choices: Int32Array = new Int32Array(64 * PLAN_WORDS);
  private readonly means: number[] = [];
  /** 0 for a plan that is no gamble. */
  private readonly samples: number[] = [];
  /** Whether the policy made a later choice of the mover's, whose other answers have not been tried. */
  private readonly unrefined: boolean[] = [];
  /** The furthest that a sample has been from its plan's mean. */
  private spread: number = 0;

  static startOf(plan: number): number {
    return plan * PLAN_WORDS;
  }

  clear(leastSpread: number): void {
    this.count = 0;
    this.spread = leastSpread;
  }

  add(path: Int32Array, length: number, value: number, isGamble: boolean, isUnrefined: boolean): void {
    const plan = this.count++;
    const first = Plans.startOf(plan);
    if (first === this.choices.length) {
      const larger = new Int32Array(2 * first);
      larger.set(this.choices);
      this.choices = larger;
    }
    for (let word = 0; word < PLAN_WORDS; word++) this.choices[first + word] = word < 2 * length ? path[word] : -1;
    this.means[plan] = value;
    this.samples[plan] = isGamble ? 1 : 0;
    this.unrefined[plan] = isUnrefined;
  }

  /** The best plan that is unrefined, if it is within `margin` log odds of the best of all, or -1. It then counts as refined. */
  takeUnrefined(margin: number): number {
    const { means, unrefined } = this;
    let best = 0;
    let taken = -1;
    for (let plan = 0; plan < this.count; plan++) {
      if (means[plan] > means[best]) best = plan;
      if (unrefined[plan] && (taken < 0 || means[plan] > means[taken])) taken = plan;
    }
    if (taken < 0 || logOdds(means[taken]) < logOdds(means[best]) - margin) return -1;
    unrefined[taken] = false;
    return taken;
  }

  /** Writes a plan's choices, and gives how many there are. */
  copyChoices(plan: number, into: Int32Array): number {
    let length = 0;
    for (let word = 0; word < PLAN_WORDS; word++) into[word] = this.choices[Plans.startOf(plan) + word];
    while (length < MAX_CHOICES && into[2 * length] >= 0) length++;
    return length;
  }

  addSample(plan: number, value: number): void {
    const surprise = value - this.means[plan];
    this.spread = Math.max(this.spread, Math.abs(surprise));
    this.means[plan] += surprise / ++this.samples[plan];
  }

  moveOf(plan: number): number {
    return this.choices[Plans.startOf(plan) + 1];
  }

  valueOf(plan: number): number {
    return this.means[plan];
  }

  samplesOf(plan: number): number {
    return this.samples[plan];
  }

  wantsSample(plan: number, mostSamples: number): boolean {
    return this.samples[plan] > 0 && this.samples[plan] < mostSamples;
  }

  /** The best plan, where a gamble that wants samples has the benefit of the doubt. Of equals, the first. */
  mostHopeful(mostSamples: number): number {
    let best = 0;
    let bestHope = Number.NEGATIVE_INFINITY;
    for (let plan = 0; plan < this.count; plan++) {
      const bonus = this.wantsSample(plan, mostSamples) ? this.spread / (1 + this.samples[plan]) : 0;
      if (this.means[plan] + bonus <= bestHope) continue;
      bestHope = this.means[plan] + bonus;
      best = plan;
    }
    return best;
  }

  /** Writes the best plan of each move, in the order that the moves were tried, and gives how many there are. */
  bestOfEachMove(into: Int32Array): number {
    let moves = 0;
    for (let plan = 0; plan < this.count; plan++) {
      let at = 0;
      while (at < moves && this.moveOf(into[at]) !== this.moveOf(plan)) at++;
      if (at === moves) into[moves++] = plan;
      else if (this.means[plan] > this.means[into[at]]) into[at] = plan;
    }
    return moves;
  }
}
