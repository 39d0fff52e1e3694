// To spare the battery, the game asks for no frames while nothing moves. A player must never notice.

import sharp from 'sharp';
import { play } from '../support/frames.ts';
import { expect, SMALL } from '../support/game.ts';
import { plugInGamepad } from '../support/gamepad.ts';
import { expectSound, soundLevel, strokesInAMoment, watchOutput } from '../support/output.ts';
import { flightCanvas } from '../support/phone.ts';
import { button, letFly, link, open, PHONE, screen, test } from '../support/player.ts';
import { pressUnderMore } from '../support/result.ts';

/** Seconds of frames. The stage rests after three idle seconds, a wreck moves for twelve, and a flag is up in six. */
const IDLE = 3.5;
const WRECK = 12;
const FLAG = 6;
/** Longer than the landing behind the title. */
const LANDING = 40;
/** The music plays on for this long after the last touch. */
const MUSIC = 20;

test.use(PHONE);
test.beforeEach(({ page }) => page.addInitScript(watchOutput));

const framesWaiting = (page) => page.evaluate(() => window.framesWaiting());

/** A font or a change of layout wakes the stage, so these must have arrived before time is counted. */
async function layoutSettled(page) {
  await page.evaluate(async () => {
    await new Promise((done) => new ResizeObserver(done).observe(document.body));
    await document.fonts.ready;
  });
}

/** A gamepad sends no events, so one that is plugged in is still polled on every frame. */
async function expectToRest(page, { within = IDLE, hertz = 10, gamepads = 0 } = {}) {
  await play(page, 0.2, hertz);
  await layoutSettled(page);
  expect(await framesWaiting(page), 'frames asked for while awake').toBe(gamepads + 1);
  await play(page, within, hertz);
  expect(await framesWaiting(page), 'frames asked for at rest').toBe(gamepads);
  expect(await strokesInAMoment(page)).toBe(0);
}

test('Settings hides the scene and draws nothing, and the title rests after its landing', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await screen(page, 'title').waitFor();
  expect(await strokesInAMoment(page)).toBeGreaterThan(0);
  await link(page, 'Settings').tap();
  await page.getByLabel('Language').waitFor();
  await expect.poll(() => framesWaiting(page)).toBe(0);
  expect(await strokesInAMoment(page)).toBe(0);

  await button(page, 'Back').tap();
  await screen(page, 'title').waitFor();
  await play(page, IDLE);
  expect(await strokesInAMoment(page), 'in the middle of the landing').toBeGreaterThan(0);
  await expectToRest(page, { within: LANDING + IDLE });
});

/** Each press is over before the next frame. */
const tapKey = (page) => page.keyboard.press('ArrowUp');
const tapLever = (page) => page.locator('[data-control=throttle]').tap();
const tapButton = (name) => (page) => button(page, name).tap();

for (const [flight, control, press] of [
  ['classic', 'a key', tapKey],
  ['classic', 'the lever', tapLever],
  ['classic', 'Auto', tapButton('Auto')],
  ['eagle-low-gate', 'a key', tapKey],
  ['eagle-low-gate', 'Go', tapButton('Go')],
] as const) {
  test(`${flight} rests while it waits, and starts at one tap of ${control}`, async ({
    page,
    site,
  }) => {
    await open(page, site, flight);
    await expectToRest(page);
    await press(page);
    expect((await play(page, 0.3)).tick).toBeGreaterThan(0);
  });
}

test('a flight at rest starts at one short press on a gamepad', async ({ page, site }) => {
  await page.goto(site.url);
  await screen(page, 'title').waitFor();
  const pad = await plugInGamepad(page);
  await open(page, site, 'classic');
  await expectToRest(page, { gamepads: 1 });
  await pad.apply({ tilt: 0, lift: 1 });
  await play(page, 0.05, 60);
  await pad.release();
  expect((await play(page, 0.3)).tick).toBeGreaterThan(0);
});

test('sound is suspended at rest, and the engine is heard after it', async ({ page, site }) => {
  await open(page, site, 'classic');
  // Any key is the gesture that lets sound start.
  await page.keyboard.press('KeyX');
  await expectSound(page, 'running');
  await expectToRest(page);
  await expect.poll(() => soundLevel(page), 'the music, for a while').toBeGreaterThan(0.01);
  await page.evaluate((ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  }, 1000 * MUSIC);
  await expectSound(page, 'suspended');

  await page.keyboard.down('ArrowUp');
  await expectSound(page, 'running');
  await play(page, 0.5);
  await expect.poll(() => soundLevel(page)).toBeGreaterThan(0.08);
});

test('the result of a landing rests, and so does the end of its replay', async ({ page, site }) => {
  await open(page, site, 'school-throttle');
  const { status, time } = await letFly(page, 'KeyH');
  expect(status).toBe('landed');
  await expectToRest(page, { within: FLAG + IDLE });

  await pressUnderMore(page, 'Watch');
  await screen(page, 'viewer').waitFor();
  await play(page, time + 1);
  await expectToRest(page, { within: FLAG + IDLE });
  await button(page, 'Play').tap();
  expect((await play(page, 1.1)).time).toBeCloseTo(1);
});

test('the result of a crash rests, and has the same advice after a replay', async ({
  page,
  site,
}) => {
  await open(page, site, 'classic?seed=1');
  expect((await letFly(page)).status).toBe('crashed');
  const advice = page.locator('.result .advice');
  await expect(advice).toContainText('use full thrust');
  const words = await advice.textContent();
  await play(page, IDLE);
  expect(await strokesInAMoment(page), 'while the wreck moves').toBeGreaterThan(0);
  await expectToRest(page, { within: WRECK });

  await pressUnderMore(page, 'Watch');
  await screen(page, 'viewer').waitFor();
  await button(page, 'Back').tap();
  await expect(advice).toHaveText(words);
  expect(await strokesInAMoment(page)).toBe(0);
});

test.describe('on a fine screen', () => {
  const SIDEWAYS = { width: 568, height: 320 };
  test.use(SMALL);

  /** They scroll by the camera's whole path, so their size and height are compared, not their pixels. */
  const HILLS = '[data-layer=far], [data-layer=near]';

  /** Frames that come on time earn the finest picture. */
  async function pictureAtRest(page) {
    await expectToRest(page, { hertz: 50 });
    const hills = await page.locator(HILLS).evaluateAll((layers) =>
      layers.flatMap((layer) => {
        layer.style.visibility = 'hidden';
        const { top, width, height } = layer.getBoundingClientRect();
        return [top, width, height];
      }),
    );
    const pixels = sharp(await page.screenshot()).greyscale();
    return { hills, greys: await pixels.raw().toBuffer() };
  }

  test('a phone that is turned at rest gets the picture of one that began that way', async ({
    page,
    site,
  }) => {
    await open(page, site, 'apollo11-1');
    await pictureAtRest(page);
    await page.setViewportSize(SIDEWAYS);
    await expect.poll(() => flightCanvas(page)).toEqual({ ...SIDEWAYS, ratio: 2 });
    const turned = await pictureAtRest(page);

    await page.goto('about:blank');
    await open(page, site, 'apollo11-1');
    const fresh = await pictureAtRest(page);
    const changed = turned.greys.filter((grey, at) => Math.abs(grey - fresh.greys[at]) > 24);
    expect(changed.length / fresh.greys.length).toBeLessThan(0.005);
    expect(turned.hills).toHaveLength(6);
    turned.hills.forEach((pixels, at) =>
      expect(Math.abs(pixels - fresh.hills[at])).toBeLessThan(1),
    );
  });
});
