// The data that an errand at an Apollo site is written in, and how it becomes a flight's setup.

import { errandOf, type Errand, type Gate, type Goal } from '../../sim/goals.ts';
import type { Params } from '../../sim/params.ts';
import type { Setup } from '../../sim/setup.ts';
import type { Shape } from '../../sim/shapes.ts';
import type { Hazard } from '../../sim/terrain.ts';
import { HOPPER } from '../../sim/vehicle.ts';
import { setUpLanding, type Field } from './landing.ts';

/** An engine that only just beats gravity makes a dull hop, so both have more. */
export const CRAFT_PARAMS = {
  lander: { enginePower: 2.7, fuelRate: 1.3, maxTilt: 40 },
  hopper: { enginePower: 3.2, fuelRate: 1.8, maxTilt: 55, throttleSlew: 4 },
} satisfies Record<string, Partial<Params>>;

/** An errand begins at rest on its first pad. Goals refer to pads and to each other by index. */
export interface SiteErrand extends Errand {
  craft: keyof typeof CRAFT_PARAMS;
  /** Their middles and their widths, in metres. */
  pads: [x: number, width: number][];
  goals: Goal[];
  /** Added to the field's. */
  shapes?: Shape[];
  hazards?: Hazard[];
  fuel?: number;
  params?: Partial<Params>;
}

export function gate(x: number, altitude: number, size = 14): Gate {
  return { kind: 'gate', x, altitude, size };
}

export function setUpErrand(
  mission: string,
  seed: number,
  field: Field,
  errand: SiteErrand,
): Setup {
  const { craft, hazards, shapes = [], fuel = 100 } = errand;
  const pads = errand.pads.map(([x, width]) => ({ x, width, slope: 0, multiplier: 1 }));
  const x = pads[0]?.x ?? 0;
  const setup = setUpLanding(
    mission,
    seed,
    { ...field, shapes: [...field.shapes, ...shapes] },
    {
      targetX: pads.at(-1)?.x ?? x,
      hazards,
      start: { x, altitude: 0, fuel },
      params: { ...CRAFT_PARAMS[craft], padsRequired: 1, ...errand.params },
    },
  );
  return {
    ...setup,
    terrain: { ...setup.terrain, pads },
    ...(craft === 'hopper' && {
      vehicle: { ...HOPPER, outline: HOPPER.outline.map((at) => ({ ...at })) },
    }),
    ...errandOf(errand),
  };
}
