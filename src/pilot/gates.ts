// How to fly through a gate: get to its height as soon as the ground allows, and arrive no sooner.

import { fullThrust } from '../sim/dynamics.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { scoutRoute } from './route.ts';

/** Metres kept above the ground on the way. */
const CLEARANCE = 3;
/** The shares of gravity and of the spare thrust that are planned on, to end a climb and a fall. */
const SHARES = { climb: 0.6, fall: 0.45 };
/** Seconds over which the last of a height is made up. */
const CLOSING = 0.8;
/** Seconds of travel past the gate in which the ground must be clear too. */
const LOOK_PAST = 1;
/** So far off its height, in metres, is no reason to slow down. */
const NEAR_ENOUGH = 2;

export interface ThroughGate {
  /** The climb wanted, which is negative to sink. */
  climb: number;
  /** The most sideways speed that leaves time for it. */
  speed: number;
  /** As in a route. */
  clearRun: number;
}

export function throughGate(
  briefing: Briefing,
  now: Telemetry,
  gate: { x: number; height: number },
): ThroughGate {
  const { params, width } = briefing;
  const way = shortestWay(now.x, gate.x, width);
  const { summit, clearRun } = scoutRoute(briefing, now, way, now.vx * LOOK_PAST);
  const spare = Math.max(0.05, fullThrust(params, now.fuel) - params.gravity);
  const braking = (rise: number): number =>
    Math.max(0.05, rise > 0 ? SHARES.climb * params.gravity : SHARES.fall * spare);

  const rise = Math.max(gate.height, summit + CLEARANCE) - now.height;
  const size = Math.abs(rise);
  const climb = Math.sign(rise) * Math.min(Math.sqrt(2 * braking(rise) * size), size / CLOSING);
  const off = gate.height - now.height;
  const seconds = Math.sqrt((2 * Math.max(0, Math.abs(off) - NEAR_ENOUGH)) / braking(off));
  return { climb, speed: seconds > 0 ? Math.abs(way) / seconds : Infinity, clearRun };
}
