/**
 * Plays a value network against itself at one table, and keeps each position with its target.
 *
 * It has its own loop, because it learns from the positions between moves, forced ones too, and `GamePlay` shows a seat only
 * its choices. tests/conformance/loops.test.ts checks that the two agree.
 */
import type { Knowledge, Policy } from '../../../agents/knowledge.js';
import { policyOf } from '../../../agents/policy.js';
import type { Evaluator } from '../../../agents/value/evaluator.js';
import { Lookahead } from '../../../agents/value/lookahead.js';
import { WITHOUT_SEARCH } from '../../../agents/value/search.js';
import { advance, settleChance } from '../../../engine/core/chance.js';
import { CapacityError, InputError } from '../../../engine/core/errors.js';
import { scoreEnding } from '../../../engine/core/outcome.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../../engine/core/rules.js';
import { hasLuck, OPENING_MOVES } from '../deal.js';
import type { FixedOpponent } from './opponent.js';
import { addOptimism, emptyOptimism, type OptimismSums, withoutOptimism } from './optimism.js';
import { type Detour, type Estimate, lambdaReturns } from './targets.js';

export interface SelfPlaySettings {
  readonly lambda: number;
  /** The share of choices that are drawn by softmax. */
  readonly exploration: number;
  /** An untrained network has nothing to go by, so the game's policy makes the moves. */
  readonly followsPolicy: boolean;
  /** As measured in the last generation. */
  readonly optimism: OptimismSums;
}

/** The positions of some games at one table. */
export interface TableGames {
  /** The seed that drew the table, and the keys of its groups of inputs. */
  readonly seed: string;
  readonly keys: readonly string[];
  readonly games: number;
  /** The positions' input lists, end to end, and where each ends. */
  readonly words: Int32Array;
  readonly ends: Int32Array;
  readonly targets: Float32Array;
  /** Summed over the positions: the estimate less the final score, and the square of that. */
  readonly error: number;
  readonly squaredError: number;
  readonly optimism: OptimismSums;
}

/** As in a run, a game that passes this is taken to be endless. */
const MOST_MOVES = 1_000_000;
/** In expected score. */
const TEMPERATURE = 0.04;
/** The share of positions that are also learned as a player who did not bring them about sees them. */
const WATCHED = 0.25;

export class SelfPlayTable {
  private readonly lookahead: Lookahead;
  private readonly policy: Policy;
  private readonly state: Struct;
  private readonly world: Struct;
  private readonly moves: Int32Array;
  private readonly bestPlans: Int32Array;
  private random: Random = new Random('');
  private events: (Estimate | Detour)[] = [];
  private words: Int32Array = new Int32Array(2 ** 18);
  private readonly ends: number[] = [];
  private readonly targets: number[] = [];
  private games: number = 0;
  private error: number = 0;
  private squaredError: number = 0;
  private readonly optimism: OptimismSums = emptyOptimism();

  constructor(
    private readonly rules: Rules,
    knowledge: Knowledge,
    private readonly evaluator: Evaluator,
    private readonly settings: SelfPlaySettings,
    /** Given, it takes one seat, and only the other players' positions are learned. */
    private readonly opponent?: FixedOpponent,
  ) {
    this.lookahead = new Lookahead(rules, knowledge, evaluator, WITHOUT_SEARCH);
    this.policy = policyOf(rules, knowledge);
    this.state = new Int32Array(rules.size);
    this.world = new Int32Array(rules.size);
    this.moves = new Int32Array(rules.maxMoves);
    this.bestPlans = new Int32Array(rules.maxMoves);
  }

  play(seed: string): void {
    const { rules, state } = this;
    this.random = new Random(`${seed}/players`);
    this.events = [];
    this.games++;
    rules.setUp(state, seed);
    try {
      this.playToEnd(seed);
    } catch (error) {
      // A game that fills a table has no result to learn from. A resumed training would meet it again, so it goes on.
      if (!(error instanceof CapacityError)) throw error;
      this.ends.length = this.targets.length;
      return;
    }
    const scores = new Float64Array(rules.players);
    scoreEnding(rules, state, scores);
    if (!scores.every((score) => score >= 0 && score <= 1))
      throw new InputError(`In the deal "${seed}", scores() gave ${scores.join(' and ')}, not 0 to 1.`);
    this.learnFrom(scores);
  }

