// The types of a recorded flight. A link holds the script, and a file holds the whole recording.

import { hashFlight } from '../sim/hash.ts';
import type { Region } from '../sim/regions.ts';
import type { Setup } from '../sim/setup.ts';
import type { FlightEvent, Telemetry } from '../sim/telemetry.ts';
import type { CommandLog } from './commands.ts';
import type { Recorder } from './recorder.ts';

/** Enough to fly a flight again, bit for bit. */
export interface Script<Commands = CommandLog> {
  setup: Setup;
  commands: Commands;
  /** Whether a program flew any part of it, or the game was slowed. */
  assisted: boolean;
}

/** A link may also name the site that it was flown on, for someone who has never opened that. */
export interface LinkedScript extends Script {
  label?: { title: string; briefing: string; look: Region };
}

export interface Result {
  final: Telemetry;
  /** The reading at first contact. */
  touchdown: Telemetry | null;
  deltaV: number;
  hash: string;
}

/** A script with its results, so that it can be shown without running any physics. */
export interface Recording<Commands = CommandLog> extends Script<Commands> {
  /** In order of tick, from the start to the last state. */
  states: Telemetry[];
  events: FlightEvent[];
  result: Result;
}

/** A recording without its commands: all that showing or comparing a flight needs. */
export type Track = Omit<Recording, 'commands'>;

/** It shares the recorder's commands, so use it before the next step. */
export function scriptOf({ flight, commands, assisted }: Recorder): Script {
  return { setup: flight.setup, commands, assisted };
}

/** The flight so far. Later steps do not change it. */
export function recordingOf({ flight, commands, states, assisted }: Recorder): Recording {
  const { setup, telemetry: final, touchdown, deltaV, events } = flight;
  return {
    setup,
    commands: commands.map((run) => ({ ...run })),
    assisted,
    states: [...states.filter(({ tick }) => tick < final.tick), final],
    events: [...events],
    result: { final, touchdown, deltaV, hash: hashFlight(flight) },
  };
}
