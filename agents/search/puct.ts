import type { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import type { WeighedMove } from '../agent.js';
import type { Tree } from './tree.js';
import type { TreePolicy } from './tree-policy.js';

/** The part of a search that says how promising each move looks before it is tried. */
export interface Priors {
  /** Writes a probability for each of the first `count` of `moves`, which are any of the legal ones, in any order. */
  weigh(state: Struct, moves: Int32Array, count: number, priors: Float64Array): void;
}

/** An untried move is taken to be this much worse than the mean of the visits to its siblings. */
const UNTRIED_PENALTY = 0.05;
/** Keeps every move within reach of a long search. */
const LEAST_PRIOR = 1e-4;

/** PUCT, in AlphaGo Zero's form (Rosin 2011; Silver et al. 2017): mean + exploration * prior * sqrt(available) / (1 + visits). */
export class Puct implements TreePolicy {
  /** By node. Siblings are weighed together, whenever a sample offers one of them for the first time. */
  private prior: Float32Array = new Float32Array(0);
  private readonly moves: Int32Array;
  private readonly weights: Float64Array;

  constructor(
    maxMoves: number,
    private readonly priors: Priors,
    private readonly exploration: number,
  ) {
    this.moves = new Int32Array(maxMoves);
    this.weights = new Float64Array(maxMoves);
  }

  pick(tree: Tree, children: Int32Array, count: number, random: Random, state: Struct): number {
    const { available, visits, mean } = tree;
    let hasNewMove = false;
    let made = 0;
    let scored = 0;
    for (let index = 0; index < count; index++) {
      const child = children[index];
      hasNewMove ||= available[child] === 1;
      made += visits[child];
      scored += visits[child] * mean[child];
    }
    if (hasNewMove) this.weigh(tree, children, count, state);
    const { prior } = this;
    const untried = made === 0 ? 0 : scored / made - UNTRIED_PENALTY;
    let best = children[0];
    let bestBound = Number.NEGATIVE_INFINITY;
    let tied = 1;
    for (let index = 0; index < count; index++) {
      const child = children[index];
      const bonus = (this.exploration * prior[child] * Math.sqrt(available[child])) / (1 + visits[child]);
      const bound = (visits[child] === 0 ? untried : mean[child]) + bonus;
      if (bound > bestBound) {
        best = child;
        bestBound = bound;
        tied = 1;
      } else if (bound === bestBound && random.below(++tied) === 0) best = child;
    }
    return best;
  }

  compare(a: WeighedMove, b: WeighedMove): number {
    return b.visits - a.visits || b.value - a.value;
  }

  private weigh(tree: Tree, children: Int32Array, count: number, state: Struct): void {
    const { moves, weights } = this;
    if (this.prior.length < tree.move.length) {
      const shorter = this.prior;
      this.prior = new Float32Array(tree.move.length);
      this.prior.set(shorter);
    }
    for (let index = 0; index < count; index++) moves[index] = tree.move[children[index]];
    this.priors.weigh(state, moves, count, weights);
    for (let index = 0; index < count; index++) this.prior[children[index]] = Math.max(LEAST_PRIOR, weights[index]);
  }
}
