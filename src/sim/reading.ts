// From a flight's motion to its telemetry and its events.

import { altitudeOf, type Bodies } from './contact.ts';
import { stretch, type Motion } from './dynamics.ts';
import type { Flight } from './flight.ts';
import { wrap } from './maths.ts';
import { readOther } from './other-craft.ts';
import { STEPS_PER_SECOND } from './params.ts';
import type { Telemetry } from './telemetry.ts';

/** Keeps the log small when a pilot flicks the engine on and off for hours. */
export const MAX_MILESTONES = 500;

export function logMilestone(flight: Flight, name: string): void {
  if (flight.events.length < MAX_MILESTONES) flight.events.push({ name, ...flight.telemetry });
}

/** Puts the craft somewhere and reads it again: at the same tick, unless another is given. */
export function placeAt(flight: Flight, motion: Motion, tick = flight.telemetry.tick): void {
  const { done, resting } = flight.telemetry;
  flight.motion = { ...motion, x: wrap(motion.x, flight.terrain.width) };
  flight.telemetry = read(flight, tick);
  if (!done) return;
  flight.telemetry.done = done;
  flight.telemetry.resting = resting;
}

export function read(
  flight: Bodies & Pick<Flight, 'setup' | 'motion' | 'other' | 'firing'>,
  tick: number,
): Telemetry {
  const { setup, motion, other, firing } = flight;
  // Bound for orbit, nobody needs the ground below, and looking at it is most of a step's work.
  const isAboveAll = other !== null && motion.height > flight.terrain.ceiling;
  const telemetry: Telemetry = {
    tick,
    time: tick / STEPS_PER_SECOND,
    x: motion.x,
    height: motion.height,
    altitude: Math.max(0, isAboveAll ? motion.height : altitudeOf(flight, motion)),
    vx: motion.momentum / stretch(setup.params, motion.height),
    vy: motion.vy,
    angle: motion.angle,
    spin: motion.spin,
    throttle: motion.throttle,
    fuel: motion.fuel,
    status: 'flying',
    reason: null,
  };
  if (other) {
    telemetry.push = firing?.push ?? 0;
    telemetry.side = firing?.side ?? 0;
    telemetry.other = readOther(other, setup.params);
  }
  return telemetry;
}
