// Maps Input to the throttle command, for a lever that springs back when it is released.

import { clamp, lerp } from '../sim/maths.ts';
import { createDetents } from './detents.ts';
import type { Input } from './input.ts';

export const LEVER_DETENTS = 32;

export interface Lever {
  /** The lever's position now, from 0 to 1. */
  position(): number;
  throttleAt(position: number): number;
  positionOf(throttle: number): number;
}

/**
 * Hovering takes most of the engine, which would leave a linear lever no travel for the part that
 * matters. This one has the hover at half travel.
 */
export function createSpringLever(input: Input, hoverThrottle: number): Lever {
  const hover = clamp(hoverThrottle, 0.1, 0.9);
  const detents = createDetents(LEVER_DETENTS);
  return {
    position() {
      if (!input.thrustPressed()) return detents(0);
      // A thumb at the very bottom is still a press.
      return Math.max(1 / LEVER_DETENTS, detents(Math.max(input.thrust(), input.lever() ?? 0)));
    },
    throttleAt: (position) =>
      position < 0.5 ? lerp(0, hover, 2 * position) : lerp(hover, 1, 2 * position - 1),
    positionOf: (throttle) =>
      throttle < hover ? throttle / hover / 2 : 0.5 + (throttle - hover) / (1 - hover) / 2,
  };
}
