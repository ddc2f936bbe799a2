import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // The code under test keeps no state between games, and loading the card pool once is much quicker.
    isolate: false,
    // Left to itself vitest keeps one core free, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
