// A phone short of memory takes the GPU away, and every canvas goes blank.

import sharp from 'sharp';
import { findChromium } from '../support/chromium.ts';
import { board, expectToFly, test } from '../support/frames.ts';
import { expect, sceneryPainted } from '../support/game.ts';

/** A GPU in software, so that there is one to lose. */
const args = ['--use-angle=swiftshader', '--ignore-gpu-blocklist', '--enable-gpu-rasterization'];

test.use({
  launchOptions: { executablePath: findChromium(), args },
  viewport: { width: 568, height: 320 },
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
});

async function picture(page) {
  return sharp(await page.screenshot({ timeout: 60_000 }))
    .greyscale()
    .raw()
    .toBuffer();
}

test('the picture is rebuilt after the canvas loses its context', async ({
  browser,
  page,
  site,
}) => {
  await board(page, site);
  await sceneryPainted(page);
  const before = await picture(page);
  // No frame is asked for, so a wipe can only be the game's answer to the loss.
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const wipe = Reflect.get(prototype, 'clearRect');
    prototype.clearRect = function (...area) {
      window.isRedrawn = true;
      wipe.apply(this, area);
    };
  });
  const cdp = await browser.newBrowserCDPSession();
  await cdp.send('Browser.crashGpuProcess');
  const patiently = { timeout: 60_000 };
  await expect.poll(() => page.evaluate(() => window.isRedrawn), patiently).toBe(true);

  // A paused game must get its picture back too.
  async function partChanged() {
    const after = await picture(page);
    return after.filter((grey, at) => Math.abs(grey - before[at]) > 24).length / after.length;
  }
  await expect.poll(partChanged, patiently).toBeLessThan(0.005);

  // In flight, frames go on coming while there is nothing to draw on.
  await expectToFly(page);
  await cdp.send('Browser.crashGpuProcess');
  await page.setViewportSize({ width: 320, height: 568 });
  await expectToFly(page);
});
