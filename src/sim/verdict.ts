// Whether an arrival is a landing, and if not, why.

import { gapUnder, TOUCHING, type Bodies } from './contact.ts';
import { atan2 } from './maths.ts';
import type { Params } from './params.ts';
import { basePoint, type Pose } from './pose.ts';
import type { Setup } from './setup.ts';
import type { Reason, Telemetry } from './telemetry.ts';
import { nearHazard, padUnder, type Pad } from './terrain.ts';
import { contactOffsets } from './vehicle.ts';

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

export function judgeRest(bodies: Bodies, pose: Pose, { params, goals }: Setup): Reason | null {
  const { terrain, vehicle } = bodies;
  const stance = stanceOf(bodies, pose);
  // It stopped rocking without a second contact point down, so the hull stopped it.
  if (stance.pointsDown < 2) return 'hull';
  if (nearHazard(terrain, pose.x, vehicle.span / 2)) return 'boulder';
  // A craft that can lift off again may try again.
  if (params.padsRequired > 0 && !stance.pad && !goals) return 'off-pad';
  if (stance.slope >= params.maxSlope) return 'slope';
  if (stance.footGap > params.footGap) return 'footing';
  return null;
}

/** The index of the pad that both feet are on, or -1. */
export function padIndexAt({ terrain, vehicle }: Bodies, pose: Pose): number {
  const foot = (side: number): number => basePoint(pose, (side * vehicle.span) / 2).x;
  const under = padUnder(terrain, foot(-1), foot(1));
  return under ? terrain.pads.indexOf(under) : -1;
}

export function stanceOf({ terrain, vehicle }: Bodies, pose: Pose): Stance {
  const left = basePoint(pose, -vehicle.span / 2).x;
  const right = basePoint(pose, vehicle.span / 2).x;
  const rise = terrain.heightAt(right) - terrain.heightAt(left);
  const gaps = contactOffsets(vehicle).map((offset) => gapUnder(terrain, pose, offset));
  return {
    pad: padUnder(terrain, left, right),
    slope: atan2(Math.abs(rise), Math.abs(right - left)),
    pointsDown: gaps.filter((gap) => gap <= TOUCHING).length,
    footGap: Math.max(...gaps),
  };
}

const WRECKS: Reason[] = [
  'sink',
  'drift',
  'tilt',
  'hull',
  'boulder',
  'fell-back',
  'rammed',
  'collision',
  'rock',
];

/** Whether a failure wrecks the lander. After the others it stands whole, in the wrong place. */
export function isWreck(reason: Reason | null): boolean {
  return reason !== null && WRECKS.includes(reason);
}
