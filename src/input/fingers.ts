// Palm rejection in flight: picks which of the touches in a zone works that zone's control. The
// rule is in docs/players/playing.md.

import type { Point } from '../sim/pose.ts';

export interface Finger extends Point {
  id: number;
  landed: Point;
  isBroad: boolean;
}

export interface Control {
  /** It is drawn with round ends. */
  drawn: HTMLElement;
  /** Where, besides the screen's edge, a touch is more likely a hand at rest. */
  isRestingPlace?(place: Point): boolean;
  /** Called at every event, with the finger that has the control. */
  onChange(holder: Finger | null): void;
}

// All in CSS pixels.
const PALM_SIZE = 80;
/** A touch this near the drawn control is on it. */
const REACH = 8;
/** Where the hands that hold a phone rest. */
const EDGE = { sides: 16, bottom: 32 };
/** Further than a resting hand shifts. */
const SLIDE = 24;

/** The stronger claim has the control. */
const CLAIM = { none: 0, broad: 1, beside: 2, on: 3 };

export function isBroad({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) >= PALM_SIZE;
}

/** The function returned lets go of the control, and forgets the touches that are down. */
export function watchFingers(zone: HTMLElement, control: Control): () => void {
  const down = new Map<number, Finger>();
  let holder: Finger | null = null;
  /** The holder's best claim, so that it may stray. */
  let held = CLAIM.none;

  function claimOf(finger: Finger): number {
    const isOn = isOver(control.drawn, finger);
    if (isOn && !finger.isBroad) return CLAIM.on;
    if (isAtEdge(finger) || control.isRestingPlace?.(finger)) return CLAIM.none;
    if (!finger.isBroad) return CLAIM.beside;
    // A flat thumb is broad too, but it does not just lie there.
    const hasSlid = Math.hypot(finger.x - finger.landed.x, finger.y - finger.landed.y) > SLIDE;
    return isOn || hasSlid ? CLAIM.broad : CLAIM.none;
  }

  function follow(event: PointerEvent): void {
    const finger = down.get(event.pointerId);
    if (!finger) return;
    Object.assign(finger, { x: event.clientX, y: event.clientY });
    // A palm lands small and spreads.
    finger.isBroad ||= isBroad(event);
    if (holder?.isBroad) held = CLAIM.broad;
    if (event.type === 'pointerdown' && claimOf(finger) === CLAIM.on)
      [holder, held] = [finger, CLAIM.on];
    for (const each of [...down.values()].reverse()) {
      if (claimOf(each) > held) [holder, held] = [each, claimOf(each)];
    }
    control.onChange(holder);
  }

  function letGo(): void {
    down.clear();
    [holder, held] = [null, CLAIM.none];
    control.onChange(null);
  }

  zone.addEventListener('pointerdown', (event) => {
    const landed = { x: event.clientX, y: event.clientY };
    down.set(event.pointerId, { ...landed, id: event.pointerId, landed, isBroad: false });
    follow(event);
  });
  addEventListener('pointermove', follow);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId: id }) => (id === holder?.id ? letGo() : down.delete(id)));
  }
  return letGo;
}

function isOver(drawn: HTMLElement, { x, y }: Point): boolean {
  const { left, top, bottom, width } = drawn.getBoundingClientRect();
  const radius = width / 2;
  const pastEnd = Math.max(0, top + radius - y, y - bottom + radius);
  return Math.hypot(x - left - radius, pastEnd) <= radius + REACH;
}

function isAtEdge({ x, y }: Point): boolean {
  return Math.min(x, y, innerWidth - x) < EDGE.sides || innerHeight - y < EDGE.bottom;
}
