import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/browser/**/*.browser.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The tests call the build in their own process, and Node loads it faster than Vite would.
    server: { deps: { external: [/\/dist\//] } },
  },
});
