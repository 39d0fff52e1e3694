// The data that a landing at an Apollo site is written in, and how it becomes a flight's setup.

import { roundTo } from '../../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../../sim/params.ts';
import type { Region } from '../../sim/regions.ts';
import type { Setup, Start } from '../../sim/setup.ts';
import type { Shape } from '../../sim/shapes.ts';
import type { Hazard } from '../../sim/terrain.ts';
import { LUNAR_MODULE } from '../../sim/vehicle.ts';

export const FIELD_WIDTH = 800;
export const TIME_LIMIT = 900;

/** The Moon's real gravity, and a tank that lasts about a minute and lightens as it empties. */
const LANDER: Params = {
  ...DEFAULT_PARAMS,
  gravity: 1.62,
  enginePower: 2.1,
  fuelRate: 1.6,
  propellantShare: 0.12,
};

/** The ground. Its shapes are drawn at the scale of a short flight, after the real place. */
export interface Field {
  site: Region;
  /** Of the noise in the ground. */
  seed: number;
  shapes: Shape[];
}

/** One landing on a field. */
export interface Landing {
  /** Where to land, in metres from the left of the field. */
  targetX: number;
  /** The width of the pad at the target, in lander spans. With none, any fit ground will do. */
  padSpans?: number;
  hazards?: Hazard[];
  start: Pick<Start, 'x' | 'altitude'> & Partial<Start>;
  params?: Partial<Params>;
}

export function setUpLanding(mission: string, seed: number, field: Field, landing: Landing): Setup {
  const { targetX, padSpans, hazards = [] } = landing;
  const pads = padSpans
    ? [{ x: targetX, width: roundTo(padSpans * LUNAR_MODULE.span, 100), slope: 0, multiplier: 1 }]
    : [];
  return {
    mission,
    seed,
    leg: 1,
    params: { ...LANDER, padsRequired: pads.length, ...landing.params },
    terrain: {
      seed: field.seed,
      width: FIELD_WIDTH,
      base: 90,
      // Copies, so that whoever edits a setup leaves the mission as it was.
      shapes: field.shapes.map((shape) => ({ ...shape })),
      pads,
      hazards: hazards.map((hazard) => ({ ...hazard })),
    },
    start: { vx: 0, vy: 0, angle: 0, fuel: 100, throttle: 0, ...landing.start },
    targetX,
  };
}
