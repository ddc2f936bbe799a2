// Fits the Quick game's play values to self-play, by Q(λ). `npm run fit-duels` runs it.
// It learns from each game as it ends, touching only that game's inputs, where `train` fits dense batches in TensorFlow.
import { accumulate, Inputs, NO_SUMS, output, UNITS } from '../../../agents/duels/network.js';
import { FEATURE_COUNT } from '../../../agents/duels/play-features.js';
import { PlayValues, WEIGHT_STEP } from '../../../agents/duels/play-values.js';
import { indexOfMost } from '../../../agents/logits.js';
import { loadSetup } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { GAME_OVER, type Struct } from '../../../engine/core/rules.js';
import type { DuelsDeck } from '../../../engine/duels/cards.js';
import { Duels } from '../../../engine/duels/game.js';
import { LAYOUTS, withLayout } from './layouts.js';

/** How much of a later surprise is passed back to each earlier play. */
const LAMBDA = 0.6;
const RANDOM_SHARE = 0.04;
/** The learning rate falls evenly from this to nothing. */
const FIRST_RATE = 0.012;
/** Half of the games use the invented deck, and the rest one of this many dealings of each other symbol layout. */
const DEALINGS = 4;

/** One play of a game. Its inputs are empty if it ended the game. */
interface Lesson {
  readonly inputs: Inputs;
  player: number;
  value: number;
  bestValue: number;
}

class Learner {
  readonly weights: Float64Array;
  private readonly random: Random = new Random('fit');
  private readonly lessons: Lesson[] = [];
  private readonly sums: Float64Array = new Float64Array(UNITS);
  private readonly scores: Float64Array = new Float64Array(2);
  private readonly state: Struct;
  private readonly moves: Int32Array;
  private readonly values: Float64Array;

  constructor({ size, maxMoves }: Duels) {
    this.weights = Float64Array.from({ length: (FEATURE_COUNT + 1) * UNITS }, () => (this.random.float() - 0.5) / 5);
    this.state = new Int32Array(size);
    this.moves = new Int32Array(maxMoves);
    this.values = new Float64Array(maxMoves);
  }

  learnFromGame(rules: Duels, judge: PlayValues, seed: string, rate: number): void {
    const { state, scores, lessons } = this;
    rules.setUp(state, seed);
    let plays = 0;
    for (; rules.actor(state) !== GAME_OVER; plays++) {
      lessons[plays] ??= { inputs: new Inputs(FEATURE_COUNT), player: 0, value: 0, bestValue: 0 };
      rules.step(state, this.choose(rules, judge, lessons[plays]));
    }
    rules.scores(state, scores);
    while (plays-- > 0) {
      const { inputs, player, value, bestValue } = lessons[plays];
      if (inputs.length > 0) this.descend(inputs, scores[player], rate);
      // Measured from the best play, so that a random one is not held against the plays before it.
      scores[player] = bestValue + LAMBDA * (scores[player] - value);
    }
  }

  private choose(rules: Duels, judge: PlayValues, lesson: Lesson): number {
    const { state, moves, values, random } = this;
    const count = rules.legalMoves(state, moves);
    judge.write(state, moves, count, values);
    const best = indexOfMost(values, count);
    const chosen = random.float() < RANDOM_SHARE ? random.below(count) : best;
    lesson.player = rules.actor(state);
    lesson.value = values[chosen];
    lesson.bestValue = values[best];
    lesson.inputs.length = 0;
    if (Number.isNaN(judge.features.describe(state, moves[chosen], chosen))) {
      for (const { feature, amount, length } of [judge.features.shared, judge.features.ofPlay]) {
        for (let index = 0; index < length; index++) lesson.inputs.add(feature[index], amount[index]);
      }
    }
    return moves[chosen];
  }

  /** One step down the cross-entropy. */
  private descend(inputs: Inputs, target: number, rate: number): void {
    const { weights, sums } = this;
    const { feature, amount, length } = inputs;
    accumulate(weights, inputs, NO_SUMS, sums);
    const step = rate * (target - output(weights, sums));
    for (let unit = 0; unit < UNITS; unit++) {
      if (sums[unit] <= 0) continue;
      const back = step * weights[unit];
      weights[unit] += step * sums[unit];
      for (let index = 0; index < length; index++) weights[(feature[index] + 1) * UNITS + unit] += back * amount[index];
    }
  }
}

export async function fitWeights(games: number): Promise<Float64Array> {
  const { setup } = await loadSetup('duels:variant=quick');
  const given = setup.content as DuelsDeck;
  const others = Object.keys(LAYOUTS).flatMap((layout) =>
    Array.from({ length: DEALINGS }, (_, dealing) => withLayout(given, layout, `fit/${dealing}`)),
  );
  const tables = [given, ...others].map((deck) => new Duels(deck, setup.options));
  const learner = new Learner(tables[0]);
  const judges = tables.map((rules) => new PlayValues(rules, learner.weights));
  for (let game = 0; game < games; game++) {
    const table = game % 2 === 0 ? 0 : 1 + ((game >> 1) % others.length);
    learner.learnFromGame(tables[table], judges[table], `fit/${game}`, FIRST_RATE * (1 - game / games));
  }
  return learner.weights;
}

/** The inverse of `decodeWeights`. */
export function encodeWeights(weights: Float64Array): string {
  const bytes = Buffer.alloc(2 * weights.length);
  for (const [index, weight] of weights.entries()) bytes.writeInt16LE(Math.round(weight / WEIGHT_STEP), 2 * index);
  return bytes.toString('base64');
}
