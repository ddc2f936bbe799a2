import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/core/errors.js';

const loading: Map<string, Promise<unknown>> = new Map();

/** The default export of a user's game or agent, in JavaScript or TypeScript. `file` is an absolute path. */
export function importDefault(file: string): Promise<unknown> {
  // jiti would give a second caller the exports of a module that has not finished loading.
  const exported = loading.get(file) ?? load(file);
  loading.set(file, exported);
  return exported;
}

/** jiti leaves JavaScript to Node, and compiles only what Node cannot load. */
async function load(file: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  // The alias serves a module that is far from any install, such as the copy in a run's folder.
  const kessel = fileURLToPath(new URL(`../index${extname(import.meta.url)}`, import.meta.url));
  const jiti = createJiti(import.meta.url, { alias: { kessel }, fsCache: false, interopDefault: false });
  try {
    return await jiti.import(file, { default: true });
  } catch (error) {
    loading.delete(file);
    throw new InputError(`${file}: the module failed to load: ${String(error)}`, { cause: error });
  }
}
