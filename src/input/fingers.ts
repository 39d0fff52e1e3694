// Of all the fingers on one side of the screen, which has that side's control. A browser does not
// say which is the thumb, so each touch is judged by what it does.

import type { Point } from '../sim/pose.ts';

export interface Touch extends Point {
  /** The wider side of the contact, in CSS pixels. */
  size: number;
}

/** How much a finger that has not moved asks of the control. */
export type Use = 'none' | 'some' | 'exact';

export interface Fingers {
  land(id: number, touch: Touch): void;
  move(id: number, touch: Touch): void;
  lift(id: number): void;
  clear(): void;
  inControl(): (Point & { id: number }) | null;
}

/** Further than a resting finger trembles. */
const MOVED = 12;
/** A contact this wide is more likely a palm. */
const BROAD = 80;

// A finger takes the control when its challenge is above the hold of the finger that has it.
const HOLD = { palm: 0, none: 2, some: 4, exact: 6, moved: 6 };
const CHALLENGE = { palm: 0, landed: 1, moved: 3, exact: 5 };

interface Finger extends Touch {
  id: number;
  /** Where it was when it landed, or when the control last changed hands. */
  from: Point;
  use: Use;
  hasMoved: boolean;
  lostControl: boolean;
}

/** `useAt` is asked where a finger lands. */
export function createFingers(useAt: (place: Point) => Use): Fingers {
  const down = new Map<number, Finger>();
  let owner: Finger | null = null;

  const isPalm = ({ size, use }: Finger): boolean => size >= BROAD && use !== 'exact';

  function holdOf(finger: Finger | null): number {
    if (!finger || isPalm(finger)) return HOLD.palm;
    return finger.hasMoved ? HOLD.moved : HOLD[finger.use];
  }

  function challengeOf(finger: Finger): number {
    // Some thumbs are broad too, so one that moves may have a control that nobody else wants.
    if (isPalm(finger)) return finger.hasMoved && !owner ? CHALLENGE.landed : CHALLENGE.palm;
    if (finger.use === 'exact') return CHALLENGE.exact;
    return finger.hasMoved ? CHALLENGE.moved : CHALLENGE.landed;
  }

  function challenge(finger: Finger): void {
    if (finger === owner || challengeOf(finger) <= holdOf(owner)) return;
    if (owner) owner.lostControl = true;
    owner = finger;
  }

  return {
    land(id, touch) {
      const finger = {
        ...touch,
        id,
        from: touch,
        use: useAt(touch),
        hasMoved: false,
        lostControl: false,
      };
      down.set(id, finger);
      challenge(finger);
    },
    move(id, touch) {
      const finger = down.get(id);
      if (!finger) return;
      Object.assign(finger, touch);
      finger.hasMoved ||= Math.hypot(touch.x - finger.from.x, touch.y - finger.from.y) > MOVED;
      if (finger.hasMoved) challenge(finger);
    },
    lift(id) {
      down.delete(id);
      if (owner?.id !== id) return;
      // Lifting the thumb lets go. What still rests there must move again to count, unless it was at
      // work before this finger came.
      const rest = [...down.values()];
      owner = rest.find((finger) => finger.lostControl && holdOf(finger) >= HOLD.some) ?? null;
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

/** Tells `fingers` of each pointer that lands in a zone, wherever it strays afterward. */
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
