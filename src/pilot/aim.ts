// Choosing where to land.

import { HALF_SPAN, LANDER_SPAN } from '../sim/lander.ts';
import { shortestWay, tan } from '../sim/maths.ts';
import type { Briefing } from '../sim/telemetry.ts';
import { nearHazard, type Pad } from '../sim/terrain.ts';

/** How far to look for fit ground, each way. */
const SEARCH_REACH = 400;
/** A landing may miss its aim by this much, so the ground on both sides must be fit too. */
const ROOM = 1.5;
/** The share of the gear's limits that chosen ground may use. */
const CAUTION = 0.7;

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
      if ([-ROOM, 0, ROOM].every((miss) => isFit(briefing, place + miss))) return place;
    }
  }
  return x;
}

function isFit(briefing: Briefing, x: number): boolean {
  const { groundHeight, params } = briefing;
  const left = groundHeight(x - HALF_SPAN);
  const right = groundHeight(x + HALF_SPAN);
  const hump = groundHeight(x) - (left + right) / 2;
  return (
    !nearHazard(briefing, x, HALF_SPAN + ROOM) &&
    Math.abs(right - left) <= LANDER_SPAN * tan(CAUTION * params.maxSlope) &&
    // Resting on a hump, one foot hangs twice as high as the hump is.
    Math.abs(2 * hump) <= CAUTION * params.footGap
  );
}
