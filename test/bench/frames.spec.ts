// Main-thread time a frame, beside that of filling a blank canvas of the same size in the same run.

import { expect, LANDSCAPE, openFlight, test } from '../support/game.ts';

const ROUNDS = 3;

// Chromium's mobile mode makes the blank canvas slower, which would flatter the game.
test.use({ ...LANDSCAPE, isMobile: false, deviceScaleFactor: 3, serviceWorkers: 'block' });

const SCENES = [
  { name: 'Thrust on', flight: 'classic?seed=1', key: 'KeyH', lead: 1500, frames: 180, most: 2.5 },
  {
    name: 'Thrust on, raising dust',
    flight:
      'classic?seed=1&set=start.altitude=9&set=start.vx=0&set=enginePower=1.85&set=throttleSlew=60',
    key: 'ArrowUp',
    lead: 1000,
    frames: 180,
    most: 2.5,
  },
  { name: 'In orbit', flight: 'eagle-orbit', key: 'ArrowUp', lead: 1500, frames: 180, most: 3 },
  {
    name: 'At the low gate',
    flight: 'eagle-low-gate',
    key: 'ArrowUp',
    lead: 1500,
    frames: 180,
    most: 3,
  },
  {
    name: 'In a crash',
    flight: 'classic?seed=1&set=start.altitude=16&set=start.vy=-15',
    key: 'ArrowUp',
    lead: 1000,
    frames: 120,
    most: 3,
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

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const { name, flight, key, lead, frames, most } of SCENES) {
  test(name, async ({ page, site }) => {
    const [game, blank] = [[], []];
    let widths;
    for (let round = 0; round < ROUNDS; round++) {
      blank.push(await blankCanvas(page));
      await openFlight(page, site, flight);
      await page.keyboard.down(key);
      await page.waitForTimeout(lead);
      game.push(await msPerFrame(page, frames));
      await page.keyboard.up(key);
      // These show whether the game had lowered its resolution to keep up.
      widths = await page
        .locator('#scene canvas')
        .evaluateAll((all) => all.map((each) => each.width));
    }
    const ratio = median(game) / median(blank);
    const times = `${median(game).toFixed(2)} ms over ${median(blank).toFixed(2)} ms`;
    console.log(`${name}: ${ratio.toFixed(2)}× (${times}; layers ${widths.join(', ')} px wide)`);
    expect(ratio).toBeLessThanOrEqual(most);
  });
}
