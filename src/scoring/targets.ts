// The targets for a timed flight: the fuel to burn, and the times to beat. They come from flying it
// on the device, so any day's flight has them.

import { ace } from '../pilot/ace.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { recordInSlices, type Recorder } from '../replay/recorder.ts';
import type { Flight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import { fuelBurned } from './score.ts';

/** Par is the autopilot's burn plus a quarter. Where it fails, it is from the ace's, or else the whole tank. */
const PAR_SHARE = 1.25;
/** Seconds. There must be a limit, since changed values may let a pilot hover for ever. */
const TIME_ALLOWED = { least: 900, perGoal: 120 };

export interface Targets {
  /** The percent of the tank that a flight may burn and still earn the third star. */
  par: number;
  /** Their times, or null where they do not land. */
  autopilot: number | null;
  ace: number | null;
}

/** A landing's time is that of its last touchdown, to a hundredth of a second. A failure has none. */
export function timeOf({
  telemetry,
  touchdown,
}: Pick<Flight, 'telemetry' | 'touchdown'>): number | null {
  return telemetry.status === 'landed' && touchdown ? roundTo(touchdown.time, 100) : null;
}

export function beatsAce(time: number | null, targets: Targets | null): boolean {
  return time !== null && time < (targets?.ace ?? 0);
}

export function timeAllowed({ goals = [] }: Setup): number {
  return Math.max(TIME_ALLOWED.least, TIME_ALLOWED.perGoal * goals.length);
}

/** The autopilot's flight and the ace's. It yields after each second, so that it can be run in slices. */
export function* flyBothPilots(setup: Setup): Generator<void, [Recorder, Recorder]> {
  return [
    yield* recordInSlices(setup, autopilot, timeAllowed(setup)),
    yield* recordInSlices(setup, ace, timeAllowed(setup)),
  ];
}

export function* findTargets(mission: { par?: number }, setup: Setup): Generator<void, Targets> {
  const [{ flight: steady }, { flight: bold }] = yield* flyBothPilots(setup);
  const lander = [steady, bold].find((flight) => timeOf(flight) !== null);
  const burn = lander ? Math.round(PAR_SHARE * fuelBurned(lander)) : setup.start.fuel;
  const par = mission.par ?? Math.max(1, burn);
  return { par, autopilot: timeOf(steady), ace: timeOf(bold) };
}
