// Starting, opening a flight and landing, on Lighthouse's slow phone, beside another commit's build.

import { expect, LANDSCAPE, test } from '../support/game.ts';
import { BASELINE, OTHER, sideBySide } from './builds.ts';

const ROUNDS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;
const OTHER_FLIGHTS = ['apollo15-1', 'apollo17-2', 'eagle-orbit', 'eagle-pdi', 'eagle-low-gate'];
const SCENERY_MS = 2000;

/** Each with the part of the baseline's figure that it must not pass. */
const FIGURES = {
  thirdFrame: ['Cold address to the third drawn frame', 0.6],
  starting: ['Longest task while starting', 0.2],
  opening: ['Longest on opening another site or Eagle', 0.25],
  ending: ['Longest during a landing or a crash, and its result', 0.3],
};

/** Runs in the page. A browser reports no task under 50 ms, so that is the least that this gives. */
function watch() {
  let longest = 50;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  window.takeLongest = () => [longest, (longest = 50)][0];

  // Every build wipes the lander's canvas once for each frame that it draws.
  window.drawn = [];
  const { prototype } = CanvasRenderingContext2D;
  const wipe = Reflect.get(prototype, 'clearRect');
  prototype.clearRect = function (...area) {
    if (window.drawn.length < 3) queueMicrotask(() => window.drawn.push(performance.now()));
    wipe.apply(this, area);
  };

  new MutationObserver(() => (window.paintedAt = performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ['data-painting'],
  });
}

async function measure(browser, site) {
  const context = await browser.newContext({
    ...LANDSCAPE,
    deviceScaleFactor: 3,
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  await page.addInitScript(watch);
  const cdp = await context.newCDPSession(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  // Playwright's own waiting would add tasks of its own to the page.
  async function until(condition, argument = null) {
    while (!(await page.evaluate(condition, argument))) await page.waitForTimeout(500);
  }
  async function longestAfter(ms) {
    await page.waitForTimeout(ms);
    await until(() => !document.querySelector('[data-painting]'));
    return page.evaluate(() => window.takeLongest());
  }
  async function open(flight) {
    await page.evaluate((name) => (location.hash = `#/fly/${name}`), flight);
    await until((id) => window.apollo11.briefing()?.mission === id, flight.split('?')[0]);
    return longestAfter(1500);
  }

  // A new window keeps the machine busy for a moment.
  await page.waitForTimeout(1500);
  await page.goto(`${site.url}#/fly/classic`, { waitUntil: 'commit' });
  await page.waitForTimeout(2500);
  await until(() => window.drawn.length >= 3);
  const starting = await longestAfter(500);
  const [thirdFrame, paintedAt] = await page.evaluate(() => [window.drawn[2], window.paintedAt]);

  async function end(start, headline) {
    await start();
    await until(() => document.querySelector('.result'));
    const longest = await longestAfter(1500);
    await expect(page.locator('.result')).toContainText(headline);
    return longest;
  }
  const landing = await end(() => page.keyboard.press('KeyH'), 'Landed');

  const openings = [];
  for (const flight of OTHER_FLIGHTS) openings.push(await open(flight));
  await open('apollo11-1');
  const endings = [landing, await end(() => page.keyboard.press('ArrowUp'), 'Crashed')];
  await context.close();
  const [opening, ending] = [Math.max(...openings), Math.max(...endings)];
  return { thirdFrame, starting, opening, ending, scenery: paintedAt - thirdFrame };
}

test(`a slow phone, beside ${OTHER}`, async ({ browser }) => {
  const [ours, other] = await sideBySide(Number(process.env.ROUNDS ?? ROUNDS), (site) =>
    measure(browser, site),
  );
  for (const [name, [words, most]] of Object.entries(FIGURES)) {
    const part = ours[name] / other[name];
    const times = `${ours[name].toFixed(0)} ms, against ${other[name].toFixed(0)} ms`;
    console.log(`${words}: ${times}: ${part.toFixed(2)}`);
    if (OTHER === BASELINE) expect.soft(part, words).toBeLessThanOrEqual(most);
  }
  console.log(`From the third frame to the last of the scenery: ${ours.scenery.toFixed(0)} ms`);
  expect(ours.scenery).toBeLessThanOrEqual(SCENERY_MS);
});
