// The Apollo 11 mode: a lesson, the descent from four starting points, and then the way home.

import { merit } from '../../scoring/score.ts';
import { altitudeOf } from '../../sim/contact.ts';
import { captureMerit, dockingFigures, spaceOf } from '../../sim/docking/capture.ts';
import { stretch } from '../../sim/dynamics.ts';
import { wrap } from '../../sim/maths.ts';
import type { Start } from '../../sim/setup.ts';
import { createTerrain } from '../../sim/terrain.ts';
import { LUNAR_MODULE } from '../../sim/vehicle.ts';
import { nextOf, type Mission, type Mode } from '../mode.ts';
import { disperse } from './dispersion.ts';
import { WAY_HOME } from './home/missions.ts';
import { eagleParams, PROPELLANT_AT_PDI_KG, PROPELLANT_IN_ORBIT_KG } from './lunar-module.ts';
import { BASE_X, BOULDERS_X, MOON_WIDTH, moonRecipe, ORBIT_HEIGHT } from './moon.ts';

/** A start, placed by its distance short of the aim point and its height above the datum. */
interface Entry extends Omit<Start, 'x' | 'altitude'> {
  range: number;
  height: number;
}

const FROM_PDI = eagleParams(PROPELLANT_AT_PDI_KG);
const FROM_ORBIT = eagleParams(PROPELLANT_IN_ORBIT_KG);

/** Powered descent initiation (PDI), as planned: on its back, engine first. */
const PDI: Entry = {
  range: 481_100,
  height: 14_879,
  vx: 1694.7,
  vy: -1.2,
  angle: -90,
  fuel: 100,
  throttle: 0,
};

// The two gates are as the guided descent from PDI passes them. A test holds them to that.
const HIGH_GATE: Entry = {
  range: 8324,
  height: 2418,
  vx: 161.7,
  vy: -43.7,
  angle: -54.9,
  fuel: 21.21,
  throttle: 0.612,
};
const LOW_GATE: Entry = {
  range: 505,
  height: 157.7,
  vx: 18.5,
  vy: -4.8,
  angle: -15.5,
  fuel: 12.12,
  throttle: 0.341,
};

/** About a minute in which to look around before the descent burn. */
const LEAD_IN = 110_000;
const ORBIT: Entry = {
  ...PDI,
  range: PDI.range + MOON_WIDTH / 2 + LEAD_IN,
  height: ORBIT_HEIGHT,
  vx: Math.sqrt((FROM_ORBIT.gravity * FROM_ORBIT.radius) / stretch(FROM_ORBIT, ORBIT_HEIGHT)),
  vy: 0,
};

/** Hovering down over clear ground, a little faster than the gear can take. */
const LESSON: Entry = {
  range: 0,
  height: 34,
  vx: 0,
  vy: -3.35,
  angle: 0,
  fuel: 10,
  throttle: 0.291,
};

function descent<Id extends string>(
  id: Id,
  entry: Entry,
  timeLimit: number,
  { params = FROM_PDI, targetX = BASE_X } = {},
): Mission<Id> {
  const { range, height, ...motion } = entry;
  const x = wrap(targetX - range, MOON_WIDTH);
  return {
    id,
    site: 'tranquility',
    timeLimit,
    setup(seed) {
      const terrain = moonRecipe();
      const bodies = { terrain: createTerrain(terrain), vehicle: LUNAR_MODULE };
      const altitude = altitudeOf(bodies, { x, height, angle: motion.angle });
      const start = { x, altitude, ...motion };
      return { mission: id, seed, leg: 1, params: { ...params }, terrain, start, targetX };
    },
  };
}

/** The descents of the real flight. */
export const EAGLE = [
  descent('eagle-low-gate', LOW_GATE, 900, { targetX: BOULDERS_X }),
  descent('eagle-high-gate', HIGH_GATE, 1200),
  // These two leave time to miss a burn and go round again.
  descent('eagle-pdi', PDI, 15_000),
  descent('eagle-orbit', ORBIT, 30_000, { params: FROM_ORBIT }),
];

const SCHOOL = descent('eagle-school', LESSON, 300);

const MISSIONS = [SCHOOL, ...EAGLE, ...WAY_HOME];
/** Every start of the way home ends at the docking, and the story with it. */
const STORY = [SCHOOL, ...EAGLE, ...WAY_HOME.slice(0, 1)];

/** From orbit most of the tank must go, so it is the percent left that earns the fuel points. */
const RESERVE = { best: 8, worst: 0 };
/** The same at docking, where the autopilot has about 3.5 % left. */
const DOCKING_RESERVE = { best: 3.5, worst: 2 };

export const eagle: Mode<'eagle', (typeof MISSIONS)[number]['id']> = {
  id: 'eagle',
  missions: MISSIONS,
  chases: 'nothing',
  onTitle: 'tile',
  fuelScore: ({ telemetry, other }) => merit(telemetry.fuel, other ? DOCKING_RESERVE : RESERVE),
  touchdownScore({ touchdown, setup }) {
    const port = touchdown && dockingFigures(touchdown, spaceOf(setup));
    return port && captureMerit(port);
  },
  after: (id, hasLanded) => (hasLanded ? nextOf(STORY, id) : undefined),
  disperse,
};
