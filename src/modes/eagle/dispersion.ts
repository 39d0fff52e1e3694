// The errors that a real descent begins with, drawn from the seed, to try the guidance against.

import { START_RANGES } from '../../sim/limits.ts';
import { clamp } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import type { Setup } from '../../sim/setup.ts';

const HEIGHT_ERROR = 500;
const SPEED_ERROR = 5;
const RANGE_ERROR = 5000;
const THRUST_ERROR = 0.01;
/** A stream of the seed that nothing else draws from. */
const STREAM = 1969;

/** The errors are sized for PDI, and each is uniform within its bounds. */
export function disperse(setup: Setup): Setup {
  const random = createRandom(setup.seed, STREAM);
  const error = (most: number): number => random.between(-most, most);
  const { params, start } = setup;
  // The exhaust speed stays as it is, so a stronger engine burns more.
  const thrust = 1 + error(THRUST_ERROR);
  return {
    ...setup,
    params: {
      ...params,
      enginePower: params.enginePower * thrust,
      fuelRate: params.fuelRate * thrust,
    },
    start: {
      ...start,
      x: start.x + error(RANGE_ERROR),
      altitude: clamp(start.altitude + error(HEIGHT_ERROR), ...START_RANGES.altitude),
      vx: clamp(start.vx + error(SPEED_ERROR), ...START_RANGES.vx),
      vy: clamp(start.vy + error(SPEED_ERROR), ...START_RANGES.vy),
    },
  };
}
