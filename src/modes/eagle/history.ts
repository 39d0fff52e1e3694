// The descent and the way home of July 1969, as planned and as flown, to compare a flight with.

import { fullThrust } from '../../sim/dynamics.ts';
import { lerp, shortestWay } from '../../sim/maths.ts';
import type { Params } from '../../sim/params.ts';
import type { Setup } from '../../sim/setup.ts';
import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';
import { poweredDescentIgnition } from './milestones.ts';

export interface HistoricEvent {
  name: string;
  /** Seconds from powered descent initiation (PDI). */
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

/** Metres. A landing within this distance of the target is at Tranquility Base. */
export const SITE_RADIUS = 1000;

export function missOf({ targetX, terrain }: Setup, x: number): number {
  return Math.abs(shortestWay(targetX, x, terrain.width));
}

/** How long after PDI the guided descent passes each of the later starts. */
const JOINED_AT: Record<string, number> = { 'eagle-high-gate': 504, 'eagle-low-gate': 612 };

/** The flight time of PDI: negative for a start after it, and 0 if the flight never got there. */
export function pdiTime(mission: string, events: readonly FlightEvent[], end: Telemetry): number {
  const joinedAt = JOINED_AT[mission];
  if (joinedAt !== undefined) return -joinedAt;
  return poweredDescentIgnition(events, end)?.time ?? 0;
}

export interface HomeEvent {
  name: string;
  /** Seconds from lift-off. */
  time: number;
  deltaV: number | null;
}

const INSERTED = 434.9;

/** The ascent's time is when it ended, and each later burn's is when it began. */
export const FLOWN_HOME: HomeEvent[] = [
  { name: 'insertion', time: INSERTED, deltaV: 1850 },
  { name: 'csi', time: INSERTED + 3019, deltaV: 15.7 },
  { name: 'cdh', time: INSERTED + 6514, deltaV: 6.1 },
  { name: 'tpi', time: INSERTED + 9276, deltaV: 7.7 },
  { name: 'braking', time: INSERTED + 11_262, deltaV: 9.6 },
  { name: 'docked', time: INSERTED + 12_824, deltaV: null },
];

const PIECES = 32;

/** Each of these lasts until the next, and all the propellant that is used in between is its own. */
const PHASES = ['trim', 'csi', 'cdh', 'tpi', 'mid-course', 'braking', 'approach', 'docking'];

/** Every burn of a flight, and its docking. Times count from the start, which is the lift-off if it has one. */
export function homeEventsOf(
  events: readonly FlightEvent[],
  end: Telemetry,
  { params, start }: Setup,
): HomeEvent[] {
  const phases = events.filter(({ name }) => PHASES.includes(name));
  return events.flatMap((event): HomeEvent | [] => {
    const { name, time, fuel } = event;
    if (name === 'docked') return { name, time, deltaV: null };
    if (name === 'insertion')
      return { name, time, deltaV: deltaVBetween(params, start.fuel, fuel) };
    if (!PHASES.includes(name)) return [];
    const next = phases[phases.indexOf(event) + 1] ?? end;
    return { name, time, deltaV: deltaVBetween(params, fuel, next.fuel) };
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
