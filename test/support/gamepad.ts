// A simulated gamepad in the standard layout. It is worn, so its stick rests off centre.

import { play } from './frames.ts';

const BUTTONS = {
  a: 0,
  b: 1,
  y: 3,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const RESTING = 0.15;
const DEAD_ZONE = 0.2;
const STICK_TILT = 30;

export async function plugInGamepad(page) {
  async function plug(isIn) {
    await page.evaluate(
      ([connected, resting]) => {
        const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
        const pad = connected ? { buttons, axes: [resting, -resting, 0, 0] } : null;
        navigator.getGamepads = () => [null, pad];
        dispatchEvent(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'));
      },
      [isIn, RESTING],
    );
  }

  const squeeze = (name, value) =>
    page.evaluate(
      ([index, to]) => (navigator.getGamepads()[1].buttons[index].value = to),
      [BUTTONS[name], value],
    );
  const lean = (to) => page.evaluate((x) => (navigator.getGamepads()[1].axes[0] = x), to);

  async function press(name) {
    for (const value of [1, 0]) {
      await squeeze(name, value);
      await play(page, 0.1);
    }
  }

  await plug(true);
  // The game shows that it has seen the pad by taking it as the device in hand.
  while ((await page.locator('html').getAttribute('data-device')) !== 'gamepad') {
    await press('rightTrigger');
  }

  return {
    plug,
    press,
    async apply({ tilt, lift }) {
      await lean(Math.sign(tilt) * DEAD_ZONE + ((1 - DEAD_ZONE) * tilt) / STICK_TILT);
      await squeeze('rightTrigger', lift);
    },
    async release() {
      await lean(RESTING);
      await squeeze('rightTrigger', 0);
    },
  };
}
