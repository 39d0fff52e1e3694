// The touch controls. The virtual joystick (nipplejs) appears wherever a thumb lands in its zone.
// A thumb anywhere in the throttle zone sets the throttle by its height on the lever.

import { create } from 'nipplejs';
import { clamp } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { createFingers, watchFingers, type Intent } from './fingers.ts';
import { outsideDeadZone, type Device, type DeviceHost } from './input.ts';

const DEAD_ZONE = 0.06;

/** `diameter` is asked for at each touch, since it follows the screen and the player's setting. */
export function createStick(zone: HTMLElement, host: DeviceHost, diameter: () => number): Device {
  // Every finger gets a stick, or a palm would keep the thumb from having one. Only one counts.
  // With a fade, a quick second press would reuse the first one's centre.
  const manager = create({ zone, lockX: true, fadeTime: 0, color: '', multitouch: true });
  const fingers = createFingers(() => 'none');
  const deflections = new WeakMap<object, number>();

  zone.addEventListener('pointerdown', () => (manager.options.size = diameter()), {
    capture: true,
  });
  manager.on('move', ({ data }) => {
    deflections.set(data.instance, outsideDeadZone(data.vector.x, DEAD_ZONE));
    host.used('touch');
  });
  watchFingers(zone, fingers, () => {
    for (const [id, { ui }] of manager.actives) ui.el.hidden = id !== fingers.inControl()?.id;
  });

  return {
    read() {
      const [, stick] = [...manager.actives].find(([id]) => id === fingers.inControl()?.id) ?? [];
      return { stick: stick && deflections.get(stick) };
    },
    release() {
      fingers.clear();
      // nipplejs never hears of a thumb that lifts while the page is hidden.
      manager.actives.forEach((stick) => stick.end());
    },
  };
}

/** A tap lasts at least this many steps, or the engine would not have begun to open. */
const MIN_TAP_STEPS = 9;
/** A touch within this many pixels of the lever is on it. */
const REACH = 24;
/** Lower than this beside the lever is where a palm rests. */
const LOWEST_INTENDED = 0.25;

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

export function createThrottleZone(
  zone: HTMLElement,
  lever: HTMLElement,
  host: DeviceHost,
): Device {
  const fingers = createFingers((place) => intentOnLever(lever.getBoundingClientRect(), place));
  let thumb: number | null = null;
  let position = 0;
  let tapStepsLeft = 0;

  watchFingers(zone, fingers, () => {
    const touch = fingers.inControl();
    if (!touch) {
      thumb = null;
      return;
    }
    const box = lever.getBoundingClientRect();
    // A brush along the bottom edge would shut the throttle, so a touch must come up to the lever first.
    const finger = touch.id === thumb || intentOnLever(box, touch) !== 'none' ? touch : null;
    if (finger) position = positionOn(box, finger);
    if (finger && thumb === null && host.isFlying()) {
      tapStepsLeft = MIN_TAP_STEPS;
      host.used('touch');
    }
    thumb = finger?.id ?? null;
  });

  return {
    read: () => (thumb !== null || tapStepsLeft > 0 ? { lever: position } : {}),
    stepped: () => (tapStepsLeft = Math.max(0, tapStepsLeft - 1)),
    release() {
      fingers.clear();
      thumb = null;
      tapStepsLeft = 0;
    },
  };
}

function intentOnLever(lever: Box, place: Point): Intent {
  const { x, y } = place;
  const beyond = Math.max(lever.left - x, x - lever.right, lever.top - y, y - lever.bottom);
  if (beyond <= REACH) return 'exact';
  return positionOn(lever, place) >= LOWEST_INTENDED ? 'some' : 'none';
}

function positionOn({ top, bottom }: Box, { y }: Point): number {
  return clamp((bottom - y) / (bottom - top), 0, 1);
}
