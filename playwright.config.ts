import { defineConfig } from '@playwright/test';
import { findChromium, LAN_HOST } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  // Some flights run in real time, and two at once is what two cores can keep up with.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    // With no GPU, pixels are most of a test's cost.
    viewport: { width: 844, height: 480 },
    actionTimeout: 15_000,
    launchOptions: {
      // The headless shell is Chromium without its window, which each test would otherwise open.
      executablePath: process.env.HEADLESS_SHELL ?? findChromium(),
      args: [
        '--disable-gpu',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ],
    },
  },
});
