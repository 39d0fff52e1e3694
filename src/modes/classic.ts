// Classic: a new site for every seed, with a wide pad near the start and a narrow one further off.

import { fuelBurned, merit } from '../scoring/score.ts';
import { roundTo } from '../sim/maths.ts';
import { DEFAULT_PARAMS } from '../sim/params.ts';
import { createRandom, mix } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import { LUNAR_MODULE } from '../sim/vehicle.ts';
import type { Leg, Mission, Mode } from './mode.ts';

/** The leg by which a run has become half as hard as it ever will. */
const HALF_HARD_LEG = 6;
/** The percent of the tank burned for all the fuel points, and for none. */
const BURN = { best: 4, worst: 14 };

function setup(seed: number, { leg, fuel }: Leg = { leg: 1, fuel: 100 }): Setup {
  const random = createRandom(seed, leg);
  // From 0 on the first leg toward 1, which no leg reaches.
  const hardness = (leg - 1) / (leg - 2 + HALF_HARD_LEG);
  // Short numbers keep links short.
  const short = (value: number): number => roundTo(value, 10);
  const pick = (low: number, high: number, moreWhenHard = 0): number =>
    short(random.between(low, high) + moreWhenHard * hardness);

  const heading = random.sign();
  const wideX = pick(300, 500);
  const pastWide = (way: number): number => short(wideX + heading * way);
  const padGap = pick(75, 110);
  const pad = (x: number, spans: number, multiplier: number): Setup['terrain']['pads'][number] => ({
    x,
    width: roundTo(spans * LUNAR_MODULE.span, 1000),
    slope: random.sign() * pick(1, 4),
    multiplier,
  });
  // A hill stands on one side of the wide pad, and a crater lies on the other.
  const hillSide = random.sign();

  return {
    mission: 'classic',
    seed,
    leg,
    params: { ...DEFAULT_PARAMS },
    terrain: {
      seed: mix(seed, leg),
      width: 800,
      // At their largest, the shapes reach 30 m above and below this.
      base: 90,
      shapes: [
        { kind: 'noise', segments: 80, amplitude: pick(1.4, 2, 1.5) },
        {
          kind: 'wave',
          cycles: Math.floor(pick(2, 4.9)),
          amplitude: pick(6, 10),
          phase: pick(0, 360),
        },
        {
          kind: 'hill',
          x: pastWide(hillSide * pick(42, 52)),
          width: pick(45, 75),
          height: pick(4, 10, 6),
        },
        {
          kind: 'crater',
          x: pastWide(-hillSide * pick(38, 48)),
          width: pick(26, 40),
          depth: pick(4, 8, 3),
        },
        { kind: 'noise', segments: 400, amplitude: 0.15 },
      ],
      pads: [pad(wideX, 2.5, 1), pad(pastWide(padGap), 1.5, 3)],
      hazards: [],
    },
    start: {
      x: pastWide(-pick(50, 92, 55)),
      altitude: 60,
      vx: heading * pick(2.5, 5, 6),
      vy: short(-2 * hardness),
      angle: 0,
      fuel,
      throttle: 0,
    },
    targetX: wideX,
  };
}

export const CLASSIC: Mission<'classic'> = {
  id: 'classic',
  site: 'classic',
  timeLimit: 900,
  setup,
};

export const classic: Mode<'classic', 'classic'> = {
  id: 'classic',
  missions: [CLASSIC],
  chases: 'points',
  fuelScore: (flight) => merit(fuelBurned(flight), BURN),
  after: () => CLASSIC.id,
  onTitle: 'tile',
  hasRuns: true,
  groundFollowsSeed: true,
};
