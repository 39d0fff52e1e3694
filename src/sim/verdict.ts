// Whether an arrival is a landing, and if not, why.

import { gapUnder, TOUCHING } from './contact.ts';
import { basePoint, CONTACT_OFFSETS, HALF_SPAN, type Pose } from './lander.ts';
import { atan2 } from './maths.ts';
import type { Params } from './params.ts';
import type { Reason, Telemetry } from './telemetry.ts';
import { nearHazard, padUnder, type Pad, type Terrain } from './terrain.ts';

/** How the lander stands once it has settled. */
export interface Stance {
  pad: Pad | undefined;
  /** Of the ground from foot to foot, in degrees. */
  slope: number;
  pointsDown: number;
  /** Under the contact point that hangs highest. */
  footGap: number;
}

export function judgeImpact(touchdown: Telemetry, params: Params): Reason | null {
  if (-touchdown.vy >= params.maxSink) return 'sink';
  if (Math.abs(touchdown.vx) >= params.maxDrift) return 'drift';
  if (Math.abs(touchdown.angle) >= params.maxLandingTilt) return 'tilt';
  return null;
}

export function judgeRest(terrain: Terrain, pose: Pose, params: Params): Reason | null {
  const stance = stanceOf(terrain, pose);
  // It stopped rocking without a second contact point down, so the hull stopped it.
  if (stance.pointsDown < 2) return 'hull';
  if (nearHazard(terrain, pose.x, HALF_SPAN)) return 'boulder';
  if (params.padsRequired > 0 && !stance.pad) return 'off-pad';
  if (stance.slope >= params.maxSlope) return 'slope';
  if (stance.footGap > params.footGap) return 'footing';
  return null;
}

export function stanceOf(terrain: Terrain, pose: Pose): Stance {
  const left = basePoint(pose, -HALF_SPAN).x;
  const right = basePoint(pose, HALF_SPAN).x;
  const rise = terrain.heightAt(right) - terrain.heightAt(left);
  const gaps = CONTACT_OFFSETS.map((offset) => gapUnder(terrain, pose, offset));
  return {
    pad: padUnder(terrain, left, right),
    slope: atan2(Math.abs(rise), Math.abs(right - left)),
    pointsDown: gaps.filter((gap) => gap <= TOUCHING).length,
    footGap: Math.max(...gaps),
  };
}

/** Whether a failure wrecks the lander. After the others it stands whole, in the wrong place. */
export function isWreck(reason: Reason | null): boolean {
  return reason !== null && ['sink', 'drift', 'tilt', 'hull', 'boulder'].includes(reason);
}
