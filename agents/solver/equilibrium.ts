/**
 * Discounted counterfactual regret minimisation (Brown and Sandholm 2019), with that paper's exponents of 3/2, 0 and 2,
 * and the players updated in turn. A best response to each average strategy bounds the game's value.
 */
import type { Rules } from '../../engine/core/rules.js';
import { backUp, bestResponse, payoffsAgainst, planOf, type RealisationPlan, type Strategy } from './best-response.js';
import { type SequenceForm, type Side, sequenceForm } from './sequence-form.js';
import type { ExactValue, SolverLimits } from './solution.js';

export const DEFAULT_GAP = 1e-6;
/** Without `maxIterations`, the iterations times the game's states stop at this. */
const MOST_WORK = 1e9;
const MOST_ITERATIONS = 1_000_000;
const ITERATIONS_BETWEEN_CHECKS = 20;

export interface EquilibriumLimits extends SolverLimits {
  /** With hidden information: the iterations after which it stops, however far apart the bounds are. */
  readonly maxIterations?: number;
}

/** Writes each move's share of the positive weight at its information set, or even shares where there is none. */
function normalise({ sets }: Side, weights: Float64Array, strategy: Strategy): Strategy {
  for (const { first, moves } of sets) {
    const end = first + moves.length;
    let total = 0;
    for (let at = first; at < end; at++) if (weights[at] > 0) total += weights[at];
    for (let at = first; at < end; at++) {
      strategy[at] = total === 0 ? 1 / moves.length : weights[at] > 0 ? weights[at] / total : 0;
    }
  }
  return strategy;
}

class RegretMinimiser {
  readonly plan: RealisationPlan;
  /** Room for the payoffs that `update` is given. */
  readonly values: Float64Array;
  private readonly regrets: Float64Array;
  private readonly strategy: Strategy;
  private readonly summedPlans: Float64Array;

  constructor(private readonly side: Side) {
    const zeros = (): Float64Array => new Float64Array(side.sequences);
    [this.values, this.regrets, this.summedPlans] = [zeros(), zeros(), zeros()];
    this.strategy = normalise(side, this.regrets, zeros());
    this.plan = planOf(side, this.strategy);
  }

  /** `iteration` counts from 1. */
  update(payoffs: Float64Array, iteration: number): void {
    const { side, regrets, strategy, plan, summedPlans } = this;
    const values = backUp(side, strategy, payoffs);
    const weight = iteration * Math.sqrt(iteration);
    const kept = weight / (weight + 1);
    for (const { first, moves } of side.sets) {
      const end = first + moves.length;
      let mean = 0;
      for (let at = first; at < end; at++) mean += strategy[at] * values[at];
      for (let at = first; at < end; at++) {
        const regret = regrets[at] + values[at] - mean;
        regrets[at] = regret * (regret > 0 ? kept : 0.5);
        summedPlans[at] += iteration * iteration * plan[at];
      }
    }
    planOf(side, normalise(side, regrets, strategy), plan);
  }

  average(): Strategy {
    return normalise(this.side, this.summedPlans, new Float64Array(this.side.sequences));
  }
}

export interface Equilibrium extends ExactValue {
  readonly form: SequenceForm;
  /** By player. The first scores at least `lower` against any opponent, and the second concedes at most `upper`. */
  readonly strategies: readonly Strategy[];
  readonly iterations: number;
}

export function findEquilibrium(rules: Rules, limits: EquilibriumLimits = {}): Equilibrium {
  const form = sequenceForm(rules, limits.maxStates);
  const { sides, states } = form;
  const { tolerance = DEFAULT_GAP, maxIterations = Math.min(MOST_ITERATIONS, MOST_WORK / states) } = limits;
  const minimisers = sides.map((side) => new RegretMinimiser(side));
  /** More than the sums behind a best response can lose. */
  const rounding = Number.EPSILON * (states + sides[0].endings.length);
  for (let iterations = 1; ; iterations++) {
    for (const [player, minimiser] of minimisers.entries()) {
      minimiser.update(payoffsAgainst(form, player, minimisers[1 - player].plan, minimiser.values), iterations);
    }
    const isLast = iterations >= maxIterations;
    if (!isLast && iterations % ITERATIONS_BETWEEN_CHECKS !== 0) continue;
    const strategies = minimisers.map((minimiser) => minimiser.average());
    const [first, second] = [0, 1].map(
      (player) => bestResponse(form, player, planOf(sides[1 - player], strategies[1 - player])).score + rounding,
    );
    const [lower, upper] = [Math.max(0, 1 - second), Math.min(1, first)];
    if (isLast || upper - lower <= tolerance) {
      return { form, strategies, iterations, value: (lower + upper) / 2, lower, upper };
    }
  }
}
