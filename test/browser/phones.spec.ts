// What bites canvas games on phones. docs/maintainers/phones.md lists each situation with its test.

import { LAN_HOST } from '../support/chromium.ts';
import { board, expectToFly, fall, firstFrame, hold, play, test } from '../support/frames.ts';
import { expect, LANDSCAPE, PORTRAIT } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';
import { expectInLogbook, flightCanvas, pauseMenu, resume, setHidden } from '../support/phone.ts';

test.use({ ...LANDSCAPE, deviceScaleFactor: 0.25, serviceWorkers: 'block' });

test('a button can be tapped while the stick is held', async ({ page, site }) => {
  await board(page, site);
  const hands = await thumbs(page);
  await hands.stick(1);
  async function tap(name) {
    const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
    await hands.touch(3, x + width / 2, y + height / 2);
    await hands.lift(3);
  }

  await hands.lever(1);
  await play(page, 0.1);
  await hands.liftLever();
  await tap('Auto');
  await expect(async () => {
    await play(page, 0.1);
    expect(await page.getByRole('button', { name: 'Auto', pressed: true }).count()).toBe(1);
  }).toPass({ timeout: 15_000 });
  await tap('Pause');
  await expect(pauseMenu(page)).toBeVisible();
});

test('a touch that the system cancels lets go of its control', async ({ context, page, site }) => {
  const cdp = await context.newCDPSession(page);
  await board(page, site);
  const touchPoints = [150, 700].map((x, id) => ({ id, x, y: 250 }));
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  touchPoints[0].x += 60;
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  const held = await play(page, 0.3);
  expect(Math.min(held.throttle, held.angle)).toBeGreaterThan(0);

  await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  const released = await play(page, 1);
  expect(released.throttle).toBe(0);
  expect(released.angle).toBeCloseTo(0, 0);
});

test('a long press or a double tap selects, opens and zooms nothing', async ({ page, site }) => {
  await board(page, site);
  await page.evaluate(() => {
    window.allowed = [];
    for (const type of ['touchstart', 'contextmenu', 'selectstart']) {
      addEventListener(type, (event) => event.defaultPrevented || window.allowed.push(type));
    }
  });
  const cdp = await page.context().newCDPSession(page);
  for (const control of ['.stick-zone .hint', '.lever', '.readouts']) {
    const { x, y } = await page.locator(control).boundingBox();
    for (const press of [{ tapCount: 2 }, { duration: 700 }]) {
      const gesture = { x: x + 20, y: y + 10, gestureSourceType: 'touch', ...press };
      await cdp.send('Input.synthesizeTapGesture', gesture);
    }
  }
  expect((await play(page, 0.1)).tick, 'the taps arrived').toBeGreaterThan(0);
  expect(
    await page.evaluate(() => [window.allowed, getSelection().toString(), visualViewport.scale]),
  ).toEqual([[], '', 1]);
});

test('the scene fills the screen, and the controls avoid a notch', async ({ page, site }) => {
  const insets = { top: 0, right: 59, bottom: 21, left: 59 };
  const { width, height } = LANDSCAPE.viewport;
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await board(page, site);

  await expect(page.locator('meta[name=viewport]')).toHaveAttribute('content', /fit=cover/);
  expect(await page.locator('#scene').boundingBox()).toEqual({ x: 0, y: 0, width, height });
  for (const control of ['.stick-rest', '.lever', '.hud .pause', '.readouts']) {
    const box = await page.locator(control).boundingBox();
    expect(box.x, control).toBeGreaterThanOrEqual(insets.left);
    expect(box.x + box.width, control).toBeLessThanOrEqual(width - insets.right);
    expect(box.y + box.height, control).toBeLessThanOrEqual(height - insets.bottom);
  }
});

test('a refused wake lock is no error, and it is asked for again', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = { asked: 0, held: 0 };
    navigator.wakeLock.request = async () => {
      if (window.locks.asked++ === 0) throw new DOMException('Low battery', 'NotAllowedError');
      window.locks.held++;
      return { release: async () => window.locks.held-- };
    };
  });
  const held = () => page.evaluate(() => window.locks.held);
  await board(page, site);
  await expectToFly(page);
  expect(await page.evaluate(() => window.locks.asked)).toBeGreaterThan(0);

  await setHidden(page, true);
  await expect.poll(held).toBe(0);
  await setHidden(page, false);
  await resume(page);
  await expect.poll(held).toBe(1);
  await fall(page);
  await expect.poll(held).toBe(0);
});

