// Classic: a new site for every seed, with a wide pad near the start and a narrow one further off.

import { LANDER_SPAN } from '../sim/lander.ts';
import { roundTo, wrap } from '../sim/maths.ts';
import { DEFAULT_PARAMS } from '../sim/params.ts';
import { createRandom } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import type { Leg, Mission } from './mission.ts';

const WIDTH = 800;

function setup(seed: number, { leg, fuel }: Leg = { leg: 1, fuel: 100 }): Setup {
  const random = createRandom(seed, leg);
  // Short numbers keep links short.
  const pick = (low: number, high: number): number => roundTo(random.between(low, high), 10);
  const wideX = pick(300, 500);
  const heading = random.sign();
  const narrowX = wrap(wideX + heading * pick(70, 110), WIDTH);
  return {
    mission: 'classic',
    seed,
    leg,
    params: { ...DEFAULT_PARAMS },
    terrain: {
      seed,
      width: WIDTH,
      base: 90,
      shapes: [
        { kind: 'noise', segments: 80, amplitude: 2.2 },
        { kind: 'wave', cycles: 2, amplitude: 14, phase: pick(0, 360) },
        { kind: 'noise', segments: 400, amplitude: 0.15 },
      ],
      pads: [
        { x: wideX, width: 2.5 * LANDER_SPAN, slope: random.sign() * pick(1, 4.5), multiplier: 1 },
        {
          x: narrowX,
          width: 1.5 * LANDER_SPAN,
          slope: random.sign() * pick(1, 4.5),
          multiplier: 3,
        },
      ],
      hazards: [],
    },
    start: {
      x: wideX - heading * pick(40, 70),
      altitude: 60,
      vx: heading * pick(2, 4),
      vy: 0,
      angle: 0,
      fuel,
      throttle: 0,
    },
    targetX: wideX,
  };
}

export const classic: Mission = {
  id: 'classic',
  kind: 'classic',
  site: 'classic',
  timeLimit: 900,
  setup,
};
