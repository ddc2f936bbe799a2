import { scoreEnding } from '../../engine/core/outcome.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { isSolvable } from '../../engine/core/solvable.js';
import { explore, type Graph, NodeKind } from './graph.js';
import { ABSENT, keyingOf } from './positions.js';
import { refuse } from './refusals.js';
import { type Values, valueGraph } from './values.js';

export const DEFAULT_MAX_STATES = 4_000_000;
/** Typed arrays index edges with 32 bits, and a state has several. */
export const MOST_STATES = 100_000_000;
export const DEFAULT_TOLERANCE = 1e-7;

export interface SolverLimits {
  /** States past which the solver gives up. */
  readonly maxStates?: number;
  /** The gap between the lower and upper bound at which it stops. */
  readonly tolerance?: number;
}

/** The first player's expected score under best play lies from `lower` to `upper`. `value` is their middle. */
export interface ExactValue {
  readonly value: number;
  readonly lower: number;
  readonly upper: number;
}

/** The value of every position that can be reached from some roots, and the best move in each. */
export class Solution {
  private readonly graph: Graph;
  private readonly values: Values;

  constructor(
    private readonly rules: Rules,
    roots: readonly Struct[],
    { maxStates = DEFAULT_MAX_STATES, tolerance = DEFAULT_TOLERANCE }: SolverLimits = {},
  ) {
    this.graph = explore(rules, roots, maxStates);
    this.values = valueGraph(this.graph, tolerance);
  }

  /** Positions that are not over, chance nodes included. */
  get states(): number {
    return this.graph.count - this.graph.ends.size;
  }

  /** The solver's number for a position, or `ABSENT` if no root leads to it. */
  nodeOf(state: Struct): number {
    if (this.rules.actor(state) !== GAME_OVER) return this.graph.positions.find(state);
    const scores = new Float64Array(this.rules.players);
    scoreEnding(this.rules, state, scores);
    return this.graph.ends.get(scores[0]) ?? ABSENT;
  }

  valueOf(state: Struct): ExactValue {
    const node = this.nodeOf(state);
    if (node === ABSENT) throw new Error('the position is not part of this solution');
    const [lower, upper] = this.values.bounds.subarray(2 * node, 2 * node + 2);
    return { value: (lower + upper) / 2, lower, upper };
  }

  /** The index of the best among the legal moves. */
  bestMove(node: number): number {
    return this.values.choices[node];
  }

  /** The mover's expected score after the legal move with this index. */
  moveValue(node: number, index: number): number {
    const target = this.graph.targets[this.graph.firstEdge[node] + index];
    const value = (this.values.bounds[2 * target] + this.values.bounds[2 * target + 1]) / 2;
    return this.graph.kinds[node] === NodeKind.Min ? 1 - value : value;
  }

  /** The expected score that the mover gives away with this move. */
  loss(node: number, index: number): number {
    return Math.max(0, this.moveValue(node, this.bestMove(node)) - this.moveValue(node, index));
  }
}

/** The opening, before any dice are thrown. It is refused if it depends on the deal. */
export function openingOf(rules: Rules): Struct {
  const keying = keyingOf(rules);
  const openings = ['1', '2', '3', '4', '5', '6', '7', '8'].map((seed) => {
    const state = new Int32Array(rules.size);
    rules.setUp(state, seed);
    return state;
  });
  const keys = openings.map((state) => {
    const key = new Int32Array(keying.keyWords);
    if (rules.actor(state) !== GAME_OVER && !rules.hiddenInformation) keying.writeKey(state, key);
    return key.join();
  });
  if (new Set(keys).size > 1) refuse(rules, 'its opening depends on the deal');
  return openings[0];
}

/** Solves a game from its own opening and from its others, such as other energy levels. */
export function solveOpenings(rules: Rules, limits?: SolverLimits): Solution {
  const others = isSolvable(rules) ? (rules.otherOpenings?.() ?? []) : [];
  return new Solution(rules, [openingOf(rules), ...others.map(({ state }) => state)], limits);
}
