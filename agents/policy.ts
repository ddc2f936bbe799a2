import { settleChance } from '../engine/core/chance.js';
import { scoreEnding } from '../engine/core/outcome.js';
import type { Random } from '../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../engine/core/rules.js';
import type { Knowledge, Policy } from './knowledge.js';

/** The game's own policy, or a short look ahead for a game that has none. */
export function policyOf(rules: Rules, knowledge: Knowledge): Policy {
  if (knowledge.policy !== undefined) return knowledge.policy.bind(knowledge);
  const lookAhead = new LookAhead(rules, knowledge);
  return lookAhead.choose.bind(lookAhead);
}

/** Takes a win, avoids a move that lets the next player win at once, and otherwise follows the evaluation, if any. */
class LookAhead {
  private readonly world: Struct;
  private readonly afterMove: Struct;
  private readonly afterReply: Struct;
  private readonly replies: Int32Array;
  private readonly values: Float64Array;
  /** What an open game is taken to be worth without an evaluation: an even share. */
  private readonly par: number;

  constructor(
    private readonly rules: Rules,
    private readonly knowledge: Knowledge,
  ) {
    this.world = new Int32Array(rules.size);
    this.afterMove = new Int32Array(rules.size);
    this.afterReply = new Int32Array(rules.size);
    this.replies = new Int32Array(rules.maxMoves);
    this.values = new Float64Array(rules.players);
    this.par = 1 / Math.max(2, rules.players);
  }

  choose(state: Struct, moves: Int32Array, count: number, random: Random): number {
    const player = this.rules.actor(state);
    // In a rollout `state` holds cards and dice that this player cannot see.
    this.rules.sample(state, player, random, this.world);
    let best = moves[0];
    let bestValue = Number.NEGATIVE_INFINITY;
    let tied = 0;
    for (let index = 0; index < count; index++) {
      const value = this.valueOf(moves[index], player);
      if (value < bestValue) continue;
      tied = value > bestValue ? 1 : tied + 1;
      bestValue = value;
      if (random.below(tied) === 0) best = moves[index];
    }
    return best;
  }

  private valueOf(move: number, player: number): number {
    const { rules, world, afterMove, values } = this;
    const next = this.play(world, move, afterMove);
    if (next === GAME_OVER) return values[player];
    const seen = next === player || (rules.seenMove?.(world, move, next) ?? move) === move;
    if (seen && this.canWinAtOnce(next)) return values[player];
    if (this.knowledge.evaluate === undefined) return this.par;
    this.knowledge.evaluate(afterMove, values);
    return values[player];
  }

  /** If so, `values` holds that win's scores. */
  private canWinAtOnce(player: number): boolean {
    const { afterMove, replies } = this;
    const count = this.rules.legalMoves(afterMove, replies);
    for (let index = 0; index < count; index++) {
      if (this.play(afterMove, replies[index], this.afterReply) === GAME_OVER && this.values[player] === 1) return true;
    }
    return false;
  }

  /** Returns who is then to move. If the game is over, `values` holds its scores. */
  private play(from: Struct, move: number, into: Struct): number {
    this.rules.flush?.(from);
    into.set(from);
    this.rules.step(into, move);
    const next = settleChance(this.rules, into);
    if (next === GAME_OVER) scoreEnding(this.rules, into, this.values);
    return next;
  }
}
