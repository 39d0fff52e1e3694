// The page draws a flight until a worker takes over, and nobody can tell when it does.

import { expectToFly, play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { flightPixels, workerTakesOver } from '../support/picture.ts';
import { open, test } from '../support/player.ts';

test.use({ viewport: { width: 568, height: 320 } });

/** Each is flown with a key held, for some seconds. */
const FLIGHTS = [
  ['classic?seed=1', 'ArrowUp', 1],
  ['apollo11-1?set=start.altitude=16&set=start.vy=-15', 'ArrowUp', 2],
  ['apollo17-4', 'KeyH', 25],
  ['eagle-orbit', 'ArrowUp', 1],
  ['eagle-docking', 'ArrowUp', 1],
];

const drawn = (pixels) => pixels.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;

/** Once the worker has had some frames of its own, with nothing new to show in them. */
async function lastPixels(page, worker) {
  for (let before = null, still = 0; ;) {
    await worker.evaluate(() => new Promise(requestAnimationFrame));
    const now = await flightPixels(page);
    still = before?.equals(now) ? still + 1 : 0;
    if (still === 3) return now;
    before = now;
  }
}

for (const settings of [{}, { language: 'zh-Hans', units: 'feet' }]) {
  for (const [flight, key, seconds] of FLIGHTS) {
    test(`the page redraws ${flight} just as a failed worker left it, with ${JSON.stringify(settings)}`, async ({
      page,
      site,
    }) => {
      const saved = JSON.stringify({ version: 1, value: settings });
      await page.addInitScript((text) => (localStorage['apollo11.settings'] = text), saved);
      await open(page, site, flight);
      const worker = await workerTakesOver(page);
      await page.keyboard.down(key);
      await play(page, seconds);
      const workers = await lastPixels(page, worker);
      expect(drawn(workers)).toBeGreaterThan(500);

      await worker.evaluate(() => void setTimeout(() => reportError(new Error('1202'))));
      await expect(page.locator('[data-by=worker]')).toHaveCount(0);
      const pages = await flightPixels(page);
      expect(pages.filter((byte, at) => Math.abs(byte - workers[at]) > 8)).toHaveLength(0);
    });
  }
}

async function expectToDraw(page) {
  const before = await flightPixels(page);
  await expectToFly(page);
  const after = await flightPixels(page);
  expect(drawn(after)).toBeGreaterThan(500);
  expect(after.equals(before)).toBe(false);
}

for (const file of ['flight-worker', 'woff2']) {
  test(`without ${file}, the page goes on drawing`, async ({ context, page, site }) => {
    await context.route(new RegExp(file), (route) => route.abort());
    await open(page, site, 'apollo11-1');
    await context.waitForEvent('requestfailed', (request) => request.url().includes(file));
    await expectToDraw(page);
  });
}

test('a flight goes on when its worker meets a fault', async ({ page, site }) => {
  await open(page, site, 'apollo11-1');
  const worker = await workerTakesOver(page);
  await worker.evaluate(() => delete OffscreenCanvasRenderingContext2D.prototype.fill);
  await play(page, 0.1);
  await expect(page.locator('[data-by=worker]')).toHaveCount(0);
  await expectToDraw(page);
});
