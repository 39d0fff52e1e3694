// Hands for the browser tests. They read window.apollo11, and change nothing but real input.

import { briefing, telemetry } from './game.ts';

const STICK_FINGER = 1;
const LEVER_FINGER = 2;
const STICK_TILT = 30;

const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** Two thumbs, through the browser's own touch events. */
export async function thumbs(page) {
  const cdp = await page.context().newCDPSession(page);
  const down = new Map();

  async function touch(id, x, y, radius = 1) {
    const type = down.has(id) ? 'touchMove' : 'touchStart';
    down.set(id, { id, x, y, radiusX: radius, radiusY: radius });
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.values()] });
  }

  async function lift(id) {
    const finger = down.get(id);
    if (!down.delete(id)) return;
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  }

  const rest = await page.locator('.stick-rest').boundingBox();
  const lever = await page.locator('[data-control="throttle"]').boundingBox();
  const centre = { x: rest.x + rest.width / 2, y: rest.y + rest.height / 2 };

  const hands = {
    touch,
    lift,
    /** From -1 to 1. */
    async stick(deflection) {
      if (!down.has(STICK_FINGER)) await touch(STICK_FINGER, centre.x, centre.y);
      await touch(STICK_FINGER, centre.x + (deflection * rest.width) / 2, centre.y);
    },
    /** From 0 at the bottom to 1 at the top. */
    lever: (position) =>
      touch(LEVER_FINGER, lever.x + lever.width / 2, lever.y + lever.height * (1 - position)),
    liftStick: () => lift(STICK_FINGER),
    liftLever: () => lift(LEVER_FINGER),
    async apply({ tilt, lift: wanted }) {
      if (!down.has(STICK_FINGER)) await hands.stick(0);
      // Each event waits for a frame, so the stick's move travels with the lever's.
      down.get(STICK_FINGER).x = centre.x + ((tilt / STICK_TILT) * rest.width) / 2;
      await hands.lever(wanted);
    },
    async release() {
      await hands.liftStick();
      await hands.liftLever();
    },
  };
  return hands;
}

/** On/off keys, which turn in taps and average the throttle over time. */
export function fingers(
  page,
  keys = { thrust: 'ArrowUp', left: 'ArrowLeft', right: 'ArrowRight' },
) {
  const held = new Set();

  async function hold(key, wanted) {
    if (held.has(key) === wanted) return;
    if (wanted) held.add(key);
    else held.delete(key);
    await (wanted ? page.keyboard.down(key) : page.keyboard.up(key));
  }

  return {
    async apply({ tilt, lift }, now) {
      await hold(keys.thrust, lift > 0.45 || now.tick === 0);
      await hold(keys.left, now.angle - tilt > 3);
      await hold(keys.right, tilt - now.angle > 3);
    },
    async release() {
      for (const key of Object.values(keys)) await hold(key, false);
    },
  };
}

/** A cautious plan: cross to the target high up, stop, and sink. `lift` is a lever position. */
export function plan({ targetX, width }, now) {
  const way = ((((targetX - now.x) % width) + 1.5 * width) % width) - width / 2;
  const wantedVx = clamp(way * 0.2, -4, 4);
  const mostTilt = now.altitude < 3 ? 4 : 16;
  const floor = clamp((Math.abs(way) - 4) * 2, 0, 16);
  const room = now.altitude - floor;
  const wantedVy = room < 0 ? 0.3 : -Math.min(3.5, (floor > 0 ? 0 : 0.8) + room * 0.13);
  return {
    tilt: clamp((wantedVx - now.vx) * 12, -mostTilt, mostTilt),
    lift: clamp(0.5 + (wantedVy - now.vy) * 0.6, 0.2, 1),
  };
}

/** Flies until the flight ends or `until` says so, lets go, and gives the last reading. */
export async function flyWith(page, hands, { until = (_now) => false, wishes = plan } = {}) {
  const world = await briefing(page);
  let now = await telemetry(page);
  while (now.status === 'flying' && !until(now)) {
    await hands.apply(wishes(world, now), now);
    await page.waitForTimeout(15);
    now = await telemetry(page);
  }
  if (now.status !== 'flying') await hands.release();
  return now;
}
