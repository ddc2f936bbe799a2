// `npm run lint` enforces the layers. This shows that its rules catch each kind of violation, and allow the rest.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';
import { GAMES } from '../../games/registry.js';

const MAY_IMPORT = {
  engine: [],
  agents: ['engine'],
  datasets: ['engine'],
  workers: ['engine', 'agents', 'datasets'],
  experiments: ['engine', 'agents', 'datasets', 'workers'],
  cli: ['engine', 'agents', 'datasets', 'workers', 'experiments'],
};
const LAYERS = Object.keys(MAY_IMPORT);
/** Each may import those before it. */
const EXPERIMENTS = ['statistics', 'run', 'report', 'training', 'kinds', 'games/duels', 'commands'];
const [IMPORT, NODE, GLOBAL, GAME] = ['noRestrictedImports', 'noNodejsModules', 'noRestrictedGlobals', 'plugin'];
const WORKSPACE = 'plugin';
const using = (name, path) => `import { ${name} } from '${path}.js';\nexport const x = ${name};`;
const ENGINE = '../../engine/unlimited';

/** A file, its text, and the rule that it breaks, if any. */
const CASES = [
  ...LAYERS.flatMap((from) =>
    LAYERS.map((to) => [
      `${from}/uses-${to}.ts`,
      `export { x } from '../${to}/x.js';`,
      from === to || MAY_IMPORT[from].includes(to) ? undefined : IMPORT,
    ]),
  ),
  ...EXPERIMENTS.flatMap((from, low) =>
    EXPERIMENTS.map((to, high) => [
      `experiments/${from}/uses-${high}.ts`,
      `export { x } from '${posix.relative(from, '.')}/${to}/x.js';`,
      to === 'games/duels' && from !== to ? GAME : high > low ? IMPORT : undefined,
    ]),
  ),
  ...LAYERS.map((from) => [
    `${from}/finds-game.ts`,
    "export { x } from '../games/registry.js';",
    from === 'engine' ? IMPORT : undefined,
  ]),
  ['experiments/conformance/uses-run.ts', "export { x } from '../run/x.js';", IMPORT],
  ['agents/one-game.ts', "export { x } from '../games/pig.js';", GAME],
  ['games/create.ts', "export const x = (y) => y === 'pig';", GAME],
  ['workers/is-program.ts', "export const x = (y) => y.name === 'external';", GAME],
  ['experiments/report/is-kind.ts', "export const x = (y) => y.kind !== 'deck-practice';", GAME],
  ['engine/duels/deep.ts', "export { x } from '../../agents/search/x.js';", IMPORT],
  ['agents/lazy.ts', "export const x = () => import('../workers/pool.js');", IMPORT],
  ['datasets/typed.ts', "import type { X } from '../agents/agent.js';\nexport type Y = X;", IMPORT],
  ['engine/files.ts', "import { readFileSync } from 'node:fs';\nexport const x = readFileSync;", NODE],
  ['engine/lazy.ts', "export const x = () => import('node:os');", NODE],
  ['engine/clock.ts', 'export const x = process.cpuUsage();', GLOBAL],
  ['agents/files.ts', "import { readFileSync } from 'node:fs';\nexport const x = readFileSync;", undefined],
  ...Object.keys(GAMES).map((name) => [`workers/is-${name}.ts`, `export const x = (y) => y === '${name}';`, GAME]),
  ['experiments/statistics/spec.ts', "export const x = 'duels:variant=quick';", GAME],
  ['agents/search/rules.ts', "export { x } from '../../engine/duels/game.js';", GAME],
  ['agents/search/lazy.ts', "export const x = () => import('../unlimited/policy.js');", GAME],
  ['agents/duels/policy.ts', "export { x } from '../../engine/duels/game.js';", undefined],
  ['agents/unlimited/reads.ts', using('workspace', `${ENGINE}/read-only`), undefined],
  ['agents/unlimited/asks.ts', using('sizeOf', `${ENGINE}/state/piles`), undefined],
  ['datasets/unlimited/arranges.ts', using('arrangeUnit', `${ENGINE}/arranging`), undefined],
  ['agents/unlimited/writes.ts', using('workspace', `${ENGINE}/state/workspace`), WORKSPACE],
  ['datasets/unlimited/moves-card.ts', using('putOnTop', `${ENGINE}/state/piles`), WORKSPACE],
  ['agents/unlimited/passes-on.ts', `export * from '${ENGINE}/rules/objects.js';`, WORKSPACE],
  ['experiments/games/unlimited/lazy.ts', `export const x = () => import('../${ENGINE}/rules/round.js');`, WORKSPACE],
  ['agents/duels/reads.ts', using('workspace', `${ENGINE}/read-only`), WORKSPACE],
  ['engine/duels/writes.ts', using('workspace', '../unlimited/state/workspace'), WORKSPACE],
  ['games/registry.ts', "export const x = () => import('./duels.js');", undefined],
  ['cli/help.ts', "export const x = 'a game spec, such as duels:variant=quick';", undefined],
];

let diagnostics = [];

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'kessel-layers-'));
  for (const file of ['biome.json', '.ci']) cpSync(join(PACKAGE_ROOT, file), join(folder, file), { recursive: true });
  for (const [file, text] of CASES) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `${text}\n`);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none', 'games', ...LAYERS];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(status).toBe(1);
  diagnostics = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === 'error');
  return () => rmSync(folder, { recursive: true });
});

test.each(CASES)('%s', (file, _, rule) => {
  const broken = diagnostics.filter(({ location }) => location.path === file);
  expect(broken.map(({ category }) => category.split('/').at(-1))).toEqual(rule === undefined ? [] : [rule]);
});
