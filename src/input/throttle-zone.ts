// The touch throttle. A thumb anywhere in the zone sets it by height, with the lever as the scale.

import { clamp } from '../sim/maths.ts';
import type { Device, DeviceHost } from './device.ts';

/** A tap lasts at least this many steps, or the engine would not have begun to open. */
const PUFF_STEPS = 9;

export function createThrottleZone(
  zone: HTMLElement,
  lever: HTMLElement,
  host: DeviceHost,
): Device {
  let thumb: number | null = null;
  let position = 0;
  let puffLeft = 0;

  function follow(event: PointerEvent): void {
    if (event.pointerId !== thumb) return;
    const { bottom, height } = lever.getBoundingClientRect();
    position = clamp((bottom - event.clientY) / height, 0, 1);
  }

  zone.addEventListener('pointerdown', (event) => {
    if (!host.isFlying()) return;
    thumb = event.pointerId;
    puffLeft = PUFF_STEPS;
    // The thumb keeps control when it strays out of the zone.
    zone.setPointerCapture(thumb);
    follow(event);
    host.used('touch');
  });
  zone.addEventListener('pointermove', follow);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    zone.addEventListener(type, (event) => {
      if (event.pointerId === thumb) thumb = null;
    });
  }

  return {
    read: () => (thumb !== null || puffLeft > 0 ? { lever: position } : {}),
    stepped: () => (puffLeft = Math.max(0, puffLeft - 1)),
    release() {
      thumb = null;
      puffLeft = 0;
    },
  };
}
