// Version 2 of recording files and links: version 1, with a vehicle and goals in the setup.

import * as v from 'valibot';
import { magnitude } from '../../sim/maths.ts';
import { contactOffsets, type Vehicle } from '../../sim/vehicle.ts';
import type { Format } from '../format.ts';
import { VERSION_1 } from '../v1/format.ts';
import { setupSchema } from '../v1/setup.ts';
import { integerIn, listOf, numberIn, UNKNOWN } from '../validate.ts';

const MAX_CORNERS = 32;
const MAX_REACH = 20;

const corner = v.strictObject({
  x: numberIn([-MAX_REACH, MAX_REACH]),
  y: numberIn([0, MAX_REACH]),
});

const vehicle = v.pipe(
  v.strictObject({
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

const goal = v.strictObject({ kind: v.literal('land', UNKNOWN), pad: integerIn([0, 199]) });

export const VERSION_2: Format = {
  ...VERSION_1,
  version: 2,
  setupSchema: v.pipe(
    v.strictObject({
      ...setupSchema.entries,
      vehicle: v.optional(vehicle),
      // A flight ends where it first comes to rest, so it can meet only one.
      goals: v.optional(listOf(goal, 1)),
    }),
    v.check(
      ({ goals = [], terrain }) => goals.every(({ pad }) => pad < terrain.pads.length),
      'should have a pad for each goal',
    ),
  ),
  holds: () => true,
};

function hasFeet(shape: Vehicle): boolean {
  return contactOffsets(shape).every((foot) => shape.outline.some(({ x, y }) => x === foot && !y));
}
