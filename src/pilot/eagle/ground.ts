// Finding ground that the lander can stand on.

import { HALF_SPAN, LANDER_SPAN } from '../../sim/lander.ts';
import { tan, wrap } from '../../sim/maths.ts';
import type { Briefing } from '../../sim/telemetry.ts';
import { nearHazard } from '../../sim/terrain.ts';

/** The ground must be fit this far to each side, since no landing is exact. */
const MARGIN = 8;
/** The computer's own choice has more room, so that it is not at the very edge of trouble. */
const CHOSEN_MARGIN = 16;
const SAMPLE_SPACING = 2;
/** The parts of the gear's limits that are planned on. */
const SLOPE_SHARE = 0.7;
const BUMP_SHARE = 0.4;

const SEARCH_STRIDE = 5;
const SEARCH_STRIDES = 200;
/** Flying on is cheaper than turning back, so the search looks this much less far behind. */
const BEHIND_SHARE = 0.4;

export function isClear(briefing: Briefing, x: number, margin = MARGIN): boolean {
  if (nearHazard(briefing, x, HALF_SPAN + margin)) return false;
  const { groundHeight, params } = briefing;
  const maxRise = LANDER_SPAN * tan(SLOPE_SHARE * params.maxSlope);
  for (let offset = -margin; offset <= margin; offset += SAMPLE_SPACING) {
    const left = groundHeight(x + offset - HALF_SPAN);
    const right = groundHeight(x + offset + HALF_SPAN);
    const bump = groundHeight(x + offset) - (left + right) / 2;
    if (Math.abs(right - left) > maxRise) return false;
    if (Math.abs(bump) > BUMP_SHARE * params.footGap) return false;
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
