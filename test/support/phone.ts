// What a phone does to a page, and what a test needs to see of the page's answer.

import { expect } from './game.ts';

/** Playwright keeps every page visible and focused, so the page is told what a browser would say. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    const visibilityState = value ? 'hidden' : 'visible';
    Object.defineProperties(document, {
      hidden: { value, configurable: true },
      visibilityState: { value: visibilityState, configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

export const pauseMenu = (page) => page.getByRole('heading', { name: 'Paused' });

export async function resume(page) {
  await expect(pauseMenu(page)).toBeVisible();
  await page.getByRole('button', { name: 'Resume' }).press('Enter');
  await expect(pauseMenu(page)).toBeHidden();
}

/** The size of the picture, and the pixels behind each one of the canvas that the lander is drawn on. */
export function flightCanvas(page) {
  return page.evaluate(() => {
    const { offsetWidth, width } = document.querySelector('[data-layer=flight]');
    const { height } = document.querySelector('[data-layer=stars]').getBoundingClientRect();
    return {
      width: offsetWidth,
      height: Math.round(height),
      ratio: +(width / offsetWidth).toFixed(1),
    };
  });
}

/** Opens the title, and waits until the whole game is stored. */
export async function install(page, site) {
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible({ timeout: 60_000 });
}

export async function expectInLogbook(page, flights) {
  await page.evaluate(() => (location.hash = '#/flights'));
  await expect(page.locator('.flights li')).toHaveCount(flights);
}
