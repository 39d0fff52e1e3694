// Warnings in flight. Of all that could be said to the pilot now, this picks the most urgent.

import { altitudeOf } from '../sim/contact.ts';
import type { Flight } from '../sim/flight.ts';
import { predictBraking, type World } from '../sim/forecast.ts';
import { nextStop } from '../sim/goals.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { nearHazard, padUnder } from '../sim/terrain.ts';

export type Cue =
  | 'doomed'
  | 'dry'
  | 'burn'
  | 'hillside'
  | 'ready'
  | 'tilt'
  | 'drift'
  | 'boulders'
  | 'off-pad'
  | 'climbing';

/** Seconds of warning: time to see the cue and press, and before that, time to get ready. */
const REACTION = 0.8;
const NOTICE = 2.2;
/** The forecast is a little rough, and must never give up on a flight that can be saved. */
const FORECAST_MARGIN = 0.5;
const DROP_MARGIN = 0.1;
/** Below this altitude, what is under the lander and how it moves start to matter. */
const FINAL_ALTITUDE = 12;
const WASTEFUL_CLIMB = 2;
/** Seconds. */
const ABOUT_TO_TOUCH = 2.5;

export function cueFor(world: World, now: Telemetry): Cue | null {
  const { params, terrain, vehicle } = world;
  const sinkAfter = (delay: number): number => predictBraking(world, now, delay).sink;
  if (now.resting) return null;
  if (now.fuel === 0) {
    // A short drop may still be a landing. The forecast gives 0 if the ground is out of its reach.
    const sink = sinkAfter(0);
    return sink > 0 && sink < params.maxSink + DROP_MARGIN ? null : 'dry';
  }
  if (sinkAfter(0) > params.maxSink + FORECAST_MARGIN) return 'doomed';
  // Close to the ground, a short wait always ends on it, and that is a landing if it is slow.
  if (sinkAfter(REACTION) > 0.9 * params.maxSink) return 'burn';
  if (isHillsideAhead(world, now)) return 'hillside';

  if (now.altitude < FINAL_ALTITUDE && now.vy < 0 && isArriving(world, now)) {
    const overPad = padUnder(terrain, now.x - vehicle.span / 2, now.x + vehicle.span / 2);
    if (nearHazard(terrain, now.x, vehicle.span / 2)) return 'boulders';
    if (params.padsRequired > 0 && !overPad) return 'off-pad';
    // A pilot who is already leaning against the drift is left to it.
    if (Math.abs(now.vx) >= params.maxDrift) {
      return now.angle * Math.sign(now.vx) < -params.maxLandingTilt / 2 ? null : 'drift';
    }
    if (Math.abs(now.angle) >= params.maxLandingTilt) return 'tilt';
  }
  if (now.vy > WASTEFUL_CLIMB && now.throttle > 0 && !world.goals) return 'climbing';
  return now.altitude > FINAL_ALTITUDE && sinkAfter(NOTICE) > params.maxSink ? 'ready' : null;
}

/** An errand flies low on purpose, so there the ground matters only at a pad, or when it is about to be met. A gate may be dived at. */
function isArriving(world: World, now: Telemetry): boolean {
  if (!world.goals) return true;
  const { goal, pad } = nextStop(world, world.terrain, now) ?? {};
  if (goal?.kind !== 'gate' && now.altitude < -now.vy * ABOUT_TO_TOUCH) return true;
  return !!pad && Math.abs(shortestWay(now.x, pad.x, world.terrain.width)) < pad.width / 2;
}

/** Seconds of a straight course that are looked along, a metre at a time so as not to step over a lip. */
const LOOK_AHEAD = 3;
const MOST_LOOKS = 100;
/** Metres that the ground must rise by. Less is only roughness. */
const RISE = 1.5;
/** Seconds over which the ground already crossed counts toward that, or a hill's last metre would not. */
const LOOK_BEHIND = 2;

/** Whether the craft is flying into rising ground, which the sink rate gives no warning of. */
function isHillsideAhead(world: World, now: Telemetry): boolean {
  const { x, height, angle, altitude, vx, vy } = now;
  // Over a pad, the thing to do is to stop.
  if (Math.abs(vx) < world.params.maxDrift || padUnder(world.terrain, x, x)) return false;
  const clearanceIn = (seconds: number): number =>
    altitudeOf(world, { x: x + vx * seconds, height, angle });
  const overLowGround = Math.max(altitude, clearanceIn(-LOOK_BEHIND));
  const looks = Math.min(MOST_LOOKS, Math.ceil(Math.abs(vx) * LOOK_AHEAD));
  for (let look = 1; look <= looks; look++) {
    const seconds = (LOOK_AHEAD * look) / looks;
    const [climb, clearance] = [vy * seconds, clearanceIn(seconds)];
    if (clearance + climb < 0 && overLowGround + climb > 0 && overLowGround - clearance > RISE)
      return true;
  }
  return false;
}

/** Rise over run. */
const HILL_GRADE = 0.1;

/** Whether a crash came of the ground rising to meet the craft, more than of the craft coming down. */
export function hasHitHillside(flight: Flight): boolean {
  const { touchdown, telemetry, terrain } = flight;
  if (!touchdown || telemetry.reason !== 'drift') return false;
  const { x, vx, vy } = touchdown;
  const rise = altitudeOf(flight, { ...touchdown, x: x - vx * LOOK_BEHIND });
  // At speed, even a plain rises a little over that distance.
  const least = Math.max(RISE, -vy * LOOK_BEHIND, HILL_GRADE * Math.abs(vx) * LOOK_BEHIND);
  return !padUnder(terrain, x, x) && rise > least;
}
