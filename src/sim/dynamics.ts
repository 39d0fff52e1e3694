// The equations of motion: how thrust and gravity move the lander. One model serves a flat world and a round
// one, because with no curvature every polar term below is exactly 1 or 0.

import type { Command } from './command.ts';
import { clamp, cos, moveToward, sin } from './maths.ts';
import { STEP, type Params } from './params.ts';
import type { Pose } from './pose.ts';

export interface Motion extends Pose {
  /**
   * Sideways speed times `stretch`: angular momentum, scaled to the datum. Coasting leaves it
   * untouched, which keeps an orbit closed where stepping the speed itself would drift.
   */
  momentum: number;
  vy: number;
  /** Degrees a second. */
  spin: number;
  throttle: number;
  fuel: number;
}

export function curvature(params: Pick<Params, 'radius'>): number {
  return params.radius === 0 ? 0 : 1 / params.radius;
}

/** Distance from the world's centre in radii: the length, at this height, of a metre of x. */
export function stretch(params: Pick<Params, 'radius'>, height: number): number {
  return 1 + curvature(params) * height;
}

/** The acceleration that full throttle gives, which grows as propellant burns away. */
export function fullThrust(params: Params, fuel: number): number {
  return params.enginePower / (1 - params.propellantShare * (1 - fuel / 100));
}

/** The thrust left at right angles to one component, by Pythagoras. */
export function thrustLeft(thrust: number, part: number): number {
  return Math.sqrt(Math.max(0, thrust * thrust - part * part));
}

/** One step of semi-implicit Euler. A flight always uses STEP; a forecast may take longer ones. */
export function advance(motion: Motion, command: Command, params: Params, seconds = STEP): Motion {
  const throttle = motion.fuel > 0 ? slew(motion.throttle, command.throttle, params, seconds) : 0;
  const fuel = Math.max(0, motion.fuel - (throttle * params.fuelRate + params.fuelLeak) * seconds);
  const { angle, spin } = turn(motion, command.turn, params, seconds);

  const thrust = throttle * fullThrust(params, fuel);
  const s = stretch(params, motion.height);
  const momentum = motion.momentum + s * thrust * sin(angle) * seconds;
  const weight = params.gravity / (s * s);
  const centrifugal = (curvature(params) * momentum * momentum) / (s * s * s);
  const vy = motion.vy + (thrust * cos(angle) - weight + centrifugal) * seconds;

  const x = motion.x + (momentum / (s * s)) * seconds;
  const height = motion.height + vy * seconds;
  return { x, height, angle, momentum, vy, spin, throttle, fuel };
}

/** The setting nearest to `wanted` at which the engine can run. Only zero turns it off. */
export function allowedThrottle(wanted: number, params: Params): number {
  if (wanted === 0) return 0;
  if (wanted > (params.maxPartThrottle + 1) / 2) return 1;
  return clamp(wanted, params.minThrottle, params.maxPartThrottle);
}

function slew(throttle: number, wanted: number, params: Params, seconds: number): number {
  const { minThrottle, maxPartThrottle, throttleSlew } = params;
  const next = moveToward(throttle, allowedThrottle(wanted, params), throttleSlew * seconds);
  // The throttle jumps across a range in which the engine cannot run.
  const rising = next > throttle;
  if (next > 0 && next < minThrottle) return rising ? minThrottle : 0;
  if (next > maxPartThrottle && next < 1) return rising ? 1 : maxPartThrottle;
  return next;
}

function turn(
  motion: Motion,
  command: number,
  params: Params,
  seconds: number,
): Pick<Motion, 'angle' | 'spin'> {
  const { turnRate, turnInertia, maxTilt } = params;
  const push = command * turnRate * (command < 0 ? params.leftTurnShare : 1);
  const spin =
    turnInertia === 0
      ? push
      : clamp(motion.spin + (push / turnInertia) * seconds, -turnRate, turnRate);
  const angle = motion.angle + spin * seconds;
  if (maxTilt >= 180) return { angle: angle - 360 * Math.round(angle / 360), spin };

  // A lander that starts beyond the stop can come back, but go no further.
  const stopped = clamp(angle, Math.min(-maxTilt, motion.angle), Math.max(maxTilt, motion.angle));
  return { angle: stopped, spin: stopped === angle ? spin : 0 };
}
