/**
 * Values each move by the afterstate at the end of the action that it begins.
 *
 * A plan is a move with some of the mover's own later choices in that action. The game's policy makes the rest, and every
 * other player's. The most promising plans are then refined, one more choice at a time. A plan whose end depends on luck
 * or on a hidden card is a gamble: it is averaged over several samples with its choices fixed, so that it cannot be
 * fitted to cards that the player has yet to see.
 */
import { advance, settleChance } from '../../engine/core/chance.js';
import { scoreEnding } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Knowledge, Policy } from '../knowledge.js';
import { policyOf } from '../policy.js';
import { scoreBrokenLine } from '../search/leaf.js';
import type { Evaluator } from './evaluator.js';
import type { SparseInputs } from './inputs.js';
import { choiceAt, MAX_CHOICES, Plans } from './plans.js';

/** Steps after which an unfinished action is valued as it stands, in case the policy is going round in a loop. */
const MOST_STEPS = 60;
/** In log odds: a plan that is further behind the best is not refined. */
const REFINING_MARGIN = 0.7;
/** A budget of plans that is enough to branch at one choice. */
const ONE_BRANCH = 2;

export interface LookaheadSettings {
  /** About how many plans one move may branch into at first. */
  readonly plans: number;
  /** How many times a plan may be refined. */
  readonly refinements: number;
  /** The most samples for a gamble. */
  readonly samples: number;
  /** The least by which its samples are taken to differ, in expected score. A larger one finds more long shots. */
  readonly spread: number;
}

/** Gives a full state that fits what the mover knows. */
export interface Sampler {
  sample(into: Struct): void;
}

export class Lookahead {
  readonly plans: Plans = new Plans();
  private readonly inputs: SparseInputs;
  private readonly policy: Policy;
  /** For each choice of the plan being explored: the position after it, and the answers to the next question. */
  private readonly lines: Struct[];
  private readonly answers: Int32Array[];
  private readonly path: Int32Array = new Int32Array(2 * MAX_CHOICES);
  /** The position before the last choice of a plan that is being refined. */
  private readonly before: Struct;
  private readonly ranks: Float64Array;
  private readonly scores: Float64Array;
  private readonly worlds: Struct[] = [];
  private player: number = 0;
  private random: Random = null as unknown as Random;

  constructor(
    private readonly rules: Rules,
    private readonly knowledge: Knowledge,
    private readonly evaluator: Evaluator,
    private readonly settings: LookaheadSettings,
  ) {
    this.inputs = evaluator.inputs;
    this.policy = policyOf(rules, knowledge);
    this.lines = Array.from({ length: MAX_CHOICES }, () => new Int32Array(rules.size));
    this.answers = Array.from({ length: MAX_CHOICES }, () => new Int32Array(rules.maxMoves));
    this.before = new Int32Array(rules.size);
    this.ranks = new Float64Array(rules.maxMoves);
    this.scores = new Float64Array(rules.players);
  }

  /** Fills `plans` for the first `count` of `moves`, and gives the best. `world` is the first sample, and is not changed. */
  compare(world: Struct, moves: Int32Array, count: number, sampler: Sampler, random: Random): number {
    const { rules, plans, path } = this;
    this.player = rules.actor(world);
    this.random = random;
    this.inputs.noteKnowledge?.(world, this.player);
    rules.flush?.(world);
    plans.clear(this.settings.spread);
    for (let index = 0; index < count; index++) {
      path[0] = 0;
      path[1] = moves[index];
      this.explore(world, 0, this.settings.plans);
    }
    for (let refined = 0; refined < this.settings.refinements; refined++) {
      const plan = plans.takeUnrefined(REFINING_MARGIN);
      if (plan < 0) break;
      this.refine(world, plan);
    }
    return this.settleGambles(sampler);
  }

  /** Makes a plan's moves in any sample, in place, to the end of the action. It may throw a `CapacityError`. */
  follow(state: Struct, choices: Int32Array, first: number, random: Random): void {
    this.followUntil(state, choices, first, MOST_STEPS, random);
  }

  /** Stops before the step `end`, and says whether the action has got so far. */
  private followUntil(state: Struct, choices: Int32Array, first: number, end: number, random: Random): boolean {
    const { rules } = this;
    const player = rules.actor(state);
    const answers = this.answers[0];
    advance(rules, state, choices[first + 1]);
    for (let step = 1; this.isUnderWay(state, step); step++) {
      if (step === end) return true;
      const count = rules.legalMoves(state, answers);
      const planned = rules.actor(state) === player ? choiceAt(choices, first, step) : -1;
      let at = 0;
      while (at < count && answers[at] !== planned) at++;
      if (at < count) advance(rules, state, planned);
      else advance(rules, state, count === 1 ? answers[0] : this.policy(state, answers, count, random));
    }
    return false;
  }

  /** A player's expected score, where an action or the game has ended. */
  valueOf(state: Struct, player: number): number {
    if (this.rules.actor(state) !== GAME_OVER) return this.evaluator.value(state, player);
    scoreEnding(this.rules, state, this.scores);
    return this.scores[player];
  }

