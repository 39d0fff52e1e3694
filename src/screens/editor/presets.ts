// The editor's presets: the setup of a new site, and the two craft that a site may use.

import { CRAFT_PARAMS } from '../../modes/modes.ts';
import { DEFAULT_PARAMS } from '../../sim/params.ts';
import type { Setup } from '../../sim/setup.ts';
import { HOPPER } from '../../sim/vehicle.ts';

export type Craft = keyof typeof CRAFT_PARAMS;

/** A plain with one pad, and a short way to it. */
export function plainSetup(): Setup {
  return {
    mission: '',
    seed: 1,
    leg: 1,
    params: { ...DEFAULT_PARAMS, gravity: 1.62, propellantShare: 0.12, ...CRAFT_PARAMS.lander },
    terrain: {
      seed: 1,
      width: 800,
      base: 90,
      shapes: [{ kind: 'noise', segments: 160, amplitude: 0.35 }],
      pads: [{ x: 450, width: 24, slope: 0, multiplier: 1 }],
      hazards: [],
    },
    start: { x: 350, altitude: 60, vx: 3, vy: 0, angle: 0, fuel: 100, throttle: 0 },
    targetX: 450,
  };
}

export function craftOf({ vehicle }: Setup): Craft {
  return vehicle?.look === 'hopper' ? 'hopper' : 'lander';
}

export function withCraft({ vehicle: _old, ...setup }: Setup, craft: Craft): Setup {
  const params = {
    ...setup.params,
    throttleSlew: DEFAULT_PARAMS.throttleSlew,
    ...CRAFT_PARAMS[craft],
  };
  return { ...setup, params, ...(craft === 'hopper' && { vehicle: HOPPER }) };
}
