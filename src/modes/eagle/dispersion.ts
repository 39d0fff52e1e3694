// Dispersions for Monte Carlo runs: random errors in the start and the thrust, to test the guidance.

import { START_RANGES } from '../../sim/limits.ts';
import { clamp } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import type { Setup } from '../../sim/setup.ts';

/** The bounds of each error, in metres and m/s. `lead` is Columbia's place along its orbit. */
interface Errors {
  range: number;
  height: number;
  speed: number;
  lead?: number;
}

const AT_PDI: Errors = { range: 5000, height: 500, speed: 5 };
const ERRORS = new Map<string, Errors>(
  Object.entries({
    'eagle-school': { range: 5, height: 5, speed: 0.2 },
    // It stands still, and lifts off up to ten seconds early or late.
    'eagle-liftoff': { range: 0, height: 0, speed: 0, lead: 15_000 },
    'eagle-rendezvous': { range: 1000, height: 500, speed: 0.5 },
    'eagle-docking': { range: 15, height: 8, speed: 0.2 },
  }),
);
const THRUST_ERROR = 0.01;
/** A stream of the seed that nothing else draws from. */
const STREAM = 1969;

/** Every descent has PDI's errors. Each is uniform within its bounds. */
export function disperse(setup: Setup): Setup {
  const random = createRandom(setup.seed, STREAM);
  const error = (most: number): number => random.between(-most, most);
  const { params, start, other } = setup;
  const { range, height, speed, lead = 0 } = ERRORS.get(setup.mission) ?? AT_PDI;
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
      x: start.x + error(range),
      altitude: clamp(start.altitude + error(height), ...START_RANGES.altitude),
      vx: clamp(start.vx + error(speed), ...START_RANGES.vx),
      vy: clamp(start.vy + error(speed), ...START_RANGES.vy),
    },
    ...(other && { other: { ...other, x: other.x + error(lead) } }),
  };
}
