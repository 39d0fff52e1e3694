// Terrain avoidance: scans the ground between the lander and its aim, and plans the climb and the
// speed that take it through a gate.

import { fullThrust } from '../sim/dynamics.ts';
import { clamp, shortestWay } from '../sim/maths.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import { vehicleOf } from '../sim/vehicle.ts';

/** Metres between looks at the ground. A very long route gets fewer. */
const STRIDE = 3;
const MAX_LOOKS = 200;
/** Ground that comes this near to the lander's height is in the way. */
const HEADROOM = 2;

export interface Route {
  /** The highest ground that the lander will pass over. */
  summit: number;
  /** How far it can go toward its aim before it has to climb. Infinity if the way is clear. */
  clearRun: number;
}

/** `offset` is the signed distance to the aim, and `stopOffset` the signed stopping distance. */
export function scanRoute(
  briefing: Briefing,
  now: Telemetry,
  offset: number,
  stopOffset: number,
): Route {
  const { span } = vehicleOf(briefing);
  const from = Math.min(0, offset, stopOffset) - span / 2;
  const length = Math.max(0, offset, stopOffset) + span / 2 - from;
  const looks = clamp(Math.ceil(length / STRIDE), 1, MAX_LOOKS);
  let summit = -Infinity;
  let clearRun = Infinity;
  for (let look = 0; look <= looks; look++) {
    const way = from + (length * look) / looks;
    const ground = briefing.groundHeight(now.x + way);
    summit = Math.max(summit, ground);
    const ahead = way * Math.sign(offset);
    if (ahead > span / 2 + 1 && ground + HEADROOM > now.height) {
      clearRun = Math.min(clearRun, Math.max(0, ahead - span));
    }
  }
  return { summit, clearRun };
}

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
  const { summit, clearRun } = scanRoute(briefing, now, way, now.vx * LOOK_PAST);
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