  /** Rolls any dice, and says whether the action goes on. */
  private isUnderWay(state: Struct, step: number): boolean {
    if (settleChance(this.rules, state) === GAME_OVER) return false;
    return step < MOST_STEPS && this.inputs.isSettled?.(state) === false;
  }

  private hasReadHidden(state: Struct): boolean {
    return this.inputs.hasReadHidden?.(state, this.player) ?? this.rules.hiddenInformation;
  }

  /** Makes choice `level` of the path in a copy of `from`, and adds up to `budget` plans that go on from there. */
  private explore(from: Struct, level: number, budget: number): void {
    const { rules, path, player } = this;
    const state = this.lines[level];
    const answers = this.answers[level];
    let rolled = false;
    let isUnrefined = false;
    state.set(from);
    try {
      advance(rules, state, path[2 * level + 1]);
      for (let step = path[2 * level] + 1; ; step++) {
        rolled ||= rules.actor(state) === CHANCE;
        if (!this.isUnderWay(state, step)) break;
        const count = rules.legalMoves(state, answers);
        const isOwnChoice: boolean =
          count > 1 && !isUnrefined && level + 1 < MAX_CHOICES && rules.actor(state) === player;
        const breadth: number = isOwnChoice ? Math.min(count, this.inputs.breadth?.(state) ?? this.settings.plans) : 1;
        isUnrefined ||= breadth > 1 && !rolled && !this.hasReadHidden(state);
        if (isUnrefined && budget > 1) {
          this.branch(level, step, count, breadth, budget);
          return;
        }
        advance(rules, state, count === 1 ? answers[0] : this.policy(state, answers, count, this.random));
      }
      this.plans.add(path, level + 1, this.valueOf(state, player), rolled || this.hasReadHidden(state), isUnrefined);
    } catch (error) {
      scoreBrokenLine(error, this.scores);
      this.plans.add(path, level + 1, this.scores[player], false, false);
    }
  }

  private branch(level: number, step: number, count: number, breadth: number, budget: number): void {
    const state = this.lines[level];
    const answers = this.answers[level];
    // More answers than the budget are given where the policy cannot rank them, and their worth then lies in the next choice.
    const share = breadth > this.settings.plans ? ONE_BRANCH : Math.floor(budget / breadth);
    if (breadth < count) this.bringBestForward(state, answers, count, breadth);
    this.rules.flush?.(state);
    for (let index = 0; index < breadth; index++) {
      this.path[2 * level + 2] = step;
      this.path[2 * level + 3] = answers[index];
      this.explore(state, level + 1, share);
    }
  }

  /** Makes a plan's choices again, and branches at the next one of the mover's own. */
  private refine(world: Struct, plan: number): void {
    const { rules, path, before } = this;
    const last = this.plans.copyChoices(plan, path) - 1;
    before.set(world);
    try {
      if (last > 0 && !this.followUntil(before, path, 0, path[2 * last], this.random)) return;
    } catch (error) {
      scoreBrokenLine(error, this.scores);
      return;
    }
    // The policy breaks ties at random, so the line may have gone another way this time.
    const count = rules.legalMoves(before, this.answers[0]);
    if (rules.actor(before) !== this.player || !this.answers[0].subarray(0, count).includes(path[2 * last + 1])) return;
    rules.flush?.(before);
    this.explore(before, last, ONE_BRANCH);
  }

  /** Puts first the `wanted` answers that the game's policy likes best. */
  private bringBestForward(state: Struct, answers: Int32Array, count: number, wanted: number): void {
    const { ranks } = this;
    if (this.knowledge.scoreMoves === undefined) return;
    this.knowledge.scoreMoves(state, answers, count, ranks);
    for (let place = 0; place < wanted; place++) {
      let best = place;
      for (let index = place + 1; index < count; index++) if (ranks[index] > ranks[best]) best = index;
      const answer = answers[best];
      answers[best] = answers[place];
      ranks[best] = ranks[place];
      answers[place] = answer;
    }
  }

  /** Samples the most hopeful gamble again and again, until the leading plan is sure or has all its samples. */
  private settleGambles(sampler: Sampler): number {
    const { plans, worlds, player, rules } = this;
    const state = this.lines[0];
    for (let drawn = 0; ; ) {
      const plan = plans.mostHopeful(this.settings.samples);
      if (!plans.wantsSample(plan, this.settings.samples)) return plan;
      const sample = plans.samplesOf(plan) - 1;
      if (sample === worlds.length) worlds.push(new Int32Array(rules.size));
      if (sample === drawn) sampler.sample(worlds[drawn++]);
      state.set(worlds[sample]);
      this.inputs.noteKnowledge?.(state, player);
      try {
        this.follow(state, plans.choices, Plans.startOf(plan), this.random);
        plans.addSample(plan, this.valueOf(state, player));
      } catch (error) {
        scoreBrokenLine(error, this.scores);
        plans.addSample(plan, this.scores[player]);
      }
    }
  }
}
