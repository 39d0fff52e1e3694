// What a setup from outside must be like, so that flying it can give no NaN and no hang.

import * as v from 'valibot';
import { conflictIn, MIN_RADIUS, PARAM_RANGES, START_RANGES, type Range } from '../sim/limits.ts';
import { DEFAULT_PARAMS, type ParamName } from '../sim/params.ts';
import { MAX_SEED } from '../sim/random.ts';
import type { Setup } from '../sim/setup.ts';
import type { Shape } from '../sim/shapes.ts';
import type { TerrainRecipe } from '../sim/terrain.ts';
import { integerIn, listOf, numberIn, UNKNOWN } from './validate.ts';

const MAX_FEATURES = 200;
/** Ground this near the datum stays well clear of the centre of the smallest round world. */
const MAX_RELIEF = 0.8 * MIN_RADIUS;

const seed = integerIn([0, MAX_SEED]);
const x = numberIn(START_RANGES.x);
const width = numberIn([0.001, 1e9]);
const height = numberIn([-MAX_RELIEF, MAX_RELIEF]);

const params = v.pipe(
  // A parameter that did not yet exist when the flight was made takes its default.
  v.strictObject(
    entriesOf(PARAM_RANGES, (range, name: ParamName) =>
      v.optional(numberIn(range), DEFAULT_PARAMS[name]),
    ),
  ),
  v.check(
    (all) => !conflictIn(all),
    ({ input }) => `are in conflict: ${conflictIn(input)}`,
  ),
);

const shape = v.variant(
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

export const setupSchema: v.GenericSchema<unknown, Setup> = v.strictObject({
  mission: v.pipe(
    v.string(),
    v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'should be up to 40 small letters, digits and hyphens'),
  ),
  seed,
  leg: integerIn([1, 1e6]),
  params,
  terrain,
  start: v.strictObject(entriesOf(START_RANGES, numberIn)),
  targetX: x,
});

function entriesOf<Name extends string, Schema>(
  ranges: Record<Name, Range>,
  schemaOf: (range: Range, name: Name) => Schema,
): Record<Name, Schema> {
  const names = Object.keys(ranges) as Name[];
  const entries = names.map((name) => [name, schemaOf(ranges[name], name)]);
  return Object.fromEntries(entries) as Record<Name, Schema>;
}

/** The furthest from the datum that the shapes could take the ground. */
function reliefOf({ base, shapes }: TerrainRecipe): number {
  return shapes.reduce((sum, each) => sum + Math.abs(sizeOf(each)), Math.abs(base));
}

function sizeOf(each: Shape): number {
  if ('amplitude' in each) return each.amplitude;
  return 'depth' in each ? each.depth : each.height;
}
