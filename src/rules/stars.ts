// A mission's three stars: land; land softly and centred; burn no more than par.

import type { Flight } from '../sim/flight.ts';
import { fuelBurned, markOf } from './score.ts';

/** The second star needs a sink of no more than this, in metres a second... */
export const SOFT_SINK = 1.2;
/** ...and to stand within this share of the way from the mark's centre to its edge. */
const CENTRED_SHARE = 0.25;

export type Stars = [boolean, boolean, boolean];

/** The second and third are earned apart. Where there is no par, any landing beats it. */
export function starsOf({ par }: { par?: number }, flight: Flight): Stars {
  const { telemetry, touchdown } = flight;
  if (telemetry.status !== 'landed' || !touchdown) return [false, false, false];
  return [
    true,
    -touchdown.vy <= SOFT_SINK && markOf(flight).miss <= centredWithin(flight),
    fuelBurned(flight) <= (par ?? Infinity),
  ];
}

/** How many metres from the centre still count as centred, where this flight came down. */
export function centredWithin(flight: Flight): number {
  return CENTRED_SHARE * markOf(flight).radius;
}
