// What the lint rules cannot see: circles, and imports that should be lazy.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../datasets/package-root.js';

const STATIC_IMPORT = /^(?:import|export) (type )?[^;']*?from '(\.[^']*)\.js';/gm;

const IMPORTS = new Map(
  ['games', 'agents', 'workers', 'datasets', 'experiments']
    .flatMap((folder) =>
      readdirSync(join(PACKAGE_ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.replaceAll('\\', '/'))
    .map((file) => [
      file,
      Array.from(readFileSync(join(PACKAGE_ROOT, file), 'utf8').matchAll(STATIC_IMPORT), ([, type, path]) => ({
        path: posix.join(posix.dirname(file), `${path}.ts`),
        isType: type !== undefined,
      })),
    ]),
);

function isInCircle(file) {
  const reached = new Set(IMPORTS.get(file).map(({ path }) => path));
  for (const other of reached) for (const { path } of IMPORTS.get(other) ?? []) reached.add(path);
  return reached.has(file);
}

test('no module of games or agents imports itself, even for a type', () => {
  const files = [...IMPORTS.keys()].filter((file) => /^(games|agents)\//.test(file));
  expect(files).toContain('agents/registry.ts');
  expect(files.filter(isInCircle)).toEqual([]);
});

test("a descriptor loads nothing at once but a game's rules", () => {
  const descriptors = [...IMPORTS].filter(([file]) => /^games\/|\/descriptor\.ts$/.test(file));
  const loaded = descriptors.flatMap(([, imports]) => imports.filter(({ isType }) => !isType).map(({ path }) => path));
  expect(loaded).toContain('engine/pig/game.ts');
  expect(loaded.filter((path) => !/^(engine|games)\//.test(path))).toEqual([]);
});
