import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Each install fetches the build tools and builds the game afresh.
  test: { include: ['test/package/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
