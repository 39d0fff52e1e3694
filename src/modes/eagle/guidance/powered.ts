// P63 brakes from orbit to the high gate, and P64 flies the approach from there.

import { thrustLeft } from '../../../sim/dynamics.ts';
import { atan2, clamp, magnitude, shortestWay } from '../../../sim/maths.ts';
import { needsFullThrust, partThrottle, throttleDownDemand } from './control.ts';
import { approachSpeed } from './p65.ts';
import { thrustOf, weightOf, type Demand, type Situation } from './situation.ts';
import { APPROACH_TARGET, BRAKING_TARGET, solve, type Solution, type Vector } from './targeting.ts';

/** Slower than this, there is nothing left for P63 to do. */
export const BRAKED_SPEED = 120;

/** How fast P63's demand falls, as a part of full thrust a second, as throttle-down nears. */
const DEMAND_FALL_RATE = 0.01;
/** The engine is held at its least while the lander points further than this from where it should. */
const MAX_POINTING_ERROR = 60;
/** A little past level, as at ignition. The engine is never used to dive. */
const MAX_TILT = 100;

/** Null from the high gate on. `throttle` is the setting last asked for. */
export function brake(situation: Situation, throttle: number): Demand | null {
  const solution = situation.speed > BRAKED_SPEED ? solve(BRAKING_TARGET, situation) : null;
  return solution && follow(solution, situation, throttle);
}

/** Null over the site, or too far from the planned path for this law to be trusted. */
export function approach(situation: Situation, throttle: number): Demand | null {
  const solution = isNearPlan(situation) ? solve(APPROACH_TARGET, situation) : null;
  return solution && follow(solution, situation, throttle);
}

const GLIDE_SLOPE = 0.25;
/** The factor by which speed and height may differ from the plan. */
const CORRIDOR = 1.7;

function isNearPlan({ now, params, range, speed, height }: Situation): boolean {
  const isNear = (value: number, planned: number): boolean =>
    value > planned / CORRIDOR && value < planned * CORRIDOR;
  return (
    range > 0 &&
    now.fuel > params.lowFuel &&
    isNear(speed, approachSpeed(range)) &&
    isNear(height, APPROACH_TARGET.position.up + GLIDE_SLOPE * range)
  );
}

function follow(solution: Solution, situation: Situation, throttle: number): Demand {
  const { now, params, heading } = situation;
  const { up, forward } = keepOffGround(solution.thrust, situation);
  const angle = heading * clamp(atan2(forward, up), -MAX_TILT, MAX_TILT);
  const isPointing = Math.abs(shortestWay(now.angle, angle, 360)) < MAX_POINTING_ERROR;
  const demand = isPointing ? magnitude(up, forward) / thrustOf(params, now.fuel) : 0;

  if (!needsFullThrust(demand, throttle, params)) {
    const part = partThrottle(demand, throttle, params);
    return { angle, throttle: part, secondsToEvent: solution.secondsLeft };
  }
  const toThrottleDown = (demand - throttleDownDemand(params)) / DEMAND_FALL_RATE;
  return { angle, throttle: 1, secondsToEvent: Math.min(solution.secondsLeft, toThrottleDown) };
}

/** The ground is kept this many seconds of forward flight below. */
const CLEARANCE_SECONDS = 2;
const SAFE_BRAKING = 0.7;
const RESPONSE_SECONDS = 4;

/** The law knows nothing of the ground on the way. Staying above it comes before braking. */
function keepOffGround(wanted: Vector, { now, params, speed }: Situation): Vector {
  const room = now.altitude - CLEARANCE_SECONDS * speed;
  const safeSink = Math.sign(room) * Math.sqrt(2 * SAFE_BRAKING * Math.abs(room));
  const least = weightOf(params, now) + (-now.vy - safeSink) / RESPONSE_SECONDS;
  if (wanted.up >= least) return wanted;

  const thrust = thrustOf(params, now.fuel);
  const up = Math.min(least, thrust);
  const spare = thrustLeft(thrust, up);
  return { up, forward: clamp(wanted.forward, -spare, spare) };
}
