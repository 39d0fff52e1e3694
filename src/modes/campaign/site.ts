// The format of an Apollo site's data (its terrain, landings and errands), and how that becomes a
// flight's setup. Each site has a file in sites/.

import type { Failure } from '../../sim/failures.ts';
import { errandOf, type Errand, type Gate, type Goal } from '../../sim/goals.ts';
import { roundTo } from '../../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../../sim/params.ts';
import type { Region } from '../../sim/regions.ts';
import type { Rock } from '../../sim/rock.ts';
import type { Setup, Start } from '../../sim/setup.ts';
import type { Shape } from '../../sim/shapes.ts';
import type { Hazard } from '../../sim/terrain.ts';
import { LUNAR_MODULE, HOPPER } from '../../sim/vehicle.ts';
import type { Mission } from '../mode.ts';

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
  /** Of the noise in the ground. */
  seed: number;
  shapes: Shape[];
  width?: number;
  rocks?: Rock[];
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
      width: field.width ?? FIELD_WIDTH,
      base: 90,
      // Copies, so that whoever edits a setup leaves the mission as it was.
      shapes: field.shapes.map((shape) => ({ ...shape })),
      pads,
      hazards: hazards.map((hazard) => ({ ...hazard })),
      ...(field.rocks && { rocks: field.rocks.map((rock) => rock.map((at) => ({ ...at }))) }),
    },
    start: { vx: 0, vy: 0, angle: 0, fuel: 100, throttle: 0, ...landing.start },
    targetX,
  };
}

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
  failures?: Failure[];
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
  const { craft, hazards, shapes = [], fuel = 100, failures } = errand;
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
    ...(failures && { failures: failures.map((failure) => ({ ...failure })) }),
  };
}

export interface ApolloSite extends Field {
  site: Region;
  landings: (Landing & Pick<Mission, 'id' | 'handicap'> & { par: number })[];
  errands: (SiteErrand & Pick<Mission, 'id' | 'handicap' | 'cargo'> & { par: number })[];
}
