// A recording as a JSON file, and back.

import { THROTTLE_LEVELS, TURN_LEVELS } from '../sim/command.ts';
import { roundTo } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { appendCommand, tickCount, type CommandLog } from './commands.ts';
import {
  COMMAND_COLUMNS,
  fileSchema,
  FORMAT,
  PRECISION,
  READINGS,
  STATE_COLUMNS,
  VERSION,
} from './file-schema.ts';
import { parseJsonFile } from './json.ts';
import { layOut } from './layout.ts';
import { checkLength, MAX_FILE_BYTES } from './limits.ts';
import type { Recording } from './recording.ts';
import { checkHeader, validate } from './validate.ts';

const ABOUT =
  'A flight in the lunar lander Apollo 11. Drop this file on the game to watch it. ' +
  `Units are metres, seconds and degrees, and a second is ${STEPS_PER_SECOND} ticks.`;

export function formatRecording(recording: Recording): string {
  const { setup, assisted, result, events, commands, states } = recording;
  checkLength(tickCount(commands), commands.length);
  return layOut({
    format: FORMAT,
    version: VERSION,
    about: ABOUT,
    assisted,
    result,
    setup,
    events: events.map(rounded),
    commands: { columns: COMMAND_COLUMNS, rows: commandRows(commands) },
    states: { columns: STATE_COLUMNS, rows: states.map(rounded).map(stateRow) },
  });
}

/** Throws an InputError that says what is wrong with the file. It does not verify the flight. */
export function parseRecording(bytes: Uint8Array): Recording {
  const data = parseJsonFile(bytes, MAX_FILE_BYTES);
  checkHeader(data, { format: FORMAT, version: VERSION }, 'recording');
  const { commands, states, ...rest } = validate(fileSchema, data, 'recording');
  return {
    ...rest,
    commands: commandsOf(commands.rows),
    states: states.rows.map((row) => stateOf(row, rest.result.final)),
  };
}

function commandRows(log: CommandLog): number[][] {
  return log.map(({ until, throttle, turn }, index) => [
    until - (log[index - 1]?.until ?? 0),
    Math.round(throttle * THROTTLE_LEVELS),
    Math.round(turn * TURN_LEVELS),
  ]);
}

function commandsOf(rows: [number, number, number][]): CommandLog {
  const log: CommandLog = [];
  for (const [ticks, throttle, turn] of rows) {
    appendCommand(log, { throttle: throttle / THROTTLE_LEVELS, turn: turn / TURN_LEVELS }, ticks);
  }
  checkLength(tickCount(log), log.length);
  return log;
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
