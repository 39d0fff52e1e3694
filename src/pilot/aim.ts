// Landing site selection: the nearest pad, or the nearest ground that is level and free of boulders.

import { shortestWay, tan } from '../sim/maths.ts';
import type { Briefing } from '../sim/telemetry.ts';
import { nearHazard, type Pad } from '../sim/terrain.ts';
import { vehicleOf } from '../sim/vehicle.ts';

/** How far to look for fit ground, each way. */
const SEARCH_REACH = 400;
/** A landing may miss its aim by this much, so the ground on both sides must be fit too. */
const ROOM = 1.5;
/** Resting on a bump, one foot hangs twice as high as the bump is, so this is under a half. */
const BUMP_SHARE = 0.35;

/** Where to land, given the place that is due and where the craft comes from. */
export type AimOf = (x: number, landerX: number) => number;

/** The nearest pad to the lander, or with no pads the target, unless a place is requested. */
export function chooseAim(briefing: Briefing, landerX: number, requestedX?: number): number {
  const pad = nearestPad(briefing, requestedX ?? landerX);
  if (pad && (requestedX === undefined || briefing.params.padsRequired > 0)) return pad.x;
  return nearestFitGround(briefing, requestedX ?? briefing.targetX);
}

function nearestPad({ pads, width }: Briefing, x: number): Pad | undefined {
  const distance = (pad: Pad): number => Math.abs(shortestWay(x, pad.x, width));
  return pads.toSorted((a, b) => distance(a) - distance(b))[0];
}

function nearestFitGround(briefing: Briefing, x: number): number {
  for (let distance = 0; distance < SEARCH_REACH; distance++) {
    for (const place of [x + distance, x - distance]) {
      if (isFitGround(briefing, place)) return place;
    }
  }
  return x;
}

export function isFitGround(briefing: Briefing, x: number): boolean {
  return [-ROOM, 0, ROOM].every((miss) => isFit(briefing, x + miss));
}

function isFit(briefing: Briefing, x: number): boolean {
  return (
    !nearHazard(briefing, x, vehicleOf(briefing).span / 2 + ROOM) &&
    isLevelEnough(briefing, x, BUMP_SHARE)
  );
}

/** The autopilot reads these once, and Eagle's computer all through a flight. */
export interface PilotOptions {
  /** Where to land. If only a pad will do, the autopilot takes the pad nearest to this. */
  aimX?: number;
}

/** The share of the gear's limits that chosen ground may use. */
const SLOPE_SHARE = 0.7;

/** `bumpShare` is how high the ground between the feet may be, as a share of the foot gap. */
export function isLevelEnough(briefing: Briefing, x: number, bumpShare: number): boolean {
  const { groundHeight, params } = briefing;
  const { span } = vehicleOf(briefing);
  const left = groundHeight(x - span / 2);
  const right = groundHeight(x + span / 2);
  const bump = groundHeight(x) - (left + right) / 2;
  return (
    Math.abs(right - left) <= span * tan(SLOPE_SHARE * params.maxSlope) &&
    Math.abs(bump) <= bumpShare * params.footGap
  );
}
