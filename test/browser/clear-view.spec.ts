// Nothing covers the lander or the place to land. The test finds both by their colours in the picture,
// and finds what lies over it by what the page paints, so it shares nothing with the game's own layout.

import { play } from '../support/frames.ts';
import { expect } from '../support/game.ts';
import { awaitResult, flyOn, open, screen, test } from '../support/player.ts';
import { openMore, pressUnderMore } from '../support/result.ts';

const SMALL = [320, 568];
const SMALL_SIDEWAYS = [568, 320];
const TALL = [390, 844];
const WIDE = [844, 390];
const DESKTOP = [1440, 900];

/**
 * `keys` hand it to the computer. It is sampled at the start, and on passing each altitude. The
 * smallest phone has the least room, so each cockpit is flown on it both ways up.
 */
const FLIGHTS = [
  { flight: 'classic?seed=3', on: [SMALL, SMALL_SIDEWAYS, DESKTOP], altitudes: [40, 14, 3] },
  { flight: 'school-both', on: [SMALL_SIDEWAYS], altitudes: [6] },
  { flight: 'apollo11-1', on: [SMALL, WIDE], altitudes: [15, 2], controlSize: 1.3 },
  { flight: 'apollo15-3', on: [SMALL_SIDEWAYS], altitudes: [20, 4] },
  { flight: 'apollo14-5', on: [SMALL, SMALL_SIDEWAYS], isLeft: true },
  { flight: 'daily?seed=20260720', on: [TALL], altitudes: [10] },
  {
    flight: 'eagle-low-gate',
    on: [SMALL, SMALL_SIDEWAYS],
    keys: ['KeyH', 'ArrowUp'],
    altitudes: [60, 5],
    controlSize: 1.3,
  },
  {
    flight: 'eagle-pdi',
    on: [SMALL_SIDEWAYS],
    keys: ['ArrowUp', 'KeyT'],
    altitudes: [12_000],
    isLeft: true,
  },
  { flight: 'eagle-orbit', on: [SMALL, WIDE, DESKTOP], keys: ['ArrowUp'], isLeft: true },
];

/** Runs in the page. Gives what is wrong with the view. */
function inspect(needsPlace) {
  const canvas = document.querySelector('[data-layer=flight]');
  const ratio = canvas.width / innerWidth;
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const found = { 'the lander': [], 'the place to land': [] };
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 200) continue;
    const [red, green, blue] = data.subarray(at, at + 3);
    const point = [((at / 4) % canvas.width) / ratio, Math.floor(at / 4 / canvas.width) / ratio];
    const isFoil = red > 150 && red - green > 25 && red - green < 70 && green - blue > 70;
    if (isFoil) found['the lander'].push(point);
    if (green - red > 50 && green - blue > 40) found['the place to land'].push(point);
  }

  // The foil is the lower half of the lander, and a site's props have specks of it too.
  const [lander] = Object.values(found);
  const crowd = (near) =>
    lander.filter(([x, y]) => Math.hypot(x - near[0], y - near[1]) < 25).length;
  const stride = Math.ceil(lander.length / 50);
  const [middle] = lander
    .filter((_, at) => at % stride === 0)
    .toSorted((a, b) => crowd(b) - crowd(a));
  const foil = lander.filter(
    ([x, y]) => Math.abs(x - middle[0]) < 70 && Math.abs(y - middle[1]) < 14,
  );
  found['the lander'] = foil.flatMap(([x, y]) => [
    [x, y],
    [x, y - 12],
  ]);

  const covers = [];
  for (const element of document.querySelectorAll('main *:not(.zone, .controls, .unseen *)')) {
    const style = getComputedStyle(element);
    if (!element.checkVisibility({ visibilityProperty: true }) || style.clipPath !== 'none')
      continue;
    // What has been scrolled out of a panel, or a track, is not on the screen.
    if (element.parentElement.closest('.panel:not(.transport), .track, .attitude')) continue;
    const hasWords = [...element.childNodes].some(
      (node) => node instanceof Text && node.data.trim(),
    );
    const isPainted = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || element.matches('.attitude');
    if (hasWords || isPainted) covers.push(element);
  }
  const earth = document.querySelector('[data-layer=earth]');
  if (Number(earth.style.opacity) > 0.1) {
    const box = earth.getBoundingClientRect();
    found['the Earth'] = [[box.x + box.width / 2, box.y + box.height / 2]];
    covers.push(earth);
  }

  const faults = [];
  if (foil.length === 0) faults.push('the lander is out of sight');
  if (needsPlace && found['the place to land'].length === 0)
    faults.push('no place to land is shown');
  for (const cover of covers) {
    const { left, top, right, bottom } = cover.getBoundingClientRect();
    for (const [name, points] of Object.entries(found)) {
      if (cover === earth && name !== 'the lander') continue;
      if (points.some(([x, y]) => x > left && x < right && y > top && y < bottom))
        faults.push(
          `<${cover.localName} ${cover.className}> ${cover.textContent.slice(0, 20)} is over ${name}`,
        );
    }
  }
  return faults;
}

for (const { flight, on, keys = ['KeyH'], altitudes = [], isLeft, controlSize = 1 } of FLIGHTS) {
  for (const [width, height] of on) {
    test.describe(`${width}×${height}`, () => {
      const isPhone = width < 1000;
      test.use({ viewport: { width, height }, hasTouch: isPhone, isMobile: isPhone });

      test(`${flight} stays in the clear`, async ({ page, site }) => {
        // Boulders turn Eagle's aim point white, and once it is down there is no place left to show.
        const hasPad = !flight.startsWith('eagle');
        async function sample(moment, needsPlace = hasPad) {
          if (isPhone) await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
          // The words may change, and then the layout, and then the camera has a quarter of a second.
          await play(page, 0.2);
          await page.evaluate(
            () => new Promise((done) => new ResizeObserver(done).observe(document.body)),
          );
          await play(page, 0.3);
          expect.soft(await page.evaluate(inspect, needsPlace), moment).toEqual([]);
        }
        async function samplePause(moment) {
          await page.keyboard.press('KeyP');
          await sample(`paused ${moment}`);
          await page.keyboard.press('KeyP');
        }

        const settings = JSON.stringify({ version: 1, value: { controlSize } });
        await page.addInitScript(
          (saved) => (localStorage['apollo11.settings'] ??= saved),
          settings,
        );
        await open(page, site, flight);
        await sample('waiting', hasPad || isLeft);
        await samplePause('before the start');
        for (const key of keys) {
          await page.keyboard.press(key);
          await play(page, 0.3);
        }
        await sample('at the start');
        for (const altitude of altitudes) {
          await flyOn(page, {
            until: (now) => now.altitude < altitude,
            every: altitude > 50 ? 2 : 0.5,
          });
          await sample(`at ${altitude} m`);
        }
        await samplePause('in flight');
        if (isLeft) return;

        expect((await flyOn(page, { every: 1 })).status).toBe('landed');
        await awaitResult(page);
        await sample('at the result');
        await openMore(page);
        await sample('at the debrief');
        await pressUnderMore(page, 'Watch');
        await screen(page, 'viewer').waitFor();
        for (const position of ['0', '500', '900', '1000']) {
          await page.getByRole('slider').fill(position);
          await sample(`${position} thousandths into the replay`);
        }
      });
    });
  }
}
