// Palm rejection: picks which of the touches in a zone works that zone's control. A browser does
// not say which is the thumb, so each touch gets a priority from its size, place and movement.

import type { Point } from '../sim/pose.ts';

export interface Touch extends Point {
  /** The wider side of the contact, in CSS pixels. */
  size: number;
}

/** How clearly a touch that has not moved is aimed at the control. */
export type Intent = 'none' | 'some' | 'exact';

export interface Fingers {
  land(id: number, touch: Touch): void;
  move(id: number, touch: Touch): void;
  lift(id: number): void;
  clear(): void;
  inControl(): (Point & { id: number }) | null;
}

/** Further than a resting finger trembles. */
const TOUCH_SLOP = 12;
/** A contact this wide is more likely a palm. */
const PALM_SIZE = 80;

// A finger takes the control when its priority to take is above the owner's priority to keep.
const TO_KEEP = { palm: 0, none: 2, some: 4, exact: 6, moved: 6 };
const TO_TAKE = { palm: 0, landed: 1, moved: 3, exact: 5 };

interface Finger extends Touch {
  id: number;
  /** Where it was when it landed, or when the control last changed hands. */
  from: Point;
  intent: Intent;
  hasMoved: boolean;
  lostControl: boolean;
}

/** `intentAt` is called with the place where a finger lands. */
export function createFingers(intentAt: (place: Point) => Intent): Fingers {
  const down = new Map<number, Finger>();
  let owner: Finger | null = null;

  const isPalm = ({ size, intent }: Finger): boolean => size >= PALM_SIZE && intent !== 'exact';

  function priorityToKeep(finger: Finger | null): number {
    if (!finger || isPalm(finger)) return TO_KEEP.palm;
    return finger.hasMoved ? TO_KEEP.moved : TO_KEEP[finger.intent];
  }

  function priorityToTake(finger: Finger): number {
    // Some thumbs are broad too, so one that moves may have a control that nobody else wants.
    if (isPalm(finger)) return finger.hasMoved && !owner ? TO_TAKE.landed : TO_TAKE.palm;
    if (finger.intent === 'exact') return TO_TAKE.exact;
    return finger.hasMoved ? TO_TAKE.moved : TO_TAKE.landed;
  }

  function tryToTake(finger: Finger): void {
    if (finger === owner || priorityToTake(finger) <= priorityToKeep(owner)) return;
    if (owner) owner.lostControl = true;
    owner = finger;
  }

  return {
    land(id, touch) {
      const finger = {
        ...touch,
        id,
        from: touch,
        intent: intentAt(touch),
        hasMoved: false,
        lostControl: false,
      };
      down.set(id, finger);
      tryToTake(finger);
    },
    move(id, touch) {
      const finger = down.get(id);
      if (!finger) return;
      Object.assign(finger, touch);
      finger.hasMoved ||= Math.hypot(touch.x - finger.from.x, touch.y - finger.from.y) > TOUCH_SLOP;
      if (finger.hasMoved) tryToTake(finger);
    },
    lift(id) {
      down.delete(id);
      if (owner?.id !== id) return;
      // Lifting the thumb releases the control. A finger that is still down must move again to take
      // it, unless it was using the control before this one took over.
      const rest = [...down.values()];
      owner =
        rest.find((finger) => finger.lostControl && priorityToKeep(finger) >= TO_KEEP.some) ?? null;
      for (const finger of rest) {
        Object.assign(finger, {
          from: { x: finger.x, y: finger.y },
          hasMoved: false,
          lostControl: false,
        });
      }
    },
    clear() {
      down.clear();
      owner = null;
    },
    inControl: () => owner,
  };
}

/** Tracks each pointer that goes down in a zone, even after it leaves the zone. */
export function watchFingers(zone: HTMLElement, fingers: Fingers, onChange: () => void): void {
  const touchOf = ({ clientX: x, clientY: y, width, height }: PointerEvent): Touch => ({
    x,
    y,
    size: Math.max(width, height),
  });
  zone.addEventListener('pointerdown', (event) => {
    fingers.land(event.pointerId, touchOf(event));
    onChange();
  });
  addEventListener('pointermove', (event) => {
    fingers.move(event.pointerId, touchOf(event));
    onChange();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => {
      fingers.lift(event.pointerId);
      onChange();
    });
  }
}
