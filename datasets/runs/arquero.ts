/** arquero from its single-file build, which loads in a tenth of the time that its 166 modules take. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type * as Arquero from 'arquero';

/** The build is UMD in a package of ES modules: `require` refuses it, and `import` would set a global. */
function loadBuild(): typeof Arquero {
  const filename = createRequire(import.meta.url).resolve('arquero/dist/arquero.min.js');
  const exports = {};
  compileFunction(readFileSync(filename, 'utf8'), ['exports', 'module'], { filename })(exports, { exports });
  return exports as typeof Arquero;
}

export const { from, op, table } = loadBuild();
