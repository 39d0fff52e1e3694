// Flies a whole flight with a pilot, as fast as the machine allows.

import { briefingOf, createFlight, stepFlight, type Flight } from './flight.ts';
import type { Setup } from './setup.ts';
import type { Pilot } from './telemetry.ts';

/** A flight that reaches `maxTime` seconds is returned still flying. */
export function fly(setup: Setup, pilot: Pilot, maxTime: number): Flight {
  const flight = createFlight(setup);
  const control = pilot(briefingOf(flight));
  while (flight.telemetry.status === 'flying' && flight.telemetry.time < maxTime) {
    stepFlight(flight, control(flight.telemetry));
  }
  return flight;
}
