import type { Random } from '../../engine/core/random.js';
import type { Struct } from '../../engine/core/rules.js';
import type { WeighedMove } from '../agent.js';
import type { Tree } from './tree.js';

/** The part of a search that spreads its visits over moves (Browne et al. 2012). */
export interface TreePolicy {
  /** Picks one of the first `count` of `children`, which are the nodes of the moves that are legal in `state`. */
  pick(tree: Tree, children: Int32Array, count: number, random: Random, state: Struct): number;
  /** Orders the root's moves when the search is over, best first. */
  compare(a: WeighedMove, b: WeighedMove): number;
}

const SQRT_LOGS: Float64Array = Float64Array.from({ length: 4096 }, (_, count) => Math.sqrt(Math.log(count)));

function sqrtLog(count: number): number {
  return count < SQRT_LOGS.length ? SQRT_LOGS[count] : Math.sqrt(Math.log(count));
}

/** Uniform among the children with the fewest visits. */
function leastVisited({ visits }: Tree, children: Int32Array, count: number, random: Random): number {
  let fewest = visits[children[0]];
  let tied = 0;
  for (let index = 0; index < count; index++) {
    const made = visits[children[index]];
    if (made < fewest) tied = 0;
    if (made > fewest) continue;
    fewest = made;
    tied++;
  }
  let index = -1;
  for (let left = random.below(tied); left >= 0; ) if (visits[children[++index]] === fewest) left--;
  return children[index];
}

/**
 * UCB1: mean + exploration * sqrt(ln(available) / visits), after every move has had a visit. Where the same moves are
 * always legal, `available` is the parent's visits, and this is UCT (Kocsis and Szepesvári 2006). UCB1 is from Auer,
 * Cesa-Bianchi and Fischer 2002, and the availability counts from Cowling, Powley and Whitehouse 2012.
 */
export class Ucb1 implements TreePolicy {
  constructor(private readonly exploration: number) {}

  pick(tree: Tree, children: Int32Array, count: number, random: Random): number {
    const { available, mean, inverseRootVisits } = tree;
    let best = children[0];
    let bestBound = Number.NEGATIVE_INFINITY;
    let tied = 1;
    let offers = 0;
    let weight = 0;
    for (let index = 0; index < count; index++) {
      const child = children[index];
      if (inverseRootVisits[child] === 0) return leastVisited(tree, children, count, random);
      if (available[child] !== offers) {
        offers = available[child];
        weight = this.exploration * sqrtLog(offers);
      }
      const bound = mean[child] + weight * inverseRootVisits[child];
      if (bound > bestBound) {
        best = child;
        bestBound = bound;
        tied = 1;
      } else if (bound === bestBound && random.below(++tied) === 0) {
        // A fixed order would put two players who choose in secret in step, as if one saw the other's move.
        best = child;
      }
    }
    return best;
  }

  compare(a: WeighedMove, b: WeighedMove): number {
    return b.visits - a.visits || b.value - a.value;
  }
}

/** Gives every move the same number of visits, and so ranks them by value. */
export class EvenShares implements TreePolicy {
  pick(tree: Tree, children: Int32Array, count: number, random: Random): number {
    return leastVisited(tree, children, count, random);
  }

  compare(a: WeighedMove, b: WeighedMove): number {
    return b.value - a.value || b.visits - a.visits;
  }
}
