/** Assembles each WebAssembly kernel into a module of bytes, so that building Kessel needs no assembler. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import loadWabt from 'wabt';

const fileOf = (folder, name) => new URL(`../${folder}/${name}`, import.meta.url);

export async function assembleKernel(folder) {
  const source = readFileSync(fileOf(folder, 'kernel.wat'), 'utf8');
  const module = (await loadWabt()).parseWat('kernel.wat', source, { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const header = '/** `kernel.wat` in base 64, written by `scripts/assemble-kernel.js`. */';
  for (const folder of ['agents/neural', 'agents/value', 'engine/unlimited/state']) {
    const bytes = await assembleKernel(folder);
    writeFileSync(fileOf(folder, 'kernel.ts'), `${header}\nexport const KERNEL: string =\n  '${bytes}';\n`);
  }
}
