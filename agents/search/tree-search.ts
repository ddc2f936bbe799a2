import { advance } from '../../engine/core/chance.js';
import type { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { type LeafEvaluator, scoreBrokenLine } from './leaf.js';
import { NO_NODE, Tree } from './tree.js';
import type { TreePolicy } from './tree-policy.js';

/** The `mover` of a node for what a player learns from their own move, beyond the move itself. */
const LEARNED = -3;
const DEEPEST = 1024;

export interface TreeSearchParts {
  readonly selection: TreePolicy;
  readonly leaf: LeafEvaluator;
  /** Visits that a move gets, each valued as a leaf, before the tree grows past it. */
  readonly expandAfter?: number;
  /** Most choices made in the tree in one iteration. @internal */
  readonly treeDepth?: number;
  /** @internal */
  readonly nodeLimit?: number;
}

/**
 * Monte Carlo tree search, one iteration at a time. Each player chooses in a tree of their own, whose nodes are what
 * they saw, so nobody reacts to a secret move (multiple-observer ISMCTS: Cowling, Powley and Whitehouse 2012).
 * Where all see every move, they share one.
 */
export class TreeSearch {
  readonly tree: Tree;
  private readonly selection: TreePolicy;
  private readonly leaf: LeafEvaluator;
  private readonly expandAfter: number;
  private readonly hasSecrets: boolean;
  /** One for each player's tree, as are `cursors`: where the iteration has got to. */
  private readonly roots: Int32Array;
  private readonly cursors: Int32Array;
  /** The nodes chosen in this iteration are the first `depth`. */
  private readonly path: Int32Array;
  private depth: number = 0;
  private readonly moves: Int32Array;
  private readonly children: Int32Array;
  private readonly values: Float64Array;

  constructor(
    private readonly rules: Rules,
    { selection, leaf, expandAfter = 1, treeDepth = DEEPEST, nodeLimit }: TreeSearchParts,
  ) {
    this.tree = new Tree(nodeLimit);
    this.selection = selection;
    this.leaf = leaf;
    this.expandAfter = expandAfter;
    this.hasSecrets = rules.seenMove !== undefined;
    this.roots = new Int32Array(this.hasSecrets ? rules.players : 1);
    this.cursors = new Int32Array(this.roots.length);
    this.path = new Int32Array(treeDepth);
    this.moves = new Int32Array(rules.maxMoves);
    this.children = new Int32Array(rules.maxMoves);
    this.values = new Float64Array(rules.players);
  }

  /** Forgets all earlier iterations, and writes the node of each of the moves that `player` is to choose from. */
  restart(player: number, moves: Int32Array, count: number, nodes: Int32Array): void {
    const { tree, roots } = this;
    tree.clear();
    for (let index = 0; index < roots.length; index++) roots[index] = tree.addRoot();
    const root = roots[this.treeOf(player)];
    for (let index = 0; index < count; index++) nodes[index] = tree.child(root, player, moves[index]);
  }

  /** Runs one iteration from `state`, a sample of the root position, which is overwritten. */
  iterate(state: Struct, random: Random): void {
    const { tree, path, values } = this;
    this.depth = 0;
    try {
      this.descend(state, random);
      this.leaf.evaluate(state, random, values);
    } catch (error) {
      scoreBrokenLine(error, values);
    }
    for (let index = 0; index < this.depth; index++) tree.record(path[index], values);
  }

  /** Plays down the tree as far as a move that is still a leaf. */
  private descend(state: Struct, random: Random): void {
    const { rules, tree, cursors, path, moves, children } = this;
    for (let index = 0; index < cursors.length; index++) cursors[index] = this.roots[index];
    while (this.depth < path.length) {
      const actor = rules.actor(state);
      if (actor === GAME_OVER) break;
      // A full tree is still walked, and its nodes refined, as far as it goes.
      if (tree.isFull && !tree.hasChildren(cursors[this.treeOf(Math.max(actor, 0))])) break;
      const count = actor === CHANCE ? this.drawChance(state) : rules.legalMoves(state, moves);
      let move = moves[0];
      let chosen = NO_NODE;
      if (count > 1) {
        tree.offer(cursors[this.treeOf(actor)], actor, moves, count, children);
        chosen = this.selection.pick(tree, children, count, random, state);
        path[this.depth++] = chosen;
        move = tree.move[chosen];
        if (tree.visits[chosen] < this.expandAfter) {
          advance(rules, state, move);
          break;
        }
      }
      // A forced move is not a choice, but it is seen like any other: it may not be forced in the next sample.
      if (this.hasSecrets) this.showToEach(state, actor, move);
      else cursors[0] = chosen === NO_NODE ? tree.child(cursors[0], actor, move) : chosen;
      advance(rules, state, move);
    }
  }

  private treeOf(player: number): number {
    return this.hasSecrets ? player : 0;
  }

  /** Writes the outcome as the only move. */
  private drawChance(state: Struct): number {
    if (this.rules.drawChance === undefined) throw new Error(`${this.rules.name} has a chance node but no drawChance`);
    this.moves[0] = this.rules.drawChance(state);
    return 1;
  }

  private showToEach(state: Struct, actor: number, move: number): void {
    const { rules, tree, cursors } = this;
    for (let watcher = 0; watcher < cursors.length; watcher++) {
      const seen = rules.seenMove?.(state, move, watcher) ?? move;
      const node = tree.child(cursors[watcher], actor, watcher === actor ? move : seen);
      cursors[watcher] = watcher === actor && seen !== move ? tree.child(node, LEARNED, seen) : node;
    }
  }
}
