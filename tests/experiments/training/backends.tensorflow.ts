// Run by `npm run test:tensorflow`, once `.ci/tensorflow` has built the native binding. Without it, these fail.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { Random } from '../../../engine/core/random.js';
import { Learner } from '../../../experiments/training/learner.js';
import { loadTensorFlow } from '../../../experiments/training/tensorflow.js';
import { resumeTraining, train } from '../../../experiments/training/train.js';
import { checkBackend, randomProblem } from './backend-checks.js';

const root = mkdtempSync(join(tmpdir(), 'kessel-tensorflow-'));
afterAll(() => rmSync(root, { recursive: true }));

describe.each(['native', 'wasm'])('on the %s backend', (backend) => {
  checkBackend(backend);
});

it('both backends take the same steps', async () => {
  const { shape, weights, examples } = randomProblem();
  const losses = [];
  for (const backend of ['native', 'wasm']) {
    const learner = new Learner((await loadTensorFlow(backend)).tf, shape, weights);
    losses.push(await learner.fit(examples, { epochs: 10, learningRate: 0.01, batch: 5 }, new Random('order')));
    learner.dispose();
  }
  expect(losses[1]).toEqual({ policy: expect.closeTo(losses[0].policy, 3), value: expect.closeTo(losses[0].value, 3) });
});

it('a training picks the native backend, learns Connect Four, and resumes on wasm', async () => {
  const out = join(root, 'connect-four');
  await train({
    game: 'connect-four',
    out,
    generations: 1,
    games: 100,
    iterations: 30,
    epochs: 5,
    hidden: 32,
    workers: 2,
  });
  const { generations } = await resumeTraining(out, { generations: 2, backend: 'wasm', workers: 2 });
  expect(generations.map(({ backend }) => backend)).toEqual(['native', 'wasm']);
  expect(generations[0].challenge.interval[0]).toBeGreaterThan(0.5);
  expect(generations[1].freshLoss.policy).toBeLessThan(generations[0].freshLoss.policy);
});
