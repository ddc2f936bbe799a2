import type { Struct } from '../../engine/core/rules.js';
import type { Duels } from '../../engine/duels/game.js';
import { accumulate, NO_SUMS, output, UNITS } from './network.js';
import { PlayFeatures, TOP_VALUE } from './play-features.js';

/** Weights are stored as whole numbers of this. */
export const WEIGHT_STEP: number = 1 / 2048;
/** The printed game has 54. */
const MOST_CARDS = 60;

/** Whether this is the game that the weights were fitted to: Quick, by the usual rules, with cards like the printed ones. */
export function suitsPlayValues({ quick, cards, referee: { settings } }: Duels): boolean {
  const isUsualCard = (value: number, card: number): boolean => card === 0 || (value >= 1 && value <= TOP_VALUE);
  const hasUsualRules = quick && !settings.stakeFromHand && settings.quickMinimum === 1;
  return hasUsualRules && cards.count <= MOST_CARDS && cards.value.every(isUsualCard);
}

/** Reads 16-bit weights, low byte first, from base 64. */
export function decodeWeights(text: string): Float64Array {
  const bytes = Buffer.from(text, 'base64');
  return Float64Array.from({ length: bytes.length / 2 }, (_, index) => bytes.readInt16LE(2 * index) * WEIGHT_STEP);
}

/** Values each play of the Quick game by a small network, from what its player knows. */
export class PlayValues {
  readonly features: PlayFeatures;
  private readonly shared: Float64Array = new Float64Array(UNITS);
  private readonly sums: Float64Array = new Float64Array(UNITS);

  constructor(
    rules: Duels,
    private readonly weights: Float64Array,
  ) {
    this.features = new PlayFeatures(rules);
  }

  write(state: Struct, moves: Int32Array, count: number, values: Float64Array): void {
    const { features, weights, shared, sums } = this;
    features.open(state, moves, count);
    accumulate(weights, features.shared, NO_SUMS, shared);
    for (let index = 0; index < count; index++) {
      values[index] = features.describe(state, moves[index], index);
      if (!Number.isNaN(values[index])) continue;
      accumulate(weights, features.ofPlay, shared, sums);
      values[index] = output(weights, sums);
    }
  }
}
