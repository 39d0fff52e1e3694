// When and where a craft touches the other. Poses here are in true metres from the other's port.

import { firstBlocked } from './contact.ts';
import { lerp, magnitude } from './maths.ts';
import { COLUMBIA } from './other-craft.ts';
import { pathBetween, place, type Point, type Pose } from './pose.ts';
import type { Vehicle } from './vehicle.ts';

const STRIDE = 0.1;
/** No craft goes this far in a step, but half a world away the shortest way round changes sides. */
const JUMP = 1000;

/** The last pose clear of the other's hull on the way from one pose to the next, or null if all are. */
export function sweepHulls(vehicle: Vehicle, from: Pose, to: Pose): Pose | null {
  const travel = magnitude(to.x - from.x, to.height - from.height);
  const near = COLUMBIA.length + COLUMBIA.radius + vehicle.reach;
  if (magnitude(to.x, to.height) > near + travel || travel > JUMP) return null;

  return firstBlocked(Math.max(1, Math.ceil(travel / STRIDE)), pathBetween(from, to), (pose) =>
    overlap(place(pose, vehicle.outline), COLUMBIA.outline),
  );
}

/** Two outlines that were apart first meet at a corner of one. */
function overlap(a: Point[], b: Point[]): boolean {
  return a.some((corner) => isInside(corner, b)) || b.some((corner) => isInside(corner, a));
}

/** A ray from inside crosses the outline an odd number of times. */
function isInside({ x, y }: Point, outline: Point[]): boolean {
  let inside = false;
  let a = outline.at(-1);
  for (const b of outline) {
    if (a && a.y > y !== b.y > y && x < lerp(a.x, b.x, (y - a.y) / (b.y - a.y))) inside = !inside;
    a = b;
  }
  return inside;
}
