// A seeded monkey: real taps, drags, keys, resizes and changes of address, in no order at all.

import { createRandom } from '../../src/sim/random.ts';
import { expect } from './game.ts';

const KEYS =
  'ArrowUp ArrowUp ArrowLeft ArrowRight ArrowDown Space KeyW KeyP KeyR KeyH KeyT KeyE KeyQ Escape Enter Tab Tab'.split(
    ' ',
  );
const SIZES = [
  [390, 844],
  [844, 390],
  [320, 568],
  [568, 320],
  [1024, 768],
  [200, 200],
];
const ROUTES = [
  ...'workshop editor site/x fly/apollo12-4 fly/eagle-docking'.split(' '),
  ...'fly/classic fly/daily fly/school-tilt fly/apollo16-3 fly/apollo17-2 fly/eagle-orbit fly/eagle-low-gate'.split(
    ' ',
  ),
  ...'missions logbook settings lab recording resume run replay/x race/ fly/ fly/classic?seed=-1 %'.split(
    ' ',
  ),
  '',
  'fly/classic?set=start.altitude=1',
  'fly/classic?set=start.altitude=1&set=start.vy=-9',
  'fly/eagle-low-gate?set=start.altitude=1',
  'fly/apollo11-1?ghost=autopilot',
];
const CHECK_EVERY = 250;

/** Returns how many times each kind of screen was seen, to show that the monkey got about. */
export async function unleashMonkey(page, site, { seed, actions }) {
  const random = createRandom(seed);
  const pick = (choices) => choices[Math.floor(random.between(0, choices.length))];
  const cdp = await page.context().newCDPSession(page);
  const fingers = new Map();
  const keys = new Set<string>();
  const seen = {};
  page.on('filechooser', () => {});

  const send = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function touch(id) {
    const { width, height } = page.viewportSize();
    const type = fingers.has(id) ? 'touchMove' : 'touchStart';
    fingers.set(id, { id, x: random.between(0, width), y: random.between(0, height) });
    await send(type, [...fingers.values()]);
  }

  async function lift(id) {
    const finger = fingers.get(id);
    if (fingers.delete(id)) await send('touchEnd', [finger]);
  }

  async function toggleKey(key) {
    if (keys.delete(key)) return page.keyboard.up(key);
    keys.add(key);
    return page.keyboard.down(key);
  }

  async function letGo() {
    for (const id of fingers.keys()) await lift(id);
    for (const key of keys) await toggleKey(key);
  }

  async function tap() {
    await letGo();
    await touch(0);
    await lift(0);
  }

  async function resize() {
    const [width, height] = pick(SIZES);
    await page.setViewportSize({ width, height });
  }

  const weighted: [number, () => Promise<unknown>][] = [
    [20, tap],
    [22, () => touch(pick([1, 2, 3]))],
    [10, () => lift(pick([1, 2, 3]))],
    [20, () => toggleKey(pick(KEYS))],
    [20, () => page.keyboard.press(pick(KEYS))],
    [2, resize],
    [2, () => page.goto(`${site.url}#/${pick(ROUTES)}`)],
    [1, () => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ];
  const bag = weighted.flatMap(([weight, action]) => Array(weight).fill(action));

  await page.goto(site.url);
  for (let done = 1; done <= actions; done++) {
    await pick(bag)();
    if (done % CHECK_EVERY !== 0) continue;
    await letGo();
    await expect.poll(() => page.evaluate(trouble), `after ${done} actions`).toBeNull();
    const screen = await page.evaluate(
      () => document.querySelector('.panel')?.className ?? 'flight',
    );
    seen[screen] = (seen[screen] ?? 0) + 1;
  }
  return seen;
}

/** Runs in the page, with every finger and key up. */
function trouble() {
  const menu = document.querySelector('.panel');
  if (menu) return menu.querySelector('button, a') ? null : 'a menu with no way on';
  if (!document.querySelector('.hud .pause')?.checkVisibility()) return 'nothing on screen';
  if (document.querySelector('.joystick')) return 'a stuck stick';

  const isByHand = !document.querySelector('.tools [aria-pressed=true]');
  const { throttle, spin } = window.apollo11.telemetry();
  const { turnInertia } = window.apollo11.briefing().params;
  return isByHand && (throttle > 0 || (spin !== 0 && turnInertia === 0)) ? 'a stuck control' : null;
}
