// What drawing costs a battery: processor time over all of the browser's processes, in flight and at rest.

import { chromium } from '@playwright/test';
import { expect, LANDSCAPE, openFlight, sceneryPainted, test } from '../support/game.ts';
import { report, ROUNDS, sideBySide } from './builds.ts';
import { stepToReplay } from '../support/result.ts';

// Chromium's mobile mode makes the blank canvas slower, which would flatter the game.
const PHONE = { ...LANDSCAPE, isMobile: false, deviceScaleFactor: 3, serviceWorkers: 'block' };

const FRAME = 'A frame in flight, in blank frames';
const IN_CAVE = 'A frame in a cave at speed, in blank frames';
const SWARM = 'A frame of the training swarm, in frames of flight';
const AT_REST = 'The worst screen at rest, as a share of flying';
const LIMITS = {
  [FRAME]: { required: { share: 1 }, goal: 1.5 },
  [IN_CAVE]: { required: { share: 1 }, goal: 1.5 },
  [SWARM]: { required: 2 },
  [AT_REST]: { required: 0.15, goal: 0.03 },
};

/** Each flight is flown with one key held down. */
const FLIGHTS = {
  'thrust on': ['classic?seed=1', 'KeyH'],
  'raising dust': [
    'classic?seed=1&set=start.altitude=9&set=start.vx=0&set=enginePower=1.85&set=throttleSlew=60',
    'ArrowUp',
  ],
  'in orbit': ['eagle-orbit', 'ArrowUp'],
  'at the low gate': ['eagle-low-gate', 'ArrowUp'],
  'in a crash': ['classic?seed=1&set=start.altitude=16&set=start.vy=-15', 'ArrowUp'],
};

/** bbef30c has no cave, so this is held to the mean of its other flights. */
const CAVE = ['pit-4?set=start.x=400&set=start.altitude=16&set=start.vx=15', 'KeyH'];

const visit = (route, shows) => async (page, site) => {
  await page.goto(`${site.url}#/${route}`);
  await page.locator(shows).first().waitFor();
};

async function crash(page, site) {
  await openFlight(page, site, 'classic?set=start.altitude=3&set=start.vy=-9');
  await page.keyboard.press('ArrowUp');
  await page.locator('.result').waitFor();
}

/** How to reach each screen on which no flight moves. */
const SCREENS = {
  'a waiting flight': openFlight,
  'a waiting flight in a cave': (page, site) => openFlight(page, site, 'pit-3'),
  'the result of a crash': crash,
  async 'an ended replay'(page, site) {
    await crash(page, site);
    await page.waitForFunction(stepToReplay, null, { polling: 500 });
    // Time here goes by frames, so among a dozen browsers it would still be playing after 30 s.
    await page.locator('.deck input').press('End');
  },
  async 'the pause menu'(page, site) {
    await openFlight(page, site);
    await page.keyboard.press('ArrowUp');
    await page.locator('.hud .pause').click();
  },
  'the editor': visit('editor', '[role=application]'),
  'training, not started': visit('train', '.curve'),
  'the code screen': visit('code/exercise-1', '.source'),
  'the map': visit('missions', '.moon'),
  Settings: visit('settings', 'select'),
  'the title': visit('', '.title'),
};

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

/** Runs in the page. A frame is drawn when a canvas is wiped, or when bbef30c's worker says so. */
function countFrames() {
  window.drawn = 0;
  const wipe = Reflect.get(CanvasRenderingContext2D.prototype, 'clearRect');
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    window.drawn++;
    wipe.apply(this, area);
  };
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => data === 'drawn' && window.drawn++);
    }
  };
}

async function openPage(browser) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(holdQuality);
  await page.addInitScript(countFrames);
  return page;
}

