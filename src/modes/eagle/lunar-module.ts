// The real lunar module and its ascent stage, turned from newtons and kilograms into parameters.

import type { Thrusters } from '../../sim/docking/thrusters.ts';
import { roundTo } from '../../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../../sim/params.ts';
import type { Vehicle } from '../../sim/vehicle.ts';
import { MOON_GM, MOON_RADIUS } from './moon.ts';

/** Everything but the descent propellant. */
const DRY_KG = 7024;
export const PROPELLANT_IN_ORBIT_KG = 8248;
export const PROPELLANT_AT_PDI_KG = 8127;

const FULL_THRUST_N = 43_670;
const MAX_PART_THRUST_N = 28_024;
const MIN_THRUST_N = 4671;
const EXHAUST_SPEED = 2955.9;

/** Short numbers keep links short. */
const short = (value: number): number => roundTo(value, 1e5);

/** The vehicle whose tank reads 100 % with this much in it. */
export function eagleParams(loadedKg: number): Params {
  const mass = DRY_KG + loadedKg;
  return {
    ...DEFAULT_PARAMS,
    radius: MOON_RADIUS,
    gravity: short(MOON_GM / (MOON_RADIUS * MOON_RADIUS)),
    enginePower: short(FULL_THRUST_N / mass),
    fuelRate: short((100 * FULL_THRUST_N) / EXHAUST_SPEED / loadedKg),
    propellantShare: short(loadedKg / mass),
    minThrottle: short(MIN_THRUST_N / FULL_THRUST_N),
    maxPartThrottle: short(MAX_PART_THRUST_N / FULL_THRUST_N),
    turnRate: 20,
    maxTilt: 180,
    maxSink: 3.05,
    maxDrift: 1.22,
    maxLandingTilt: 6,
    maxSlope: 12,
    padsRequired: 0,
    lowFuel: 5.6,
    lowGate: 156,
  };
}

export function propellantKg({ propellantShare }: Params, fuel: number): number {
  return ((DRY_KG * propellantShare) / (1 - propellantShare)) * (fuel / 100);
}

const ASCENT_MASS_KG = 4888;
const ASCENT_PROPELLANT_KG = 2350;
const ASCENT_THRUST_N = 15_569;
const ASCENT_EXHAUST_SPEED = 3030;

/** From the ground to the top of the descent stage, which it stands on. */
export const DESCENT_STAGE_HEIGHT = 3.2;

/** Four jets push along the axis, and two across it. */
export const THRUSTERS: Thrusters = {
  push: short(1779 / ASCENT_THRUST_N),
  side: short(890 / ASCENT_THRUST_N),
};

export function ascentParams(): Params {
  return {
    ...eagleParams(ASCENT_PROPELLANT_KG),
    enginePower: short(ASCENT_THRUST_N / ASCENT_MASS_KG),
    fuelRate: short((100 * ASCENT_THRUST_N) / ASCENT_EXHAUST_SPEED / ASCENT_PROPELLANT_KG),
    propellantShare: short(ASCENT_PROPELLANT_KG / ASCENT_MASS_KG),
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
