// Landing point redesignation and hazard avoidance. The player may move the aim point, and the
// computer moves it when the ground there is unsafe or out of reach.

import { isLevelEnough, type PilotOptions } from '../../../pilot/aim.ts';
import { clamp, shortestWay, wrap } from '../../../sim/maths.ts';
import { STEP } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import { nearHazard } from '../../../sim/terrain.ts';
import { vehicleOf } from '../../../sim/vehicle.ts';
import { easiestRange, isReachable } from './footprint.ts';
import { situationOf } from './situation.ts';

export interface GuidanceOptions extends PilotOptions {
  /** Unless this is false, the computer moves the aim point off bad ground by itself. */
  avoidHazards?: boolean;
}

export interface Aim {
  /** The marker that the player sees. */
  x: number;
  /** Where the guidance is going. A marker that the computer may move slides after it. */
  landingX: number;
  /** The position that was last requested. */
  requestedX: number;
  /** The flight time before which the computer leaves the aim point alone. */
  reviewAt: number;
}

/** Long enough for a watcher to see what is wrong with the aim point before it moves. */
const SECONDS_TO_NOTICE = 3;
const SECONDS_BETWEEN_REVIEWS = 1;
/** Boulders cannot be made out from further than this. */
const SIGHT_RANGE = 9000;
/** The marker covers this share of the way each second, and at least this many metres. */
const SLIDE_RATE = 1;
const MIN_SLIDE_SPEED = 40;

export function aimAt({ width }: Briefing, requestedX: number, time: number): Aim {
  const x = wrap(requestedX, width);
  return { x, landingX: x, requestedX, reviewAt: time + SECONDS_TO_NOTICE };
}

/** Chooses anew where to land, if the present place will not do. */
export function reviewAim(aim: Aim, briefing: Briefing, now: Telemetry, mayMove: boolean): void {
  const toMarker = situationOf(briefing, now, aim.x);
  // Even when the marker is the player's alone, the cues never chase a place beyond reach.
  if (!mayMove && isReachable(toMarker)) aim.landingX = aim.x;

  const situation = situationOf(briefing, now, aim.landingX);
  const { heading, range } = situation;
  const isLost = !isReachable(situation);
  const isUrgent = isLost && Math.abs(range) > SIGHT_RANGE;
  if (now.time < aim.reviewAt && !isUrgent) return;
  aim.reviewAt = now.time + SECONDS_BETWEEN_REVIEWS;

  if (isLost) {
    aim.landingX = findClear(briefing, now.x + heading * easiestRange(situation), heading);
  } else if (mayMove && Math.abs(range) < SIGHT_RANGE && !isClear(briefing, aim.landingX)) {
    aim.landingX = findClear(briefing, aim.landingX, heading);
  }
}

/** One step of the marker's way to where the guidance is going. */
export function slideAim(aim: Aim, { width }: Briefing): void {
  const way = shortestWay(aim.x, aim.landingX, width);
  const most = Math.max(MIN_SLIDE_SPEED, SLIDE_RATE * Math.abs(way)) * STEP;
  aim.x = Math.abs(way) <= most ? aim.landingX : wrap(aim.x + clamp(way, -most, most), width);
}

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
