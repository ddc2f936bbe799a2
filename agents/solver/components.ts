import type { Graph } from './graph.js';

/** Nodes grouped so that each group can reach only itself and earlier groups. */
export interface Components {
  /** Within a group, a node tends to come after its successors, which speeds up iteration. */
  readonly nodes: Int32Array;
  /** Group `g` is `nodes[bounds[g]]` up to `nodes[bounds[g + 1]]`. */
  readonly bounds: Int32Array;
}

const UNSEEN = 0;
const FINISHED = 2 ** 31 - 1;

/** Strongly connected components (Tarjan 1972), without recursion. */
export function findComponents({
  count,
  firstEdge,
  targets,
}: Pick<Graph, 'count' | 'firstEdge' | 'targets'>): Components {
  const nodes = new Int32Array(count);
  const bounds = new Int32Array(count + 1);
  /** The earliest visit that each node is known to reach. */
  const low = new Int32Array(count);
  const path = new Int32Array(count);
  const nextEdge = new Int32Array(count);
  const visitOf = new Int32Array(count);
  const waiting = new Int32Array(count);
  let [placed, groups, visits, waited] = [0, 0, 0, 0];

  for (let root = 0; root < count; root++) {
    if (low[root] !== UNSEEN) continue;
    let depth = 0;
    path[0] = root;
    nextEdge[0] = firstEdge[root];
    low[root] = visitOf[0] = ++visits;
    while (depth >= 0) {
      const node = path[depth];
      if (nextEdge[depth] < firstEdge[node + 1]) {
        const target = targets[nextEdge[depth]];
        if (low[target] === UNSEEN) {
          path[++depth] = target;
          nextEdge[depth] = firstEdge[target];
          low[target] = visitOf[depth] = ++visits;
        } else {
          if (low[target] < low[node]) low[node] = low[target];
          nextEdge[depth]++;
        }
        continue;
      }
      waiting[waited++] = node;
      const visit = visitOf[depth--];
      if (low[node] < visit) continue;
      let first = waited - 1;
      while (first > 0 && low[waiting[first - 1]] >= visit) first--;
      for (let at = first; at < waited; at++) {
        low[waiting[at]] = FINISHED;
        nodes[placed++] = waiting[at];
      }
      waited = first;
      bounds[++groups] = placed;
    }
  }
  return { nodes, bounds: bounds.subarray(0, groups + 1) };
}
