// The hard stop at the end of a sprint: how far it takes, and which pad it is for.

import { fullThrust, thrustLeft } from '../sim/dynamics.ts';
import type { World } from '../sim/forecast.ts';
import { nextStop, stopOf } from '../sim/goals.ts';
import { atan2, shortestWay, tan } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import { roofAbove } from '../sim/rock.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import type { Pad } from '../sim/terrain.ts';

/** The furthest lean at which the engine still holds the craft up. */
export function brakingLean(params: Params, fuel: number): number {
  const { gravity, maxTilt } = params;
  const sideways = thrustLeft(fullThrust(params, fuel), gravity);
  return Math.min(maxTilt, atan2(sideways, gravity));
}

/** A pilot who leans back by this share of that is braking. */
const BRAKING_SHARE = 0.3;

export function isLeaningBack(params: Params, { angle, vx, fuel }: Telemetry): boolean {
  return -angle * Math.sign(vx) > BRAKING_SHARE * brakingLean(params, fuel);
}

/** Keeps a stop finite for a craft that cannot lean or hover. */
const LEAST_BRAKING = 0.2;

/** The sideways deceleration in level flight, at a share of that lean. */
export function brakingOf(params: Params, fuel: number, leanShare = 1): number {
  const lean = leanShare * brakingLean(params, fuel);
  return Math.max(LEAST_BRAKING, lean < 90 ? params.gravity * tan(lean) : 0);
}

/** The pad to stop at next, if every hoop that comes before it lies on the way there. */
export function padAhead(world: World, now: Telemetry): { pad: Pad; distance: number } | null {
  const { goals = [], anyOrder, terrain } = world;
  const left = anyOrder ? [] : goals.filter((_, index) => !now.done?.[index]);
  const stops = left.flatMap((goal) => stopOf(goal, terrain.pads) ?? []);
  let [x, distance] = [now.x, 0];
  for (const stop of stops.length > 0 ? stops : [nextStop(world, terrain, now)]) {
    const way = stop ? Math.sign(now.vx) * shortestWay(x, stop.x, terrain.width) : -1;
    if (!stop || way < 0) return null;
    [x, distance] = [stop.x, distance + way];
    if (!stop.pad) continue;
    // From above a pad's roof, the way to it leads past it and back.
    const isOverRoof = roofAbove(terrain.rocks, { x, y: stop.pad.height }) < now.height;
    const isOutside = roofAbove(terrain.rocks, { x: now.x, y: now.height }) === Infinity;
    return isOverRoof && isOutside ? null : { pad: stop.pad, distance };
  }
  return null;
}
