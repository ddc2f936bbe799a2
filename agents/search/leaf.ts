import { advance, settleChance } from '../../engine/core/chance.js';
import { CapacityError } from '../../engine/core/errors.js';
import { scoreEnding, unfinishedScore } from '../../engine/core/outcome.js';
import type { Random } from '../../engine/core/random.js';
import { GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import type { Evaluation, Policy } from '../knowledge.js';

/** The part of a search that values the position at which an iteration leaves the tree. */
export interface LeafEvaluator {
  /** Writes each player's expected score. `state` may be at a chance node or over, and may be overwritten. */
  evaluate(state: Struct, random: Random, values: Float64Array): void;
}

/** A line that is only imagined must not fail the real game, so one that fills a table is scored as unfinished. */
export function scoreBrokenLine(error: unknown, values: Float64Array): void {
  if (!(error instanceof CapacityError)) throw error;
  values.fill(unfinishedScore(values.length));
}

export interface RolloutSettings {
  /** Left out, moves are uniformly random. */
  readonly policy?: Policy;
  /** The share of the policy's moves that are replaced by random ones. The default is none. */
  readonly epsilon?: number;
  /** Stops after `depth` moves by players, forced ones included. Left out, the game is played to its end. */
  readonly cut?: { readonly depth: number; readonly evaluate: Evaluation };
}

/** Values a position by playing on from it. */
export class Rollout implements LeafEvaluator {
  private readonly moves: Int32Array;
  private readonly usesPlayOut: boolean;

  constructor(
    private readonly rules: Rules,
    private readonly settings: RolloutSettings = {},
  ) {
    this.moves = new Int32Array(rules.maxMoves);
    this.usesPlayOut = rules.playOut !== undefined && settings.policy === undefined && settings.cut === undefined;
  }

  evaluate(state: Struct, random: Random, values: Float64Array): void {
    const { rules } = this;
    const { cut } = this.settings;
    for (let made = 0; settleChance(rules, state) !== GAME_OVER; made++) {
      if (this.usesPlayOut) {
        rules.playOut?.(state, random);
        break;
      }
      if (cut !== undefined && made === cut.depth) {
        cut.evaluate(state, values);
        return;
      }
      advance(rules, state, this.nextMove(state, random));
    }
    scoreEnding(rules, state, values);
  }

  private nextMove(state: Struct, random: Random): number {
    const { moves } = this;
    const { policy, epsilon = 0 } = this.settings;
    const count = this.rules.legalMoves(state, moves);
    if (count === 1) return moves[0];
    if (policy === undefined || (epsilon > 0 && random.float() < epsilon)) return moves[random.below(count)];
    return policy(state, moves, count, random);
  }
}
