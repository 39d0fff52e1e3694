// After a safe first contact, the lander rocks about that point, its pivot, until another part is down.

import { clearance, firstBlocked, gapUnder, TOUCHING, type Bodies } from './contact.ts';
import { cos, sin } from './maths.ts';
import { STEP } from './params.ts';
import { basePoint, type Point, type Pose } from './pose.ts';
import { contactOffsets } from './vehicle.ts';

/** Degrees a second: slow enough to see. */
const SETTLE_RATE = 20;
/** Keeps a rounding error from putting the pivot itself into the ground. */
const PIVOT_LIFT = 1e-9;

export interface Pivot extends Point {
  /** Which point of the base rests here. */
  offset: number;
  /** 1 to rock clockwise, -1 the other way. */
  direction: number;
}

/** The contact point that is on the ground, or null if it is the hull that touches. */
export function findPivot({ terrain, vehicle }: Bodies, pose: Pose): Pivot | null {
  const gap = (offset: number): number => gapUnder(terrain, pose, offset);
  const offset = contactOffsets(vehicle).reduce((best, each) =>
    gap(each) < gap(best) ? each : best,
  );
  if (gap(offset) > TOUCHING) return null;

  // On a foot it falls toward the other foot. On its centre, it falls toward the nearer ground.
  const clockwise = offset === 0 ? gap(vehicle.span / 2) < gap(-vehicle.span / 2) : offset < 0;
  return { ...basePoint(pose, offset), offset, direction: clockwise ? 1 : -1 };
}

export function settle(bodies: Bodies, pose: Pose, pivot: Pivot): { pose: Pose; isStill: boolean } {
  const poseAt = (fraction: number): Pose => {
    const angle = pose.angle + pivot.direction * SETTLE_RATE * STEP * fraction;
    return {
      x: pivot.x - pivot.offset * cos(angle),
      height: pivot.y + PIVOT_LIFT + pivot.offset * sin(angle),
      angle,
    };
  };
  const rest = firstBlocked(1, poseAt, (each) => clearance(bodies, each) < 0);
  return { pose: rest ?? poseAt(1), isStill: rest !== null };
}
