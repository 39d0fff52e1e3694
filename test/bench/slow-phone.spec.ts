// Starting, opening a flight and landing, on Lighthouse's slow phone, beside another commit's build.

import { expect, LANDSCAPE, test } from '../support/game.ts';
import { report, ROUNDS, sideBySide } from './builds.ts';
import { stepToReplay } from '../support/result.ts';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;
const OTHER_FLIGHTS = ['apollo15-1', 'apollo17-2', 'eagle-orbit', 'eagle-pdi', 'eagle-low-gate'];

const COMPLETE = 'Cold address to the complete picture, ms';
const LONGEST = 'Longest task, ms';
const LIMITS = {
  [COMPLETE]: { required: { share: 1.15 }, goal: { share: 0.7 } },
  [LONGEST]: { required: { share: 1.5 }, goal: { share: 0.5 } },
};

/** Runs in the page. A browser reports no task under 50 ms, so that is the least that this gives. */
function watch() {
  let longest = 50;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  window.takeLongest = () => [longest, (longest = 50)][0];

  window.arrived = {};
  const note = (part) => (window.arrived[part] = performance.now());
  // Every build wipes the lander's canvas to draw a frame. The microtask runs once that is drawn.
  const { prototype } = CanvasRenderingContext2D;
  const wipe = Reflect.get(prototype, 'clearRect');
  prototype.clearRect = function (...area) {
    prototype.clearRect = wipe;
    queueMicrotask(() => note('flight'));
    wipe.apply(this, area);
  };
  document.fonts.addEventListener('loadingdone', () => note('typeface'));
  new MutationObserver(() => note('scenery')).observe(document, {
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
  await until(() => Object.keys(window.arrived).length === 3);
  const tasks = { starting: await longestAfter(500) };
  const { flight, scenery, typeface } = await page.evaluate(() => window.arrived);

  async function end(key, headline) {
    await page.keyboard.press(key);
    await until(() => document.querySelector('.result'));
    const longest = await longestAfter(1500);
    await expect(page.locator('.result')).toContainText(headline);
    // Playwright's check is a long task itself.
    await longestAfter(100);
    return longest;
  }
  tasks['a landing'] = await end('KeyH', 'Landed');

  const openings = [await open('apollo11-1')];
  tasks['a crash'] = await end('ArrowUp', 'Crashed');
  for (const other of OTHER_FLIGHTS) openings.push(await open(other));
  tasks['opening a flight'] = Math.max(...openings);
  // This holds the lever at the fastest rate of descent.
  await page.keyboard.down('ArrowDown');
  tasks['a crash in Eagle'] = await end('ArrowUp', 'Crashed');
  await page.keyboard.up('ArrowDown');

  await until(stepToReplay);
  tasks['opening its replay'] = await longestAfter(1000);
  await page.keyboard.press('Escape');
  await until(() => document.querySelector('.result'));
  tasks['Back from the replay'] = await longestAfter(1000);
  await context.close();

  return {
    [COMPLETE]: Math.max(flight, scenery, typeface),
    '  the flight drawn': flight,
    '  the scenery painted': scenery,
    '  the typeface loaded': typeface,
    [LONGEST]: Math.max(...Object.values(tasks)),
    ...Object.fromEntries(Object.entries(tasks).map(([name, ms]) => [`  ${name}`, ms])),
  };
}

test('a slow phone', async ({ browser }) => {
  report(await sideBySide(ROUNDS, (site) => measure(browser, site)), LIMITS);
});
