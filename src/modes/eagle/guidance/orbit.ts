// Guidance in orbit: when to make the descent orbit insertion (DOI) burn and how large, and when to
// make the powered descent initiation (PDI). It predicts the coast as a Kepler ellipse.

import { allowedThrottle, stretch } from '../../../sim/dynamics.ts';
import { shortestWay, wrap, atan2, cos, sin } from '../../../sim/maths.ts';
import { apsides, conicOf } from '../../../sim/orbit.ts';
import type { Params } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import { NO_BURN, headingOf, thrustOf, type Plan, type Program } from './situation.ts';

/** The descent orbit's low point, and the least and most that P63 is asked to start from. */
const LOW_POINT = 15_240;
const LOWEST = 9000;
const HIGHEST = 24_000;
/** A little more is allowed at PDI itself, which is never exactly at the low point. */
const HIGHEST_AT_PDI = 27_000;

const PDI_RANGE = 481_200;
const PDI_SPEED = 1694.7;
/** Each metre a second more at PDI takes this many metres more to stop. */
const RANGE_PER_SPEED = 500;
/** P63 opens at the least thrust. Going by distance lets a late ignition make the time up. */
const TRIM_DISTANCE = 40_000;

/** How late each burn may begin, in metres of ground, before it waits for the next orbit. */
const DOI_WINDOW = 300_000;
const PDI_WINDOW = 55_000;
/** Half the ground covered during the descent burn, which centres it opposite PDI. */
const DOI_LEAD = 16_000;

const DOI_THROTTLE = 0.4;
/** The last of the burn is gentle, since each metre a second moves the low point over 4 km. */
const GENTLE_DELTA_V = 2;
const GENTLE_THROTTLE = 0.11;
/** Metres a second. */
const WORTH_BURNING = 1;
const BURN_DONE = 0.04;
const MAX_POINTING_ERROR = 15;
/** An orbit that needs more than this to lift it clear of the ground is given up, and landed from. */
const MAX_RESCUE_DELTA_V = 100;

/** Null when the lander is no longer in orbit, or has begun to brake at full thrust. */
export function planOrbit(
  briefing: Briefing,
  now: Telemetry,
  { siteX, program }: { siteX: number; program: Program | undefined },
): Plan | null {
  const { params } = briefing;
  if (params.radius === 0 || params.gravity === 0) return null;
  const { low } = apsides(now, params);
  const isHigh = now.height > HIGHEST;
  const excess = isHigh ? Math.abs(now.vx) - speedForLowPoint(now, params, LOW_POINT) : 0;

  if (low < LOWEST) {
    const canRescue = isHigh && -excess < MAX_RESCUE_DELTA_V && program !== 'p63';
    return canRescue ? burn(now, params, excess) : null;
  }

  const doiX = siteX - headingOf(now) * (PDI_RANGE + briefing.width / 2 + DOI_LEAD);
  const toDoi = distanceAhead(briefing, now, doiX, DOI_WINDOW);
  const isHelping = now.throttle > 0 && now.vx * now.angle * excess < 0;
  const isUnderWay = program === 'doi' && isHelping && Math.abs(excess) > BURN_DONE;
  if (isUnderWay || (toDoi <= 0 && excess > WORTH_BURNING)) return burn(now, params, excess);
  if (low > HIGHEST) return { ...wait(briefing, now, toDoi), program: 'orbit', burnDeltaV: excess };

  const toPdi = distanceToPdi(briefing, now, siteX);
  if (toPdi > 0) return program === 'p63' && now.throttle > 0 ? null : wait(briefing, now, toPdi);
  if (toPdi < -TRIM_DISTANCE) return null;
  const trim = wait(briefing, now, TRIM_DISTANCE + toPdi);
  return { ...trim, ...NO_BURN, program: 'p63', throttle: params.minThrottle };
}

