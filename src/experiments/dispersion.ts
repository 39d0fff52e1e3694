// Seeded errors for a flight over flat ground, to try a pilot against.

import { PARAM_RANGES, START_RANGES } from '../sim/limits.ts';
import { clamp, shortestWay } from '../sim/maths.ts';
import { createRandom } from '../sim/random.ts';
import { startsAtRest, type Setup } from '../sim/setup.ts';

/** Of the height, of the way to the target, and of each speed. */
const SHARE = 0.1;
/** Metres a second, on top of that share. */
const SPEED_ERROR = 0.3;
const THRUST_ERROR = 0.02;
/** A stream of the seed that nothing else draws from. */
const STREAM = 1972;

/** Each error is uniform within its bounds. A craft that starts at rest stays on its pad. */
export function disperseFlat(setup: Setup): Setup {
  const random = createRandom(setup.seed, STREAM);
  const error = (most: number): number => most * random.between(-1, 1);
  const speedError = (speed: number): number => error(SPEED_ERROR + SHARE * Math.abs(speed));
  const { start, targetX, terrain } = setup;
  // The exhaust speed stays as it is, so a stronger engine burns more.
  const thrust = 1 + error(THRUST_ERROR);
  const params = {
    ...setup.params,
    enginePower: clamp(setup.params.enginePower * thrust, ...PARAM_RANGES.enginePower),
    fuelRate: clamp(setup.params.fuelRate * thrust, ...PARAM_RANGES.fuelRate),
  };
  if (startsAtRest(setup)) return { ...setup, params };

  // A craft that cannot lean could never make up an error sideways.
  const sideways = params.maxTilt > 0 ? 1 : 0;
  const range = shortestWay(start.x, targetX, terrain.width);
  const moved = {
    x: clamp(start.x + sideways * error(SHARE * range), ...START_RANGES.x),
    altitude: clamp(start.altitude * (1 + error(SHARE)), ...START_RANGES.altitude),
    vx: clamp(start.vx + sideways * speedError(start.vx), ...START_RANGES.vx),
    vy: clamp(start.vy + speedError(start.vy), ...START_RANGES.vy),
  };
  return { ...setup, params, start: { ...start, ...moved } };
}
