// A recording from a JSON file.

import { STEPS_PER_SECOND } from '../sim/params.ts';
import { startsAtRest } from '../sim/setup.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { logOf, type Runs } from './commands.ts';
import { dockingFields, KIND, READINGS } from './file-fields.ts';
import { fileSchema } from './file-schema.ts';
import { parseJsonFile } from './json.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import type { Recording } from './recording.ts';
import { checkKind, chooseVersion, validate } from './validate.ts';
import { FORMATS } from './versions.ts';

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
  return { ...rest, states: rest.setup.goals ? withGoals(plain, rest) : plain };
}

/** Rows have no column for the status, since only the last can be anything but flying. */
function stateOf([tick, ...readings]: [number, ...number[]], final: Telemetry): Telemetry {
  const docking = dockingFields(readings.slice(READINGS.length));
  const state = { ...final, ...docking, tick, time: tick / STEPS_PER_SECOND };
  READINGS.forEach((name, column) => (state[name] = readings[column] ?? 0));
  return tick === final.tick ? state : { ...state, status: 'flying', reason: null };
}

/** Nor have they one for how the goals stand. That changes only with an event, which has it. */
function withGoals(
  states: Telemetry[],
  { setup, events }: Pick<Recording, 'setup' | 'events'>,
): Telemetry[] {
  const atStart = { done: setup.goals?.map(() => false), resting: startsAtRest(setup) };
  return states.map((state) => {
    const { done, resting } = events.findLast(({ tick }) => tick <= state.tick) ?? atStart;
    return { ...state, done, resting };
  });
}
