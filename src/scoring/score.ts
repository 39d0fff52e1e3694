// What a flight is worth: points for landing, for the touchdown and for fuel saved, times the pad.

import type { Flight } from '../sim/flight.ts';
import { clamp, shortestWay } from '../sim/maths.ts';
import { nearHazard, padUnder } from '../sim/terrain.ts';

export interface Score {
  base: number;
  touchdown: number;
  fuel: number;
  multiplier: number;
  total: number;
}

/** Each of the three parts is worth up to this. */
export const PART_POINTS = 50;
/** A sink up to this share of the gear's limit is as soft as it needs to be. */
const PERFECT_SINK = 0.2;
/** Away from a pad, a miss of this much earns nothing for aim. */
const TARGET_RADIUS = 50;
/** In a tank that is sized for one landing, the share left for all the fuel points, and for none. */
const RESERVE = { best: 0.6, worst: 0 };

/** A mode's measures of a flight, each from 0 to 1. With no `touchdown`, it is judged as a landing. */
export function scoreWith(
  flight: Flight,
  merits: { fuel: number; touchdown?: number | null },
): Score {
  const { telemetry, touchdown } = flight;
  if (telemetry.status !== 'landed' || !touchdown) {
    return { base: 0, touchdown: 0, fuel: 0, multiplier: 1, total: 0 };
  }
  const { maxSink, maxDrift, maxLandingTilt } = flight.setup.params;
  const { miss, radius, multiplier } = accuracyOf(flight);
  const soft = merit(-touchdown.vy / maxSink, { best: PERFECT_SINK, worst: 1 });
  const straight =
    1 - (Math.abs(touchdown.vx) / maxDrift + Math.abs(touchdown.angle) / maxLandingTilt) / 2;
  const centred = merit(miss, { best: 0, worst: radius });

  const parts = {
    base: PART_POINTS,
    touchdown: Math.round(PART_POINTS * (merits.touchdown ?? (2 * soft + straight + centred) / 4)),
    fuel: Math.round(PART_POINTS * merits.fuel),
  };
  const total = Math.round((parts.base + parts.touchdown + parts.fuel) * multiplier);
  return { ...parts, multiplier, total };
}

/** How far the lander stands from the centre of its pad, or else from the mission's target. */
export function accuracyOf(flight: Flight): { miss: number; radius: number; multiplier: number } {
  const { terrain, telemetry, setup } = flight;
  const pad = padUnder(terrain, telemetry.x, telemetry.x);
  // A target among boulders is there to be missed, so any other place counts as centred.
  const targetX = nearHazard(terrain, setup.targetX, 0) ? telemetry.x : setup.targetX;
  return {
    miss: Math.abs(shortestWay(pad?.x ?? targetX, telemetry.x, terrain.width)),
    radius: pad ? pad.width / 2 : TARGET_RADIUS,
    multiplier: pad?.multiplier ?? 1,
  };
}

/** In percent of the tank, leaks and refills included. */
export function fuelBurned({ setup, telemetry, refuelled }: Flight): number {
  return setup.start.fuel + refuelled - telemetry.fuel;
}

/** The fuel score of a flight whose tank is sized for one landing. */
export function shareOfTankLeft({ setup, telemetry, refuelled }: Flight): number {
  const given = setup.start.fuel + refuelled;
  return given > 0 ? merit(telemetry.fuel / given, RESERVE) : 1;
}

/** 1 at the best value or beyond, 0 at the worst or beyond. */
export function merit(value: number, { best, worst }: { best: number; worst: number }): number {
  return clamp((value - worst) / (best - worst), 0, 1);
}
