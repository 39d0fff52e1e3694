// Made-up flights of the hopper, at speed and among rock.

import { CRAFT_PARAMS } from '../../../src/modes/campaign/site.ts';
import { HOPPER } from '../../../src/sim/vehicle.ts';
import { madeUp } from '../sim/flights.ts';

export const box = (left, right, bottom, top) => [
  { x: left, height: bottom },
  { x: right, height: bottom },
  { x: right, height: top },
  { x: left, height: top },
];

/** It hovers 30 m over a plain, on the way to a fast hoop that is far off. */
export function hopper({ terrain = {}, start = {} } = {}) {
  const setup = madeUp({
    params: { gravity: 1.62, ...CRAFT_PARAMS.hopper },
    terrain: { width: 3000, ...terrain },
    start: { altitude: 30, throttle: 0.5, ...start },
  });
  const goals = [{ kind: 'gate', x: 1400, altitude: 30, size: 16, speed: 16 }];
  return { ...setup, vehicle: HOPPER, goals };
}
