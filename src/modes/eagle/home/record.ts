// The way home on 21 July 1969, and the same figures of a flight, to set beside it.

import { fullThrust } from '../../../sim/dynamics.ts';
import { lerp } from '../../../sim/maths.ts';
import type { Params } from '../../../sim/params.ts';
import type { FlightEvent, Telemetry } from '../../../sim/telemetry.ts';

export interface HomeEvent {
  name: string;
  /** Seconds from lift-off. */
  time: number;
  deltaV: number | null;
}

const INSERTED = 434.9;

/** The record has no start for the braking, so its time here is when it ended. */
export const FLOWN_HOME: HomeEvent[] = [
  { name: 'insertion', time: INSERTED, deltaV: 1850 },
  { name: 'csi', time: INSERTED + 3019, deltaV: 15.7 },
  { name: 'cdh', time: INSERTED + 6514, deltaV: 6.1 },
  { name: 'tpi', time: INSERTED + 9276, deltaV: 7.7 },
  { name: 'braking', time: INSERTED + 11_840, deltaV: 9.6 },
  { name: 'docked', time: INSERTED + 12_824, deltaV: null },
];

const PIECES = 32;

/**
 * Those of the record's events that a flight has. A burn's size is read from the propellant used
 * until the next event. With no lift-off, times count from the start of the flight.
 */
export function homeEventsOf(
  events: readonly FlightEvent[],
  end: Telemetry,
  params: Params,
): HomeEvent[] {
  const liftOff = events.find(({ name }) => name === 'lift-off');
  return FLOWN_HOME.flatMap(({ name, deltaV }) => {
    const index = events.findIndex((each) => each.name === name);
    const event = events[index];
    if (!event) return [];
    const [from, to] =
      name === 'insertion' ? [liftOff ?? event, event] : [event, events[index + 1] ?? end];
    const time = event.time - (liftOff?.time ?? 0);
    return [{ name, time, deltaV: deltaV && deltaVBetween(params, from.fuel, to.fuel) }];
  });
}

function deltaVBetween(params: Params, from: number, to: number): number {
  const seconds = (from - to) / params.fuelRate / PIECES;
  let deltaV = 0;
  for (let piece = 0.5; piece < PIECES; piece++) {
    deltaV += fullThrust(params, lerp(from, to, piece / PIECES)) * seconds;
  }
  return deltaV;
}
