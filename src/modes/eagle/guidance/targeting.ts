// Apollo's polynomial guidance law for P63 and P64, with the targets that Eagle flew. It finds the
// curve that reaches a target with a set velocity and acceleration, in a flat frame fixed to the site.

import { cos, RADIANS_PER_DEGREE, sin } from '../../../sim/maths.ts';
import { gravityAt, type Situation } from './situation.ts';

export interface Vector {
  up: number;
  forward: number;
}

/** Each lies beyond the end of its program, so that the time to go never nears zero. */
interface Target {
  position: Vector;
  velocity: Vector;
  acceleration: Vector;
  /** The forward jerk. This extra condition is what fixes the time to go. */
  jerk: number;
  /** The time to go at which the program ends. */
  handover: number;
}

export const BRAKING_TARGET: Target = {
  position: { up: 52.375, forward: -3254.836 },
  velocity: { up: -32.271, forward: -0.317 },
  acceleration: { up: 0.19023, forward: -2.77502 },
  jerk: -5.7384e-3,
  handover: 62,
};

export const APPROACH_TARGET: Target = {
  position: { up: 33.859, forward: -8.167 },
  velocity: { up: -1.5219, forward: 0.0756 },
  acceleration: { up: -0.07998, forward: -0.15606 },
  jerk: 5.5099e-4,
  handover: 12,
};

export interface Solution {
  /** The acceleration wanted of the engine, from the lander's own vertical. */
  thrust: Vector;
  /** Until the program ends. */
  secondsLeft: number;
}

/** The radius that stands in for a flat world's. */
const ALL_BUT_FLAT = 1e9;

/** Null once the program is over. */
export function solve(target: Target, situation: Situation): Solution | null {
  const { now, params, range, speed, height } = situation;
  const datum = params.radius || ALL_BUT_FLAT;
  const radius = datum + now.height;
  const pastSite = -range / datum / RADIANS_PER_DEGREE;
  const around = rotate({ up: radius, forward: 0 }, pastSite);
  const position = { up: around.up - radius + height, forward: around.forward };
  const velocity = rotate({ up: now.vy, forward: speed }, pastSite);

  const time = timeToGo(target, position.forward, velocity.forward);
  if (time < target.handover) return null;

  const along = (axis: keyof Vector): number =>
    target.acceleration[axis] -
    (6 * (velocity[axis] + target.velocity[axis])) / time +
    (12 * (target.position[axis] - position[axis])) / (time * time);
  const { up, forward } = rotate({ up: along('up'), forward: along('forward') }, -pastSite);
  return {
    thrust: { up: up + gravityAt(params, now.height), forward },
    secondsLeft: time - target.handover,
  };
}

function rotate({ up, forward }: Vector, degrees: number): Vector {
  return {
    up: up * cos(degrees) - forward * sin(degrees),
    forward: up * sin(degrees) + forward * cos(degrees),
  };
}

/** Up to here both targets' cubics only fall, so bisection cannot find a wrong root. */
const MAX_TIME_TO_GO = 1500;
const BISECTIONS = 24;

function timeToGo(target: Target, position: number, speed: number): number {
  const squared = 6 * target.acceleration.forward;
  const linear = 18 * target.velocity.forward + 6 * speed;
  const constant = 24 * (target.position.forward - position);
  let early = 0;
  let late = MAX_TIME_TO_GO;
  for (let halving = 0; halving < BISECTIONS; halving++) {
    const time = (early + late) / 2;
    if (((squared - target.jerk * time) * time - linear) * time + constant > 0) early = time;
    else late = time;
  }
  return early;
}
