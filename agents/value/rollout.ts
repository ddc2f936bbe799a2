/** A short rollout in which every player takes the action that the network values most, from their own view. */
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Knowledge } from '../knowledge.js';
import { scoreBrokenLine } from '../search/leaf.js';
import type { Evaluator } from './evaluator.js';
import { Lookahead, type LookaheadSettings, type Sampler } from './lookahead.js';
import { Plans } from './plans.js';

/** Other players' actions for each of the searcher's, after which a rollout is valued as it stands. */
const MOST_REPLIES = 16;

export class GreedyRollout implements Sampler {
  private readonly lookahead: Lookahead;
  private readonly state: Struct;
  private readonly guess: Struct;
  private readonly moves: Int32Array;
  private readonly scores: Float64Array;
  private random: Random = null as unknown as Random;

  constructor(
    private readonly rules: Rules,
    knowledge: Knowledge,
    private readonly evaluator: Evaluator,
    settings: LookaheadSettings,
  ) {
    this.lookahead = new Lookahead(rules, knowledge, evaluator, settings);
    this.state = new Int32Array(rules.size);
    this.guess = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
    this.scores = new Float64Array(rules.players);
  }

  /** The mover's expected score after a plan in `world`, once they have chosen `depth` more actions. */
  play(world: Struct, plans: Plans, plan: number, depth: number, random: Random): number {
    const player = this.rules.actor(world);
    this.random = random;
    this.state.set(world);
    try {
      this.lookahead.follow(this.state, plans.choices, Plans.startOf(plan), random);
      return this.playOn(player, depth);
    } catch (error) {
      scoreBrokenLine(error, this.scores);
      return this.scores[player];
    }
  }

  /** A player in the rollout weighs a gamble without knowing the rollout's own cards. */
  sample(into: Struct): void {
    this.rules.sample(this.state, this.rules.actor(this.state), this.random, into);
  }

  /** The rollout's own position, unless looking ahead there would show the mover a simultaneous move. */
  private moversWorld(): Struct {
    if (!this.evaluator.inputs.followsSecretMove?.(this.state)) return this.state;
    this.sample(this.guess);
    return this.guess;
  }

  private playOn(player: number, depth: number): number {
    const { rules, state, moves, lookahead, random } = this;
    const { plans } = lookahead;
    for (let left = depth, replies = 0; replies < depth * MOST_REPLIES; ) {
      const actor = rules.actor(state);
      if (actor === GAME_OVER) break;
      const best = lookahead.compare(this.moversWorld(), moves, rules.legalMoves(state, moves), this, random);
      if (actor !== player) replies++;
      else if (--left === 0) return plans.valueOf(best);
      lookahead.follow(state, plans.choices, Plans.startOf(best), random);
    }
    if (rules.actor(state) !== GAME_OVER) this.evaluator.inputs.noteKnowledge?.(state, player);
    return lookahead.valueOf(state, player);
  }
}
