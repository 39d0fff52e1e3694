// What the ground between the lander and its aim asks of a pilot.

import { vehicleOf } from '../sim/vehicle.ts';
import { clamp } from '../sim/maths.ts';
import type { Briefing, Telemetry } from '../sim/telemetry.ts';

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

/** `offset` is the way to the aim, and `skid` the way that the lander needs to stop. */
export function scoutRoute(
  briefing: Briefing,
  now: Telemetry,
  offset: number,
  skid: number,
): Route {
  const { span } = vehicleOf(briefing);
  const from = Math.min(0, offset, skid) - span / 2;
  const length = Math.max(0, offset, skid) + span / 2 - from;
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
