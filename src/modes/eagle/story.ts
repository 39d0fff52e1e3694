// The clock of the descent of 1969, and its five program alarms.

import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';
import { pdiTime } from './history.ts';
import { poweredDescentIgnition } from './milestones.ts';

export interface Alarm {
  /** Seconds from powered descent initiation (PDI). */
  time: number;
  code: string;
  /** The first with its code, which needs explaining. */
  isNew?: boolean;
}

const ALARMS: Alarm[] = [
  { time: 317, code: '1202', isNew: true },
  { time: 357, code: '1202' },
  { time: 553, code: '1201', isNew: true },
  { time: 578, code: '1202' },
  { time: 593, code: '1202' },
];
/** Seconds that an alarm's lamp is lit. */
const ALARM_LIT = 9;

/** Null before the powered descent, and in a flight that is no part of it. */
export function sinceIgnition(
  mission: string,
  events: readonly FlightEvent[],
  now: Telemetry,
): number | null {
  const ignition = pdiTime(mission, events, now);
  return ignition < 0 || poweredDescentIgnition(events, now) ? now.time - ignition : null;
}

/** The alarm that is lit at this many seconds from PDI, or that will be within `notice` seconds. */
export function alarmAt(since: number | null, notice = 0): Alarm | undefined {
  return ALARMS.find(
    ({ time }) => since !== null && since >= time - notice && since < time + ALARM_LIT,
  );
}
