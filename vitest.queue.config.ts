import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/queue/**/*.queue.ts'], fileParallelism: false, testTimeout: 240_000, hookTimeout: 240_000 },
});
