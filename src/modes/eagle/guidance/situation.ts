// The landing programs' input (the lander's state relative to the landing point) and output (a plan).

import { curvature, fullThrust, stretch } from '../../../sim/dynamics.ts';
import { shortestWay } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';

export interface Situation {
  now: Telemetry;
  params: Params;
  /** 1 when flying toward +x, or else -1. */
  heading: number;
  /** The ground still to cover on that heading. It is negative once the place is behind. */
  range: number;
  /** Along that heading, so never negative. */
  speed: number;
  /** Above the place, whatever the ground below is doing. */
  height: number;
  /** The least of that, the altitude and the height over the ground ahead, such as a crater's far wall. */
  room: number;
}

const LOOK_AHEAD_SECONDS = 4;

export function situationOf(briefing: Briefing, now: Telemetry, landingX: number): Situation {
  const heading = headingOf(now);
  const height = now.height - briefing.groundHeight(landingX);
  const heightAhead = now.height - briefing.groundHeight(now.x + now.vx * LOOK_AHEAD_SECONDS);
  return {
    now,
    params: briefing.params,
    heading,
    range: heading * shortestWay(now.x, landingX, briefing.width),
    speed: Math.abs(now.vx),
    height,
    room: Math.min(now.altitude, heightAhead, height),
  };
}

export function headingOf(now: Telemetry): number {
  return now.vx < 0 ? -1 : 1;
}

export function gravityAt(params: Params, height: number): number {
  const s = stretch(params, height);
  return params.gravity / (s * s);
}

/** The gravity that is left for the engine to carry. At orbital speed there is none. */
export function weightOf(params: Params, { height, vx }: Pick<Telemetry, 'height' | 'vx'>): number {
  return gravityAt(params, height) - (curvature(params) * vx * vx) / stretch(params, height);
}

/** An epsilon, so that an engine of no power does not cause a division by zero. */
const MIN_THRUST = 1e-6;

/** The acceleration at full throttle. */
export function thrustOf(params: Params, fuel: number): number {
  return Math.max(MIN_THRUST, fullThrust(params, fuel));
}

export type Program = 'orbit' | 'doi' | 'coast' | 'p63' | 'p64' | 'p65' | 'contact';

/** What a program wants of the lander. */
export interface Demand {
  angle: number;
  throttle: number;
  /** Until the next moment that the player should not miss under time warp. */
  secondsToEvent: number;
}

export interface Burn {
  /** The next burn, while coasting toward it. */
  burnX: number | null;
  secondsToBurn: number | null;
  /** What is left of the descent burn, before it and during it. */
  burnDeltaV: number | null;
}

export const NO_BURN: Burn = { burnX: null, secondsToBurn: null, burnDeltaV: null };

export interface Plan extends Demand, Burn {
  program: Program;
}
