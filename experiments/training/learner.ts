/** The network of `agents/neural/network.ts` in TensorFlow, for fitting. */
import type { Scalar, Tensor, Variable } from '@tensorflow/tfjs-core';
import { mapWeights, type Shape, type WeightName, type Weights } from '../../agents/neural/weights.js';
import type { Random } from '../../engine/core/random.js';
import type { Example } from './examples.js';
import type { TensorFlow } from './tensorflow.js';

/** Cross-entropies in nats: against a row's `policy`, and, for each player, against its `value`. */
export interface Loss {
  readonly policy: number;
  readonly value: number;
}

export interface FitSettings {
  readonly epochs: number;
  readonly learningRate: number;
  readonly batch: number;
}

const MEASURED_BATCH = 1024;
/** Every row of a batch is padded to its longest, so only a row's likeliest moves and a spread of the rest are fitted. */
const MOST_MOVES = 10;
const LIKELIEST = 5;
/** The share of each weight that one step takes away, for each unit of learning rate. */
const WEIGHT_DECAY = 0.2;
/** The values' errors are far smaller than the policy's, which would otherwise shape the layers that both share. */
const VALUE_WEIGHT = 4;
/** The share of steps over which their size first rises, while Adam learns the gradients' scale. */
const WARM_UP = 0.05;
/** Larger than Adam's own, which turns the rounding error in a gradient of 0 into a full step. */
const ADAM_EPSILON = 1e-5;
/** Added to the logit of a row that only pads a batch. */
const NOT_A_MOVE = -1e4;

/** Examples as tensors. Those with moves come first, each with as many rows of moves as the one with most. */
interface Batch {
  readonly positions: Tensor;
  readonly moves: Tensor;
  readonly padding: Tensor;
  readonly shares: Tensor;
  readonly outcomes: Tensor;
}

function fittedMoves(policy: Float32Array): number[] {
  const all = [...policy.keys()];
  if (all.length <= MOST_MOVES) return all;
  all.sort((a, b) => policy[b] - policy[a]);
  const step = (all.length - LIKELIEST) / (MOST_MOVES - LIKELIEST);
  const place = (index: number): number =>
    index < LIKELIEST ? index : LIKELIEST + Math.floor((index - LIKELIEST) * step);
  return Array.from({ length: MOST_MOVES }, (_, index) => all[place(index)]);
}

export class Learner {
  private readonly variables: Record<WeightName, Variable>;

  constructor(
    private readonly tf: TensorFlow,
    private readonly shape: Shape,
    weights: Weights,
  ) {
    this.variables = mapWeights(shape, (name, ...size) =>
      tf.tidy(() => tf.variable(tf.tensor(weights[name].slice(), size))),
    );
  }

  weights(): Weights {
    return mapWeights(this.shape, (name) => Float32Array.from(this.variables[name].dataSync()));
  }

  /** Each example's values, and its priors followed by a 0 for each row of padding. */
  predict(examples: readonly Example[]): { values: number[][]; priors: number[][] } {
    const { tf } = this;
    return tf.tidy(() => {
      const { values, moves } = this.logits(this.batchOf(examples));
      return {
        values: tf.sigmoid(values).arraySync() as number[][],
        priors: tf.softmax(moves).arraySync() as number[][],
      };
    });
  }

  /** The mean loss, with nothing learned. */
  measure(examples: readonly Example[], signal?: AbortSignal): Promise<Loss> {
    return this.pass(examples, MEASURED_BATCH, (batch) => this.losses(batch).map((loss) => loss.dataSync()[0]), signal);
  }

  /**
   * Runs Adam from a fresh start, so that a checkpoint need hold only weights. Its steps shrink to nothing, which leaves
   * far less noise in the values. Gives the last epoch's mean loss.
   */
  async fit(examples: readonly Example[], settings: FitSettings, random: Random, signal?: AbortSignal): Promise<Loss> {
    const { tf } = this;
    const variables = Object.values(this.variables);
    const optimizer = tf.train.adam(settings.learningRate, undefined, undefined, ADAM_EPSILON);
    const steps = settings.epochs * Math.ceil(examples.length / settings.batch);
    let taken = 0;
    const step = (batch: Batch): number[] => {
      const learningRate = settings.learningRate * Math.min(1 - taken / steps, ++taken / (WARM_UP * steps));
      // The optimizer has no setter for it.
      Object.assign(optimizer, { learningRate });
      let read: number[] = [];
      const total = (): Scalar => {
        const losses = this.losses(batch);
        read = losses.map((loss) => loss.dataSync()[0]);
        return tf.add(losses[0], tf.mul(losses[1], VALUE_WEIGHT));
      };
      optimizer.minimize(total, false, variables);
      for (const variable of variables) variable.assign(tf.mul(variable, 1 - WEIGHT_DECAY * learningRate));
      return read;
    };
    const order = [...examples];
    let loss: Loss = { policy: 0, value: 0 };
    try {
      for (let epoch = 0; epoch < settings.epochs; epoch++) {
        random.shuffle(order);
        loss = await this.pass(order, settings.batch, step, signal);
      }
    } finally {
      optimizer.dispose();
    }
    return loss;
  }

