import type { Rules, Struct } from '../../engine/core/rules.js';
import type { Decision } from '../agent.js';
import type { FeatureLayout, Features } from '../neural/features.js';

export interface SentFeatures {
  readonly layout: FeatureLayout;
  readonly position: readonly number[];
  readonly moves: readonly (readonly number[])[];
}

/** Turns a decision into the `features` of a `move` message. */
export class FeatureSender {
  private readonly sample: Struct;

  constructor(
    rules: Rules,
    private readonly features: Features,
  ) {
    this.sample = new Int32Array(rules.size);
  }

  describe(decision: Decision): SentFeatures {
    const { features, sample } = this;
    const { layout } = features;
    const { moveCount, random } = decision;
    const position = new Float32Array(layout.positionSize);
    const rows = new Float32Array(moveCount * layout.moveSize);
    // Any sample gives the same features. The stream is put back, so that asking for them changes no seed or playout.
    const saved = random.save();
    decision.sample(sample);
    random.restore(saved);
    features.position(sample, decision.player, position);
    features.moves(sample, decision.moves, moveCount, rows);
    const rowOf = (_: unknown, at: number): number[] =>
      Array.from(rows.subarray(at * layout.moveSize, (at + 1) * layout.moveSize));
    return { layout, position: Array.from(position), moves: Array.from({ length: moveCount }, rowOf) };
  }
}
