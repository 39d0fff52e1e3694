// The recording file: its columns, and how it is written as JSON. It is read in parse-file.ts,
// which the game loads only when needed.

import { roundTo } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { tableOf } from './command-table.ts';
import { tickCount } from './commands.ts';
import { formatJson } from './format-json.ts';
import { checkLength } from './limits.ts';
import type { Recording } from './recording.ts';
import { formatToWrite } from './versions.ts';

const ABOUT =
  'A flight in the lunar lander Apollo 11. Drop this file on the game to watch it. ' +
  `Units are metres, seconds and degrees, and a second is ${STEPS_PER_SECOND} ticks.`;

export function formatRecording(recording: Recording): string {
  const { setup, assisted, result, events, commands, states } = recording;
  checkLength(tickCount(commands), commands.length);
  const format = formatToWrite(setup);
  return formatJson({
    format: KIND,
    version: format.version,
    about: ABOUT,
    assisted,
    result,
    setup,
    events: events.map(rounded),
    commands: tableOf(commands, format),
    states: {
      columns: stateColumns(setup.other !== undefined),
      rows: states.map(rounded).map(stateRow),
    },
  });
}

function rounded<State extends Telemetry>(state: State): State {
  const docking = dockingReadings(state).map((reading) => roundTo(reading, PRECISION));
  const copy = { ...state, ...dockingFields(docking) };
  for (const name of ['time', ...READINGS] as const) copy[name] = roundTo(state[name], PRECISION);
  return copy;
}

function stateRow(state: Telemetry): number[] {
  return [state.tick, ...READINGS.map((name) => state[name]), ...dockingReadings(state)];
}

export const KIND = 'apollo11-recording';

/** The readings of a state that are rounded in a file, in the order of their columns. */
export const READINGS = [
  'x',
  'height',
  'altitude',
  'vx',
  'vy',
  'angle',
  'spin',
  'throttle',
  'fuel',
] as const;
/** Readings are rounded to three decimals. */
export const PRECISION = 1000;

export const STATE_COLUMNS = ['tick', ...READINGS];

/** The extra columns of a docking flight. */
export const DOCKING_COLUMNS = ['push', 'side', 'other.x', 'other.height', 'other.vx', 'other.vy'];

export function stateColumns(hasOther: boolean): string[] {
  return hasOther ? [...STATE_COLUMNS, ...DOCKING_COLUMNS] : STATE_COLUMNS;
}

/** In the order of those columns. There are none in any other flight. */
export function dockingReadings({ push = 0, side = 0, other }: Telemetry): number[] {
  return other ? [push, side, other.x, other.height, other.vx, other.vy] : [];
}

export function dockingFields(readings: number[]): Pick<Telemetry, 'push' | 'side' | 'other'> {
  const [push = 0, side = 0, x = 0, height = 0, vx = 0, vy = 0] = readings;
  return readings.length > 0 ? { push, side, other: { x, height, vx, vy } } : {};
}
