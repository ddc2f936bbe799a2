import { dirname, join, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const ROOT = import.meta.dirname;
const BUILT = /^(index\.js$|(engine|games|agents|workers|datasets|experiments|cli)[\\/].*\.js$)/;

/** Tests name the source, and get its build: that is what users run, and it plays twice as fast as Vite's modules. */
const fromTheBuild: Plugin = {
  name: 'from-the-build',
  enforce: 'pre',
  resolveId(source: string, importer: string | undefined): string | undefined {
    if (importer === undefined || !source.startsWith('.')) return undefined;
    const path = relative(ROOT, resolve(dirname(importer), source));
    return BUILT.test(path) ? join(ROOT, 'dist', path) : undefined;
  },
};

export default defineConfig({
  plugins: [fromTheBuild],
  test: {
    include: ['tests/**/*.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    // The code under test keeps no state between games, and loading the card pool once is much quicker.
    isolate: false,
    // Left to itself vitest keeps one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
