// The touch controls. The virtual joystick (nipplejs) appears wherever a thumb lands in its zone.
// A thumb anywhere in the throttle zone sets the throttle by its height on the lever.

import { create } from 'nipplejs';
import { clamp } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import { watchFingers } from './fingers.ts';
import { outsideDeadZone, type Device, type DeviceHost } from './input.ts';

const DEAD_ZONE = 0.06;
/** For a mouse, which has no resting stick on screen to take the size from. */
const STICK_DIAMETER = 120;

/** `rest` is the stick that is drawn while nobody holds it. */
export function createStick(zone: HTMLElement, rest: HTMLElement, host: DeviceHost): Device {
  // Every finger gets a stick, or a palm would keep the thumb from having one. Only one counts.
  // With a fade, a quick second press would reuse the first one's centre.
  const manager = create({ zone, lockX: true, fadeTime: 0, color: '', multitouch: true });
  const deflections = new WeakMap<object, number>();
  let held: object | undefined;

  const fitToRest = (): void => void (manager.options.size = rest.offsetWidth || STICK_DIAMETER);
  zone.addEventListener('pointerdown', fitToRest, { capture: true });
  manager.on('move', ({ data }) => {
    deflections.set(data.instance, outsideDeadZone(data.vector.x, DEAD_ZONE));
  });
  const letGo = watchFingers(zone, {
    drawn: rest,
    onChange(thumb) {
      held = [...manager.actives].find(([id]) => id === thumb?.id)?.[1];
      manager.actives.forEach((stick) => (stick.ui.el.hidden = stick !== held));
      if (thumb) host.used('touch');
    },
  });

  return {
    read: () => ({ stick: held && deflections.get(held) }),
    release() {
      letGo();
      // nipplejs never hears of a thumb that lifts while the page is hidden.
      manager.actives.forEach((stick) => stick.end());
    },
  };
}

/** A tap lasts at least this many steps, or the engine would not have begun to open. */
const MIN_TAP_STEPS = 9;
/** A brush beside the lever and lower than this would shut the throttle. */
const LOWEST_INTENDED = 0.25;

/** The `track` runs on past both ends of the `lever`, which is the scale. */
export function createThrottleZone(
  zone: HTMLElement,
  { lever, track }: Record<'lever' | 'track', HTMLElement>,
  host: DeviceHost,
): Device {
  let isHeld = false;
  let position = 0;
  let tapStepsLeft = 0;

  function positionAt({ y }: Point): number {
    const { top, bottom } = lever.getBoundingClientRect();
    return clamp((bottom - y) / (bottom - top), 0, 1);
  }

  const letGo = watchFingers(zone, {
    drawn: track,
    isRestingPlace: (place) => positionAt(place) < LOWEST_INTENDED,
    onChange(thumb) {
      if (thumb) position = positionAt(thumb);
      if (thumb && !isHeld && host.isFlying()) {
        tapStepsLeft = MIN_TAP_STEPS;
        host.used('touch');
      }
      isHeld = thumb !== null;
    },
  });

  return {
    read: () => (isHeld || tapStepsLeft > 0 ? { lever: position } : {}),
    clearPresses: () => (tapStepsLeft = Math.max(0, tapStepsLeft - 1)),
    release() {
      letGo();
      tapStepsLeft = 0;
    },
  };
}
