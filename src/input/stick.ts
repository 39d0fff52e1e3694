// The touch stick: nipplejs, which appears wherever a thumb lands in its zone.

import { create } from 'nipplejs';
import { outsideDeadZone, type Device, type DeviceHost } from './device.ts';

const DEAD_ZONE = 0.06;

/** `diameter` is asked for at each touch, since it follows the screen and the player's setting. */
export function createStick(zone: HTMLElement, host: DeviceHost, diameter: () => number): Device {
  let deflection: number | undefined;
  // With a fade, a quick second press would reuse the first one's centre.
  const manager = create({ zone, lockX: true, fadeTime: 0, color: '' });

  zone.addEventListener('pointerdown', () => (manager.options.size = diameter()), {
    capture: true,
  });
  manager.on('move', ({ data }) => {
    deflection = outsideDeadZone(data.vector.x, DEAD_ZONE);
    host.used('touch');
  });
  manager.on('end', () => (deflection = undefined));

  return {
    read: () => ({ stick: deflection }),
    // nipplejs never hears of a thumb that lifts while the page is hidden.
    release: () => manager.actives.forEach((joystick) => joystick.end()),
  };
}
