// Parses a recording file, and validates it against its schema. docs/pilots/formats.md describes the
// format.

import { STEPS_PER_SECOND } from '../sim/params.ts';
import { startsAtRest } from '../sim/setup.ts';
import { REASONS, type Telemetry } from '../sim/telemetry.ts';
import { tableSchema } from './command-table.ts';
import { logOf, type Runs } from './commands.ts';
import { dockingFields, KIND, READINGS, STATE_COLUMNS, stateColumns } from './file.ts';
import { fittedTo, type Format } from './format.ts';
import { parseJsonFile } from './json.ts';
import { MAX_FILE_BYTES, MAX_TICKS } from './limits.ts';
import type { Recording } from './recording.ts';
import { MAX_GOALS } from './v2/format.ts';
import { FAILING_PARAMS } from './v3/format.ts';
import {
  checkKind,
  chooseVersion,
  validate,
  exactly,
  integerIn,
  listOf,
  numberIn,
  rowsOf,
  UNKNOWN,
} from './validate.ts';
import { FORMATS } from './versions.ts';
import * as v from 'valibot';

/** Throws an InputError that says what is wrong with the file. It does not verify the flight. */
export function parseRecording(bytes: Uint8Array): Recording {
  const recording = parsePackedRecording(bytes);
  return { ...recording, commands: logOf(recording.commands) };
}

/** The same with its commands left packed, which is enough to fly them. */
export function parsePackedRecording(bytes: Uint8Array): Recording<Runs> {
  const data = parseJsonFile(bytes, MAX_FILE_BYTES);
  checkKind(data, KIND, 'recording');
  const format = chooseVersion(data, FORMATS, 'recording');
  const schema = fileSchema(format, (data as { setup?: unknown }).setup);
  const { states, ...rest } = validate(schema, data, 'recording');
  const plain = states.rows.map((row) => stateOf(row, rest.result.final));
  return { ...rest, states: withFailures(rest.setup.goals ? withGoals(plain, rest) : plain, rest) };
}

/** Rows have no column for the status, since only the last can be anything but flying. */
function stateOf([tick, ...readings]: StateRow, final: Telemetry): Telemetry {
  const docking = dockingFields(readings.slice(READINGS.length));
  const state = { ...final, ...docking, tick, time: tick / STEPS_PER_SECOND };
  READINGS.forEach((name, column) => (state[name] = readings[column] ?? 0));
  return tick === final.tick ? state : { ...state, status: 'flying', reason: null };
}

/** Rows have no column for goals either. Goals change only at an event, which stores them. */
function withGoals(
  states: Telemetry[],
  { setup, events }: Pick<Recording, 'setup' | 'events'>,
): Telemetry[] {
  const atStart = { done: setup.goals?.map(() => false), resting: startsAtRest(setup) };
  return states.map((state) => {
    // A load on the first pad is taken at tick 0, after the first state.
    const event = state.tick > 0 && events.findLast(({ tick }) => tick <= state.tick);
    const { done, resting } = event || atStart;
    return { ...state, done, resting };
  });
}

/** Nor for failures, which begin at an event too. */
function withFailures(states: Telemetry[], { events }: Pick<Recording, 'events'>): Telemetry[] {
  const alarms = events.filter(({ name }) => name === 'failure');
  if (alarms.length === 0) return states;
  return states.map(({ failures: _final, ...state }) => {
    const failures = alarms.findLast(({ tick }) => tick <= state.tick)?.failures;
    return failures ? { ...state, failures } : state;
  });
}

const MAX_EVENTS = 1000;

const tick = integerIn([0, MAX_TICKS]);
const reading = numberIn([-1e10, 1e10]);

/** The viewer makes exhaust in proportion to this, so it may not be just any number. */
const throttle = numberIn([0, 1]);
const THROTTLE_COLUMN = STATE_COLUMNS.indexOf('throttle');
/** The thrusters, `push` and then `side`, are limited for the same reason. */
const PUSH_COLUMN = stateColumns(true).indexOf('push');

const telemetry = v.object({
  tick,
  time: reading,
  ...v.entriesFromList(READINGS, reading),
  throttle,
  status: v.picklist(['flying', 'landed', 'crashed']),
  reason: v.nullable(v.picklist(REASONS, UNKNOWN)),
  done: v.optional(listOf(v.boolean(), MAX_GOALS)),
  resting: v.optional(v.boolean()),
  failures: v.optional(v.partial(v.object(FAILING_PARAMS))),
  push: v.optional(numberIn([-1, 1])),
  side: v.optional(numberIn([-1, 1])),
  other: v.optional(v.object(v.entriesFromList(['x', 'height', 'vx', 'vy'], reading))),
});

const event = v.object({
  name: v.pipe(v.string(), v.regex(/^\P{C}{1,64}$/u, 'should be a short line of text')),
  ...telemetry.entries,
});

type StateRow = [tick: number, ...readings: number[]];

const stateRows = (columns: string[]): v.GenericSchema<unknown, StateRow[]> =>
  v.pipe(
    rowsOf(v.pipe(v.tupleWithRest([tick], reading), v.length(columns.length))),
    v.check(
      (rows) => rows.every((row) => v.is(throttle, row[THROTTLE_COLUMN])),
      'should have throttles from 0 to 1',
    ),
    v.check(
      (rows) =>
        rows.every((row) =>
          row.slice(PUSH_COLUMN, PUSH_COLUMN + 2).every((cell) => Math.abs(cell) <= 1),
        ),
      'should have thrusters from -1 to 1',
    ),
    v.check((rows) => rows[0]?.[0] === 0, 'should start at tick 0'),
    v.check(
      (rows) => rows.every(([now], index) => now > (rows[index - 1]?.[0] ?? -1)),
      'should be in order of tick',
    ),
  );

interface FileContents extends Omit<Recording<Runs>, 'states'> {
  states: { rows: StateRow[] };
}

/** The tables' columns depend on the setup, which is checked before they are. */
function fileSchema(format: Format, setup: unknown): v.GenericSchema<unknown, FileContents> {
  const columns = stateColumns(v.is(v.object({ other: v.object({}) }), setup));
  return v.object({
    setup: format.setupSchema,
    assisted: v.boolean(),
    result: v.object({
      hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, 'should be 16 hexadecimal digits')),
      deltaV: reading,
      touchdown: v.nullable(telemetry),
      final: telemetry,
    }),
    events: listOf(event, MAX_EVENTS),
    commands: tableSchema(fittedTo(format, setup)),
    states: v.object({ columns: exactly(columns), rows: stateRows(columns) }),
  });
}
