import { expect, it } from 'vitest';
import { Network } from '../../../agents/neural/network.js';
import { initialWeights, mapWeights } from '../../../agents/neural/weights.js';
import { Random } from '../../../engine/core/random.js';
import { Learner } from '../../../experiments/training/learner.js';
import { loadTensorFlow } from '../../../experiments/training/tensorflow.js';

const SHAPE = { positionSize: 11, moveSize: 5, players: 3, hidden: 40, head: 8 };

export function randomProblem() {
  const random = new Random('problem');
  const numbers = (length) => Float32Array.from({ length }, () => (random.below(4) === 0 ? 0 : random.float() - 0.5));
  const weights = mapWeights(SHAPE, (_, rows, columns) => numbers(rows * columns).map((weight) => 2 * weight));
  const examples = [2, 7, 3, 5, 2].map((count) => ({
    features: numbers(SHAPE.positionSize),
    move_features: numbers(count * SHAPE.moveSize),
    policy: Float32Array.from({ length: count }, () => 1 + random.below(9)),
    value: Float32Array.of(0, 1, 0),
  }));
  return { shape: SHAPE, weights, examples };
}

/** What must hold on either backend. */
export function checkBackend(wanted) {
  const near = (numbers, digits) => [...numbers].map((number) => expect.closeTo(number, digits));

  it("the search's forward pass equals TensorFlow's", async () => {
    const listeners = process.listeners('uncaughtException');
    const { tf, backend } = await loadTensorFlow(wanted);
    expect(process.listeners('uncaughtException')).toEqual(listeners);
    expect([backend, tf.getBackend()]).toEqual([wanted, wanted === 'native' ? 'tensorflow' : 'wasm']);
    const { weights, examples } = randomProblem();
    const learner = new Learner(tf, SHAPE, weights);
    const predicted = learner.predict(examples);
    learner.dispose();
    const network = new Network(SHAPE, weights);
    for (const [row, { features, move_features, policy }] of examples.entries()) {
      const [values, priors] = [new Float64Array(3), new Float64Array(7)];
      network.read(features);
      network.values(values);
      network.priors(move_features, policy.length, priors);
      expect(predicted.values[row]).toEqual(near(values, 5));
      expect(predicted.priors[row]).toEqual(near(priors, 5));
    }
  });

  it('fitting goes from the loss of ignorance to the known answer, and leaks no tensor', async () => {
    const { tf } = await loadTensorFlow(wanted);
    const tensors = tf.memory().numTensors;
    const hot = (length, index) => Array.from({ length }, (_, at) => Number(at === index));
    const example = (position, policy, value) => ({
      features: Float32Array.from(hot(11, position)),
      move_features: Float32Array.from(policy.flatMap((_, move) => hot(5, move))),
      policy: Float32Array.from(policy),
      value: Float32Array.from(value),
    });
    const examples = [example(0, [3, 1], [1, 0, 0]), example(0, [3, 1], [0, 1, 0]), example(1, [1, 6, 3], [0, 0, 1])];
    const learner = new Learner(tf, SHAPE, initialWeights(SHAPE, new Random('start')));
    const ignorance = await learner.measure(examples);
    expect([ignorance.policy, ignorance.value]).toEqual(near([Math.log(2 * 2 * 3) / 3, Math.LN2], 5));
    await learner.fit(examples, { epochs: 100, learningRate: 0.02, batch: 3 }, new Random('order'));
    const { values, priors } = learner.predict(examples);
    expect(priors.slice(1).flat()).toEqual(near([0.75, 0.25, 0, 0.1, 0.6, 0.3], 1));
    expect(values.slice(1).flat()).toEqual(near([0.5, 0.5, 0, 0, 0, 1], 1));
    learner.dispose();
    expect(tf.memory().numTensors).toBe(tensors);
  });
}
