// `npm run bench`, or `npm run bench -- <file>` for one part. These print figures, one at a time,
// and want a machine that is doing nothing else.

import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 3_600_000,
});
