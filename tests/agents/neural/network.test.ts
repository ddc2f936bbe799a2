import { expect, it } from 'vitest';
import { KERNEL } from '../../../agents/neural/kernel.js';
import { Network } from '../../../agents/neural/network.js';
import { HINT_SCALE, initialWeights } from '../../../agents/neural/weights.js';
import { Random } from '../../../engine/core/random.js';
import { assembleKernel } from '../../../scripts/assemble-kernel.js';

it('the kernel is what its source assembles to', async () => {
  expect(KERNEL).toBe(await assembleKernel('agents/neural'));
});

it('an untrained network says what its hints say, whatever the other inputs are', () => {
  const shape = { positionSize: 4, moveSize: 2, players: 2, hidden: 8, head: 4 };
  const network = new Network(shape, initialWeights(shape, new Random('start'), { values: [3, 1], move: 1 }));
  const hint = (odds) => Math.log(odds) / HINT_SCALE;
  const [values, priors] = [new Float64Array(2), new Float64Array(3)];
  network.read(Float32Array.of(0.7, hint(1 / 4), -0.9, hint(3)));
  network.values(values);
  network.priors(Float32Array.of(1, hint(2), -1, hint(1), 0.3, hint(1 / 5)), 3, priors);
  expect([...values, ...priors]).toEqual(
    [3 / 4, 1 / 5, 10 / 16, 5 / 16, 1 / 16].map((share) => expect.closeTo(share, 5)),
  );
});
