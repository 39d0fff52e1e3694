// The missions of the way home, which start on the ground, before the intercept, and 150 m from
// Columbia.

import { altitudeOf } from '../../../sim/contact.ts';
import { DOCKING_ANGLE } from '../../../sim/docking/capture.ts';
import { stretch } from '../../../sim/dynamics.ts';
import type { Setup, Start } from '../../../sim/setup.ts';
import { createTerrain } from '../../../sim/terrain.ts';
import { portOf } from '../../../sim/vehicle.ts';
import type { Mission } from '../../mode.ts';
import { ASCENT_STAGE, ascentParams, DESCENT_STAGE_HEIGHT, THRUSTERS } from '../lunar-module.ts';
import { BASE_X, moonRecipe, ORBIT_HEIGHT } from '../moon.ts';
import { LEAD_AT_LIFT_OFF } from './ascent.ts';
import { DOCKING_GAP } from './closing.ts';
import { circularSpeed } from './kepler.ts';

/** A start, placed by its height above the datum, or with none on the descent stage. */
interface Entry extends Omit<Start, 'altitude' | 'throttle'> {
  height?: number;
  /** How far ahead Columbia's port is, along the ground. */
  lead: number;
}

const PARAMS = ascentParams();
const ORBIT_SPEED = circularSpeed(PARAMS, ORBIT_HEIGHT);

const LIFT_OFF: Entry = { x: BASE_X, vx: 0, vy: 0, angle: 0, fuel: 100, lead: LEAD_AT_LIFT_OFF };

// These two are as the guided flight from lift-off passes them. A test holds them to that.
const RENDEZVOUS: Entry = {
  x: 4_199_400,
  height: 83_296,
  vx: 1640.96,
  vy: 0.02,
  angle: 62.9,
  fuel: 4.79,
  lead: 52_854,
};
/** It is given a little to put right: an offset from the axis, and a drift. */
const DOCKING: Entry = {
  x: 8_377_500,
  height: ORBIT_HEIGHT - 4,
  vx: ORBIT_SPEED - 0.1,
  vy: -0.25,
  angle: DOCKING_ANGLE,
  fuel: 3.86,
  lead: (DOCKING_GAP + portOf(ASCENT_STAGE).y) / stretch(PARAMS, ORBIT_HEIGHT),
};

function wayHome<Id extends string>(id: Id, entry: Entry, timeLimit: number): Mission<Id> {
  const { lead, height, ...motion } = entry;
  function setup(seed: number): Setup {
    const terrain = moonRecipe();
    const bodies = { terrain: createTerrain(terrain), vehicle: ASCENT_STAGE };
    const altitude = height === undefined ? 0 : altitudeOf(bodies, { ...motion, height });
    return {
      mission: id,
      seed,
      leg: 1,
      params: { ...PARAMS },
      terrain,
      start: { ...motion, altitude, throttle: 0 },
      targetX: BASE_X,
      vehicle: ASCENT_STAGE,
      goals: [{ kind: 'dock' }],
      thrusters: { ...THRUSTERS },
      other: { x: motion.x + lead, height: ORBIT_HEIGHT, vx: ORBIT_SPEED, vy: 0 },
      ...(height === undefined && { perch: DESCENT_STAGE_HEIGHT }),
    };
  }
  return { id, site: 'tranquility', timeLimit, setup };
}

export const WAY_HOME = [
  // This leaves time to wait for Columbia's next pass, or to catch up after a late lift-off.
  wayHome('eagle-liftoff', LIFT_OFF, 50_000),
  wayHome('eagle-rendezvous', RENDEZVOUS, 20_000),
  wayHome('eagle-docking', DOCKING, 7200),
];
