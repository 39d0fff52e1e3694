// The timing of the radio calls and alarms in the descent. They only read the flight's state and
// events.

import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';
import { pdiTime } from './history.ts';
import { milestonesOf, poweredDescentIgnition } from './milestones.ts';

/** Seconds from powered descent ignition, as in 1969. */
const ALARMS = [
  { name: 'first-alarm', time: 317, code: '1202' },
  { name: 'second-alarm', time: 357, code: '1202' },
  { name: 'third-alarm', time: 553, code: '1201' },
  { name: 'fourth-alarm', time: 578, code: '1202' },
  { name: 'fifth-alarm', time: 593, code: '1202' },
] as const;
/** Seconds that an alarm's lamp is lit, and until Houston answers the first. */
const ALARM_LIT = 9;
const ANSWER = 4;
/** Seconds after the low-level light. */
const COUNT = { sixty: 35, thirty: 64 };
/** Metres. The crew read out the height and the rates at each. */
const HEIGHTS = [110, 75, 45, 22, 6];
const DUST = 13;
/** In m/s. The braking has hardly begun above this. */
const ORBITAL = 1600;

type Beat = { name: string; time: number };

type Flown = { mission: string; events: readonly FlightEvent[]; now: Telemetry };

/** Null before the powered descent, and in a flight that is no part of it. */
export function sinceIgnition({ mission, events, now }: Flown): number | null {
  const ignition = pdiTime(mission, events, now);
  return ignition < 0 || poweredDescentIgnition(events, now) ? now.time - ignition : null;
}

export function alarmAt(since: number | null): string | null {
  return (
    ALARMS.find(({ time }) => since !== null && since >= time && since < time + ALARM_LIT)?.code ??
    null
  );
}

/** Whether an alarm is so near that time warp would skip it. */
export function isAlarmNear(since: number | null, notice: number): boolean {
  return ALARMS.some(
    ({ time }) => since !== null && since > time - notice && since < time + ALARM_LIT,
  );
}

/** All that has been said by now, with the latest last. It leaves out whatever came before the flight's start. */
export function beatsOf(flown: Flown, startAltitude: number, isBraking: boolean): string[] {
  const { events, now } = flown;
  const since = sinceIgnition(flown);
  const milestones = milestonesOf(events, now);
  const light = milestones.find(({ name }) => name === 'low-level')?.time ?? Infinity;
  const ignition = since === null ? Infinity : now.time - since;
  const timed: Beat[] = [
    ...milestones,
    ...ALARMS.map(({ name, time }) => ({ name, time: ignition + time })),
    { name: 'carry-on', time: ignition + ALARMS[0].time + ANSWER },
    ...Object.entries(COUNT).map(([name, after]) => ({ name, time: light + after })),
    ...events.filter(({ name }) => name === 'contact-light'),
  ];
  const hasPassed = (height: number): boolean => now.altitude < height && height < startAltitude;
  return [
    ...(isBraking && Math.abs(now.vx) > ORBITAL ? ['go'] : []),
    ...HEIGHTS.filter(hasPassed).map((height) => `height-${height}`),
    ...(hasPassed(DUST) && now.throttle > 0 ? ['dust'] : []),
    ...timed
      .filter(({ time }) => time > 0 && time <= now.time)
      .sort((a, b) => a.time - b.time)
      .map(({ name }) => name),
  ];
}
