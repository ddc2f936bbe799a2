/** Assembles each network's kernel into a module of bytes, so that building Kessel needs no assembler. */
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import loadWabt from 'wabt';

const fileOf = (agent, name) => new URL(`../agents/${agent}/${name}`, import.meta.url);

export async function assembleKernel(agent) {
  const source = readFileSync(fileOf(agent, 'kernel.wat'), 'utf8');
  const module = (await loadWabt()).parseWat('kernel.wat', source, { simd: true });
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const header = '/** `kernel.wat` in base 64, written by `scripts/assemble-kernel.js`. */';
  for (const agent of ['neural', 'value']) {
    const bytes = await assembleKernel(agent);
    writeFileSync(fileOf(agent, 'kernel.ts'), `${header}\nexport const KERNEL: string =\n  '${bytes}';\n`);
  }
}
