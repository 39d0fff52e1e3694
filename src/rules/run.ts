// A Classic run: site after site on one tank, until it is dry.

import type { Flight } from '../sim/flight.ts';
import { roundTo } from '../sim/maths.ts';
import type { Leg } from './mission.ts';
import { scoreFlight } from './score.ts';

/** Percent of the tank that a failure costs, besides what the flight burned. */
export const CRASH_FUEL_COST = 10;

/** `classic.setup(run.seed, run)` sets up the leg to be flown next. */
export interface Run extends Leg {
  seed: number;
  score: number;
}

/** A landing moves on to the next leg. Anything else costs fuel, and the leg is flown again. */
export function afterLeg(run: Run, flight: Flight): Run {
  const { status, fuel } = flight.telemetry;
  const left = status === 'landed' ? fuel : Math.max(0, fuel - CRASH_FUEL_COST);
  // Whole hundredths keep links short.
  const carried = roundTo(left, 100);
  if (status !== 'landed') return { ...run, fuel: carried };
  return { ...run, leg: run.leg + 1, fuel: carried, score: run.score + scoreFlight(flight).total };
}

export function isOver(run: Run): boolean {
  return run.fuel <= 0;
}
