import { expect, test } from 'vitest';
import { DIRECT, NARROW } from '../../../../agents/value/network.js';
import { Random } from '../../../../engine/core/random.js';
import { loadTensorFlow } from '../../../../experiments/training/tensorflow.js';
import { Part } from '../../../../experiments/training/value/feature-table.js';
import { Learner } from '../../../../experiments/training/value/learner.js';
import { addOptimism, emptyOptimism, withoutOptimism } from '../../../../experiments/training/value/optimism.js';
import { lambdaReturns } from '../../../../experiments/training/value/targets.js';

const HIDDEN = 64;
/** Each input is made of features, which inputs share. */
const INPUTS = [{ a: 1 }, { a: 0.5, b: -2 }, { b: 1, c: 0.35, d: 1 }, { e: 1 }].map(Object.entries);
const GROUP = { key: 'toy', inputs: () => INPUTS };
/** Amounts by input. No example has the last. */
const POSITIONS = [
  [[1, 0, 2, 0], 0.9],
  [[0, 3, -1, 0], 0.2],
  [[2, 1, 0.5, 0], 0.6],
];

function examplesFor(learner) {
  return POSITIONS.map(([amounts, target]) => {
    const entries = [...amounts.entries()].filter(([, amount]) => amount !== 0);
    const words = Int32Array.from(entries.flat());
    for (const [at, [, amount]] of entries.entries()) new Float32Array(words.buffer)[2 * at + 1] = amount;
    return { words, start: 0, end: words.length, numbering: learner.table.numbering(['toy']), target };
  });
}

const untrained = () => Learner.untrained(HIDDEN, [GROUP], new Random('weights'));

test("the loss and its gradients are TensorFlow's", async () => {
  const { tf } = await loadTensorFlow('wasm');
  const learner = untrained();
  const { table, layers, arena, gradient } = learner;
  const { layout } = layers;
  const random = new Random('spread');
  const parts = (part) => [...table.names.keys()].map((index) => table.part(index, part));
  // Biases and direct weights start at zero, which would hide a fault in them.
  for (const row of [...parts(Part.Weights), arena.view(layers.head, layout.length)]) {
    for (const at of row.keys()) row[at] += 0.4 * (random.float() - 0.5);
  }
  const made = INPUTS.map((input) => table.names.map((name) => Object.fromEntries(input)[name] ?? 0));
  const features = tf.matMul(
    POSITIONS.map(([amounts]) => amounts),
    made,
  );
  const direct = Array.from({ length: HIDDEN }, (_, unit) => Number(unit === 0));
  const lossOf = (rows, head) => {
    const piece = (first, ...shape) => tf.reshape(tf.slice(head, first, shape[0] * shape[1]), shape);
    const first = tf.add(tf.matMul(features, rows), piece(layout.firstBias, 1, HIDDEN));
    const active = tf.mul(tf.relu(first), tf.sub(1, direct));
    const second = tf.relu(
      tf.add(tf.matMul(active, piece(layout.second, HIDDEN, NARROW)), piece(layout.secondBias, 1, NARROW)),
    );
    const deep = tf.add(tf.matMul(second, piece(layout.output, NARROW, 1)), piece(layout.outputBias, 1, 1));
    const logits = tf.add(deep, tf.mul(DIRECT, tf.sum(tf.mul(first, direct), 1, true)));
    return tf.sum(
      tf.sub(
        tf.log(tf.add(1, tf.exp(logits))),
        tf.mul(
          logits,
          POSITIONS.map(([, target]) => [target]),
        ),
      ),
    );
  };
  const weights = [
    tf.tensor(parts(Part.Weights).map((row) => [...row])),
    tf.tensor([...arena.view(layers.head, layout.length)]),
  ];
  const { value, grads } = tf.valueAndGrads(lossOf)(weights);

  expect(gradient.add(examplesFor(learner))).toBeCloseTo(value.dataSync()[0], 4);
  const ours = [parts(Part.Gradient).flatMap((row) => [...row]), [...arena.view(gradient.head, layout.length)]];
  for (const [index, slopes] of ours.entries()) {
    const theirs = grads[index].dataSync();
    expect(Math.max(...theirs)).toBeGreaterThan(0.1);
    expect(Math.max(...slopes.map((slope, at) => Math.abs(slope - theirs[at])))).toBeLessThan(1e-4);
  }
});

test('fitting reaches the entropy of the targets, and leaves unused rows alone', () => {
  const learner = untrained();
  const unused = [...learner.table.part(learner.table.add('e'), Part.Weights)];
  const examples = examplesFor(learner);
  const losses = Array.from({ length: 2000 }, () => learner.fit(examples, 0.001));
  const entropy = POSITIONS.reduce((sum, [, p]) => sum - p * Math.log(p) - (1 - p) * Math.log(1 - p), 0);
  expect(losses.at(-1)).toBeCloseTo(entropy, 2);
  expect([...learner.table.part(learner.table.add('e'), Part.Weights)]).toEqual(unused);
});

test("λ-returns blend each player's own later afterstates, and undo a detour", () => {
  const after = (player, value) => ({ player, value, isAfterstate: true });
  const watched = { player: 0, value: 0.99, isAfterstate: false };
  const events = [after(0, 0.5), after(1, 0.3), watched, { player: 0, regret: 0.1 }, after(0, 0.6), after(1, 0.2)];
  // Player 0: 1, then (0.6 + 1) / 2 + 0.1. Player 1: 0, then (0.2 + 0) / 2 − 0.1.
  expect(lambdaReturns(events, Float64Array.of(1, 0), 0.5)).toEqual(
    [0.9, 0, 0.9, 1, 0].map((one) => expect.closeTo(one)),
  );
});

test('optimism is measured stage by stage, and taken out', () => {
  const sums = emptyOptimism();
  // Early on, estimates of 0.6 win half their games. Later they are right.
  for (let game = 0; game < 100_000; game++) {
    addOptimism(sums, 0, 0.6, game % 2);
    addOptimism(sums, 20, 0.6, Number(game % 5 < 3));
  }
  expect([0, 20, 40].map((earlier) => withoutOptimism(sums, earlier, 0.6))).toEqual(
    [0.5, 0.6, 0.6].map((one) => expect.closeTo(one, 3)),
  );
  expect(withoutOptimism(sums, 0, 1)).toBe(1);
});

test('a target stays between 0 and 1, whatever a detour gave up', () => {
  const estimates = [0, 1, 2].map((player) => ({ player, value: 0.5, isAfterstate: false }));
  expect(lambdaReturns([...estimates, { player: 0, regret: 0.2 }], Float64Array.of(1, 0, 0), 0.8)).toEqual([1, 0, 0]);
});
