/**
 * Sequential halving at the root: the moves with the best priors are tried on the same samples, and the worse half is
 * dropped, until one is left. With few iterations this tells moves apart far better than a bandit does, which is why it stands
 * beside `SearchAgent`: at equal time in Unlimited, it led PUCT at the root by 73 Elo when a sequential test accepted it.
 *
 * This is a variant of the root search of Gumbel MuZero (Danihelka, Guez, Schrittwieser and Silver 2022), which builds on
 * sequential halving (Karnin, Koren and Somekh 2013). Values enter as log odds, and the Gumbel noise can be turned down.
 */
import { scoreEnding } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Agent, Decision, WeighedMove } from '../agent.js';
import { logOdds } from '../logits.js';
import type { LeafEvaluator } from './leaf.js';
import { type Priors, Puct } from './puct.js';
import type { Budget } from './search-agent.js';
import { halveToOne, type Race } from './sequential-halving.js';
import { NO_NODE, type Tree } from './tree.js';
import type { TreePolicy } from './tree-policy.js';
import { TreeSearch } from './tree-search.js';

/** What steers a search: priors for its moves, and values for its leaves. */
export interface Guide extends Priors, LeafEvaluator {
  /** Called before each search, with the seat of the player who makes it. */
  startSearch?(player: number): void;
}

export interface HalvingSettings {
  readonly budget: Budget;
  /** PUCT's constant, below the root. */
  readonly exploration: number;
  /** A move's root score is the log of its prior, plus the log odds of its mean score times this, or more after many visits. */
  readonly trust: number;
  /** A move is dropped at once when its root score is this far behind the best. That saves time where values are good. */
  readonly margin?: number;
  /** Scales the Gumbel noise in each root score. At 1, moves are drawn by the policy that the search finds. */
  readonly noise: number;
}

/** Visits by which `trust` has doubled. It grows with their root, as the standard error in a mean shrinks. */
const DOUBLING_VISITS = 16;
/** Keeps the log of a prior finite. */
export const LEAST_PRIOR = 1e-6;

/** Takes the move that it is told to at the root, and PUCT's below. */
class ForcedRoot implements TreePolicy {
  forced: number = NO_NODE;

  constructor(private readonly below: Puct) {}

  pick(tree: Tree, children: Int32Array, count: number, random: Random, state: Struct): number {
    const { forced } = this;
    this.forced = NO_NODE;
    return forced === NO_NODE ? this.below.pick(tree, children, count, random, state) : forced;
  }

  compare(a: WeighedMove, b: WeighedMove): number {
    return this.below.compare(a, b);
  }
}

export class HalvingAgent implements Agent, Race {
  simulations: number = 0;
  /** For each legal move of the last choice, in order. */
  private readonly priors: Float64Array;
  /** The log of each prior, with its Gumbel noise: g + logits in the paper. */
  private readonly gumbelLogits: Float64Array;
  /** Those with the values added: g + logits + σ(q). */
  private readonly rootScores: Float64Array;
  private readonly nodes: Int32Array;
  /** Indices of the legal moves, best first. The first `running` are still being tried. */
  private readonly order: Int32Array;
  running: number = 0;
  private count: number = 0;
  private readonly selection: ForcedRoot;
  private readonly search: TreeSearch;
  private readonly world: Struct;
  private readonly state: Struct;
  private readonly scores: Float64Array;

  constructor(
    private readonly rules: Rules,
    private readonly guide: Guide,
    private readonly settings: HalvingSettings,
  ) {
    this.priors = new Float64Array(rules.maxMoves);
    this.gumbelLogits = new Float64Array(rules.maxMoves);
    this.rootScores = new Float64Array(rules.maxMoves);
    this.nodes = new Int32Array(rules.maxMoves);
    this.order = new Int32Array(rules.maxMoves);
    this.selection = new ForcedRoot(new Puct(rules.maxMoves, guide, settings.exploration));
    this.search = new TreeSearch(rules, { selection: this.selection, leaf: guide });
    this.world = new Int32Array(rules.size);
    this.state = new Int32Array(rules.size);
    this.scores = new Float64Array(rules.players);
  }