  dispose(): void {
    for (const variable of Object.values(this.variables)) variable.dispose();
  }

  private async pass(
    examples: readonly Example[],
    size: number,
    use: (batch: Batch) => number[],
    signal?: AbortSignal,
  ): Promise<Loss> {
    const loss = { policy: 0, value: 0 };
    for (let first = 0; first < examples.length; first += size) {
      // Lets Ctrl-C be heard.
      await new Promise(setImmediate);
      signal?.throwIfAborted();
      const some = examples.slice(first, first + size);
      const [policy, value] = this.tf.tidy(() => use(this.batchOf(some)));
      loss.policy += (policy * some.length) / examples.length;
      loss.value += (value * some.length) / examples.length;
    }
    return loss;
  }

  private batchOf(given: readonly Example[]): Batch {
    const { tf } = this;
    const { positionSize, moveSize, players } = this.shape;
    const choices = given.filter(({ policy }) => policy.length > 0);
    const examples = [...choices, ...given.filter(({ policy }) => policy.length === 0)];
    // A tensor cannot be empty. A row without moves adds nothing to the policy's loss.
    const count = Math.max(1, choices.length);
    const fitted = examples.map(({ policy }) => fittedMoves(policy));
    const most = Math.max(1, ...fitted.map(({ length }) => length));
    const positions = new Float32Array(examples.length * positionSize);
    const moves = new Float32Array(count * most * moveSize);
    const padding = new Float32Array(count * most).fill(NOT_A_MOVE);
    const shares = new Float32Array(count * most);
    const outcomes = new Float32Array(examples.length * players);
    for (const [row, { features, move_features, policy, value }] of examples.entries()) {
      positions.set(features, row * positionSize);
      outcomes.set(value, row * players);
      const total = fitted[row].reduce((sum, move) => sum + policy[move], 0);
      for (const [place, move] of fitted[row].entries()) {
        const at = row * most + place;
        moves.set(move_features.subarray(move * moveSize, (move + 1) * moveSize), at * moveSize);
        padding[at] = 0;
        shares[at] = policy[move] / total;
      }
    }
    return {
      positions: tf.tensor(positions, [examples.length, positionSize]),
      moves: tf.tensor(moves, [count * most, moveSize]),
      padding: tf.tensor(padding, [count, most]),
      shares: tf.tensor(shares, [count, most]),
      outcomes: tf.tensor(outcomes, [examples.length, players]),
    };
  }

  private logits(batch: Batch): { values: Tensor; moves: Tensor } {
    const { tf, variables: weights } = this;
    const { hidden, head } = this.shape;
    const [count, most] = batch.padding.shape;
    const dense = (input: Tensor, matrix: Tensor, bias: Tensor): Tensor => tf.add(tf.matMul(input, matrix), bias);
    const first = tf.relu(dense(batch.positions, weights.first, weights.firstBias));
    const second = tf.relu(dense(first, weights.second, weights.secondBias));
    const context = tf.reshape(dense(tf.slice(second, [0, 0], [count, hidden]), weights.context, weights.contextBias), [
      count,
      1,
      head,
    ]);
    const own = tf.reshape(tf.matMul(batch.moves, weights.move), [count, most, head]);
    const judged = tf.reshape(tf.relu(tf.add(own, context)), [count * most, head]);
    return {
      values: dense(second, weights.value, weights.valueBias),
      moves: tf.add(tf.reshape(tf.matMul(judged, weights.logit), [count, most]), batch.padding),
    };
  }

  /** The policy's, then the value's. */
  private losses(batch: Batch): Scalar[] {
    const { tf } = this;
    const { values, moves } = this.logits(batch);
    // Softplus, in a form that has a kernel on both backends and the right slope at 0, where the logits start.
    const bounded = tf.clipByValue(values, -30, 30);
    const softplus = tf.log(tf.add(tf.exp(bounded), 1));
    return [
      tf.neg(tf.mean(tf.sum(tf.mul(batch.shares, tf.logSoftmax(moves)), 1))),
      tf.mean(tf.sub(softplus, tf.mul(bounded, batch.outcomes))),
    ] as Scalar[];
  }
}
