// Bounds for every node, one component at a time from the end of the game backwards, and the move to make at each.
import { findComponents } from './components.js';
import { Cycle, roundingShare } from './cycle.js';
import { type Graph, NodeKind } from './graph.js';

export interface Values {
  /** Lower and upper, by node. */
  readonly bounds: Float64Array;
  /** For a player's node, the index of the best move. */
  readonly choices: Int32Array;
}

const UNDECIDED = -1;
const OUTSIDE = -1;

class Valuation implements Values {
  readonly bounds: Float64Array;
  readonly choices: Int32Array;
  private readonly cycle = new Cycle();
  /** Each node's index in the component in hand. */
  private readonly local: Int32Array;

  constructor(private readonly graph: Graph) {
    this.bounds = new Float64Array(graph.count * 2);
    this.choices = new Int32Array(graph.count).fill(UNDECIDED);
    this.local = new Int32Array(graph.count).fill(OUTSIDE);
    for (const [score, node] of graph.ends) {
      this.bounds.fill(score, 2 * node, 2 * node + 2);
      this.choices[node] = 0;
    }
  }

  /** `allowance` is how far this component may widen the gap that it inherits from those after it. */
  value(nodes: Int32Array, from: number, to: number, allowance: number): void {
    const { graph, cycle, bounds, local } = this;
    const { kinds, firstEdge, targets, probabilities } = graph;
    if (kinds[nodes[from]] === NodeKind.End) return;
    let edges = 0;
    for (let at = from; at < to; at++) {
      local[nodes[at]] = at - from;
      edges += firstEdge[nodes[at] + 1] - firstEdge[nodes[at]];
    }
    cycle.resize(to - from, edges);
    cycle.widest = 0;
    let [inherited, most, inner] = [0, 0, 0];
    for (let index = 0; index < to - from; index++) {
      const node = nodes[from + index];
      const kind = kinds[node];
      let lower = kind === NodeKind.Min ? 1 : 0;
      let upper = lower;
      cycle.leaks[index] = 0;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const target = targets[edge];
        if (local[target] !== OUTSIDE) {
          cycle.probabilities[inner] = probabilities[edge];
          cycle.targets[inner++] = local[target];
          continue;
        }
        const low = bounds[2 * target];
        const high = bounds[2 * target + 1];
        if (high - low > inherited) inherited = high - low;
        if (high > most) most = high;
        cycle.leaks[index] = 1;
        if (kind === NodeKind.Chance) {
          lower += probabilities[edge] * low;
          upper += probabilities[edge] * high;
        } else {
          lower = kind === NodeKind.Max ? Math.max(lower, low) : Math.min(lower, low);
          upper = kind === NodeKind.Max ? Math.max(upper, high) : Math.min(upper, high);
        }
      }
      cycle.widest = Math.max(cycle.widest, firstEdge[node + 1] - firstEdge[node]);
      cycle.kinds[index] = kind;
      cycle.firstEdge[index + 1] = inner;
      cycle.exits[2 * index] = lower;
      cycle.exits[2 * index + 1] = upper;
    }
    cycle.converge(most, inherited + allowance + 2 * roundingShare(cycle.widest));
    for (let at = from; at < to; at++) {
      bounds[2 * nodes[at]] = cycle.bounds[2 * (at - from)];
      bounds[2 * nodes[at] + 1] = cycle.bounds[2 * (at - from) + 1];
      local[nodes[at]] = OUTSIDE;
    }
    this.choose(nodes, from, to);
  }

  /**
   * A move is taken only if it is not provably worse than the best, and leads to a node that is already known to lead
   * out of the component. So the policy always has a way to the end, and equal moves never send it round in a loop.
   */
  private choose(nodes: Int32Array, from: number, to: number): void {
    const { choices } = this;
    for (let progress = true; progress; ) {
      progress = false;
      for (let at = from; at < to; at++) {
        if (choices[nodes[at]] !== UNDECIDED) continue;
        choices[nodes[at]] = this.bestMove(nodes[at], true);
        progress ||= choices[nodes[at]] !== UNDECIDED;
      }
    }
    // What is left has no good way out: only endless play avoids a worse result.
    for (let at = from; at < to; at++) {
      if (choices[nodes[at]] === UNDECIDED) choices[nodes[at]] = this.bestMove(nodes[at], false);
    }
  }

  private bestMove(node: number, mustLeadOut: boolean): number {
    const { kinds, firstEdge, targets } = this.graph;
    const { bounds, choices } = this;
    const minimising = kinds[node] === NodeKind.Min;
    let choice = UNDECIDED;
    let best = Number.NEGATIVE_INFINITY;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const target = targets[edge];
      if (mustLeadOut && choices[target] === UNDECIDED) continue;
      if (kinds[node] === NodeKind.Chance) return 0;
      const worse = minimising ? bounds[2 * target] > bounds[2 * node + 1] : bounds[2 * target + 1] < bounds[2 * node];
      const assured = minimising ? -bounds[2 * target + 1] : bounds[2 * target];
      if ((mustLeadOut && worse) || assured <= best) continue;
      best = assured;
      choice = edge - firstEdge[node];
    }
    return choice;
  }
}

/** Bounds every node to within `tolerance`, where rounding and the limit on work allow. */
export function valueGraph(graph: Graph, tolerance: number): Values {
  const { nodes, bounds: starts } = findComponents(graph);
  const valuation = new Valuation(graph);
  let cycles = 1;
  for (let id = 0; id + 1 < starts.length; id++) if (starts[id + 1] - starts[id] > 1) cycles++;
  for (let id = 0; id + 1 < starts.length; id++) {
    const allowance = starts[id + 1] - starts[id] > 1 ? tolerance / cycles : tolerance / graph.count;
    valuation.value(nodes, starts[id], starts[id + 1], allowance / 2);
  }
  return { bounds: valuation.bounds, choices: valuation.choices };
}
