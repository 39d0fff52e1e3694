// A made-up touch screen with one element on it, which sends pointer events as a browser would.

import { vi } from 'vitest';
import { clamp } from '../../../src/sim/maths.ts';

export const SCREEN = { width: 844, height: 390 };
export const PALM = 110;

export const isBroad = ({ size }) => size >= 80;

export function createGlass() {
  const [page, zone] = [new EventTarget(), new EventTarget()];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('innerWidth', SCREEN.width);
  vi.stubGlobal('innerHeight', SCREEN.height);
  const down = new Set();
  let nextId = 1;

  function send(type, { id, x, y, size, isPrimary, target }) {
    // A touch that has lifted has no size.
    const width = down.has(id) ? size : 1;
    const details = { pointerId: id, pointerType: 'touch', isPrimary, button: 0, buttons: 1 };
    const place = { x, y, clientX: x, clientY: y, width, height: width / 2 };
    for (const listener of [zone, page]) {
      const event = Object.assign(new Event(type), details, place);
      listener.dispatchEvent(Object.defineProperty(event, 'target', { value: target }));
    }
  }

  return {
    zone,
    land: (x, y, size = 30, target = zone) => {
      const isPrimary = down.size === 0;
      const finger = { id: nextId++, x, y, size, landed: { x, y }, isPrimary, target };
      down.add(finger.id);
      send('pointerdown', finger);
      return finger;
    },
    move: (finger, x, y) => send('pointermove', Object.assign(finger, { x, y })),
    lift: (finger, type = 'pointerup') => {
      down.delete(finger.id);
      send(type, finger);
    },
  };
}

/** It trembles, shifts or goes far, and now and then it spreads. */
export function wander({ move }, finger, random) {
  const reach = [3, 16, 90][Math.floor(random.between(0, 3))];
  const by = () => reach * random.between(-1, 1);
  if (random.between(0, 1) < 0.1) finger.size += 30;
  move(finger, clamp(finger.x + by(), 0, SCREEN.width), clamp(finger.y + by(), 0, SCREEN.height));
}
