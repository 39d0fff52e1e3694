// Flying into ground that rises, which the sink rate gives no warning of.

import { altitudeOf } from '../sim/contact.ts';
import type { World } from '../sim/forecast.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { padUnder } from '../sim/terrain.ts';

/** Seconds of a straight course that are looked along. */
const LOOK_AHEAD = [1, 2, 3];
/** Metres that the ground must rise by. Less is only roughness. */
const RISE = 1.5;

export function isHillsideAhead(world: World, now: Telemetry): boolean {
  const { x, height, altitude, vx, vy } = now;
  // Over a pad, the thing to do is to stop.
  if (Math.abs(vx) < world.params.maxDrift || padUnder(world.terrain, x, x)) return false;
  return LOOK_AHEAD.some((seconds) => {
    const climb = vy * seconds;
    const left = altitudeOf(world, { ...now, x: x + vx * seconds, height: height + climb });
    return left < 0 && altitude + climb > Math.max(0, left + RISE);
  });
}
