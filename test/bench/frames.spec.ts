// Main-thread time a frame, beside that of filling a blank canvas of the same size in the same run.

import { expect, LANDSCAPE, openFlight, test } from '../support/game.ts';
import { OTHER, sideBySide } from './builds.ts';

const ROUNDS = 3;
const MOST = 2;

// Chromium's mobile mode makes the blank canvas slower, which would flatter the game.
test.use({ ...LANDSCAPE, isMobile: false, deviceScaleFactor: 3, serviceWorkers: 'block' });

const SCENES = [
  { name: 'Thrust on', flight: 'classic?seed=1', key: 'KeyH', lead: 90, frames: 180 },
  {
    name: 'Thrust on, raising dust',
    flight:
      'classic?seed=1&set=start.altitude=9&set=start.vx=0&set=enginePower=1.85&set=throttleSlew=60',
    key: 'ArrowUp',
    lead: 60,
    frames: 180,
  },
  { name: 'In orbit', flight: 'eagle-orbit', key: 'ArrowUp', lead: 90, frames: 180 },
  {
    name: 'At the low gate',
    flight: 'eagle-low-gate',
    key: 'ArrowUp',
    lead: 90,
    frames: 180,
  },
  {
    name: 'In a crash',
    flight: 'classic?seed=1&set=start.altitude=16&set=start.vy=-15',
    key: 'ArrowUp',
    lead: 60,
    frames: 120,
  },
];

async function msPerFrame(page, frames) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busySeconds() {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  const before = await busySeconds();
  await page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, frames);
  return (1000 * ((await busySeconds()) - before)) / frames;
}

async function blankCanvas(page) {
  await page.goto('about:blank');
  await page.setContent(
    '<meta name="viewport" content="width=device-width"><body style="margin:0">',
  );
  await page.evaluate(() => {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.width = innerWidth * devicePixelRatio;
    canvas.height = innerHeight * devicePixelRatio;
    canvas.style.cssText = 'position:fixed;width:100%;height:100%';
    const context = canvas.getContext('2d');
    requestAnimationFrame(function fill(time) {
      context.fillStyle = `rgb(0 0 ${time % 32})`;
      context.fillRect(0, 0, canvas.width, canvas.height);
      requestAnimationFrame(fill);
    });
  });
  await page.waitForTimeout(500);
  return msPerFrame(page, 120);
}

/** Runs in the page. Every frame seems on time, so the game keeps to its finest resolution. */
function holdQuality() {
  const request = requestAnimationFrame;
  let [real, frames] = [0, 0];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time !== real) [real, frames] = [time, frames + 1];
      callback((1000 * frames) / 60);
    });
}

for (const { name, flight, key, lead, frames } of SCENES) {
  test(name, async ({ page }) => {
    await page.addInitScript(holdQuality);
    const [ours, other] = await sideBySide(ROUNDS, async (site) => {
      const blank = await blankCanvas(page);
      await page.goto(site.url);
      await page.evaluate(() => localStorage.clear());
      await openFlight(page, site, flight);
      // The game raises its resolution to the finest once it has seen a few frames.
      await msPerFrame(page, 90);
      await page.keyboard.down(key);
      await msPerFrame(page, lead);
      const game = await msPerFrame(page, frames);
      await page.keyboard.up(key);
      const width = await page
        .locator('#scene canvas')
        .last()
        .evaluate((canvas) => canvas.width);
      expect(width, 'full resolution').toBe(3 * LANDSCAPE.viewport.width);
      return { game, blank };
    });
    const inWords = ({ game, blank }) =>
      `${(game / blank).toFixed(2)}× (${game.toFixed(2)} ms over ${blank.toFixed(2)} ms)`;
    console.log(`${name}: ${inWords(ours)}. ${OTHER}: ${inWords(other)}`);
    expect(ours.game / ours.blank).toBeLessThanOrEqual(MOST);
  });
}
