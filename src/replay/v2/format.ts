// Version 2 of recording files and links: version 1, with a vehicle, an errand, drawn ground and a craft to dock with in the setup.

import * as v from 'valibot';
import { magnitude } from '../../sim/maths.ts';
import type { Setup } from '../../sim/setup.ts';
import { contactOffsets, type Vehicle } from '../../sim/vehicle.ts';
import type { Format } from '../format.ts';
import { VERSION_1 } from '../v1/format.ts';
import { setupSchema as oldSetup, shape as oldShape } from '../v1/setup.ts';
import { integerIn, listOf, numberIn, UNKNOWN } from '../validate.ts';
import { DICTIONARY } from './dictionary.ts';

export const MAX_GOALS = 60;
const MAX_HEIGHTS = 2000;
const MAX_CORNERS = 32;
const MAX_REACH = 20;

const corner = v.strictObject({
  x: numberIn([-MAX_REACH, MAX_REACH]),
  y: numberIn([0, MAX_REACH]),
});

const vehicle = v.pipe(
  v.strictObject({
    look: v.optional(v.picklist(['hopper', 'ascent-stage'], UNKNOWN)),
    span: numberIn([1, MAX_REACH]),
    reach: numberIn([1, MAX_REACH]),
    outline: listOf(corner, MAX_CORNERS),
  }),
  v.check(hasFeet, 'should have a corner at each foot and at the centre of its base'),
  v.check(
    ({ outline, reach }) => outline.every(({ x, y }) => magnitude(x, y) <= reach),
    'should have every corner within its reach',
  ),
);

const shape = v.variant(
  'kind',
  [
    ...oldShape.options,
    v.strictObject({
      kind: v.literal('drawn'),
      heights: v.pipe(
        listOf(numberIn([-1000, 1000]), MAX_HEIGHTS),
        v.nonEmpty('should not be empty'),
      ),
    }),
  ],
  UNKNOWN,
);

const terrain = v.pipe(
  v.strictObject({ ...oldSetup.entries.terrain.entries, shapes: listOf(shape, 200) }),
  v.check(
    ({ shapes }) => shapes.filter(({ kind }) => kind === 'drawn').length <= 1,
    'should have at most one drawn shape',
  ),
  v.check(
    (recipe) =>
      v.is(oldSetup.entries.terrain, {
        ...recipe,
        shapes: recipe.shapes.filter(({ kind }) => kind !== 'drawn'),
      }),
    'should have heights that add up to at most 80000 m',
  ),
);

const pad = integerIn([0, 199]);

export const goal = v.variant(
  'kind',
  [
    v.strictObject({ kind: v.literal('dock') }),
    v.strictObject({ kind: v.literal('land'), pad }),
    v.strictObject({ kind: v.literal('load'), pad, mass: numberIn([0, 5]) }),
    v.strictObject({ kind: v.literal('unload'), pad, load: integerIn([0, MAX_GOALS - 1]) }),
    v.strictObject({
      kind: v.literal('gate'),
      x: numberIn([-1e9, 1e9]),
      altitude: numberIn([0, 10_000]),
      size: numberIn([1, 1000]),
    }),
  ],
  UNKNOWN,
);

const thrusters = v.strictObject({ push: numberIn([0, 1]), side: numberIn([0, 1]) });

const other = v.strictObject({
  x: numberIn([0, 1e9]),
  height: numberIn([0, 1e7]),
  vx: numberIn([-2000, 2000]),
  vy: numberIn([-2000, 2000]),
});

export const setupSchema = v.pipe(
  v.strictObject({
    ...oldSetup.entries,
    terrain,
    vehicle: v.optional(vehicle),
    goals: v.optional(listOf(goal, MAX_GOALS)),
    anyOrder: v.optional(v.boolean()),
    depots: v.optional(listOf(pad, 200)),
    deadline: v.optional(numberIn([1, 100_000])),
    thrusters: v.optional(thrusters),
    other: v.optional(other),
    perch: v.optional(numberIn([0, MAX_REACH])),
  }),
  v.check(
    (setup) => isWholeDocking(setup),
    'should have thrusters, another craft and the one goal dock together, or none of them',
  ),
  v.check(
    ({ goals = [], terrain: { pads } }) =>
      goals.every((each) => !('pad' in each) || each.pad < pads.length),
    'should have a pad for each goal',
  ),
  v.check(
    ({ goals = [] }) =>
      goals.every(
        (each, index) =>
          each.kind !== 'unload' || (each.load < index && goals[each.load]?.kind === 'load'),
      ),
    'should have an earlier load for each unload',
  ),
);

export const VERSION_2: Format = {
  ...VERSION_1,
  version: 2,
  thrusterChannels: [
    { name: 'push', least: -1, levels: 127, packing: 'values' },
    { name: 'side', least: -1, levels: 127, packing: 'values' },
  ],
  setupSchema,
  dictionary: VERSION_1.dictionary + DICTIONARY,
  holds: (setup) => v.is(setupSchema, setup),
};

function isWholeDocking(setup: Pick<Setup, 'goals' | 'thrusters' | 'other'>): boolean {
  const { goals = [] } = setup;
  const parts = [setup.thrusters, setup.other, goals.find(({ kind }) => kind === 'dock')];
  return !parts.some(Boolean) || (parts.every(Boolean) && goals.length === 1);
}

function hasFeet(craft: Vehicle): boolean {
  return contactOffsets(craft).every((foot) => craft.outline.some(({ x, y }) => x === foot && !y));
}