  finish(seed: string): TableGames {
    const { games, error, squaredError, optimism } = this;
    return {
      seed,
      keys: this.evaluator.inputs.groups().map(({ key }) => key),
      games,
      words: this.words.slice(0, this.ends.at(-1) ?? 0),
      ends: Int32Array.from(this.ends),
      targets: Float32Array.from(this.targets),
      error,
      squaredError,
      optimism,
    };
  }

  /** A player chooses from samples, as in a real game. */
  sample(into: Struct): void {
    this.rules.sample(this.state, this.rules.actor(this.state), this.random, into);
  }

  private learnFrom(scores: Float64Array): void {
    const { followsPolicy, lambda, optimism } = this.settings;
    const afterstates = Array.from(scores, () => 0);
    const corrected = this.events.map((event) => {
      if ('regret' in event) return event;
      const { player, value, isAfterstate } = event;
      this.error += value - scores[player];
      this.squaredError += (value - scores[player]) ** 2;
      if (!isAfterstate) return event;
      addOptimism(this.optimism, afterstates[player], value, scores[player]);
      return { player, isAfterstate, value: withoutOptimism(optimism, afterstates[player]++, value) };
    });
    for (const target of lambdaReturns(corrected, scores, followsPolicy ? 1 : lambda)) this.targets.push(target);
  }

  private playToEnd(seed: string): void {
    const { rules, state, moves, random } = this;
    const { inputs } = this.evaluator;
    const opening = hasLuck(rules) ? 0 : OPENING_MOVES;
    let made = 0;
    /** A bit for each player who has moved since the last settled position. */
    let movers = 0;
    const playMove = (): boolean => {
      const seat = settleChance(rules, state);
      if (seat === GAME_OVER) return false;
      if (made++ === MOST_MOVES) throw new InputError(`The deal "${seed}" has not ended after ${MOST_MOVES} moves.`);
      if (made > opening && inputs.isSettled?.(state) !== false) {
        this.keepPositions(movers);
        movers = 0;
      }
      const count = rules.legalMoves(state, moves);
      const move = count === 1 || made <= opening ? moves[random.below(count)] : this.choose(seat, count);
      if (count > 1 || (movers & (1 << seat)) === 0) inputs.noteKnowledge?.(state, seat);
      movers |= 1 << seat;
      advance(rules, state, move);
      return true;
    };
    if (this.opponent === undefined) while (playMove());
    else this.opponent.playGame(seed, playMove);
  }

  private keepPositions(movers: number): void {
    const { evaluator, state } = this;
    for (let player = 0; player < this.rules.players; player++) {
      if (player === this.opponent?.player) continue;
      const isAfterstate = (movers & (1 << player)) !== 0;
      if (!isAfterstate && this.random.float() >= WATCHED) continue;
      if (!isAfterstate) evaluator.inputs.noteKnowledge?.(state, player);
      this.events.push({ player, value: evaluator.value(state, player), isAfterstate });
      const { words, count } = evaluator.list;
      const start = this.ends.at(-1) ?? 0;
      if (start + 2 * count > this.words.length) {
        const larger = new Int32Array(2 * this.words.length);
        larger.set(this.words);
        this.words = larger;
      }
      this.words.set(words.subarray(0, 2 * count), start);
      this.ends.push(start + 2 * count);
    }
  }

  private choose(seat: number, count: number): number {
    const { lookahead, state, moves, random, settings } = this;
    if (seat === this.opponent?.player) return this.opponent.choose(state);
    const explores = random.float() < settings.exploration;
    if (settings.followsPolicy || this.evaluator.inputs.isStalling?.(state)) {
      return explores ? moves[random.below(count)] : this.policy(state, moves, count, random);
    }
    this.sample(this.world);
    const best = lookahead.compare(this.world, moves, count, this, random);
    const { plans } = lookahead;
    const plan = explores ? this.drawPlan() : best;
    if (plan !== best) this.events.push({ player: seat, regret: plans.valueOf(best) - plans.valueOf(plan) });
    return plans.moveOf(plan);
  }

  /** Draws a move's best plan by softmax, with the Gumbel-max trick. */
  private drawPlan(): number {
    const { plans } = this.lookahead;
    let drawn = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (const plan of this.bestPlans.subarray(0, plans.bestOfEachMove(this.bestPlans))) {
      const score = plans.valueOf(plan) / TEMPERATURE - Math.log(-Math.log(this.random.float()));
      if (score > highest) [drawn, highest] = [plan, score];
    }
    return drawn;
  }
}
