// Controls that must keep working, whatever else the player's hands are doing.

import { play } from '../support/frames.ts';
import { expect, LANDSCAPE } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { button, DROP, LAPTOP, letFly, open, PHONE } from '../support/player.ts';
import { awaitFlight, continueRun, prompt, screen, test, unfold } from '../support/player.ts';
import { pressUnderMore } from '../support/result.ts';

const STRAY = 5;

async function tapWith(hands, finger, target) {
  const { x, y, width, height } = await target.boundingBox();
  await hands.touch(finger, x + width / 2, y + height / 2);
  await hands.lift(finger);
}

async function drag(hands, finger, { x, y }, [across, down], meanwhile = async () => {}) {
  for (let part = 0; part <= 5; part++) {
    await hands.touch(finger, x + (across * part) / 5, y + (down * part) / 5);
    if (part === 1) await meanwhile();
  }
  await hands.lift(finger);
}

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const zoomOf = (page) => page.evaluate(() => visualViewport.scale);

test.describe('by touch', () => {
  test.use(PHONE);

  test('a finger that brushes either half takes nothing from the thumbs', async ({
    page,
    site,
  }) => {
    await open(page, site, 'apollo11-1');
    const hands = await thumbs(page);
    await hands.lever(1);
    await hands.stick(0.5);
    const { angle } = await play(page, 1);
    expect(angle).toBeGreaterThan(10);
    for (const x of [30, 220]) {
      await hands.touch(STRAY, x, 835);
      await hands.touch(STRAY, x + 60, 800);
      expect(await play(page, 0.5)).toMatchObject({ throttle: 1, angle: expect.closeTo(angle, 0) });
      await hands.lift(STRAY);
      expect(await play(page, 0.5)).toMatchObject({ throttle: 1, angle: expect.closeTo(angle, 0) });
    }
    await hands.release();
    expect(await play(page, 1)).toMatchObject({ throttle: 0, angle: expect.closeTo(0, 0) });
  });

  test('a palm that was there first blocks no control and no button', async ({ page, site }) => {
    await open(page, site, 'apollo11-1');
    const hands = await thumbs(page);
    await hands.touch(STRAY, 220, 838, 50);
    await hands.touch(STRAY + 1, 20, 838, 50);
    expect((await play(page, 0.5)).tick).toBe(0);
    await hands.lever(1);
    await hands.stick(-1);
    expect(await play(page, 1)).toMatchObject({ throttle: 1, angle: expect.closeTo(-30, 0) });
    const pause = await middleOf(button(page, 'Pause'));
    await hands.touch(STRAY + 2, pause.x, pause.y, 50);
    await hands.lift(STRAY + 2);
    await hands.release();
    expect((await play(page, 1)).throttle).toBe(0);

    await tapWith(hands, 3, button(page, 'Pause'));
    await tapWith(hands, 3, button(page, 'Settings'));
    await tapWith(hands, 3, page.getByLabel('Mute'));
    await expect(page.getByLabel('Mute')).toBeChecked();
    await tapWith(hands, 3, button(page, 'Back'));
    await tapWith(hands, 3, button(page, 'Resume'));
    await expect(screen(page, 'pause')).toBeHidden();
  });

  test('beside a palm, a finger presses nothing that has left the screen', async ({
    page,
    site,
  }) => {
    await open(page, site, 'apollo11-1');
    const hands = await thumbs(page);
    await page.goto(`${site.url}#/settings`);
    const { x, y } = await middleOf(page.getByLabel('Language'));
    await page.getByLabel('Language').evaluate((list) => {
      window.presses = 0;
      list.addEventListener('click', () => window.presses++);
    });
    await hands.touch(STRAY, 20, 800, 55);
    await hands.touch(1, x, y);
    await page.goto(`${site.url}#/`);
    await screen(page, 'title').waitFor();
    await hands.lift(1);
    await hands.lift(STRAY);
    expect(await page.evaluate(() => window.presses)).toBe(0);
  });

  test('beside a palm, a finger scrolls, slides and scrubs, and only a page zooms', async ({
    page,
    site,
  }) => {
    async function pinch({ x, y }) {
      for (let apart = 10; apart <= 70; apart += 15) {
        await hands.touch(3, x - apart, y);
        await hands.touch(4, x + apart, y);
      }
      for (const finger of [3, 4]) await hands.lift(finger);
      return zoomOf(page);
    }
    await open(page, site, DROP);
    const hands = await thumbs(page);
    await letFly(page);
    expect(await pinch(await middleOf(page.locator('.result h1')))).toBe(1);

    await pressUnderMore(page, 'Watch');
    await screen(page, 'viewer').waitFor();
    const { time: duration } = await play(page, 2);
    const scrubber = await page.getByRole('slider').boundingBox();
    const end = { x: scrubber.x + scrubber.width - 2, y: scrubber.y + scrubber.height / 2 };
    const palmAt = (place) => hands.touch(STRAY, place.x, place.y, 55);
    await drag(hands, 3, end, [-scrubber.width / 2, 0], () =>
      palmAt({ ...end, x: scrubber.x + 5 }),
    );
    await hands.lift(STRAY);
    // The scrubber's last 13% is the ending.
    expect((await play(page, 0)).time / duration).toBeCloseTo(0.5 / 0.87, 1);

    await page.goto(`${site.url}#/settings`);
    await unfold(page);
    const slider = page.getByRole('slider', { name: 'Control size' });
    await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const knob = await middleOf(slider);
    const other = page.getByRole('slider', { name: 'Stick strength' });
    const untouched = await other.getAttribute('aria-valuetext');
    await palmAt({ ...(await middleOf(other)), x: 350 });
    await drag(hands, 3, knob, [180, 0]);
    await expect(slider).toHaveValue(await slider.getAttribute('max'));
    await drag(hands, 3, knob, [0, 85]);
    await hands.lift(STRAY);
    expect((await middleOf(slider)).y).toBeCloseTo(knob.y + 85, 0);
    await expect(slider).toHaveValue(await slider.getAttribute('max'));
    await expect(other).toHaveAttribute('aria-valuetext', untouched);
    expect(await zoomOf(page)).toBe(1);
    expect(await pinch(await middleOf(page.locator('h1#screen-title')))).toBeGreaterThan(1);
  });

  test('a thumb that lands on the lever in a pause counts on resuming', async ({ page, site }) => {
    await open(page, site, 'apollo11-1');
    const hands = await thumbs(page);
    await hands.lever(0.1);
    await play(page, 1);
    await hands.liftLever();
    await button(page, 'Pause').tap();
    await hands.lever(1);
    await tapWith(hands, 3, button(page, 'Resume'));
    expect((await play(page, 1)).throttle).toBe(1);
  });

  test('a brush on the corner takes nothing from the computer, or from a lever that stays', async ({
    page,
    site,
  }) => {
    async function brush(hands) {
      await hands.touch(STRAY, 385, 838);
      await hands.touch(STRAY, 360, 841);
      await play(page, 0.2);
      await hands.lift(STRAY);
      await play(page, 0.5);
    }
    await open(page, site, 'classic');
    const hands = await thumbs(page);
    await button(page, 'Auto').tap();
    expect(Math.abs((await play(page, 3)).angle)).toBeGreaterThan(10);
    await brush(hands);
    await expect(button(page, 'Auto')).toHaveAttribute('aria-pressed', 'true');
    // Taken over, the lander answers to a stick that is at rest.
    await hands.lever(1);
    expect((await play(page, 1)).angle).toBeCloseTo(0, 0);
    await hands.release();

    await open(page, site, 'eagle-low-gate');
    await button(page, 'Go').tap();
    await play(page, 0.5);
    const sink = await page.locator('.knob').textContent();
    await brush(hands);
    await expect(page.locator('.knob')).toHaveText(sink);
  });

  test('turning the phone pauses, and leaves no stick behind', async ({ page, site }) => {
    await open(page, site, 'apollo11-1');
    const hands = await thumbs(page);
    await hands.lever(1);
    await hands.stick(1);
    const before = await play(page, 0.5);
    await page.setViewportSize(LANDSCAPE.viewport);
    await expect(screen(page, 'pause')).toBeVisible();
    expect(await play(page, 1)).toEqual(before);
    await expect(page.locator('.joystick')).toHaveCount(0);
  });

  for (const [route, name, standard] of [
    ['settings', 'Control size', '100%'],
    ['lab', 'Gravity', '1.80 m/s²'],
  ]) {
    test(`scrolling ${route} from a slider only scrolls`, async ({ page, site }) => {
      await page.goto(`${site.url}#/${route}`);
      await unfold(page);
      const slider = page.getByRole('slider', { name });
      const row = page.locator('.parameter', { has: slider });
      await slider.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width, height } = await slider.boundingBox();
      const cdp = await page.context().newCDPSession(page);

      for (let up = 0; up <= 120; up += 10) {
        const touchPoints = [{ x: x + 0.9 * width, y: y + height / 2 - up }];
        const type = up === 0 ? 'touchStart' : 'touchMove';
        await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect.poll(async () => (await slider.boundingBox()).y).toBeLessThan(y - 50);
      await expect(row.locator('b')).toHaveText(standard);
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Size');

      await slider.tap({ position: { x: 0.9 * width, y: height / 2 } });
      await expect(row.locator('b')).not.toHaveText(standard);
      await row.getByRole('button', { name: 'Reset' }).tap();
      await expect(row.locator('b')).toHaveText(standard);
    });
  }
});

