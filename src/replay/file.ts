// A recording as a JSON file, and back.

import { roundTo } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { logOf, tableOf } from './command-table.ts';
import { tickCount } from './commands.ts';
import { fileSchema, PRECISION, READINGS, STATE_COLUMNS } from './file-schema.ts';
import { parseJsonFile } from './json.ts';
import { layOut } from './layout.ts';
import { checkLength, MAX_FILE_BYTES } from './limits.ts';
import type { Recording } from './recording.ts';
import { checkKind, chooseVersion, validate } from './validate.ts';
import { FORMATS, formatToWrite } from './versions.ts';

const KIND = 'apollo11-recording';
const ABOUT =
  'A flight in the lunar lander Apollo 11. Drop this file on the game to watch it. ' +
  `Units are metres, seconds and degrees, and a second is ${STEPS_PER_SECOND} ticks.`;

export function formatRecording(recording: Recording): string {
  const { setup, assisted, result, events, commands, states } = recording;
  checkLength(tickCount(commands), commands.length);
  const format = formatToWrite(setup);
  return layOut({
    format: KIND,
    version: format.version,
    about: ABOUT,
    assisted,
    result,
    setup,
    events: events.map(rounded),
    commands: tableOf(commands, format),
    states: { columns: STATE_COLUMNS, rows: states.map(rounded).map(stateRow) },
  });
}

/** Throws an InputError that says what is wrong with the file. It does not verify the flight. */
export function parseRecording(bytes: Uint8Array): Recording {
  const data = parseJsonFile(bytes, MAX_FILE_BYTES);
  checkKind(data, KIND, 'recording');
  const format = chooseVersion(data, FORMATS, 'recording');
  const { commands, states, ...rest } = validate(fileSchema(format), data, 'recording');
  return {
    ...rest,
    commands: logOf(commands, format),
    states: states.rows.map((row) => stateOf(row, rest.result.final)),
  };
}

function rounded<State extends Telemetry>(state: State): State {
  const copy = { ...state };
  for (const name of ['time', ...READINGS] as const) copy[name] = roundTo(state[name], PRECISION);
  return copy;
}

function stateRow(state: Telemetry): number[] {
  return [state.tick, ...READINGS.map((name) => state[name])];
}

/** Rows have no column for the status, since only the last can be anything but flying. */
function stateOf([tick, ...readings]: [number, ...number[]], final: Telemetry): Telemetry {
  const state = { ...final, tick, time: tick / STEPS_PER_SECOND };
  READINGS.forEach((name, column) => (state[name] = readings[column] ?? 0));
  return tick === final.tick ? state : { ...state, status: 'flying', reason: null };
}