  choose(decision: Decision): number {
    const { iterations, ms } = this.settings.budget;
    const deadline = Number.isFinite(ms) ? performance.now() + ms : ms;
    this.start(decision);
    // Each round needs at least one visit for each move in it, so m moves take about 2m iterations.
    this.running = Math.min(this.count, iterations, Math.max(2, Math.floor(iterations / 2)));
    halveToOne(this, decision, iterations, deadline);
    this.finishIfWon(decision);
    return decision.moves[this.order[0]];
  }

  /** A move that was never tried is left out. */
  weighed(): WeighedMove[] {
    const { move, visits, mean } = this.search.tree;
    return Array.from(this.order.subarray(0, this.count), (index) => this.nodes[index])
      .filter((node) => visits[node] > 0)
      .map((node) => ({ move: move[node], visits: visits[node], value: mean[node] }));
  }

  private start(decision: Decision): void {
    const { player, moves, moveCount, random } = decision;
    const { noise } = this.settings;
    this.simulations = 0;
    this.count = moveCount;
    this.guide.startSearch?.(player);
    this.search.restart(player, moves, moveCount, this.nodes);
    decision.sample(this.world);
    this.guide.weigh(this.world, moves, moveCount, this.priors);
    for (let index = 0; index < moveCount; index++) {
      // Without noise, ties still fall at random: always taking the first move could repeat a position for ever.
      const gumbel = -Math.log(-Math.log(Math.max(Number.MIN_VALUE, random.float())));
      this.gumbelLogits[index] = Math.log(Math.max(LEAST_PRIOR, this.priors[index])) + Math.max(noise, 1e-9) * gumbel;
      this.rootScores[index] = this.gumbelLogits[index];
      this.order[index] = index;
    }
    this.sort(moveCount);
  }

  /** One iteration for each move still running, all on one sample. Unlike a `Comparison`, it grows a tree below each. */
  tryEach(decision: Decision): void {
    const { search, order, nodes, rootScores, world, state } = this;
    if (this.simulations > 0) decision.sample(world);
    for (let place = 0; place < this.running; place++) {
      state.set(world);
      this.selection.forced = nodes[order[place]];
      search.iterate(state, decision.random);
    }
    this.simulations += this.running;
    const { visits, mean } = search.tree;
    const weight = this.settings.trust * (1 + Math.sqrt(visits[nodes[order[0]]] / DOUBLING_VISITS));
    for (let place = 0; place < this.running; place++) {
      const index = order[place];
      rootScores[index] = this.gumbelLogits[index] + weight * logOdds(mean[nodes[index]]);
      if (Number.isNaN(rootScores[index]))
        throw new Error("The game's scores or evaluation gave a value that is not a number.");
    }
    this.sort(this.running);
    const least = rootScores[order[0]] - (this.settings.margin ?? Number.POSITIVE_INFINITY);
    while (rootScores[order[this.running - 1]] < least) this.running--;
  }

  /** Of the moves that have won in every sample, puts first one that ends the game now. Waiting could only lose it. */
  private finishIfWon({ player, moves }: Decision): void {
    const { rules, order, nodes, state, scores } = this;
    const { visits, mean } = this.search.tree;
    for (let place = 0; place < this.count; place++) {
      const index = order[place];
      if (visits[nodes[index]] === 0 || mean[nodes[index]] < 1) continue;
      state.set(this.world);
      rules.step(state, moves[index]);
      if (rules.actor(state) !== GAME_OVER) continue;
      scoreEnding(rules, state, scores);
      if (scores[player] < 1) continue;
      order.copyWithin(1, 0, place);
      order[0] = index;
      return;
    }
  }

  /** By insertion, since the moves are few and nearly in order. */
  private sort(count: number): void {
    const { order, rootScores } = this;
    for (let place = 1; place < count; place++) {
      const index = order[place];
      let to = place;
      for (; to > 0 && rootScores[order[to - 1]] < rootScores[index]; to--) order[to] = order[to - 1];
      order[to] = index;
    }
  }
}
