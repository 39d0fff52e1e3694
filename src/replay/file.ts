// A recording as a JSON file. Reading one is in parse-file.ts, which the game loads only when needed.

import { roundTo } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { tableOf } from './command-table.ts';
import { tickCount } from './commands.ts';
import {
  dockingFields,
  dockingReadings,
  KIND,
  PRECISION,
  READINGS,
  stateColumns,
} from './file-fields.ts';
import { layOut } from './layout.ts';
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
  return layOut({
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
