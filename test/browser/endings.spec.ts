// An ending depends only on the time since the flight ended, however that time was reached.

import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { button, DROP, letFly, open, PHONE, screen, sharedLink, test } from '../support/player.ts';

test.use(PHONE);

const picture = (page) =>
  page.locator('[data-layer=flight]').evaluate((canvas) => canvas.toDataURL());

async function pictureAt(page, position) {
  await page.getByRole('slider').fill(position);
  return picture(page);
}

test('a replay scrubs back and forth through a wreck', async ({ page, site }) => {
  await open(page, site, DROP);
  await letFly(page);
  await page.goto(await sharedLink(page));
  await screen(page, 'viewer').waitFor();
  await button(page, 'Pause').tap();
  const early = await pictureAt(page, '1020');
  expect(await pictureAt(page, '1150')).not.toBe(early);
  expect(await pictureAt(page, '1020')).toBe(early);
});

test('with reduced motion, a wreck lies still from the start', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, site, DROP);
  await letFly(page);
  const first = await picture(page);
  await play(page, 0.5);
  expect(await picture(page)).toBe(first);
});
