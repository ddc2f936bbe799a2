// Interval iteration inside one strongly connected component.
//
// Lower bounds rise from 0 and upper bounds fall from 1, and each is a bound after every update, so their gap is a
// proof and not an estimate. Play that never ends scores 0 for the first player. Where players can circle for ever,
// upper bounds would hold each other up; they are cut to the best way out, as in Kelmendi, Krämer, Křetínský and
// Weininger, "Value iteration for simple stochastic games" (2018).
import { findComponents } from './components.js';
import { NodeKind } from './graph.js';
import { withRoom } from './positions.js';

/** Sweeps before the first look for places where play can circle. Later looks come at each doubling. */
const FIRST_LOOK = 64;
/** Node updates after which a component keeps whatever bounds it has reached. */
const MAX_UPDATES = 4e9;

/** A sum of `terms` products of numbers from 0 to 1 is off by less than this share, its probabilities' rounding included. */
export function roundingShare(terms: number): number {
  return (terms + 2) * Number.EPSILON;
}

/** A compact copy of one component. Edges that leave it are folded into each node's `exits`. */
export class Cycle {
  count: number = 0;
  kinds: Uint8Array = new Uint8Array(0);
  firstEdge: Int32Array = new Int32Array(1);
  targets: Int32Array = new Int32Array(0);
  probabilities: Float64Array = new Float64Array(0);
  /** Lower and upper, by node: the best exit of a player, or the weighted sum of a chance node's. */
  exits: Float64Array = new Float64Array(0);
  /** Whether a chance node has an exit. */
  leaks: Uint8Array = new Uint8Array(0);
  /** Lower and upper, by node. */
  bounds: Float64Array = new Float64Array(0);
  /** The most terms in a chance node's sum. */
  widest: number = 0;
  /** By node, from the last look for traps. */
  private trapOf: Int32Array = new Int32Array(0);

  resize(count: number, edges: number): void {
    this.count = count;
    this.kinds = withRoom(this.kinds, count);
    this.leaks = withRoom(this.leaks, count);
    this.firstEdge = withRoom(this.firstEdge, count + 1);
    this.exits = withRoom(this.exits, count * 2);
    this.bounds = withRoom(this.bounds, count * 2);
    this.targets = withRoom(this.targets, edges);
    this.probabilities = withRoom(this.probabilities, edges);
  }

  /** Tightens the bounds, from 0 and the most that any way out is worth, until no gap is above `gap`. */
  converge(most: number, gap: number): void {
    for (let node = 0; node < this.count; node++) {
      this.bounds[2 * node] = 0;
      this.bounds[2 * node + 1] = most;
    }
    let traps: number[][] = [];
    let previous = Number.POSITIVE_INFINITY;
    for (let sweeps = 1, look = FIRST_LOOK; sweeps * this.count < MAX_UPDATES; sweeps++) {
      if (this.sweep() <= gap) return;
      const looking = sweeps === look;
      if (looking) traps = this.findTraps();
      for (const trap of traps) this.deflate(trap);
      if (!looking) continue;
      look *= 2;
      // Rounding can stop the bounds short of the gap that was asked for.
      const total = this.totalGap();
      if (total >= previous) return;
      previous = total;
    }
  }

  /** Updates every node in place, and gives the widest gap. */
  private sweep(): number {
    const { count, kinds, firstEdge, targets, probabilities, exits, bounds } = this;
    const down = 1 - roundingShare(this.widest);
    const up = 1 + roundingShare(this.widest);
    let widest = 0;
    for (let node = 0, edge = 0; node < count; node++) {
      const last = firstEdge[node + 1];
      let lower = exits[2 * node];
      let upper = exits[2 * node + 1];
      if (kinds[node] === NodeKind.Chance) {
        for (; edge < last; edge++) {
          lower += probabilities[edge] * bounds[2 * targets[edge]];
          upper += probabilities[edge] * bounds[2 * targets[edge] + 1];
        }
        lower *= down;
        upper *= up;
      } else if (kinds[node] === NodeKind.Max) {
        for (; edge < last; edge++) {
          if (bounds[2 * targets[edge]] > lower) lower = bounds[2 * targets[edge]];
          if (bounds[2 * targets[edge] + 1] > upper) upper = bounds[2 * targets[edge] + 1];
        }
      } else {
        for (; edge < last; edge++) {
          if (bounds[2 * targets[edge]] < lower) lower = bounds[2 * targets[edge]];
          if (bounds[2 * targets[edge] + 1] < upper) upper = bounds[2 * targets[edge] + 1];
        }
      }
      if (upper > bounds[2 * node + 1]) upper = bounds[2 * node + 1];
      bounds[2 * node] = lower;
      bounds[2 * node + 1] = upper;
      if (upper - lower > widest) widest = upper - lower;
    }
    return widest;
  }

  private totalGap(): number {
    let total = 0;
    for (let node = 0; node < this.count; node++) total += this.bounds[2 * node + 1] - this.bounds[2 * node];
    return total;
  }

  /** The largest sets that play need never leave, given that the second player keeps to what now look the best moves. */
  private findTraps(): number[][] {
    const { count, kinds, firstEdge, targets, bounds } = this;
    /** Each node's candidate set, or -1 once it is ruled out. */
    const group = new Int32Array(count);
    const kept = { count, firstEdge: new Int32Array(count + 1), targets: new Int32Array(firstEdge[count]) };
    const stays = (node: number, edge: number): boolean =>
      group[targets[edge]] === group[node] &&
      (kinds[node] !== NodeKind.Min || bounds[2 * targets[edge]] <= bounds[2 * node] + roundingShare(this.widest));
    const prune = (): boolean => {
      let pruned = false;
      let edges = 0;
      for (let node = 0; node < count; node++) {
        const first = edges;
        for (let edge = firstEdge[node]; group[node] >= 0 && edge < firstEdge[node + 1]; edge++) {
          if (stays(node, edge)) kept.targets[edges++] = targets[edge];
        }
        const allStay = edges - first === firstEdge[node + 1] - firstEdge[node] && this.leaks[node] === 0;
        if (group[node] >= 0 && (edges === first || (kinds[node] === NodeKind.Chance && !allStay))) {
          [group[node], edges, pruned] = [-1, first, true];
        }
        kept.firstEdge[node + 1] = edges;
      }
      return pruned;
    };
    for (let settled = false; ; ) {
      while (prune()) settled = false;
      if (settled) break;
      const { nodes, bounds: starts } = findComponents(kept);
      for (let id = 0; id + 1 < starts.length; id++) {
        for (let at = starts[id]; at < starts[id + 1]; at++) if (group[nodes[at]] >= 0) group[nodes[at]] = id;
      }
      settled = true;
    }
    const traps = new Map<number, number[]>();
    group.forEach((id, node) => {
      if (id >= 0 && traps.get(id)?.push(node) === undefined) traps.set(id, [node]);
    });
    this.trapOf = group;
    return [...traps.values()];
  }

  /** Nothing in a trap is worth more than the first player's best way out of it. */
  private deflate(trap: readonly number[]): void {
    const { kinds, firstEdge, targets, bounds, trapOf } = this;
    let best = 0;
    for (const node of trap) {
      if (kinds[node] !== NodeKind.Max) continue;
      best = Math.max(best, this.exits[2 * node + 1]);
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        if (trapOf[targets[edge]] !== trapOf[node]) best = Math.max(best, bounds[2 * targets[edge] + 1]);
      }
    }
    for (const node of trap) bounds[2 * node + 1] = Math.min(bounds[2 * node + 1], best);
  }
}
