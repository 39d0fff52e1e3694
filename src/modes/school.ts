// Flight school: four lessons on one field. Each makes easy whatever it does not teach.

import { shareOfTankLeft } from '../scoring/score.ts';
import { DEFAULT_PARAMS, type Params } from '../sim/params.ts';
import type { Start } from '../sim/setup.ts';
import { nextOf, type Mission, type Mode } from './mode.ts';

const PAD_X = 400;

export const SCHOOL = [
  // It cannot lean, and there is thrust to spare.
  lesson('school-throttle', { maxTilt: 0, enginePower: 2.6 }, { altitude: 25 }),
  // Holding full thrust barely climbs, and the gear takes a long drop. Only the drift can go wrong.
  lesson('school-tilt', { enginePower: 2.05, maxSink: 9 }, { x: PAD_X - 20, altitude: 22, vx: 3 }),
  lesson('school-both', { enginePower: 2.5 }, { x: PAD_X - 40, altitude: 35, vx: 2 }),
  // The tank is too small to creep down on, so most of the way has to be a fall.
  lesson('school-burn', { maxTilt: 0, enginePower: 3, fuelRate: 6.5 }, { altitude: 100, vy: -3 }),
];

/** The last lesson is an extra, which few beginners pass. */
const ESSENTIALS = SCHOOL.slice(0, -1);

export const school: Mode<'school', (typeof SCHOOL)[number]['id']> = {
  id: 'school',
  missions: SCHOOL,
  chases: 'nothing',
  fuelScore: shareOfTankLeft,
  // No lesson has to be passed, and they lead on to the campaign.
  after: (id) => nextOf(ESSENTIALS, id) ?? 'apollo11-1',
  next: (player) =>
    player.hasMovedOn ? undefined : ESSENTIALS.find(({ id }) => !player.hasLanded(id))?.id,
  isFinished: (player) => ESSENTIALS.every(({ id }) => player.hasLanded(id)),
};

function lesson<Id extends string>(
  id: Id,
  params: Partial<Params>,
  start: Partial<Start>,
): Mission<Id> {
  return {
    id,
    site: 'classic',
    timeLimit: 900,
    setup: (seed) => ({
      mission: id,
      seed,
      leg: 1,
      params: { ...DEFAULT_PARAMS, ...params },
      terrain: {
        seed: 1,
        width: 800,
        base: 90,
        shapes: [{ kind: 'noise', segments: 80, amplitude: 1 }],
        pads: [{ x: PAD_X, width: 36, slope: 0, multiplier: 1 }],
        hazards: [],
      },
      start: { x: PAD_X, altitude: 0, vx: 0, vy: 0, angle: 0, fuel: 100, throttle: 0, ...start },
      targetX: PAD_X,
    }),
  };
}
