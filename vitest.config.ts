import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, because surveys fly hundreds of flights and no test may depend on the machine's speed.
    testTimeout: 120_000,
  },
});
