import { defineConfig } from 'vitest/config';

/** These fly hundreds of flights, or hours of one. `npm test` leaves them to `npm run test:slow`. */
const LONG = [
  'cli/sites',
  'play/{attempt,result,sharing,words}',
  'modes/eagle/{home-recordings,off-plan,people,story,true-words,way-home}',
  'pilot/ace',
  'coach/{advice-followed,obstacles,sprint-advice}',
  'modes/course',
  'sites/edits',
].map((name) => `test/unit/${name}.test.ts`);

export default defineConfig({
  test: {
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, because surveys fly hundreds of flights and no test may depend on the machine's speed.
    testTimeout: 240_000,
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['test/unit/**/*.test.ts'], exclude: LONG },
      },
      { extends: true, test: { name: 'long', include: LONG } },
    ],
  },
});
