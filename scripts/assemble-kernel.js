/** Assembles the network's kernel into a module of bytes, so that building Kessel needs no assembler. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import loadWabt from 'wabt';

const FOLDER = new URL('../agents/neural/', import.meta.url);

export async function assembleKernel() {
  const source = readFileSync(new URL('kernel.wat', FOLDER), 'utf8');
  const module = (await loadWabt()).parseWat('kernel.wat', source, { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const header = '/** `kernel.wat` in base 64, written by `scripts/assemble-kernel.js`. */';
  writeFileSync(
    new URL('kernel.ts', FOLDER),
    `${header}\nexport const KERNEL: string =\n  '${await assembleKernel()}';\n`,
  );
}
