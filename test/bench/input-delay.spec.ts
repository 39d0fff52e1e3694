// Frames from a real press to the first one in which the lever has moved and the engine is opening.

import { expect, LANDSCAPE, openFlight, test } from '../support/game.ts';
import { thumbs } from '../support/hands.ts';

const PRESSES = 20;

test.use(LANDSCAPE);

/** Runs in the page. It looks after each frame's own work, so it sees what that frame shows. */
function watchForPress(type) {
  const knob = document.querySelector<HTMLElement>('.knob');
  const resting = knob.style.translate;
  window.delay = new Promise((resolve) => {
    let frames = 0;
    function look() {
      frames++;
      const isShown = knob.style.translate !== resting && window.apollo11.telemetry().throttle > 0;
      if (isShown) resolve(frames);
      else requestAnimationFrame(look);
    }
    addEventListener(type, () => requestAnimationFrame(look), { once: true, capture: true });
  });
}

for (const device of ['key', 'touch']) {
  test(`a ${device}`, async ({ page, site }) => {
    await openFlight(page, site, 'classic?set=start.altitude=2000');
    const hands = await thumbs(page);
    const delays: number[] = [];
    for (let press = 0; press < PRESSES; press++) {
      await page.evaluate(watchForPress, device === 'key' ? 'keydown' : 'pointerdown');
      await (device === 'key' ? page.keyboard.down('ArrowUp') : hands.lever(0.9));
      delays.push(await page.evaluate(() => window.delay));
      await (device === 'key' ? page.keyboard.up('ArrowUp') : hands.liftLever());
      await page.waitForFunction(() => window.apollo11.telemetry().throttle === 0);
    }
    const inOne = delays.filter((frames) => frames === 1).length;
    console.log(
      `A ${device}: ${inOne} of ${PRESSES} in 1 frame, and at most ${Math.max(...delays)}`,
    );
    expect(Math.max(...delays)).toBeLessThanOrEqual(2);
  });
}
