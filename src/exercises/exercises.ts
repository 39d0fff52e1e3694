// Eight exercises in writing a pilot, as data: the flight for each seed, and the test of it. A test
// sees only the flight, so any pilot that does the job passes. Their code is in programs.ts.

import type { Mission } from '../modes/mode.ts';
import { roundTo } from '../sim/maths.ts';
import { DEFAULT_PARAMS, type Params } from '../sim/params.ts';
import { createRandom } from '../sim/random.ts';
import type { Region } from '../sim/regions.ts';
import type { Setup, Start } from '../sim/setup.ts';
import type { Shape } from '../sim/shapes.ts';
import type { Briefing } from '../sim/telemetry.ts';

/** A reading that must stay near a value, from some time until the flight ends. */
export interface Hold {
  reading: 'vy' | 'altitude' | 'angle';
  value: number;
  within: number;
  from: number;
}

export interface Exercise<Id extends string = string> extends Mission<Id> {
  hold?: Hold;
  /** It is passed by being in the air still at its time limit. Any other must end in a landing. */
  endsAloft?: boolean;
  /** What the pilot is told, where that is not the whole truth. */
  brief?: (briefing: Briefing) => Briefing;
}

/** The engine has twice the Moon's gravity, so half throttle hovers and the sums are easy. */
const CRAFT: Params = { ...DEFAULT_PARAMS, gravity: 1.62, enginePower: 3.24, maxSink: 3 };
/** A slow throttle makes an engine that is only ever on or off overshoot plainly. */
const SLOW_ENGINE = { throttleSlew: 1 };
const PAD_X = 500;
const BASE = 90;

interface Draws {
  between: (low: number, high: number) => number;
  /** -1 or 1, and the same each time that it is read. */
  side: number;
}

interface Flight {
  start: Partial<Start>;
  params?: Partial<Params>;
  shapes?: Shape[];
  /** Where a second pad is, with a load that is to be brought to the first. */
  loadX?: number;
}

function exercise<Number extends number>(
  number: Number,
  site: Region,
  rules: Pick<Exercise, 'timeLimit' | 'hold' | 'endsAloft' | 'brief'>,
  draw: (draws: Draws) => Flight,
): Exercise<`exercise-${Number}`> {
  const id = `exercise-${number}` as const;
  function setup(seed: number): Setup {
    const random = createRandom(seed, number);
    const between = (low: number, high: number): number => roundTo(random.between(low, high), 100);
    const { start, params, shapes = [], loadX } = draw({ between, side: random.sign() });
    const padXs = loadX === undefined ? [PAD_X] : [PAD_X, loadX];
    return {
      mission: id,
      seed,
      leg: 1,
      params: { ...CRAFT, ...params },
      terrain: {
        seed,
        width: 1000,
        base: BASE,
        shapes: [
          { kind: 'noise', segments: 50, amplitude: 1.5 },
          ...shapes,
          { kind: 'noise', segments: 400, amplitude: 0.15 },
        ],
        pads: padXs.map((x) => ({ x, width: 26, slope: 0, multiplier: 1 })),
        hazards: [],
      },
      start: { x: PAD_X, altitude: 0, vx: 0, vy: 0, angle: 0, fuel: 100, throttle: 0, ...start },
      targetX: PAD_X,
      ...(loadX !== undefined && {
        goals: [
          { kind: 'load', pad: 1, mass: 0.2 },
          { kind: 'unload', pad: 0, load: 0 },
        ],
      }),
    };
  }
  return { id, site, setup, ...rules };
}

const LIST = [
  exercise(1, 'tranquility', { timeLimit: 120 }, ({ between }) => ({
    start: { altitude: between(20, 35), vy: between(-3, 0) },
  })),

  exercise(
    2,
    'tranquility',
    { timeLimit: 60, hold: { reading: 'vy', value: -2, within: 0.1, from: 8 } },
    ({ between }) => ({
      start: { altitude: between(32, 40), vy: between(-1, 0) },
      params: SLOW_ENGINE,
    }),
  ),

  exercise(
    3,
    'procellarum',
    {
      timeLimit: 30,
      endsAloft: true,
      hold: { reading: 'altitude', value: 20, within: 0.1, from: 20 },
      brief: (briefing) => ({
        ...briefing,
        params: { ...briefing.params, enginePower: CRAFT.enginePower },
      }),
    },
    // A loaded craft flies exactly as a weaker one does.
    ({ between }) => ({
      start: { altitude: between(17, 23), throttle: 0.5 },
      params: { enginePower: CRAFT.enginePower / between(1.25, 1.6) },
    }),
  ),

  exercise(
    4,
    'fra-mauro',
    { timeLimit: 14, endsAloft: true, hold: { reading: 'angle', value: 0, within: 2, from: 9 } },
    ({ between, side }) => ({
      start: { altitude: between(25, 35), angle: side * between(20, 45), throttle: 0.5 },
      params: { turnRate: 90, turnInertia: 2, maxTilt: 180 },
    }),
  ),

  exercise(5, 'descartes', { timeLimit: 120 }, ({ between, side }) => ({
    start: { x: PAD_X + side * between(30, 60), altitude: between(45, 55), vx: between(-2, 2) },
  })),

  exercise(6, 'hadley', { timeLimit: 180 }, ({ between, side }) => ({
    start: { x: PAD_X + side * between(130, 150), altitude: between(12, 20) },
    shapes: [
      { kind: 'hill', x: PAD_X + side * between(65, 75), width: 80, height: between(35, 60) },
    ],
  })),

  exercise(7, 'tranquility', { timeLimit: 120 }, ({ between }) => ({
    start: { altitude: between(160, 220), vy: between(-5, 0) },
    params: { fuelRate: 6.5 },
  })),

  exercise(8, 'taurus-littrow', { timeLimit: 240 }, ({ between, side }) => {
    const way = side * between(70, 110);
    return {
      start: {},
      loadX: roundTo(PAD_X + way, 100),
      shapes: [{ kind: 'hill', x: PAD_X + way / 2, width: 30, height: between(5, 10) }],
    };
  }),
];

export type ExerciseId = (typeof LIST)[number]['id'];

export const EXERCISES: Exercise<ExerciseId>[] = LIST;

export function findExercise(id: string): Exercise<ExerciseId> | undefined {
  return EXERCISES.find((each) => each.id === id);
}
