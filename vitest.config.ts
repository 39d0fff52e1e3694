import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, because surveys fly hundreds of flights and no test may depend on the machine's speed.
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000 },
});
