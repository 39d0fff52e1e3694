// The real lunar module, turned from newtons and kilograms into the engine's parameters.

import { roundTo } from '../../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../../sim/params.ts';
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
export const short = (value: number): number => roundTo(value, 1e5);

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
