// The orbit that a lander would keep if it coasted, and the two ways that one ends a flight.

import { stretch } from './dynamics.ts';
import { magnitude } from './maths.ts';
import type { Params } from './params.ts';
import type { Reason, Telemetry } from './telemetry.ts';

/** Beyond about 38 of its radii, the Earth's pull takes over from the Moon's. */
const ESCAPE_RADII = 38;
/** Even a flat world is left behind at this speed, which also bounds the work of one step. */
const ESCAPE_SPEED = 10_000;

type Coasting = Pick<Telemetry, 'height' | 'vx' | 'vy'>;

/** The eccentricity vector is (across - 1, upward), along and across the lander's own vertical. */
export function conicOf(
  { height, vx, vy }: Coasting,
  params: Params,
): { across: number; upward: number } {
  const s = stretch(params, height);
  const circular = params.gravity * params.radius;
  return { across: (s * vx * vx) / circular, upward: (s * vx * vy) / circular };
}

/** The periapsis and the apoapsis, as heights above the datum. `high` is Infinity on a path that never returns. Round worlds only. */
export function apsides(
  { height, vx, vy }: Coasting,
  params: Params,
): { low: number; high: number } {
  const { radius, gravity } = params;
  // In units of the radius and of the orbital speed at the datum, GM is 1.
  const s = stretch(params, height);
  const { across, upward } = conicOf({ height, vx, vy }, params);
  const eccentricity = magnitude(across - 1, upward);
  const semiMajor = 1 / (2 / s - (vx * vx + vy * vy) / (gravity * radius));
  const low = (s * across) / (1 + eccentricity);
  const high = semiMajor > 0 ? 2 * semiMajor - low : Infinity;
  return { low: (low - 1) * radius, high: (high - 1) * radius };
}

/** Whether the craft can never come down: it is leaving for good, or is in orbit with no fuel. */
export function judgeLostInSpace(now: Telemetry, params: Params, ceiling: number): Reason | null {
  if (magnitude(now.vx, now.vy) > ESCAPE_SPEED) return 'escaped';
  if (params.radius === 0 || now.height < ceiling) return null;
  const { low, high } = apsides(now, params);
  if (now.vy >= 0 && high > ESCAPE_RADII * params.radius) return 'escaped';
  return now.fuel === 0 && low > 0 ? 'stranded' : null;
}
