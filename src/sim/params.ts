// Every number that shapes a flight, in metres, seconds and degrees. The defaults are Classic's.

export const STEPS_PER_SECOND = 60;
export const STEP = 1 / STEPS_PER_SECOND;

export const DEFAULT_PARAMS = {
  /** At the datum, which is height 0. */
  gravity: 1.8,
  /** Acceleration of the full vehicle at full throttle. */
  enginePower: 2.2,
  /** Percent of the tank a second at full throttle. */
  fuelRate: 0.35,
  /** The part of the full vehicle's mass that is propellant. */
  propellantShare: 0,
  /** How far the throttle can move in a second. */
  throttleSlew: 2.5,
  turnRate: 114.59,
  /** At 180 there is no stop, and the lander can turn right round. */
  maxTilt: 30,

  maxSink: 2.5,
  maxDrift: 1.2,
  maxLandingTilt: 10,
  maxSlope: 5,
  /** How far the third contact point may hang above the ground. */
  footGap: 0.6,
  /** 1 where only a pad will do, 0 where any fit ground will. */
  padsRequired: 1,

  /** The world's radius, or 0 for a flat one. */
  radius: 0,
  /** The engine runs at no less than this, unless it is off. */
  minThrottle: 0,
  /** The engine runs at no more than this, unless it is at full. */
  maxPartThrottle: 1,
  /** Seconds to spin up to the full turn rate. Above 0, a spin lasts until it is countered. */
  turnInertia: 0,
  /** The strength of a turn to the left, as a part of a turn to the right. */
  leftTurnShare: 1,
  /** Percent of the tank lost each second, burning or not. */
  fuelLeak: 0,

  /** The fuel at which the low-level light comes on. */
  lowFuel: 10,
  /** The altitude at which the contact light comes on. */
  probeLength: 1.71,
  /** The altitude of the low gate, or 0 for none. */
  lowGate: 0,
};

export type ParamName = keyof typeof DEFAULT_PARAMS;
export type Params = Record<ParamName, number>;
