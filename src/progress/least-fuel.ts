// The least fuel that could land a flight on a flat world, with a lander that does not lighten.
// Nothing flies on less, since each part of the sum is the best that the engine could ever do.

import { createFlight } from '../sim/flight.ts';
import { magnitude, shortestWay, sin, tan } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';

const SECONDS_TRIED = { step: 0.1, most: 60 };

/** In percent of the tank, to the easiest pad. The engine must be stronger than gravity. */
export function leastFuel(setup: Setup): number {
  const { params } = setup;
  const { telemetry: start, terrain, vehicle } = createFlight(setup);
  let least = Infinity;
  for (const pad of terrain.pads) {
    const way = shortestWay(start.x, pad.x, terrain.width);
    const distance = Math.max(0, Math.abs(way) - (pad.width - vehicle.span) / 2);
    const drop = start.height - pad.height - (pad.width / 2) * Math.abs(tan(pad.slope));
    const soonest = quickestDrop(params, drop, -start.vy);

    // A longer flight pays more to stay up, and less to hurry across.
    for (let seconds = soonest; seconds < SECONDS_TRIED.most; seconds += SECONDS_TRIED.step) {
      const upward = params.gravity * seconds - start.vy - params.maxSink;
      const sideways = leastSideways(params, {
        distance,
        drift: start.vx * Math.sign(way),
        seconds,
      });
      const needed = magnitude(upward, sideways);
      const isPossible =
        needed <= params.enginePower * seconds && sideways <= upward * tan(params.maxTilt);
      if (isPossible) least = Math.min(least, needed);
    }
  }
  return (least / params.enginePower) * params.fuelRate;
}

/** All the sideways speed to gain and lose: speed up at full lean, coast, and brake at full lean. */
function leastSideways(
  { enginePower, maxTilt, maxDrift }: Params,
  { distance, drift, seconds }: { distance: number; drift: number; seconds: number },
): number {
  const push = enginePower * sin(maxTilt);
  // With no coast at all, the speed would peak at this.
  const peak = (push * seconds + drift + maxDrift) / 2;
  const spare = peak * peak - push * distance - (drift * drift + maxDrift * maxDrift) / 2;
  if (spare < 0) return Infinity;
  const cruise = Math.max(drift, peak - Math.sqrt(spare));
  return cruise - drift + Math.max(0, cruise - maxDrift);
}

/** Seconds to fall freely, and then brake at full thrust to the fastest sink that the gear takes. */
function quickestDrop(
  { gravity, enginePower, maxSink }: Params,
  drop: number,
  sink: number,
): number {
  const braking = enginePower - gravity;
  const squared =
    (2 * drop + (sink * sink) / gravity + (maxSink * maxSink) / braking) /
    (1 / gravity + 1 / braking);
  const fastest = Math.sqrt(squared);
  return (fastest - sink) / gravity + (fastest - maxSink) / braking;
}
