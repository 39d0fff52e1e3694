// Collision detection between the craft and the ground or rock. It is continuous, or swept: the whole
// path of a step is checked, so that nothing passes through either at any speed.

import { cos, lerp, RADIANS_PER_DEGREE, shortestWay, sin } from './maths.ts';
import { basePoint, pathBetween, place, type Point, type Pose } from './pose.ts';
import { distanceToRock, touchesRock } from './rock.ts';
import type { Terrain } from './terrain.ts';
import type { Vehicle } from './vehicle.ts';

/** The two things that can touch. */
export interface Bodies {
  terrain: Terrain;
  vehicle: Vehicle;
}

/** Nearer than this is touching. */
export const TOUCHING = 1e-6;
/** No point of the lander moves further than this between two checks against the ground. */
const SWEEP_STRIDE = 0.1;
const BISECTIONS = 36;

/** The gap under one point of the base. */
export function gapUnder(terrain: Terrain, pose: Pose, offset: number): number {
  const { x, y } = basePoint(pose, offset);
  return y - terrain.heightAt(x);
}

/** The smallest gap under the three contact points. */
export function altitudeOf({ terrain, vehicle }: Bodies, { x, height, angle }: Pose): number {
  const across = (vehicle.span / 2) * cos(angle);
  const down = (vehicle.span / 2) * sin(angle);
  return Math.min(
    height + down - terrain.heightAt(x - across),
    height - terrain.heightAt(x),
    height - down - terrain.heightAt(x + across),
  );
}

/** The smallest gap under any part of the lander. It is negative inside the ground. */
export function clearance({ terrain, vehicle }: Bodies, pose: Pose): number {
  // Outline and ground are both made of straight lines, so they are nearest at a corner of one.
  const corners = place(pose, vehicle.outline);
  let gap = Infinity;
  let previous = corners.at(-1);
  for (const corner of corners) {
    gap = Math.min(gap, corner.y - terrain.heightAt(corner.x));
    if (previous) gap = Math.min(gap, gapOverPosts(terrain, previous, corner));
    previous = corner;
  }
  return gap;
}

function gapOverPosts(terrain: Terrain, a: Point, b: Point): number {
  const right = Math.max(a.x, b.x) / terrain.postSpacing;
  let gap = Infinity;
  for (let post = Math.floor(Math.min(a.x, b.x) / terrain.postSpacing) + 1; post < right; post++) {
    const edge = lerp(a.y, b.y, (post * terrain.postSpacing - a.x) / (b.x - a.x));
    gap = Math.min(gap, edge - terrain.postHeight(post));
  }
  return gap;
}

export function isInRock({ terrain, vehicle }: Bodies, pose: Pose): boolean {
  return terrain.rocks.length > 0 && touchesRock(terrain.rocks, place(pose, vehicle.outline));
}

export interface Contact {
  /** The last pose that is clear. */
  pose: Pose;
  isRock: boolean;
}

/** The first contact on the way from one pose to the next, or null if there is none. */
export function sweep(bodies: Bodies, from: Pose, to: Pose): Contact | null {
  const isNearRock = !isClearOfRock(bodies, from, to);
  if (!isNearRock && isClearOfGround(bodies, from, to)) return null;

  const turn = shortestWay(from.angle, to.angle, 360);
  const travel =
    Math.abs(to.x - from.x) +
    Math.abs(to.height - from.height) +
    Math.abs(turn) * RADIANS_PER_DEGREE * bodies.vehicle.reach;
  const strides = Math.max(1, Math.ceil(travel / SWEEP_STRIDE));
  let isRock = false;
  const pose = firstBlocked(strides, pathBetween(from, to), (each) => {
    const isInGround = clearance(bodies, each) < 0;
    const isBlocked = isInGround || (isNearRock && isInRock(bodies, each));
    // The search closes in, so the last blocked pose that it tries is the first on the way.
    if (isBlocked) isRock = !isInGround;
    return isBlocked;
  });
  return pose && { pose, isRock };
}

/** Walks a path in strides, then bisects the first blocked one to find the last free pose. */
export function firstBlocked(
  strides: number,
  poseAt: (fraction: number) => Pose,
  isBlocked: (pose: Pose) => boolean,
): Pose | null {
  for (let stride = 1; stride <= strides; stride++) {
    if (!isBlocked(poseAt(stride / strides))) continue;
    let free = (stride - 1) / strides;
    let blocked = stride / strides;
    for (let halving = 0; halving < BISECTIONS; halving++) {
      const middle = (free + blocked) / 2;
      if (isBlocked(poseAt(middle))) blocked = middle;
      else free = middle;
    }
    return poseAt(free);
  }
  return null;
}

// The broad phase: two cheap tests that spare nearly every step the exact ones.

export function isClearOfRock(
  { terrain: { rocks }, vehicle }: Bodies,
  from: Pose,
  to: Pose,
): boolean {
  if (rocks.length === 0) return true;
  const range = vehicle.reach + Math.abs(to.x - from.x) + Math.abs(to.height - from.height);
  return distanceToRock(rocks, { x: from.x, y: from.height }, range + 1) > range;
}

function isClearOfGround({ terrain, vehicle: { reach } }: Bodies, from: Pose, to: Pose): boolean {
  // At a tilt of t radians, no corner is more than t × its reach below the base.
  const tilt = Math.max(Math.abs(from.angle), Math.abs(to.angle)) * RADIANS_PER_DEGREE;
  const lowest = Math.min(from.height, to.height) - Math.min(1, tilt) * reach;
  if (lowest > terrain.ceiling) return true;

  const first = Math.floor((Math.min(from.x, to.x) - reach) / terrain.postSpacing);
  const last = Math.ceil((Math.max(from.x, to.x) + reach) / terrain.postSpacing);
  return lowest > terrain.highestPost(first, last);
}
