// Failures in flight. Each is data in the setup, so it is the same on every try. Its alarm sounds
// at a time or when a goal is met, and the parameter changes two seconds later.

import type { Flight } from './flight.ts';
import { loadedParams } from './goals.ts';
import { STEPS_PER_SECOND, type Params } from './params.ts';

const WARNING_SECONDS = 2;

/** A tank springs a leak, a thruster weakens, or the engine loses power. */
export type FailingParam = 'fuelLeak' | 'leftTurnShare' | 'enginePower';

/** Its alarm sounds at `time`, in seconds, or when the goal of that index is met. */
export type Failure = { parameter: FailingParam; value: number } & (
  { time: number } | { goal: number }
);

/** Each parameter that changes, with its new value. */
export type Changes = Partial<Pick<Params, FailingParam>>;

/** A failure whose alarm has sounded, and the tick at which it takes effect. */
export interface Alarm {
  failure: Failure;
  strikesAt: number;
}

/** Called after each step, to sound the alarms and make the changes that are due. */
export function updateFailures(flight: Flight): void {
  const { tick, time, done } = flight.telemetry;
  for (const failure of flight.setup.failures ?? []) {
    const isDue = 'time' in failure ? time >= failure.time : done?.[failure.goal];
    if (!isDue || flight.alarms.some((alarm) => alarm.failure === failure)) continue;
    const strikesAt = tick + WARNING_SECONDS * STEPS_PER_SECOND;
    flight.alarms = [...flight.alarms, { failure, strikesAt }];
    flight.telemetry = { ...flight.telemetry, failures: changesOf(flight.alarms) };
    flight.events.push({ name: 'failure', ...flight.telemetry });
  }
  if (flight.alarms.some(({ strikesAt }) => strikesAt === tick)) updateParams(flight);
}

/** Works out how the craft flies now, with its loads and the failures that have struck. */
export function updateParams(flight: Flight): void {
  const { tick, done } = flight.telemetry;
  const struck = flight.alarms.filter(({ strikesAt }) => strikesAt <= tick);
  flight.params = loadedParams(flight.setup, { done, failures: changesOf(struck) });
}

/** In the order of their latest alarms, so that the last is the one to announce. */
function changesOf(alarms: readonly Alarm[]): Changes {
  const changes: Changes = {};
  for (const { failure } of alarms) {
    delete changes[failure.parameter];
    changes[failure.parameter] = failure.value;
  }
  return changes;
}
