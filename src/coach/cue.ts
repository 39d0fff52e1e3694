// Warnings in flight. Of all that could be said to the pilot now, this picks the most urgent.

import { altitudeOf } from '../sim/contact.ts';
import { fullThrust } from '../sim/dynamics.ts';
import type { FailingParam } from '../sim/failures.ts';
import type { Flight } from '../sim/flight.ts';
import { predictBraking, type World } from '../sim/forecast.ts';
import { nextStop } from '../sim/goals.ts';
import { shortestWay, sin } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { nearHazard, padUnder } from '../sim/terrain.ts';
import { FAST, headroomOf, isFastOrRocky, obstacleAhead } from './obstacles.ts';
import { brakingLean, brakingOf, isLeaningBack, padAhead } from './stopping.ts';

export type Cue =
  | 'doomed'
  | 'dry'
  | 'burn'
  | 'burn-briefly'
  | 'hillside'
  | 'roof'
  | 'rock'
  | 'wall'
  | 'brake'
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

const OF_OBSTACLES: (Cue | null)[] = ['roof', 'rock', 'wall', 'hillside'];

/** `before` is the cue that was given a moment ago. */
export function cueFor(world: World, now: Telemetry, before: Cue | null = null): Cue | null {
  const { params, terrain, vehicle } = world;
  const sinkAfter = (delay: number): number => predictBraking(world, now, delay).sink;
  if (now.resting) return null;
  if (now.fuel === 0) {
    // A short drop may still be a landing. The forecast gives 0 if the ground is out of its reach.
    const sink = sinkAfter(0);
    return sink > 0 && sink < params.maxSink + DROP_MARGIN ? null : 'dry';
  }
  if (sinkAfter(0) > params.maxSink + FORECAST_MARGIN) return 'doomed';
  const isDemanding = isFastOrRocky(world);
  const isFast = isDemanding && Math.abs(now.vx) >= FAST;
  const obstacle = isDemanding && obstacleCue(world, now, OF_OBSTACLES.includes(before));
  if (obstacle) return obstacle;
  // Close to the ground, a short wait always ends on it, and that is a landing if it is slow.
  if (sinkAfter(REACTION) > 0.9 * params.maxSink) return burnCue(world, now);
  if (isFast) return mustBrake(world, now) ? 'brake' : null;
  if (isHillsideAhead(world, now)) return 'hillside';

  if (now.altitude < FINAL_ALTITUDE && now.vy < 0 && isArriving(world, now)) {
    // The end of a hard stop is flown low and leaning, so there only what is about to happen counts.
    const toTouch = now.altitude / -now.vy;
    const overPad = padUnder(terrain, now.x - vehicle.span / 2, now.x + vehicle.span / 2);
    const ahead = isDemanding && padAhead(world, now);
    const isClosing = ahead && ahead.distance - ahead.pad.width / 2 < Math.abs(now.vx) * toTouch;
    if (nearHazard(terrain, now.x, vehicle.span / 2)) return 'boulders';
    if (params.padsRequired > 0 && !overPad && !isClosing) return 'off-pad';
    // A pilot who is already leaning against the drift is left to it.
    if (Math.abs(now.vx) >= params.maxDrift) {
      return now.angle * Math.sign(now.vx) < -params.maxLandingTilt / 2 ? null : 'drift';
    }
    const hasTime = isDemanding && toTouch > 2 * REACTION;
    if (Math.abs(now.angle) >= params.maxLandingTilt && !hasTime) return 'tilt';
  }
  if (now.vy > WASTEFUL_CLIMB && now.throttle > 0 && !world.goals && !isDemanding)
    return 'climbing';
  return now.altitude > FINAL_ALTITUDE && sinkAfter(NOTICE) > params.maxSink ? 'ready' : null;
}

function obstacleCue(world: World, now: Telemetry, isUp: boolean): Cue | null {
  const { escape, isRock } = obstacleAhead(world, now, isUp) ?? {};
  if (!escape) return null;
  if (escape !== 'climb') return escape === 'duck' ? 'roof' : 'wall';
  if (isRock) return 'rock';
  const burn = burnCue(world, now);
  return burn === 'burn' && now.vy > -world.params.maxSink ? 'hillside' : burn;
}

/** Metres. A burn that is held for a few seconds too long would use up this much headroom. */
const LOW_ROOF = 20;

function burnCue(world: World, now: Telemetry): Cue {
  if (world.terrain.rocks.length === 0) return 'burn';
  const stop = { ...predictBraking(world, now), angle: 0 };
  const beyond = { ...stop, x: stop.x + now.vx * NOTICE };
  const isLow = [now, stop, beyond].some((pose) => headroomOf(world, pose) < LOW_ROOF);
  return isLow ? 'burn-briefly' : 'burn';
}

/** Of the most that the craft can brake: a stop that needs more is urgent, and a pilot who gives less is timid. */
const BRAKING = { urgent: 0.8, timid: 0.5 };

function mustBrake(world: World, now: Telemetry): boolean {
  const { params } = world;
  const ahead = padAhead(world, now);
  if (!ahead) return false;
  const [speed, most] = [Math.abs(now.vx), brakingOf(params, now.fuel)];
  const leanBack = -now.angle * Math.sign(now.vx);
  if (isLeaningBack(params, now)) {
    const needed = (speed * speed) / (2 * ahead.distance + ahead.pad.width);
    const given = now.throttle * fullThrust(params, now.fuel) * sin(leanBack);
    return needed > BRAKING.urgent * most && given < BRAKING.timid * most;
  }
  // The stick has first to swing the craft round.
  const delay = REACTION + (brakingLean(params, now.fuel) - leanBack) / (2 * params.turnRate);
  return ahead.distance < speed * (delay + speed / (2 * most));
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

/** What the latest alarm was for, if one has sounded. */
export function latestFailure({ failures = {} }: Telemetry): FailingParam | undefined {
  return Object.keys(failures).at(-1) as FailingParam | undefined;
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
