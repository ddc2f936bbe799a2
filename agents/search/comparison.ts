import { advance } from '../../engine/core/chance.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Decision } from '../agent.js';
import { type LeafEvaluator, scoreBrokenLine } from './leaf.js';

/** Tries several moves on the same samples, so that luck cancels between them (common random numbers). There is no tree. */
export class Comparison {
  private readonly world: Struct;
  private readonly line: Struct;
  private readonly values: Float64Array;

  constructor(private readonly rules: Rules) {
    this.world = new Int32Array(rules.size);
    this.line = new Int32Array(rules.size);
    this.values = new Float64Array(rules.players);
  }

  /** Adds to each move's entry in `totals` what the mover scores after it in each of `samples` samples. */
  addScores(
    decision: Decision,
    moves: readonly number[],
    samples: number,
    leaf: LeafEvaluator,
    totals: number[],
  ): void {
    const { rules, world, line, values } = this;
    for (let sample = 0; sample < samples; sample++) {
      decision.sample(world);
      for (let index = 0; index < moves.length; index++) {
        line.set(world);
        try {
          advance(rules, line, moves[index]);
          leaf.evaluate(line, decision.random, values);
        } catch (error) {
          scoreBrokenLine(error, values);
        }
        totals[index] += values[decision.player];
      }
    }
  }
}
