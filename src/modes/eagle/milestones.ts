// Picks the milestones of a descent out of the event log. The log has every brief change of
// throttle, and it is part of a frozen format, so it is filtered here.

import type { FlightEvent, Telemetry } from '../../sim/telemetry.ts';

/** A burn higher than this changes the orbit. It does not begin the powered descent. */
const PDI_CEILING = 40_000;
/** A burn has begun the descent once it has taken off this many m/s. The trim before full thrust takes off 8. */
const BRAKING = 10;
/** An engine that is lit again within this many seconds is still on the same burn. */
const LONGEST_GAP = 10;
/** Seconds that a throttle setting must be kept, to be more than a blip. */
const SETTLED = 2;
/** In m/s. The braking is nearly done between these two, and is over at the low gate. */
const NEARLY_BRAKED = { from: 600, to: 120 };

/** Metres. The approach begins between these. */
const HIGH_GATE = { from: 4000, to: 1000 };

const ENGINE_EVENTS = ['ignition', 'throttle-up', 'throttle-down', 'cutoff'];

/** The ignition that began the powered descent, if the flight has got that far by `now`. */
export function poweredDescentIgnition(
  events: readonly FlightEvent[],
  now: Telemetry,
): FlightEvent | undefined {
  let start: FlightEvent | undefined;
  let cutoff: FlightEvent | undefined;
  const hasBraked = (end: Telemetry): boolean =>
    start !== undefined && Math.abs(start.vx) - Math.abs(end.vx) > BRAKING;
  for (const event of events) {
    if (event.name === 'cutoff') cutoff = event;
    if (event.name !== 'ignition' || event.height >= PDI_CEILING) continue;
    if (cutoff && hasBraked(cutoff)) return start;
    if (!start || !cutoff || event.time - cutoff.time > LONGEST_GAP) start = event;
    cutoff = undefined;
  }
  return hasBraked(cutoff ?? now) ? start : undefined;
}

/** Whether the engine is at part throttle, at a speed at which the plan has it ease back. */
export function isThrottleDown({ vx, throttle }: Telemetry): boolean {
  const speed = Math.abs(vx);
  return throttle > 0 && throttle < 1 && speed < NEARLY_BRAKED.from && speed > NEARLY_BRAKED.to;
}

export function isHighGate({ altitude }: Telemetry): boolean {
  return altitude < HIGH_GATE.from && altitude > HIGH_GATE.to;
}

/** In order, and each name once at most. */
export function milestonesOf(events: readonly FlightEvent[], now: Telemetry): FlightEvent[] {
  const engine = events.filter(({ name }) => ENGINE_EVENTS.includes(name));
  const hasSettled = (event: FlightEvent): boolean =>
    (engine[engine.indexOf(event) + 1] ?? now).time - event.time >= SETTLED;

  function isReal(event: FlightEvent): boolean {
    switch (event.name) {
      case 'throttle-down':
        return isThrottleDown(event) && hasSettled(event);
      case 'high-gate':
        return isHighGate(event);
      case 'low-gate':
        return Math.abs(event.vx) < NEARLY_BRAKED.to;
      default:
        return event.name === 'touchdown';
    }
  }

  const real = events.filter(isReal);
  return real.filter((event) => real.find(({ name }) => name === event.name) === event);
}
