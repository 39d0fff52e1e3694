// Version 3 of recording files and links: version 2, with rock, failures and the speed of a gate in the setup.

import * as v from 'valibot';
import type { Setup } from '../../sim/setup.ts';
import type { Format } from '../format.ts';
import { goal, MAX_GOALS, setupSchema, VERSION_2 } from '../v2/format.ts';
import { integerIn, listOf, numberIn, UNKNOWN } from '../validate.ts';

const MAX_ROCKS = 20;
const MAX_CORNERS = 200;
const MAX_FAILURES = 5;

/** What a link's setup may refer back to. One changed character would break every link. */
const DICTIONARY =
  '"failures":[{"parameter":"enginePower","value":2.6,"time":12},{"parameter":"fuelLeak",' +
  '"goal":0},{"parameter":"leftTurnShare"}],"rocks":[[{"x":100,"height":120},{"x":2,"height":9}]],' +
  '{"kind":"drawn","heights":[0,0,"size":16,"speed":18},{"kind":"gate","x":';

const rock = v.pipe(
  listOf(v.strictObject({ x: numberIn([0, 1e9]), height: numberIn([-1e5, 1e5]) }), MAX_CORNERS),
  v.minLength(3, 'should have at least 3 corners'),
);

export const FAILING_PARAMS = {
  fuelLeak: numberIn([0, 100]),
  leftTurnShare: numberIn([0, 1]),
  enginePower: numberIn([0, 100]),
};

const when = {
  time: v.optional(numberIn([0, 100_000])),
  goal: v.optional(integerIn([0, MAX_GOALS - 1])),
};

const failure = v.pipe(
  v.variant(
    'parameter',
    Object.entries(FAILING_PARAMS).map(([name, value]) =>
      v.strictObject({ parameter: v.literal(name), value, ...when }),
    ),
    UNKNOWN,
  ),
  v.check((each) => 'time' in each !== 'goal' in each, 'should have either a time or a goal'),
);

const [dock, land, load, unload, gate] = goal.options;
const fastGate = v.strictObject({ ...gate.entries, speed: v.optional(numberIn([1, 100])) });
const goals = listOf(v.variant('kind', [dock, land, load, unload, fastGate], UNKNOWN), MAX_GOALS);

const fields = v.strictObject({
  ...setupSchema.entries,
  terrain: v.strictObject({
    ...setupSchema.entries.terrain.entries,
    rocks: v.optional(listOf(rock, MAX_ROCKS)),
  }),
  goals: v.optional(goals),
  failures: v.optional(listOf(failure, MAX_FAILURES)),
}) as v.GenericSchema<unknown, Setup>;

export const VERSION_3: Format = {
  ...VERSION_2,
  version: 3,
  setupSchema: v.pipe(
    fields,
    // All that version 2 asks of the rest still holds, in its own words.
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const { issues } = v.safeParse(setupSchema, asVersion2(dataset.value), { abortEarly: true });
      if (issues) addIssue({ message: issues[0].message, path: issues[0].path });
    }),
    v.check(
      ({ terrain: { rocks = [], width } }) => rocks.flat().every(({ x }) => x <= width),
      'should have all its rock within the width of its terrain',
    ),
    v.check(
      ({ failures = [], goals: given = [] }) =>
        failures.every((each) => !('goal' in each) || each.goal < given.length),
      'should have the goal that each failure waits for',
    ),
  ),
  dictionary: VERSION_2.dictionary + DICTIONARY,
  holds: () => true,
};

function asVersion2({ failures: _failures, ...setup }: Setup): Setup {
  const { rocks: _rocks, ...terrain } = setup.terrain;
  const slow = setup.goals?.map((each) =>
    each.kind === 'gate'
      ? { kind: each.kind, x: each.x, altitude: each.altitude, size: each.size }
      : each,
  );
  return { ...setup, terrain, ...(slow && { goals: slow }) };
}
