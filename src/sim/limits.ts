// The values that the engine accepts. Whatever comes from outside is checked against these.

import type { ParamName, Params } from './params.ts';
import type { Start } from './setup.ts';

export type Range = readonly [low: number, high: number];

export const MAX_FLIGHT_SECONDS = 100_000;
export const MAX_LEG = 1e6;

export const PARAM_RANGES: Record<ParamName, Range> = {
  gravity: [0, 30],
  enginePower: [0, 100],
  fuelRate: [0, 100],
  propellantShare: [0, 0.95],
  throttleSlew: [0.01, 1000],
  turnRate: [0, 720],
  maxTilt: [0, 180],
  maxSink: [0, 100],
  maxDrift: [0, 100],
  maxLandingTilt: [0, 90],
  maxSlope: [0, 90],
  footGap: [0, 10],
  padsRequired: [0, 1],
  radius: [0, 1e8],
  minThrottle: [0, 1],
  maxPartThrottle: [0, 1],
  turnInertia: [0, 60],
  leftTurnShare: [0, 1],
  fuelLeak: [0, 100],
  lowFuel: [0, 100],
  probeLength: [0, 10],
  lowGate: [0, 10_000],
};

/** A round world smaller than this could have ground below its own centre. */
const MIN_RADIUS = 100_000;

export const START_RANGES: Record<keyof Start, Range> = {
  x: [-1e9, 1e9],
  altitude: [0, 1e7],
  vx: [-2000, 2000],
  vy: [-2000, 2000],
  angle: [-180, 180],
  fuel: [0, 100],
  throttle: [0, 1],
};

/** What is wrong with parameters that are each within range, if anything. */
export function conflictIn({ radius, minThrottle, maxPartThrottle }: Params): string | null {
  if (radius > 0 && radius < MIN_RADIUS) return `radius must be 0 or at least ${MIN_RADIUS}`;
  if (minThrottle > maxPartThrottle) return 'minThrottle must not be above maxPartThrottle';
  return null;
}