test('a record asks for lasting storage, and the logbook exports', async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await board(page, site, 'school-throttle');
  let now = await hold(page, ['ArrowUp'], 0.1);
  while (now.status === 'flying') now = await hold(page, now.vy < -1.2 ? ['ArrowUp'] : [], 0.3);
  expect(now.status).toBe('landed');
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);

  await expectInLogbook(page, 1);
  await page.evaluate(() => (location.hash = '#/logbook'));
  await expect(page.getByText('Saved only in this browser.')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).tap();
  expect((await download).suggestedFilename()).toBe('apollo11-logbook.json');
});

test('keys go by position on any layout, and Cmd leaves none stuck', async ({ page, site }) => {
  await board(page, site);
  const cdp = await page.context().newCDPSession(page);
  const send = (type, code, key, more = {}) =>
    cdp.send('Input.dispatchKeyEvent', { type, code, key, ...more });

  // AZERTY has Z where W is, and an input method hides the letter altogether.
  await send('rawKeyDown', 'KeyW', 'z');
  await send('rawKeyDown', 'KeyD', 'Process', { windowsVirtualKeyCode: 229 });
  const held = await play(page, 0.1);
  expect(Math.min(held.throttle, held.angle)).toBeGreaterThan(0);

  await send('rawKeyDown', 'MetaLeft', 'Meta', { modifiers: 4 });
  await send('keyUp', 'MetaLeft', 'Meta');
  expect(await play(page, 0.5)).toMatchObject({ throttle: 0, angle: held.angle });
});

test('a gamepad stick resting off centre does not steer', async ({ page, site }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0.15, -0.1], buttons: Array.from({ length: 16 }, () => ({ value: 0 })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  await board(page, site);
  await page.evaluate(() => (window.pad.buttons[7].value = 1));
  await expect.poll(async () => (await play(page, 0.2)).throttle).toBeGreaterThan(0);
  expect((await play(page, 0.5)).angle).toBe(0);

  await page.evaluate(() => (window.pad.axes[0] = 0.6));
  expect((await play(page, 0.5)).angle).toBeGreaterThan(5);
  await page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
  await expect(pauseMenu(page)).toBeVisible();
});

test('on plain HTTP it plays, and says what is unavailable', async ({ page, site }) => {
  await page.goto(site.url.replace('127.0.0.1', LAN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('Offline play needs HTTPS')).toBeVisible();
  await page.getByRole('button', { name: 'Install' }).tap();
  await expect(page.getByRole('alert')).toContainText('Installing needs an HTTPS address');
  await page.getByRole('button', { name: 'Menu' }).tap();

  await page.getByRole('link', { name: /^Classic/ }).tap();
  await firstFrame(page);
  await expectToFly(page);
  await fall(page);
  await page.getByRole('button', { name: 'Share' }).press('Enter');
  await page.getByLabel('Call sign').press('Enter');
  await expect(page.locator('.copy-box input')).toHaveValue(/#\/replay\/.+/);
  await expectInLogbook(page, 1);
});

test.describe('on a fine screen', () => {
  test.use(LANDSCAPE);

  test('rotation or a new pixel ratio changes only the picture', async ({ page, site }) => {
    await board(page, site);
    // Frames that come on time earn the finest picture.
    const before = await hold(page, ['ArrowUp'], 1, 60);
    expect(await flightCanvas(page)).toEqual({ ...LANDSCAPE.viewport, ratio: 2 });

    const cdp = await page.context().newCDPSession(page);
    for (const [viewport, ratio] of [
      [PORTRAIT.viewport, 2],
      [PORTRAIT.viewport, 1],
      [LANDSCAPE.viewport, 1.5],
    ]) {
      const metrics = { ...viewport, deviceScaleFactor: ratio, mobile: true };
      await cdp.send('Emulation.setDeviceMetricsOverride', metrics);
      // An emulated ratio, unlike a real one, does not have the media queries looked at again.
      await cdp.send('Emulation.setEmulatedMedia', { media: ratio === 1 ? 'screen' : '' });
      await expect.poll(() => flightCanvas(page)).toEqual({ ...viewport, ratio });
      expect(await play(page, 0)).toEqual(before);
    }
    await expectToFly(page);
  });

  test('canvases stay bounded on a huge screen', async ({ page, site }) => {
    await page.setViewportSize({ width: 2560, height: 1440 });
    await board(page, site);
    const pixels = await page.evaluate(() =>
      [...document.querySelectorAll('canvas')].map(({ width, height }) => width * height),
    );
    // Unbounded, one canvas would have 14.7 million. iOS refuses any over 16.7 million.
    expect(Math.max(...pixels)).toBeGreaterThan(1e6);
    expect(Math.max(...pixels)).toBeLessThan(8.1e6);
  });
});
