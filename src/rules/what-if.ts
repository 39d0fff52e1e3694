// Flying a flight again, so as to try what else could have been done at some moment of it.

import { quantise, type Command } from '../sim/command.ts';
import { advance } from '../sim/dynamics.ts';
import { createFlight, stepFlight, type Flight } from '../sim/flight.ts';
import { wrap } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import { turnToward } from '../sim/steering.ts';

export const SECONDS_PER_MOMENT = 0.1;
const STEPS_PER_MOMENT = SECONDS_PER_MOMENT * STEPS_PER_SECOND;
/** Only the last two minutes are looked into. */
const STEPS_KEPT = 120 * STEPS_PER_SECOND;

export type CommandAt = (tick: number) => Command;

export interface Review {
  /** As it ended. */
  flight: Flight;
  /** Copies of it on the way down, in order. Each can be flown on from. */
  moments: Flight[];
}

export function review(setup: Setup, commandAt: CommandAt, ticks: number): Review {
  const flight = createFlight(setup);
  const firstKept = ticks - STEPS_KEPT;
  // The last step before the first moment is a whole one, which brings the readings up to date.
  skipAhead(flight, commandAt, firstKept - 1);

  const moments: Flight[] = [];
  while (flight.telemetry.status === 'flying' && flight.telemetry.tick < ticks) {
    const { tick } = flight.telemetry;
    const isKept = tick >= firstKept && tick % STEPS_PER_MOMENT === 0 && !flight.touchdown;
    if (isKept) moments.push(copyOf(flight));
    stepFlight(flight, commandAt(tick));
  }
  return { flight, moments };
}

/** The last moment from which levelling and full thrust would have spared the gear, if any. */
export function lastChance(moments: Flight[]): Flight | undefined {
  let saved = -1;
  let lost = moments.length;
  while (lost - saved > 1) {
    const middle = Math.floor((saved + lost) / 2);
    const moment = moments[middle];
    if (moment && isSavedByBurning(moment)) saved = middle;
    else lost = middle;
  }
  return moments[saved];
}

function isSavedByBurning(moment: Flight): boolean {
  const flight = copyOf(moment);
  const { params } = flight.setup;
  for (let step = 0; step < STEPS_KEPT && flight.telemetry.status === 'flying'; step++) {
    stepFlight(flight, { throttle: 1, turn: turnToward(0, flight.telemetry, params) });
    if (flight.touchdown) return -flight.touchdown.vy < params.maxSink;
    if (flight.telemetry.vy >= 0) return true;
  }
  return false;
}

/** Above all the ground, the dynamics alone decide, and they are far quicker than whole steps. */
function skipAhead(flight: Flight, commandAt: CommandAt, until: number): void {
  const { terrain, vehicle, setup } = flight;
  let { motion } = flight;
  let tick = 0;
  for (; tick < until; tick++) {
    const next = advance(motion, quantise(commandAt(tick)), setup.params);
    if (Math.min(motion.height, next.height) <= terrain.ceiling + vehicle.reach) break;
    next.x = wrap(next.x, terrain.width);
    motion = next;
  }
  flight.motion = motion;
  flight.telemetry = { ...flight.telemetry, tick };
}

/** A step replaces the motion and the readings, and changes only the events in place. */
function copyOf(flight: Flight): Flight {
  return { ...flight, events: [] };
}
