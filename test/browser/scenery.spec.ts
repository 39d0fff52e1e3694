// The scenery comes from a worker, and the flight never waits for it.

import sharp from 'sharp';
import { expectToFly, play } from '../support/frames.ts';
import { expect, sceneryPainted } from '../support/game.ts';
import { flyOn, open, test } from '../support/player.ts';

test.use({ viewport: { width: 568, height: 320 } });

/** Runs in the page. The rim is the row of the flight's layer that has most drawn in it. */
function rimLevel() {
  const canvas = document.querySelector('[data-layer=flight]');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const counts = Array.from({ length: canvas.height }, () => 0);
  for (let at = 0; at < data.length / 4; at++)
    if (data[4 * at + 3] > 200) counts[Math.floor(at / canvas.width)]++;
  return (counts.indexOf(Math.max(...counts)) * innerHeight) / canvas.height;
}

/** The mean and the spread of the brightness in a patch of level ground, just below the rim. */
async function ground(page) {
  const clip = { x: 170, y: (await page.evaluate(rimLevel)) + 8, width: 220, height: 16 };
  await page.locator('main').evaluate((main) => (main.style.opacity = '0'));
  const patch = await page.screenshot({ clip });
  const [{ mean, stdev }] = (await sharp(patch).stats()).channels;
  return { mean, stdev };
}

test('a flight begins over plain ground, and the scenery comes with no flash', async ({
  page,
  site,
}) => {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route(/scenery-worker/, (route) => held.then(() => route.continue()));
  await open(page, site, 'apollo11-1');
  await expectToFly(page);
  await play(page, 1);
  const plain = await ground(page);

  release();
  await sceneryPainted(page);
  const painted = await ground(page);
  expect(painted.stdev).toBeGreaterThan(plain.stdev + 3);
  expect(painted.mean / plain.mean).toBeCloseTo(1, 0.2);
});

test('a worker that cannot be loaded is tried again for the next flight', async ({
  page,
  site,
}) => {
  await page.route(/scenery-worker/, (route) => route.abort());
  await open(page, site, 'apollo11-1');
  await expectToFly(page);
  await page.unroute(/scenery-worker/);
  await open(page, site, 'apollo11-3');
  await sceneryPainted(page);
  for (const layer of ['ground', 'far', 'stars'])
    await expect(page.locator(`[data-layer=${layer}]`)).not.toHaveAttribute('width', '1');
});

test('dust hides the ground in the last metres, and stops dead with the engine', async ({
  page,
  site,
}) => {
  await open(page, site, 'apollo11-1?set=start.altitude=2&set=start.vx=0&set=throttleSlew=60');
  await sceneryPainted(page);
  const widest = () =>
    page
      .locator('[data-layer$=ust]')
      .evaluateAll((all) =>
        Math.max(...all.map((each) => each.getBoundingClientRect().width * each.style.opacity)),
      );
  expect(await widest()).toBe(0);
  await page.keyboard.down('ArrowUp');
  await play(page, 0.5);
  expect(await widest()).toBeGreaterThan(200);
  await page.keyboard.up('ArrowUp');
  await play(page, 0.2);
  expect(await widest()).toBe(0);
});

const STARTS = { classic: ['KeyH'], 'eagle-high-gate': ['ArrowUp', 'KeyT'] };

for (const [flight, keys] of Object.entries(STARTS)) {
  test(`the readouts of ${flight} keep their places, and begin with no amber`, async ({
    page,
    site,
  }) => {
    await open(page, site, flight);
    await page.evaluate(() => document.fonts.ready);
    await expect(page.locator('.readouts .unsafe')).toHaveCount(0);
    const places = new Set();
    const widths = new Map();
    async function note() {
      const readings = await page
        .locator('.readouts span')
        .evaluateAll((all) =>
          all.map((each) => ({ text: each.textContent, ...each.getBoundingClientRect().toJSON() })),
        );
      places.add(JSON.stringify(readings.map(({ x, y }) => [x, y])));
      for (const { text, width } of readings) {
        const pattern = text.replace(/\d/g, '0');
        widths.set(pattern, widths.get(pattern) ?? width);
        expect(width, text).toBeCloseTo(widths.get(pattern), 0);
      }
    }
    for (const key of keys) {
      await page.keyboard.press(key);
      await play(page, 0.3);
    }
    await flyOn(page, { act: note, every: 2, until: (now) => now.altitude < 3 });
    expect(widths.size).toBeGreaterThan(4);
    expect(places.size).toBe(1);
  });
}
