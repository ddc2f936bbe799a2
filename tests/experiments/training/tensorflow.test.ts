import { expect, onTestFinished, test } from 'vitest';
import { loadTensorFlow, proveBackend } from '../../../experiments/training/tensorflow.js';

// `.ci/node-versions` shows the same of the real binding, on the versions of Node that break it.
test('a backend that starts and cannot compute is found out, and wasm works after it', async () => {
  const { tf } = await loadTensorFlow('wasm');
  tf.registerBackend('hollow', () => Object.assign(new tf.KernelBackend(), { dispose() {} }), -1);
  onTestFinished(() => tf.removeBackend('hollow'));
  expect(await tf.setBackend('hollow')).toBe(true);
  await expect(proveBackend(tf, 'hollow')).rejects.toThrow('not yet implemented');
  await expect(proveBackend(tf, 'wasm')).resolves.toBeUndefined();
});
