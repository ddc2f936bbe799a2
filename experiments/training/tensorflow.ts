/** Loads TensorFlow.js, which takes about a second, on the first call and never before. */
import { createRequire } from 'node:module';
import type * as Core from '@tensorflow/tfjs-core';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';

export type TensorFlow = typeof Core;
export type Backend = 'native' | 'wasm';

const BACKENDS: readonly string[] = ['native', 'wasm'];
/** The packages are CommonJS, and all register with the one core that `require` gives them. */
const require = createRequire(import.meta.url);

/** The wasm backend multiplies transposed matrices, as every gradient does, several times slower than plain ones. */
function transposeBeforeMultiplying(tf: TensorFlow): void {
  const product = tf.getKernel('BatchMatMul', 'wasm');
  const transpose = tf.getKernel('Transpose', 'wasm');
  tf.unregisterKernel('BatchMatMul', 'wasm');
  tf.registerKernel({
    ...product,
    kernelFunc({ inputs, backend, attrs }): Core.TensorInfo | Core.TensorInfo[] {
      const copies: Core.TensorInfo[] = [];
      const upright = (x: Core.TensorInfo | undefined, isTransposed: unknown): Core.TensorInfo | undefined => {
        if (x === undefined || !isTransposed) return x;
        const axes = [...x.shape.keys()];
        const perm = [...axes.slice(0, -2), axes.length - 1, axes.length - 2];
        copies.push(transpose.kernelFunc({ inputs: { x }, backend, attrs: { perm } }) as Core.TensorInfo);
        return copies.at(-1);
      };
      const operands = { a: upright(inputs.a, attrs?.transposeA), b: upright(inputs.b, attrs?.transposeB) };
      const result = product.kernelFunc({ inputs: operands, backend, attrs: { transposeA: false, transposeB: false } });
      for (const { dataId } of copies) (backend as Core.KernelBackend).disposeData(dataId);
      return result;
    },
  });
}

/** Its loader adds listeners that would end the caller's process on errors that the caller handles. They are removed. */
async function startWasm(tf: TensorFlow): Promise<void> {
  const emitter: NodeJS.EventEmitter = process;
  const before = ['uncaughtException', 'unhandledRejection'].map((event) => ({
    event,
    kept: emitter.listeners(event),
  }));
  const started = await tf.setBackend('wasm');
  for (const { event, kept } of before) {
    for (const listener of emitter.listeners(event))
      if (!kept.includes(listener)) emitter.off(event, listener as () => void);
  }
  if (!started) throw new Error("TensorFlow's wasm backend did not start.");
}

/** Turns to a backend, and throws unless it multiplies correctly. */
export async function proveBackend(tf: TensorFlow, name: string): Promise<void> {
  if (!(await tf.setBackend(name))) throw new Error('it did not start');
  const product = tf.tidy(() => tf.matMul([[1, 2]], [[3], [4]]).dataSync()[0]);
  if (product !== 11) throw new Error(`it gave ${product} for 1 × 3 + 2 × 4`);
}

/** Gives the reason if the binding does not work. From Node 23 on, version 4.22 loads and then fails every operation. */
async function startNative(tf: TensorFlow): Promise<string | undefined> {
  // Otherwise the library prints notes on the processor.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  try {
    require('@tensorflow/tfjs-node');
    await proveBackend(tf, 'tensorflow');
    return undefined;
  } catch (error) {
    return String((error as Error).message).split('\n')[0];
  }
}

/** Turns TensorFlow to the backend wanted. Left out, that is the native one if it works, and wasm otherwise. */
export async function loadTensorFlow(wanted?: Backend): Promise<{ tf: TensorFlow; backend: Backend }> {
  if (wanted !== undefined && !BACKENDS.includes(wanted)) {
    throw new InputError(`There is no backend "${wanted}".${didYouMean(String(wanted), BACKENDS)}`);
  }
  const tf: TensorFlow = require('@tensorflow/tfjs-core');
  // Silences advice to install the native binding, and notes on kernels that are registered twice.
  tf.enableProdMode();
  // The core has no gradients until this package registers them.
  require('@tensorflow/tfjs-layers');
  if (wanted !== 'wasm') {
    const failure = await startNative(tf);
    if (failure === undefined) return { tf, backend: 'native' };
    if (wanted === 'native') {
      throw new InputError(
        `@tensorflow/tfjs-node does not work on Node ${process.versions.node} (${failure}). Use the wasm backend, or see docs/training.md.`,
      );
    }
  }
  if (tf.findBackendFactory('wasm') === null) {
    require('@tensorflow/tfjs-backend-wasm');
    transposeBeforeMultiplying(tf);
  }
  await startWasm(tf);
  return { tf, backend: 'wasm' };
}
