// The virtual joystick, made with nipplejs. It appears wherever a thumb lands in its zone.

import { create } from 'nipplejs';
import { outsideDeadZone, type Device, type DeviceHost } from './device.ts';
import { createFingers, watchFingers } from './fingers.ts';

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