test.describe('by keys', () => {
  test.use(LAPTOP);

  test('a resumed lander waits a moment, and a key held in the pause counts', async ({
    page,
    site,
  }) => {
    await open(page, site, 'apollo11-1');
    await page.keyboard.press('ArrowUp');
    const paused = await play(page, 1);
    await page.keyboard.press('KeyP');
    await page.keyboard.press('KeyP');
    expect(await play(page, 1)).toEqual(paused);
    await expect(prompt(page)).toHaveText('Get ready…');
    expect((await play(page, 1)).tick).toBeGreaterThan(paused.tick);

    await page.keyboard.press('KeyP');
    await page.keyboard.down('ArrowUp');
    await page.keyboard.press('KeyP');
    expect((await play(page, 0.8)).throttle).toBe(1);
  });

  test('R keeps a landing in a run that is still settling', async ({ page, site }) => {
    await continueRun(page, site, 100);
    await page.keyboard.press('KeyH');
    // To the very step of the touchdown.
    const isSettling = await page.evaluate(() => {
      const now = window.apollo11.telemetry;
      while (now().altitude > 1) window.showFrames(1, 10);
      while (now().altitude > 0.001) window.showFrames(1, 60);
      return now().status === 'flying';
    });
    expect(isSettling).toBe(true);
    const { fuel } = await play(page, 0);
    await page.keyboard.press('KeyR');
    await awaitFlight(page, 'classic');
    const run = await page.evaluate(() => JSON.parse(localStorage['apollo11.run']).value);
    expect(run).toMatchObject({ leg: 6, fuel: expect.closeTo(fuel, 1) });
  });

  test('the editor leaves Esc to an input method, and undoes on a Russian layout', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/editor`);
    await button(page, 'Title and sharing').click();
    const title = page.locator('.tray [type=text]');
    await title.fill('Moon');
    const cdp = await page.context().newCDPSession(page);
    const compose = (text) =>
      cdp.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await compose('yue');
    await page.keyboard.press('Escape');
    await compose('');
    await expect(title).toHaveValue('Moon');

    await page.keyboard.press('Escape');
    await expect(title).toBeHidden();
    const ctrlZ = { type: 'keyDown', modifiers: 2, key: 'я', code: 'KeyZ' };
    await cdp.send('Input.dispatchKeyEvent', ctrlZ);
    await expect(button(page, 'Redo')).toHaveAttribute('aria-disabled', 'false');
  });

  test('Space that is let go in a pause does not resume', async ({ page, site }) => {
    await open(page, site, 'apollo11-1');
    await page.keyboard.down('Space');
    await play(page, 0.5);
    await button(page, 'Pause').click();
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await expect(screen(page, 'pause')).toBeVisible();
  });

  test('in the viewer, Space pauses and an arrow moves a second', async ({ page, site }) => {
    await open(page, site, 'apollo11-1');
    await letFly(page);
    await pressUnderMore(page, 'Watch');
    await screen(page, 'viewer').waitFor();
    const { time } = await play(page, 2);
    await page.keyboard.press('Space');
    expect((await play(page, 1)).time).toBeCloseTo(time);
    await page.keyboard.press('ArrowRight');
    expect((await play(page, 0)).time).toBeCloseTo(time + 1, 1);
    await page.getByRole('slider').press('ArrowLeft');
    expect((await play(page, 0)).time).toBeCloseTo(time, 1);
    await page.keyboard.press('Space');
    expect((await play(page, 1)).time).toBeGreaterThan(time + 0.5);
  });

  test('pedals that nobody touches neither steer nor work a menu', async ({ page, site }) => {
    await page.addInitScript(() => {
      navigator.getGamepads = () => [{ mapping: '', axes: [-1, -1, -1], buttons: [] }];
    });
    await open(page, site, 'apollo11-1');
    await page.keyboard.press('ArrowUp');
    expect((await play(page, 2)).angle).toBe(0);
    await page.goto(`${site.url}#/settings`);
    await page.getByLabel('Language').focus();
    await play(page, 2);
    await expect(page.getByLabel('Language')).toBeFocused();
    await expect(page.getByLabel('Language')).toHaveValue('');
  });

  test('Back leads to where the player was', async ({ page, site }) => {
    await page.goto(`${site.url}#/missions`);
    await page.getByRole('button', { name: 'Apollo 17' }).click();
    const row = page.getByRole('link', { name: 'The last landing' });
    await row.scrollIntoViewIfNeeded();
    const place = await row.boundingBox();
    await row.click();
    await button(page, 'Pause').click();
    await button(page, 'Back').click();
    await expect(row).toBeFocused();
    expect(await row.boundingBox()).toEqual(place);

    await open(page, site, DROP);
    await letFly(page);
    await pressUnderMore(page, 'Watch');
    await button(page, 'Back').click();
    await expect(screen(page, 'result')).toContainText('Crashed');
    await page.keyboard.press('KeyP');
    await expect(screen(page, 'result')).toBeVisible();

    await page.goto(`${site.url}#/flights`);
    await button(page, 'Watch').click();
    await screen(page, 'viewer').waitFor();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Watch')).toBeFocused();
  });
});
