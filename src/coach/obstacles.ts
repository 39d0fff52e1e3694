// Collision warning for a flight at speed or among rock. A good line heads for rock half the time, so
// that alone is no news. The warning comes when the last way out is about to close, and names it.

import { altitudeOf, type Bodies } from '../sim/contact.ts';
import { advance, fullThrust, type Motion } from '../sim/dynamics.ts';
import { meetsRock, motionOf, type World } from '../sim/forecast.ts';
import type { Errand } from '../sim/goals.ts';
import { clamp, cos } from '../sim/maths.ts';
import { STEP } from '../sim/params.ts';
import { basePoint, place, type Pose } from '../sim/pose.ts';
import { rockBelow, roofAbove } from '../sim/rock.ts';
import { turnToward } from '../sim/steering.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { contactOffsets } from '../sim/vehicle.ts';
import { brakingLean, brakingOf } from './stopping.ts';

/** Whether its hoops are laid out for speed. */
export function isSprint({ goals = [] }: Errand): boolean {
  return goals.some((goal) => goal.kind === 'gate' && goal.speed !== undefined);
}

export function isFastOrRocky(world: World): boolean {
  return isSprint(world) || world.terrain.rocks.length > 0;
}

/** The smallest gap over any corner of the craft. Under an open sky it is Infinity. */
export function headroomOf(
  { terrain: { rocks }, vehicle }: Pick<World, 'terrain' | 'vehicle'>,
  pose: Pose,
): number {
  if (rocks.length === 0) return Infinity;
  return Math.min(...place(pose, vehicle.outline).map((at) => roofAbove(rocks, at) - at.y));
}

/** The altitude, or the gap to rock under a foot if that is nearer. */
export function depthOf({ terrain: { rocks }, vehicle }: Bodies, now: Telemetry): number {
  const feet = contactOffsets(vehicle).map((offset) => basePoint(now, offset));
  return Math.min(now.altitude, ...feet.map((at) => at.y - rockBelow(rocks, at)));
}

const ESCAPES = ['climb', 'duck', 'brake'] as const;
type Escape = (typeof ESCAPES)[number];

export interface Obstacle {
  isRock: boolean;
  escape: Escape;
}

/** Above this sideways speed, in metres a second, the ground is an obstacle too and no place to land. */
export const FAST = 5;
/** Seconds: the warning that is given, what must be won back to end it, and the least that a hand needs. */
const NOTICE = 1.1;
const ALL_CLEAR = 2.2;
const QUICKEST = 0.4;
const SECONDS_PER_STEP = 0.1;
/** Seconds of the course that are looked along. Between the two, it is the time that a stop takes. */
const LOOK_AHEAD = { least: 3, most: 12 };
/** An escape must stay clear for this many seconds after the craft would have struck. */
const CLEAR_FOR = 1;

interface Strike {
  seconds: number;
  isRock: boolean;
  /** The last pose that is clear. */
  pose: Pose;
}

/**
 * A warning that `isUp` already has hysteresis. It stays until the pilot could stop evading, with time
 * to spare, or it would vanish as soon as it was obeyed.
 */
export function obstacleAhead(world: World, now: Telemetry, isUp: boolean): Obstacle | null {
  // One that would end at once is never begun.
  return isUp || lookAhead(world, now, false) ? lookAhead(world, now, true) : null;
}

function lookAhead(world: World, now: Telemetry, isUp: boolean): Obstacle | null {
  const { params } = world;
  const start = { ...motionOf(now, params), spin: 0 };
  const hold = (motion: Motion): Motion =>
    isUp
      ? straightOn(motion)
      : advance(motion, { throttle: now.throttle, turn: 0 }, params, SECONDS_PER_STEP);
  const notice = isUp ? ALL_CLEAR : NOTICE;
  /** The controls stay as they are for `delay`, and then `next` flies. */
  function strikeAfter(delay: number, next: typeof hold, seconds: number): Strike | null {
    let motion = start;
    for (let step = 1; step * SECONDS_PER_STEP <= seconds; step++) {
      const before = motion;
      motion = (step * SECONDS_PER_STEP <= delay ? hold : next)(before);
      const isRock = meetsRock(world, before, motion);
      if (isRock || altitudeOf(world, motion) < 0)
        return { seconds: step * SECONDS_PER_STEP, isRock, pose: before };
    }
    return null;
  }

  const toStop = Math.max(
    Math.abs(now.vx) / brakingOf(params, now.fuel),
    now.vy > 0 ? now.vy / params.gravity : 0,
    now.vy < 0 ? -now.vy / (fullThrust(params, now.fuel) - params.gravity) : 0,
  );
  const horizon = notice + clamp(toStop, LOOK_AHEAD.least, LOOK_AHEAD.most);
  const threat = strikeAfter(notice, straightOn, horizon);
  if (!threat || (!threat.isRock && Math.abs(now.vx) < FAST)) return null;

  const lasts = (escape: Escape, delay: number): number =>
    strikeAfter(
      delay,
      (motion) => evade(world, escape, motion),
      Math.max(threat.seconds + CLEAR_FOR, escape === 'brake' ? horizon : 0),
    )?.seconds ?? Infinity;
  const isOverhead = headroomOf(world, threat.pose) < MARGIN;
  const escapes = ESCAPES.filter((escape) =>
    escape === 'brake' ? Math.abs(now.vx) >= params.maxDrift : escape === 'duck' || !isOverhead,
  );
  if (escapes.some((escape) => lasts(escape, notice) === Infinity)) return null;
  // Leaning back would not stop a climb, which is what a hand at full thrust needs to hear.
  if (isOverhead && now.vy > 0) return { isRock: true, escape: 'duck' };
  // If none is left, the one that puts the crash off longest.
  const times = escapes.map((escape) => lasts(escape, QUICKEST));
  return { isRock: threat.isRock, escape: escapes[times.indexOf(Math.max(...times))] ?? 'brake' };
}

function straightOn(motion: Motion): Motion {
  const { x, height, momentum, vy } = motion;
  return { ...motion, x: x + momentum * SECONDS_PER_STEP, height: height + vy * SECONDS_PER_STEP };
}

/** Metres that an escape from one side keeps from the other, and seconds that the engine takes to answer. */
const MARGIN = 2;
const ENGINE_LAG = 0.4;
/** Degrees of lean for each m/s, as a stop is completed. */
const LEAN_PER_SPEED = 20;

function evade(world: World, escape: Escape, motion: Motion): Motion {
  const { params } = world;
  const { vy, momentum, fuel, angle } = motion;
  const thrust = fullThrust(params, fuel);
  const mustStop = (speed: number, room: number, braking: number): boolean =>
    speed > 0 && room - MARGIN < speed * (ENGINE_LAG + speed / (2 * braking));

  const most = escape === 'brake' ? brakingLean(params, fuel) : 0;
  const lean = clamp(-LEAN_PER_SPEED * momentum, -most, most);
  let throttle = clamp((params.gravity - vy) / (thrust * cos(angle)), 0, 1);
  if (escape === 'climb')
    throttle = mustStop(vy, headroomOf(world, motion), params.gravity) ? 0 : 1;
  if (escape === 'duck')
    throttle = mustStop(-vy, altitudeOf(world, motion), thrust - params.gravity) ? 1 : 0;
  // Steering plans for a flight's short step.
  const turn = turnToward(angle + ((lean - angle) * STEP) / SECONDS_PER_STEP, motion, params);
  return advance(motion, { throttle, turn }, params, SECONDS_PER_STEP);
}
