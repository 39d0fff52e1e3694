// A display that draws a frame only when the test asks, so the machine's speed cannot matter.

import { expect, test as base, telemetry } from './game.ts';

/** Runs in the page, before the game. */
export function takeOverFrames() {
  const waiting = new Map();
  let requests = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.frameTime = () => now;
  window.framesWaiting = () => waiting.size;
  window.showFrames = (count, hertz) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) {
        try {
          callback(now);
        } catch (error) {
          reportError(error);
        }
      }
    }
  };
}

/** `page.waitForFunction` waits on frames too, so these tests use `expect.poll`. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(takeOverFrames);
    await use(context);
  },
});

/** Lets some seconds go by, by default in the longest frames that the game takes. */
export function play(page, seconds, hertz = 10) {
  // One call does both, since a long flight spends most of its time on calls to the page.
  function showAndRead(asked) {
    window.showFrames(...asked);
    return window.apollo11.telemetry();
  }
  return page.evaluate(showAndRead, [Math.round(seconds * hertz), hertz]);
}

/** Waits for the flight that is being opened, and draws its first frame. */
export async function firstFrame(page) {
  await expect(page.locator('#flight:not([hidden], [inert])')).toBeAttached();
  return play(page, 0.1);
}

export async function board(page, site, flight = 'classic?seed=1') {
  await page.goto(`${site.url}#/fly/${flight}`);
  await firstFrame(page);
}

/** Holds some keys for a time. */
export async function hold(page, keys, seconds, hertz = 10) {
  for (const key of keys) await page.keyboard.down(key);
  const reading = await play(page, seconds, hertz);
  for (const key of keys) await page.keyboard.up(key);
  return reading;
}

/** Proves that the flight on screen answers the keys. */
export async function expectToFly(page) {
  const before = await telemetry(page);
  const after = await hold(page, ['ArrowUp'], 0.5);
  expect(after.tick).toBeGreaterThan(before.tick);
  expect(after.fuel).toBeLessThan(before.fuel);
}

/** Leaves the lander to fall, and waits for the result. */
export async function fall(page) {
  await page.keyboard.press('ArrowUp');
  while ((await play(page, 3)).status === 'flying') {
    await expect(page.locator('.paused')).toBeHidden();
  }
  await expect(page.locator('.result')).toBeVisible();
}
