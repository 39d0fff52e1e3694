// Rock is never invisible, whatever has or has not been downloaded.

import sharp from 'sharp';
import { expectToFly, play } from '../support/frames.ts';
import { expect, sceneryPainted } from '../support/game.ts';
import { open, test } from '../support/player.ts';

test.use({ viewport: { width: 320, height: 568 } });

/** Deep in the tube, where the top of the screen is all roof. */
const IN_CAVE = 'pit-4?set=start.x=560&set=start.altitude=20';
const COURSE_SCRIPT = /course-extras/;

async function roof(page) {
  await play(page, 0.2);
  await page.locator('main').evaluate((main) => (main.style.opacity = '0'));
  const patch = await page.screenshot({ clip: { x: 0, y: 60, width: 320, height: 60 } });
  const [{ mean, stdev }] = (await sharp(patch).stats()).channels;
  return { mean, stdev };
}

test('a roof is plain until its script has come, and is then painted', async ({ page, site }) => {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route(COURSE_SCRIPT, (route) => held.then(() => route.continue()));
  await open(page, site, IN_CAVE);
  await sceneryPainted(page);
  const plain = await roof(page);
  expect(plain.mean).toBeGreaterThan(60);
  expect(plain.stdev).toBeLessThan(2);

  release();
  await expect(page.locator('[data-layer=ground]')).toHaveAttribute('width', /\d{3}/);
  await expect(page.locator('[data-layer=veil]')).toHaveAttribute('width', /\d\d/);
  await sceneryPainted(page);
  const painted = await roof(page);
  expect(painted.mean).toBeGreaterThan(20);
  expect(painted.stdev).toBeGreaterThan(5);
});

test('a cave can be flown if that script never comes', async ({ page, site }) => {
  await page.route(COURSE_SCRIPT, (route) => route.abort());
  await open(page, site, IN_CAVE);
  await expectToFly(page);
  expect((await roof(page)).mean).toBeGreaterThan(60);
});
