import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Agent, Decision, WeighedMove } from '../agent.js';
import type { TreePolicy } from './tree-policy.js';
import { TreeSearch, type TreeSearchParts } from './tree-search.js';
import type { Worlds } from './worlds.js';

/** A search stops at whichever limit comes first. One that does not apply is infinite. */
export interface Budget {
  readonly iterations: number;
  readonly ms: number;
}

export interface SearchParts extends TreeSearchParts {
  /** @internal */
  readonly worlds: Worlds;
  /** @internal */
  readonly budget: Budget;
}

/** Spends a budget on tree search, and plays the move that comes out best. */
export class SearchAgent implements Agent {
  simulations: number = 0;
  private readonly search: TreeSearch;
  private readonly selection: TreePolicy;
  private readonly worlds: Worlds;
  private readonly budget: Budget;
  private readonly state: Struct;
  /** One for each legal move: its node in the present tree, and its visits and summed score over all trees. */
  private readonly nodes: Int32Array;
  private readonly visits: Float64Array;
  private readonly totals: Float64Array;
  private ranking: WeighedMove[] = [];

  constructor(rules: Rules, parts: SearchParts) {
    this.search = new TreeSearch(rules, parts);
    this.selection = parts.selection;
    this.worlds = parts.worlds;
    this.budget = parts.budget;
    this.state = new Int32Array(rules.size);
    this.nodes = new Int32Array(rules.maxMoves);
    this.visits = new Float64Array(rules.maxMoves);
    this.totals = new Float64Array(rules.maxMoves);
  }

  choose(decision: Decision): number {
    this.simulations = 0;
    this.ranking = [];
    if (decision.moveCount === 1) return decision.moves[0];
    this.visits.fill(0);
    this.totals.fill(0);
    const { iterations, ms } = this.budget;
    // A tree that cannot try every move visits some at random, and pooling such visits is playing at random.
    const leastPerTree = decision.moveCount;
    const trees = Math.max(1, Math.min(this.worlds.trees, Math.floor(iterations / leastPerTree)));
    const start = performance.now();
    for (let grown = 1; grown <= trees; grown++) {
      const until = Math.floor((iterations * grown) / trees);
      const enough = this.simulations + leastPerTree;
      this.growTree(decision, () => {
        if (this.simulations >= until) return true;
        // A tree may overrun its share of the time, though not the whole of it, until it has had enough.
        return Number.isFinite(ms) && performance.now() >= start + ms * (this.simulations < enough ? 1 : grown / trees);
      });
      if (grown === 1 || this.simulations >= enough) this.poolTree(decision.moveCount);
      if (performance.now() >= start + ms) break;
    }
    this.rank(decision);
    return this.ranking[0].move;
  }

  /** A move that the budget did not reach is left out. */
  weighed(): WeighedMove[] {
    return [...this.ranking];
  }

  /** Searches a new tree, for at least one iteration, until `isSpent`. */
  private growTree(decision: Decision, isSpent: () => boolean): void {
    const { search, worlds, state, nodes } = this;
    const { random, moveCount } = decision;
    search.restart(decision.player, decision.moves, moveCount, nodes);
    worlds.startTree(decision);
    do {
      worlds.write(decision, state);
      search.iterate(state, random);
      this.simulations++;
    } while (!isSpent());
  }

  private poolTree(moveCount: number): void {
    const { nodes } = this;
    const { visits, mean } = this.search.tree;
    for (let index = 0; index < moveCount; index++) {
      this.visits[index] += visits[nodes[index]];
      this.totals[index] += visits[nodes[index]] * mean[nodes[index]];
    }
  }

  private rank({ moves, moveCount, random }: Decision): void {
    for (let index = 0; index < moveCount; index++) {
      const visits = this.visits[index];
      if (visits > 0) this.ranking.push({ move: moves[index], visits, value: this.totals[index] / visits });
    }
    if (this.ranking.length === 0) throw new Error("The game's samples offer none of the position's legal moves.");
    if (this.ranking.some(({ value }) => Number.isNaN(value))) {
      throw new Error("The game's scores or evaluation gave a value that is not a number.");
    }
    // Ties fall at random: always taking the first move could repeat a position for ever.
    random.shuffle(this.ranking);
    this.ranking.sort(this.selection.compare);
  }
}
