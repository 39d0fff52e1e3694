// The real ascent stage, turned from newtons and kilograms into the engine's parameters.

import type { Thrusters } from '../../sim/docking/thrusters.ts';
import type { Params } from '../../sim/params.ts';
import type { Vehicle } from '../../sim/vehicle.ts';
import { eagleParams, short } from './lunar-module.ts';

const MASS_KG = 4888;
const ASCENT_PROPELLANT_KG = 2350;
const THRUST_N = 15_569;
const EXHAUST_SPEED = 3030;

/** From the ground to the top of the descent stage, which it stands on. */
export const DESCENT_STAGE_HEIGHT = 3.2;

/** Four jets push along the axis, and two across it. */
export const THRUSTERS: Thrusters = { push: short(1779 / THRUST_N), side: short(890 / THRUST_N) };

export function ascentParams(): Params {
  return {
    ...eagleParams(ASCENT_PROPELLANT_KG),
    enginePower: short(THRUST_N / MASS_KG),
    fuelRate: short((100 * THRUST_N) / EXHAUST_SPEED / ASCENT_PROPELLANT_KG),
    propellantShare: short(ASCENT_PROPELLANT_KG / MASS_KG),
    // The engine is only on or off.
    minThrottle: 1,
    maxPartThrottle: 1,
    lowFuel: 1,
    lowGate: 0,
    probeLength: 0,
  };
}

/** The lunar module's cabin, without its legs. The top is the docking tunnel. */
export const ASCENT_STAGE: Vehicle = {
  look: 'ascent-stage',
  span: 2.6,
  reach: 3.9,
  outline: [
    { x: -1.3, y: 0 },
    { x: 0, y: 0 },
    { x: 1.3, y: 0 },
    { x: 2.15, y: 0.8 },
    { x: 2.15, y: 2 },
    { x: 1.2, y: 3.3 },
    { x: 0.5, y: 3.3 },
    { x: 0.5, y: 3.8 },
    { x: -0.5, y: 3.8 },
    { x: -0.5, y: 3.3 },
    { x: -1.2, y: 3.3 },
    { x: -2.15, y: 2 },
    { x: -2.15, y: 0.8 },
  ],
};