/** Takes off `excess` of the forward speed, or puts it back if that is negative. */
function burn(now: Telemetry, params: Params, excess: number): Plan {
  const angle = -90 * headingOf(now) * Math.sign(excess);
  const deltaV = Math.abs(excess);
  const gentle = Math.min(deltaV, GENTLE_DELTA_V);
  const isPointing = Math.abs(shortestWay(now.angle, angle, 360)) < MAX_POINTING_ERROR;
  const throttle = allowedThrottle(
    deltaV > GENTLE_DELTA_V ? DOI_THROTTLE : GENTLE_THROTTLE,
    params,
  );
  return {
    ...NO_BURN,
    program: 'doi',
    angle,
    throttle: isPointing ? throttle : 0,
    burnDeltaV: deltaV,
    secondsToEvent:
      ((deltaV - gentle) / DOI_THROTTLE + gentle / GENTLE_THROTTLE) / thrustOf(params, now.fuel),
  };
}

/** Coasts, engine first, toward a burn that is `distance` ahead. */
function wait(briefing: Briefing, now: Telemetry, distance: number): Plan {
  const heading = headingOf(now);
  const seconds = secondsToCover(now, briefing.params, Math.max(0, distance));
  return {
    program: 'coast',
    angle: -90 * heading,
    throttle: 0,
    burnX: wrap(now.x + heading * distance, briefing.width),
    secondsToBurn: seconds,
    burnDeltaV: null,
    secondsToEvent: seconds,
  };
}

function distanceToPdi(briefing: Briefing, now: Telemetry, siteX: number): number {
  const { params, width } = briefing;
  const toPlanned = distanceAhead(briefing, now, siteX, 0) - PDI_RANGE;
  const height = heightAhead(now, params, (360 * toPlanned) / width);
  const speed = (Math.abs(now.vx) * stretch(params, now.height)) / stretch(params, height);
  // An orbit lowered in the wrong place passes high over the site. Land from its low point instead.
  const distance =
    height > HIGHEST_AT_PDI
      ? (width * degreesToLowPoint(now, params)) / 360
      : toPlanned - RANGE_PER_SPEED * (speed - PDI_SPEED);
  return wrap(distance + PDI_WINDOW, width) - PDI_WINDOW;
}

/** Negative for a place passed by less than `window`. Any further behind, it is an orbit ahead. */
function distanceAhead({ width }: Briefing, now: Telemetry, x: number, window: number): number {
  return wrap(headingOf(now) * (x - now.x) + window, width) - window;
}

/** The eccentricity vector, as seen by a lander that flies toward +x. */
function eccentricity(now: Telemetry, params: Params): [number, number] {
  const { across, upward } = conicOf({ ...now, vx: Math.abs(now.vx) }, params);
  return [across - 1, upward];
}

/** The height after coasting so many degrees further round. */
function heightAhead(now: Telemetry, params: Params, degrees: number): number {
  const [along, across] = eccentricity(now, params);
  const ratio = (1 + along) / (1 + along * cos(degrees) - across * sin(degrees));
  return (params.radius + now.height) * ratio - params.radius;
}

/** From -180 to 180, and negative once the low point is behind. */
function degreesToLowPoint(now: Telemetry, params: Params): number {
  const [along, across] = eccentricity(now, params);
  return -atan2(across, along);
}

/** The forward speed here that would put the low point at a height below this one. */
function speedForLowPoint(now: Telemetry, params: Params, lowPoint: number): number {
  const here = stretch(params, now.height);
  const there = stretch(params, lowPoint);
  // Energy and angular momentum are the same at both places.
  const gained = 2 * params.gravity * params.radius * (1 / there - 1 / here);
  return Math.sqrt((now.vy * now.vy + gained) / ((here * here) / (there * there) - 1));
}

const PIECES = 4;

/** The time to coast over a distance of ground, by Kepler's second law. */
function secondsToCover(now: Telemetry, params: Params, distance: number): number {
  const degrees = (distance * 180) / (Math.PI * params.radius);
  const momentum = Math.abs(now.vx) * stretch(params, now.height);
  let seconds = 0;
  for (let piece = 0.5; piece < PIECES; piece++) {
    const s = stretch(params, heightAhead(now, params, (degrees * piece) / PIECES));
    seconds += ((distance / PIECES) * s * s) / momentum;
  }
  return seconds;
}
