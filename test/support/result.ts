// How to work a result. It names no words of its own, so it works in any language.

import { expect } from './game.ts';

export const moreButton = (page) => page.locator('.result [aria-expanded]');

/** A long ending has the screen to itself until a key is pressed. */
export async function skipLongEnding(page) {
  const isPlaying = (await page.locator('.result.long.playing').count()) > 0;
  if (isPlaying) await page.keyboard.press('Shift');
  return isPlaying;
}

/** By Enter, which is never taken for mashing. It does nothing where there is no result. */
export async function openMore(page) {
  if ((await moreButton(page).count()) === 0) return;
  if (await page.locator('.result .details').isHidden()) await moreButton(page).press('Enter');
  await expect(moreButton(page)).toHaveAttribute('aria-expanded', 'true');
}

export async function pressUnderMore(page, name) {
  await openMore(page);
  await page.getByRole('button', { name, exact: true }).press('Enter');
}

/**
 * Runs in the page, for benchmarks that also drive a build with no More. It takes one step toward
 * the replay each time, and gives true once that is open.
 */
export function stepToReplay() {
  const buttons = [...document.querySelectorAll('.result button')];
  const named = (name) => buttons.find((each) => each.textContent === name);
  (named('Watch') ?? named('More'))?.click();
  return document.querySelector('.transport') !== null;
}
