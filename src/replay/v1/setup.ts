// What a version 1 setup must be like, so that flying it can give no NaN and no hang.

import * as v from 'valibot';
import { integerIn, listOf, numberIn, UNKNOWN } from '../validate.ts';

const MAX_FEATURES = 200;
const MIN_RADIUS = 100_000;
/** Ground this near the datum stays well clear of the centre of the smallest round world. */
const MAX_RELIEF = 0.8 * MIN_RADIUS;

const seed = integerIn([0, 0xffff_ffff]);
const x = numberIn([-1e9, 1e9]);
const width = numberIn([0.001, 1e9]);
const height = numberIn([-MAX_RELIEF, MAX_RELIEF]);

const params = v.pipe(
  v.strictObject({
    gravity: parameter([0, 30], 1.8),
    enginePower: parameter([0, 100], 2.2),
    fuelRate: parameter([0, 100], 0.35),
    propellantShare: parameter([0, 0.95], 0),
    throttleSlew: parameter([0.01, 1000], 2.5),
    turnRate: parameter([0, 720], 114.59),
    maxTilt: parameter([0, 180], 30),
    maxSink: parameter([0, 100], 2.5),
    maxDrift: parameter([0, 100], 1.2),
    maxLandingTilt: parameter([0, 90], 10),
    maxSlope: parameter([0, 90], 5),
    footGap: parameter([0, 10], 0.6),
    padsRequired: parameter([0, 1], 1),
    radius: parameter([0, 1e8], 0),
    minThrottle: parameter([0, 1], 0),
    maxPartThrottle: parameter([0, 1], 1),
    turnInertia: parameter([0, 60], 0),
    leftTurnShare: parameter([0, 1], 1),
    fuelLeak: parameter([0, 100], 0),
    lowFuel: parameter([0, 100], 10),
    probeLength: parameter([0, 10], 1.71),
    lowGate: parameter([0, 10_000], 0),
  }),
  v.check(
    ({ radius }) => radius === 0 || radius >= MIN_RADIUS,
    `are in conflict: radius must be 0 or at least ${MIN_RADIUS}`,
  ),
  v.check(
    ({ minThrottle, maxPartThrottle }) => minThrottle <= maxPartThrottle,
    'are in conflict: minThrottle must not be above maxPartThrottle',
  ),
);

type Shape = v.InferOutput<typeof shape>;

export const shape = v.variant(
  'kind',
  [
    v.strictObject({ kind: v.literal('noise'), segments: integerIn([1, 1e9]), amplitude: height }),
    v.strictObject({
      kind: v.literal('wave'),
      cycles: numberIn([0, 1e9]),
      amplitude: height,
      phase: numberIn([-1e9, 1e9]),
    }),
    v.strictObject({ kind: v.literal('hill'), x, width, height }),
    v.strictObject({ kind: v.literal('crater'), x, width, depth: height }),
    v.strictObject({ kind: v.literal('level'), x, width, blend: width, height }),
  ],
  UNKNOWN,
);

const pad = v.strictObject({
  x,
  width: numberIn([0.001, 10_000]),
  slope: numberIn([-45, 45]),
  multiplier: numberIn([0, 100]),
});

const terrain = v.pipe(
  v.strictObject({
    seed,
    width: numberIn([100, 1e9]),
    base: height,
    shapes: listOf(shape, MAX_FEATURES),
    pads: listOf(pad, MAX_FEATURES),
    hazards: listOf(v.strictObject({ from: x, to: x }), MAX_FEATURES),
  }),
  v.check(
    (recipe) => reliefOf(recipe) <= MAX_RELIEF,
    `should have heights that add up to at most ${MAX_RELIEF} m`,
  ),
);

export const setupSchema = v.strictObject({
  mission: v.pipe(
    v.string(),
    v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'should be up to 40 small letters, digits and hyphens'),
  ),
  seed,
  leg: integerIn([1, 1e6]),
  params,
  terrain,
  start: v.strictObject({
    x,
    altitude: numberIn([0, 1e7]),
    vx: numberIn([-2000, 2000]),
    vy: numberIn([-2000, 2000]),
    angle: numberIn([-180, 180]),
    fuel: numberIn([0, 100]),
    throttle: numberIn([0, 1]),
  }),
  targetX: x,
});

/** A parameter that is left out takes this default, however Classic is tuned later. */
function parameter(
  range: [low: number, high: number],
  standard: number,
): v.OptionalSchema<v.GenericSchema<number>, number> {
  return v.optional(numberIn(range), standard);
}

/** The furthest from the datum that the shapes could take the ground. */
function reliefOf({ base, shapes }: { base: number; shapes: Shape[] }): number {
  return shapes.reduce((sum, each) => sum + Math.abs(sizeOf(each)), Math.abs(base));
}

function sizeOf(each: Shape): number {
  if ('amplitude' in each) return each.amplitude;
  return 'depth' in each ? each.depth : each.height;
}
