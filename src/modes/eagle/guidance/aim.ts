// The aim point: the player's to move, and the computer's when it is unfit or out of reach.

import { clamp, shortestWay, wrap } from '../../../sim/maths.ts';
import { STEP } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import type { Wishes } from '../../../pilot/wishes.ts';
import { easiestRange, isReachable } from './footprint.ts';
import { findClear, isClear } from './ground.ts';
import { situationOf } from './situation.ts';

export interface EagleWishes extends Wishes {
  /** Unless this is false, the computer moves the aim point off bad ground by itself. */
  avoidHazards?: boolean;
}

export interface Aim {
  /** The marker that the player sees. */
  x: number;
  /** Where the guidance is going. A marker that the computer may move slides after it. */
  landingX: number;
  /** The wish that was last taken up. */
  wishedX: number;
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
const LEAST_SLIDE_SPEED = 40;

export function aimAt({ width }: Briefing, wishedX: number, time: number): Aim {
  const x = wrap(wishedX, width);
  return { x, landingX: x, wishedX, reviewAt: time + SECONDS_TO_NOTICE };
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
  const most = Math.max(LEAST_SLIDE_SPEED, SLIDE_RATE * Math.abs(way)) * STEP;
  aim.x = Math.abs(way) <= most ? aim.landingX : wrap(aim.x + clamp(way, -most, most), width);
}
