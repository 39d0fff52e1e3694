// Looking ahead with the flight's own dynamics: where the lander is going, and whether it can stop.

import type { Command } from './command.ts';
import { altitudeOf, isClearOfRock, isInRock, type Bodies } from './contact.ts';
import { advance, fullThrust, stretch, type Motion } from './dynamics.ts';
import type { Flight } from './flight.ts';
import { errandOf, loadedParams, type Errand } from './goals.ts';
import type { Params } from './params.ts';
import { pathBetween, type Pose } from './pose.ts';
import { turnToward } from './steering.ts';
import type { Telemetry } from './telemetry.ts';

export interface World extends Bodies, Errand {
  params: Params;
}

/** Its parameters include the mass of any load on board now. */
export function worldOf({ setup, params, terrain, vehicle }: Flight): World {
  return { params, terrain, vehicle, ...errandOf(setup) };
}

/** As the craft flies at some moment. A failure counts from its alarm, since a forecast looks past it. */
export function worldAt(flight: Flight, now: Telemetry): World {
  return { ...worldOf(flight), params: loadedParams(flight.setup, now) };
}

export function motionOf(now: Telemetry, params: Params): Motion {
  const { x, height, angle, vy, spin, throttle, fuel } = now;
  const momentum = now.vx * stretch(params, height);
  return { x, height, angle, momentum, vy, spin, throttle, fuel };
}

/** The trajectory under one command, as far as the ground or rock. Its x does not wrap round the world. */
export function predictPath(
  world: World,
  now: Telemetry,
  plan: { command: Command; steps: number; secondsPerStep: number },
): Motion[] {
  const { params, terrain } = world;
  let motion = motionOf(now, params);
  const path = [motion];
  while (path.length <= plan.steps) {
    const before = motion;
    motion = advance(before, plan.command, params, plan.secondsPerStep);
    path.push(motion);
    if (meetsRock(world, before, motion)) break;
    if (motion.height < terrain.ceiling && motion.height < terrain.heightAt(motion.x)) break;
  }
  return path;
}

/** Metres between looks. That is less than any craft's size, so no rock is stepped over. */
const ROCK_STRIDE = 2;

/** A rougher and much cheaper test than a flight's own, for a forecast's long steps. */
export function meetsRock(bodies: Bodies, from: Pose, to: Pose): boolean {
  if (isClearOfRock(bodies, from, to)) return false;
  const travel = Math.abs(to.x - from.x) + Math.abs(to.height - from.height);
  const poseAt = pathBetween(from, to);
  const strides = Math.max(1, Math.ceil(travel / ROCK_STRIDE));
  for (let stride = 1; stride <= strides; stride++) {
    if (isInRock(bodies, poseAt(stride / strides))) return true;
  }
  return false;
}

export interface Braking {
  /** Where full thrust would stop the fall, or where the lander would meet the ground first. */
  x: number;
  height: number;
  /** The sink rate at that place: 0 if the fall was stopped. */
  sink: number;
}

const BRAKING_STEP = 1 / 30;
const MAX_BRAKING_STEPS = 3000;

/** The result of levelling and giving full thrust, after `delay` seconds of the present throttle. */
export function predictBraking(world: World, now: Telemetry, delay = 0): Braking {
  const { params } = world;
  let motion = motionOf(now, params);
  for (let step = 0; step < MAX_BRAKING_STEPS; step++) {
    const waiting = step * BRAKING_STEP < delay;
    if (!waiting && motion.vy >= 0 && motion.throttle === 1) break;
    const command = waiting
      ? { throttle: now.throttle, turn: 0 }
      : { throttle: 1, turn: turnToward(0, motion, params) / 2 };
    motion = advance(motion, command, params, BRAKING_STEP);
    if (altitudeOf(world, motion) <= 0) {
      return { x: motion.x, height: motion.height, sink: Math.max(0, -motion.vy) };
    }
  }
  return { x: motion.x, height: motion.height, sink: 0 };
}

/** The throttle that just holds the lander up when it is upright. Above 1, nothing can. */
export function hoverThrottle(params: Params, fuel: number): number {
  // With no weight it takes none, even from an engine that has none to give.
  return params.gravity === 0 ? 0 : params.gravity / fullThrust(params, fuel);
}

/** The fastest sink at an altitude that full thrust can still bring down to the gear's limit. */
export function survivableSink(params: Params, fuel: number, altitude: number): number {
  const braking = fullThrust(params, fuel) - params.gravity;
  return Math.sqrt(Math.max(0, params.maxSink * params.maxSink + 2 * braking * altitude));
}
