// The target of a docking: how it coasts, and where its hull is touched. It flies by the same dynamics
// as the player's craft, level, with its port facing -x.

import { IDLE } from '../command.ts';
import { firstBlocked } from '../contact.ts';
import { advance, stretch, type Motion } from '../dynamics.ts';
import { wrap, lerp, magnitude } from '../maths.ts';
import type { Params } from '../params.ts';
import { pathBetween, place, type Point, type Pose } from '../pose.ts';
import type { Vehicle } from '../vehicle.ts';

/** Its position is that of its port. */
export interface OtherCraft {
  x: number;
  height: number;
  vx: number;
  vy: number;
}

const LENGTH = 11;
const RADIUS = 1.95;

/** From the tip of the probe to the end of the nozzle, along one side. */
const PROFILE: Point[] = [
  { x: 0.4, y: 0.4 },
  { x: 3.2, y: RADIUS },
  { x: 8.2, y: RADIUS },
  { x: 8.2, y: 0.5 },
  { x: LENGTH, y: 1.25 },
];

/** In metres from its port. Recordings do not store this hull, so it must never change. */
export const TARGET_HULL = {
  length: LENGTH,
  radius: RADIUS,
  outline: [{ x: 0, y: 0 }, ...PROFILE, ...PROFILE.map(({ x, y }) => ({ x, y: -y })).reverse()],
};

export function motionOfOther({ x, height, vx, vy }: OtherCraft, params: Params): Motion {
  const momentum = vx * stretch(params, height);
  return { x, height, angle: 0, momentum, vy, spin: 0, throttle: 0, fuel: 0 };
}

export function coastOther(motion: Motion, params: Params, worldWidth: number): Motion {
  const next = advance(motion, IDLE, params);
  next.x = wrap(next.x, worldWidth);
  return next;
}

export function readOther({ x, height, momentum, vy }: Motion, params: Params): OtherCraft {
  return { x, height, vx: momentum / stretch(params, height), vy };
}

const STRIDE = 0.1;
/** No craft goes this far in a step, but half a world away the shortest way round changes sides. */
const JUMP = 1000;

/** The last pose clear of the other's hull on the way from one pose to the next, or null if all are. */
export function sweepHulls(vehicle: Vehicle, from: Pose, to: Pose): Pose | null {
  const travel = magnitude(to.x - from.x, to.height - from.height);
  const near = TARGET_HULL.length + TARGET_HULL.radius + vehicle.reach;
  if (magnitude(to.x, to.height) > near + travel || travel > JUMP) return null;

  return firstBlocked(Math.max(1, Math.ceil(travel / STRIDE)), pathBetween(from, to), (pose) =>
    overlap(place(pose, vehicle.outline), TARGET_HULL.outline),
  );
}

/** Two outlines that were apart first meet at a corner of one. */
function overlap(a: Point[], b: Point[]): boolean {
  return a.some((corner) => isInside(corner, b)) || b.some((corner) => isInside(corner, a));
}

/** Ray casting: a ray from inside crosses the outline an odd number of times. */
function isInside({ x, y }: Point, outline: Point[]): boolean {
  let inside = false;
  let a = outline.at(-1);
  for (const b of outline) {
    if (a && a.y > y !== b.y > y && x < lerp(a.x, b.x, (y - a.y) / (b.y - a.y))) inside = !inside;
    a = b;
  }
  return inside;
}
