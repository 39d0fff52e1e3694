// The ace against the autopilot, for its tests and its survey.

import { fly, PILOTS } from '../../../src/engine.ts';
import { dailySeed } from '../../../src/modes/calendar.ts';
import { DAILY } from '../../../src/modes/daily.ts';
import { seeds, TIME_LIMIT } from '../experiments/surveys.ts';

/** Infinity if it does not land. */
function timeOf(setup, pilot) {
  const { telemetry, touchdown } = fly(setup, pilot, TIME_LIMIT);
  return telemetry.status === 'landed' ? touchdown.time : Infinity;
}

/** `share` is the ace's time as a share of the autopilot's. */
export function race(setup) {
  const [ace, auto] = [timeOf(setup, PILOTS.ace), timeOf(setup, PILOTS.auto)];
  return { mission: setup.mission, seed: setup.seed, ace, auto, share: ace / auto };
}

export function medianShare(races) {
  const shares = races.map(({ share }) => share).toSorted((a, b) => a - b);
  const middle = (shares.length - 1) / 2;
  return (shares[Math.floor(middle)] + shares[Math.ceil(middle)]) / 2;
}

export function twoYearsOfDailies() {
  return seeds(732).map((day) => DAILY.setup(dailySeed(Date.UTC(2026, 11, 24 + day))));
}
