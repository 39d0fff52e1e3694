// Flying a flight again, so as to try what else could have been done at some moment of it.

import { quantise, type Command } from '../sim/command.ts';
import { advance } from '../sim/dynamics.ts';
import { copyFlight, createFlight, type Flight } from '../sim/flight.ts';
import { wrap } from '../sim/maths.ts';
import { STEPS_PER_SECOND } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';
import { stepFlight } from '../sim/step.ts';
import type { Telemetry } from '../sim/telemetry.ts';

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
  commandAt: CommandAt;
}

/** Something else that the player could have done. */
export interface Alternative {
  /** `flown` is the command that was really given at that tick. */
  command: (now: Telemetry, flown: Command) => Command;
  /** Whether the fault is gone before the ground is reached. */
  isMended?: (now: Telemetry) => boolean;
  /** Whether it can no longer be mended, so that there is no need to fly on. */
  isLost?: (now: Telemetry) => boolean;
  /** Whether the fault is gone at this touchdown. */
  isMendedAt: (touchdown: Telemetry) => boolean;
}

export function review(setup: Setup, commandAt: CommandAt, ticks: number): Review {
  const flight = createFlight(setup);
  const firstKept = ticks - STEPS_KEPT;
  // The last step before the first moment is a whole one, which brings the readings up to date.
  if (!setup.goals) skipAhead(flight, commandAt, firstKept - 1);

  const moments: Flight[] = [];
  while (flight.telemetry.status === 'flying' && flight.telemetry.tick < ticks) {
    const { tick } = flight.telemetry;
    const isKept = tick >= firstKept && tick % STEPS_PER_MOMENT === 0 && !flight.touchdown;
    if (isKept) moments.push(copyFlight(flight));
    // Only the last leg is looked into, since the ones before it ended well.
    if (flight.telemetry.resting) moments.length = 0;
    stepFlight(flight, commandAt(tick));
  }
  return { flight, moments, commandAt };
}

/** Flies on from a moment: as it really went for `lag` seconds, and then the other way. */
export function mends(
  { commandAt }: Review,
  moment: Flight,
  other: Alternative,
  lag: number,
): boolean {
  const flight = copyFlight(moment);
  const from = flight.telemetry.time + lag;
  for (let step = 0; step < STEPS_KEPT && flight.telemetry.status === 'flying'; step++) {
    const now = flight.telemetry;
    const flown = commandAt(now.tick);
    stepFlight(flight, now.time < from ? flown : other.command(now, flown));
    if (other.isLost?.(flight.telemetry)) return false;
    if (flight.touchdown) return other.isMendedAt(flight.touchdown);
    if (now.time >= from && other.isMended?.(flight.telemetry)) return true;
  }
  return false;
}

/**
 * The lowest round altitude from which an alternative mends the flight, even when it is begun `lag`
 * seconds after the lander last came down through there. 'start' means from the very beginning.
 */
export function lowestChance(
  flown: Review,
  other: Alternative,
  lag: number,
): number | 'start' | null {
  const { moments } = flown;
  for (let altitude = 0.5; ; altitude = nextRoundAltitude(altitude)) {
    const moment = moments.findLast(({ telemetry }) => telemetry.altitude >= altitude);
    if (!moment) break;
    if (mends(flown, moment, other, lag)) return altitude;
  }
  const [first] = moments;
  return first?.telemetry.tick === 0 && mends(flown, first, other, 0) ? 'start' : null;
}

/** Figures that a player can watch for: 0.5, 1, 2, 3 … 20, 22 … and about a tenth apart from there. */
export function nextRoundAltitude(altitude: number): number {
  const step = [500, 100, 50, 10, 5, 2, 1].find((each) => 10 * each <= altitude) ?? 1;
  return (Math.floor(altitude / step) + 1) * step;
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