/** Watches a page for a time, and then closes it. Both figures are in ms of processor time. */
async function cost(page, seconds) {
  const cdp = await page.context().browser().newBrowserCDPSession();
  async function read() {
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const times = new Map(processInfo.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
    return { times, now: performance.now(), drawn: await page.evaluate(() => window.drawn) };
  }
  const before = await read();
  await page.waitForTimeout(1000 * seconds);
  const after = await read();
  await page.close();
  const ms = sum([...after.times].map(([id, time]) => time - (before.times.get(id) ?? 0)));
  return {
    perFrame: ms / (after.drawn - before.drawn),
    perSecond: (1000 * ms) / (after.now - before.now),
  };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

async function blankCanvas(browser) {
  const page = await openPage(browser);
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
      window.drawn++;
      requestAnimationFrame(fill);
    });
  });
  await page.waitForTimeout(1500);
  return cost(page, 2);
}

async function inFlight(browser, site, [flight, key]) {
  const page = await openPage(browser);
  await openFlight(page, site, flight);
  await sceneryPainted(page);
  const finest = String(PHONE.deviceScaleFactor * PHONE.viewport.width);
  const expectFinest = () =>
    expect(page.locator('[data-layer=flight]')).toHaveAttribute('width', finest);
  await expectFinest();
  // By then bbef30c has handed the drawing to its worker.
  await page.waitForTimeout(1500);
  await page.keyboard.down(key);
  await page.waitForTimeout(1000);
  await expectFinest();
  return cost(page, 2);
}

/** By generation 20 every lander stays up, with a long trail. The workers get no more to score meanwhile. */
async function inSwarm(browser, site) {
  const page = await openPage(browser);
  await page.goto(`${site.url}#/train`);
  await sceneryPainted(page);
  await page.getByRole('button', { name: 'Train' }).click();
  await page.evaluate(async () => {
    const label = document.querySelector('.generation');
    while (label.textContent !== 'Generation 20 of 50')
      await new Promise((go) => setTimeout(go, 10));
    Worker.prototype.postMessage = () => {};
  });
  await page.waitForTimeout(2000);
  return cost(page, 2);
}

/** Each screen has a browser of its own, so that they can all wait out their 30 seconds together. */
async function atRest(launchOptions, site, names) {
  async function later(name, page, browser) {
    await page.waitForTimeout(30_000);
    const { perSecond } = await cost(page, 5);
    await browser.close();
    return [name, perSecond];
  }
  const costs: Promise<any>[] = [];
  for (const name of names) {
    const browser = await chromium.launch(launchOptions);
    const page = await openPage(browser);
    await SCREENS[name](page, site);
    costs.push(later(name, page, browser));
  }
  return Promise.all(costs);
}

test('processor time in flight and at rest', async ({ browser, launchOptions }) => {
  const FLYING = '  a second of flying, ms';
  const flying = await sideBySide(ROUNDS, async (site, isOurs) => {
    const blank = (await blankCanvas(browser)).perFrame;
    const parts = { '  a blank frame, ms': blank };
    const costs = [];
    for (const [name, flight] of Object.entries(FLIGHTS)) {
      costs.push(await inFlight(browser, site, flight));
      parts[`  ${name}, ms`] = costs.at(-1).perFrame;
    }
    const mean = (figure) => sum(costs.map((each) => each[figure])) / costs.length;
    const cave = isOurs ? (await inFlight(browser, site, CAVE)).perFrame : mean('perFrame');
    if (isOurs) parts['  in a cave at speed, ms'] = cave;
    return {
      [FRAME]: mean('perFrame') / blank,
      [IN_CAVE]: cave / blank,
      ...(isOurs && { [SWARM]: (await inSwarm(browser, site)).perFrame / mean('perFrame') }),
      ...parts,
      [FLYING]: mean('perSecond'),
    };
  });
  report(flying, LIMITS);

  const resting = await sideBySide(1, async (site, isOurs) => {
    // Screens that never rest would fight for the cores and seem cheap, so the other build shows one.
    const names = isOurs ? Object.keys(SCREENS) : ['a waiting flight'];
    const costs = await atRest(launchOptions, site, names);
    const shares = costs.map(([name, ms]) => [`  ${name}`, ms / flying[isOurs ? 0 : 1][FLYING]]);
    const worst = Math.max(...shares.map(([, share]) => share));
    return { [AT_REST]: worst, ...Object.fromEntries(shares) };
  });
  report(resting, LIMITS);
});
