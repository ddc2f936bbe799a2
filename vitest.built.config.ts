// Runs the card positions against dist/, because the build rewrites the engine (scripts/pin-names.js).
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const dist = fileURLToPath(new URL('dist', import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^\.\.\/\.\.\//, replacement: `${dist}/` }] },
  // Node loads the built modules itself, as it does for users.
  test: { include: ['tests/cards/cards.test.ts'], server: { deps: { external: [/\/dist\//] } } },
});
