// The targets for a timed flight: the fuel to burn, and the times to beat. They come from flying it
// on the device, so any day's flight has them.

import { ace } from '../pilot/ace.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { recordInSlices } from '../replay/recorder.ts';
import type { Flight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import { fuelBurned } from './score.ts';

/** Par is the autopilot's burn plus a quarter. Where it fails, it is from the ace's, or else the whole tank. */
const PAR_SHARE = 1.25;
/** Seconds. Changed values may let a pilot hover for ever. */
const TIME_LIMIT = 180;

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

/** A generator that yields after each second of flight, so that it can be run in slices. */
export function* findTargets(mission: { par?: number }, setup: Setup): Generator<void, Targets> {
  const { flight: steady } = yield* recordInSlices(setup, autopilot, TIME_LIMIT);
  const { flight: bold } = yield* recordInSlices(setup, ace, TIME_LIMIT);
  const lander = [steady, bold].find((flight) => timeOf(flight) !== null);
  const burn = lander ? Math.round(PAR_SHARE * fuelBurned(lander)) : setup.start.fuel;
  const par = mission.par ?? Math.max(1, burn);
  return { par, autopilot: timeOf(steady), ace: timeOf(bold) };
}
