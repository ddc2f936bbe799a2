/**
 * Monte Carlo search on a value network. A look ahead of one action ranks the moves. Those near the best are then rolled
 * out on the same samples, and thinned by sequential halving (Karnin, Koren and Somekh 2013).
 *
 * It shares that schedule with `HalvingAgent`, but grows no tree: a candidate is a whole action, which may be several choices.
 */
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Agent, Decision, WeighedMove } from '../agent.js';
import type { Knowledge, Policy } from '../knowledge.js';
import { logOdds } from '../logits.js';
import { policyOf } from '../policy.js';
import { halveToOne, type Race } from '../search/sequential-halving.js';
import type { Evaluator } from './evaluator.js';
import { Lookahead, type LookaheadSettings } from './lookahead.js';
import { GreedyRollout } from './rollout.js';

export interface ValueSearchSettings {
  /** The most rollouts, and the most time, for one move. */
  readonly iterations: number;
  readonly ms: number;
  readonly depth: number;
  /** In log odds. It narrows with the root of the number of rollouts. */
  readonly margin: number;
  /** Rolls out only near the end of the game, and looks ahead as cheaply as with no budget. */
  readonly endgame?: boolean;
}

export const WITHOUT_SEARCH: LookaheadSettings = { plans: 4, refinements: 2, samples: 4, spread: 0.02 };
const BEFORE_SEARCH: LookaheadSettings = { plans: 8, refinements: 8, samples: 12, spread: 0.3 };
/** In a search of few rollouts, the game's policy finishes each action that their players weigh. */
const QUICK_ROLLOUT: LookaheadSettings = { plans: 1, refinements: 0, samples: 2, spread: 0.02 };
const CAREFUL_ROLLOUT: LookaheadSettings = { plans: 4, refinements: 0, samples: 3, spread: 0.02 };
const MANY_ROLLOUTS = 32;

/** With a margin this wide, as for advice, every move is rolled out. */
const THOROUGH_MARGIN = 5;
/** A chance below this, for either side. */
const DECIDED = 0.02;

interface Candidate {
  plan: number;
  visits: number;
  /** The mean of the first look ahead and the rollouts. */
  value: number;
}

export class ValueSearch implements Agent, Race {
  simulations: number = 0;
  private readonly lookahead: Lookahead;
  private rollout: GreedyRollout | undefined;
  private readonly policy: Policy;
  private readonly world: Struct;
  private readonly bestPlans: Int32Array;
  /** One for each move, best first. The first `running` are still being tried. */
  private candidates: Candidate[] = [];
  running: number = 0;

  constructor(
    private readonly rules: Rules,
    private readonly knowledge: Knowledge,
    private readonly evaluator: Evaluator,
    private readonly settings: ValueSearchSettings,
  ) {
    this.lookahead = new Lookahead(
      rules,
      knowledge,
      evaluator,
      settings.iterations === 0 || settings.endgame ? WITHOUT_SEARCH : BEFORE_SEARCH,
    );
    this.policy = policyOf(rules, knowledge);
    this.world = new Int32Array(rules.size);
    this.bestPlans = new Int32Array(rules.maxMoves);
  }

  choose(decision: Decision): number {
    const { world, lookahead, settings } = this;
    const { moves, moveCount, random } = decision;
    const deadline = Number.isFinite(settings.ms) ? performance.now() + settings.ms : settings.ms;
    decision.sample(world);
    const isStalling = this.evaluator.inputs.isStalling?.(world);
    const best = lookahead.compare(world, moves, moveCount, decision, random);
    this.simulations = 1;
    this.running = 0;
    if (isStalling) return this.policy(world, moves, moveCount, random);
    if (settings.iterations < 2 || lookahead.plans.valueOf(best) === 1) return lookahead.plans.moveOf(best);
    if (settings.endgame && this.evaluator.inputs.isEndgame?.(world) === false) return lookahead.plans.moveOf(best);
    this.listCandidates();
    if (settings.margin < THOROUGH_MARGIN) this.dropNeedless();
    this.dropLaggards(Math.max(2, Math.floor(settings.iterations / 2)));
    halveToOne(this, decision, settings.iterations, deadline);
    return lookahead.plans.moveOf(this.candidates[0].plan);
  }

  weighed(): WeighedMove[] {
    if (this.running === 0) this.listCandidates();
    const { plans } = this.lookahead;
    return this.candidates.map(({ plan, visits, value }) => ({ move: plans.moveOf(plan), visits: visits + 1, value }));
  }

  private listCandidates(): void {
    const { plans } = this.lookahead;
    this.running = plans.bestOfEachMove(this.bestPlans);
    this.candidates = [];
    for (let index = 0; index < this.running; index++) {
      const plan = this.bestPlans[index];
      this.candidates.push({ plan, visits: 0, value: plans.valueOf(plan) });
    }
    this.sortRunning();
  }

  tryEach(decision: Decision): void {
    const { world, settings } = this;
    const { priorWeight = 1 } = this.evaluator.inputs;
    const care = settings.iterations < MANY_ROLLOUTS ? QUICK_ROLLOUT : CAREFUL_ROLLOUT;
    this.rollout ??= new GreedyRollout(this.rules, this.knowledge, this.evaluator, care);
    decision.sample(world);
    for (let place = 0; place < this.running; place++) {
      const candidate = this.candidates[place];
      const value = this.rollout.play(world, this.lookahead.plans, candidate.plan, settings.depth, decision.random);
      candidate.value += (value - candidate.value) / (++candidate.visits + priorWeight);
    }
    this.simulations += this.running;
    this.sortRunning();
    this.dropLaggards(this.running);
  }

  /** Rollouts seldom pay in a game that is decided, in a choice for the long run, or between moves that come to the same. */
  private dropNeedless(): void {
    const { candidates } = this;
    const { value } = candidates[0];
    if (Math.min(value, 1 - value) < DECIDED || this.evaluator.inputs.isQuiet?.(this.world)) this.running = 1;
    const distinct = candidates.filter((one, place) => one.value !== candidates[place - 1]?.value);
    this.running = Math.min(this.running, distinct.length);
    this.candidates = [...new Set([...distinct, ...candidates])];
  }

  private dropLaggards(most: number): void {
    const { candidates } = this;
    const least = logOdds(candidates[0].value) - this.settings.margin / Math.sqrt(1 + candidates[0].visits);
    this.running = Math.min(this.running, most);
    while (logOdds(candidates[this.running - 1].value) < least) this.running--;
  }

  /** By insertion, since the moves are few and nearly in order. */
  private sortRunning(): void {
    const { candidates } = this;
    for (let place = 1; place < this.running; place++) {
      const candidate = candidates[place];
      let to = place;
      for (; to > 0 && candidates[to - 1].value < candidate.value; to--) candidates[to] = candidates[to - 1];
      candidates[to] = candidate;
    }
  }
}
