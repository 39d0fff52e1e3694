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

/** The canvas that the lander is drawn on: its size on screen, and the pixels behind it. */
export function flightCanvas(page) {
  return page.evaluate(() => {
    const { offsetWidth, offsetHeight, width } = [...document.querySelectorAll('canvas')].at(-1);
    return { width: offsetWidth, height: offsetHeight, ratio: +(width / offsetWidth).toFixed(1) };
  });
}

/** Opens the title, and waits until the whole game is stored. */
export async function install(page, site) {
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible({ timeout: 60_000 });
}

export async function expectInLogbook(page, flights) {
  await page.evaluate(() => (location.hash = '#/logbook'));
  await expect(page.locator('.flights li')).toHaveCount(flights);
}
