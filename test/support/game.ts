// What every browser test starts from: a served site, and a page whose errors fail the test.

import { test as base, expect } from '@playwright/test';
import { serve } from './server.ts';

export { expect };

const phone = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const PORTRAIT = { ...phone, viewport: { width: 390, height: 844 } };
export const LANDSCAPE = { ...phone, viewport: { width: 844, height: 390 } };
export const SMALL = { ...phone, viewport: { width: 320, height: 568 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export const test = base.extend<{ site: Awaited<ReturnType<typeof serve>>; errors: string[] }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  /** A test that provokes an error takes it out of this list. */
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (fault) => errors.push(fault.error().stack ?? fault.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export function telemetry(page) {
  return page.evaluate(() => window.apollo11.telemetry());
}

/** Without `groundHeight`, which cannot leave the page. */
export function briefing(page) {
  return page.evaluate(() => ({ ...window.apollo11.briefing(), groundHeight: undefined }));
}

/** Waits until a flight is on screen that has not begun. */
export async function flightWaiting(page) {
  await page.waitForFunction(() => window.apollo11?.telemetry()?.tick === 0);
  await expect(page.locator('.readouts dd').first()).not.toBeEmpty();
}

export async function openFlight(page, site, flight = 'classic?seed=1') {
  await page.goto(`${site.url}#/fly/${flight}`);
  await flightWaiting(page);
}

/** Waits until the worker has painted all that was asked of it, and it has faded in. */
export async function sceneryPainted(page) {
  const isBusy = (scene) =>
    scene.hasAttribute('data-painting') || scene.getAnimations({ subtree: true }).length > 0;
  await expect.poll(() => page.locator('#scene').evaluate(isBusy), { timeout: 60_000 }).toBe(false);
}
