// The steps of writing a pilot on the code screen.

import { expect } from './game.ts';
import { button, screen } from './player.ts';

/** A still picture with few pixels leaves the machine to the sandbox. */
export const QUIET = { deviceScaleFactor: 0.25, reducedMotion: 'reduce' };
export const SLOW = { timeout: 90_000 };

export const editor = (page) => page.getByRole('textbox', { name: 'The pilot’s code' });

export async function openCode(page, site, task) {
  await page.goto(`${site.url}#/code/${task}`);
  await screen(page, 'code').waitFor();
}

/** Presses Fly, and gives the flight's hash. */
export async function flyOnce(page) {
  await button(page, 'Fly').click();
  await expect(button(page, 'Fly')).not.toHaveAttribute('aria-busy', SLOW);
  return page.locator('[data-hash]').getAttribute('data-hash');
}

/** Presses Fly 100 sites, and gives how many landed. */
export async function flyHundred(page) {
  await button(page, 'Fly 100 sites').click();
  return Number(await page.locator('[data-landed]').getAttribute('data-landed', SLOW));
}

/** By the editor's own Select All. It can undo a selection that `fill` makes just as it takes the focus. */
export async function writeCode(page, source) {
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(source);
}
