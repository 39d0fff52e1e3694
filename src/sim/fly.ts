// Flies a whole flight with a pilot, as fast as the machine allows.

import { briefingOf, createFlight, type Flight } from './flight.ts';
import type { Setup } from './setup.ts';
import { stepFlight } from './step.ts';
import type { Pilot, PilotCommand } from './telemetry.ts';

/** A flight that reaches `maxTime` seconds is returned still flying. */
export function fly(setup: Setup, pilot: Pilot, maxTime: number): Flight {
  const flight = createFlight(setup);
  for (const command of commandsOf(pilot, flight, maxTime)) stepFlight(flight, command);
  return flight;
}

/** The pilot's command for each step until the flight is over. The caller takes the steps. */
export function* commandsOf(
  pilot: Pilot,
  flight: Flight,
  maxTime: number,
): Generator<PilotCommand> {
  const control = pilot(briefingOf(flight));
  while (!isOver(flight, maxTime)) yield control(flight.telemetry);
}

export function isOver({ telemetry }: Flight, maxTime: number): boolean {
  return telemetry.status !== 'flying' || telemetry.time >= maxTime;
}
