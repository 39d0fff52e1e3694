// Choosing where to land.

import { vehicleOf } from '../sim/vehicle.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Briefing } from '../sim/telemetry.ts';
import { nearHazard, type Pad } from '../sim/terrain.ts';
import { isLevelEnough } from './fit-ground.ts';

/** How far to look for fit ground, each way. */
const SEARCH_REACH = 400;
/** A landing may miss its aim by this much, so the ground on both sides must be fit too. */
const ROOM = 1.5;
/** Resting on a bump, one foot hangs twice as high as the bump is, so this is under a half. */
const BUMP_SHARE = 0.35;

/** The nearest pad to the lander, or with no pads the target, unless a place is wished for. */
export function chooseAim(briefing: Briefing, landerX: number, wishedX?: number): number {
  const pad = nearestPad(briefing, wishedX ?? landerX);
  if (pad && (wishedX === undefined || briefing.params.padsRequired > 0)) return pad.x;
  return nearestFitGround(briefing, wishedX ?? briefing.targetX);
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
