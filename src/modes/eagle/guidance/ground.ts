// Finding ground that the lander can stand on.

import { vehicleOf } from '../../../sim/vehicle.ts';
import { wrap } from '../../../sim/maths.ts';
import type { Briefing } from '../../../sim/telemetry.ts';
import { nearHazard } from '../../../sim/terrain.ts';
import { isLevelEnough } from '../../../pilot/fit-ground.ts';

/** The ground must be fit this far to each side, since no landing is exact. */
const MARGIN = 8;
/** The computer's own choice has more room, so that it is not at the very edge of trouble. */
const CHOSEN_MARGIN = 16;
const SAMPLE_SPACING = 2;
const BUMP_SHARE = 0.4;

const SEARCH_STRIDE = 5;
const SEARCH_STRIDES = 200;
/** Flying on is cheaper than turning back, so the search looks this much less far behind. */
const BEHIND_SHARE = 0.4;

export function isClear(briefing: Briefing, x: number, margin = MARGIN): boolean {
  if (nearHazard(briefing, x, vehicleOf(briefing).span / 2 + margin)) return false;
  for (let offset = -margin; offset <= margin; offset += SAMPLE_SPACING) {
    if (!isLevelEnough(briefing, x + offset, BUMP_SHARE)) return false;
  }
  return true;
}

/** The clear ground nearest to x for a lander on this heading, or x itself if there is none. */
export function findClear(briefing: Briefing, x: number, heading: number): number {
  for (let stride = 0; stride <= SEARCH_STRIDES; stride++) {
    const ahead = heading * stride * SEARCH_STRIDE;
    for (const place of [x + ahead, x - BEHIND_SHARE * ahead]) {
      if (isClear(briefing, place, CHOSEN_MARGIN)) return wrap(place, briefing.width);
    }
  }
  return wrap(x, briefing.width);
}
