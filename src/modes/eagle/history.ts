// The descent of 20 July 1969, as planned and as flown, for setting a flight beside it.

import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';
import { poweredDescentIgnition } from './milestones.ts';

export interface HistoricEvent {
  name: string;
  /** Seconds from powered descent ignition (PDI). */
  time: number;
  altitude: number;
}

export const PLANNED: HistoricEvent[] = [
  { name: 'ignition', time: 0, altitude: 14_879 },
  { name: 'throttle-down', time: 384, altitude: 7510 },
  { name: 'high-gate', time: 506, altitude: 2291 },
  { name: 'low-gate', time: 606, altitude: 156 },
  { name: 'touchdown', time: 714, altitude: 0 },
];

/** Ignition is at its planned altitude. */
export const FLOWN: HistoricEvent[] = [
  { name: 'ignition', time: 0, altitude: 14_879 },
  { name: 'throttle-down', time: 386, altitude: 7006 },
  { name: 'high-gate', time: 506, altitude: 2173 },
  { name: 'low-gate', time: 610, altitude: 156 },
  { name: 'p66', time: 616, altitude: 125 },
  { name: 'low-level', time: 682, altitude: 51 },
  { name: 'touchdown', time: 755, altitude: 0 },
];

export const EAGLE_PROPELLANT_LEFT_KG = 349;
export const EAGLE_SINK = 0.52;

/** How long after PDI the guided descent passes each of the later starts. */
const JOINED_AT: Record<string, number> = { 'eagle-high-gate': 504, 'eagle-low-gate': 612 };

/** The flight time of PDI: negative for a start after it, and 0 if the flight never got there. */
export function pdiTime(mission: string, events: readonly FlightEvent[], end: Telemetry): number {
  const joinedAt = JOINED_AT[mission];
  if (joinedAt !== undefined) return -joinedAt;
  return poweredDescentIgnition(events, end)?.time ?? 0;
}
