// A run: site after site on one tank, until there is too little fuel to land the next.

import type { Leg } from '../modes/mode.ts';
import { RUN_MISSION } from '../modes/modes.ts';
import { roundTo } from '../sim/maths.ts';
import type { Setup } from '../sim/setup.ts';
import { leastFuel } from './least-fuel.ts';

/** Percent of the tank that a failure costs, besides what the flight burned. */
export const CRASH_FUEL_COST = 10;

/** A run as it stands before its next leg. A leg is the flight to one site. */
export interface Run extends Leg {
  seed: number;
  score: number;
}

export function startRun(seed: number): Run {
  return { seed, leg: 1, fuel: 100, score: 0 };
}

/** Nothing has been flown in it yet. */
export function isNewRun(run: Run): boolean {
  return isSameRun(run, startRun(run.seed));
}

export function setupOfLeg(run: Run): Setup {
  return RUN_MISSION.setup(run.seed, run);
}

export function afterLanding(run: Run, fuelLeft: number, points: number): Run {
  return { ...run, leg: run.leg + 1, fuel: carried(fuelLeft), score: run.score + points };
}

/** The same leg is flown again. */
export function afterFailure(run: Run, fuelLeft: number): Run {
  return { ...run, fuel: carried(fuelLeft - CRASH_FUEL_COST) };
}

/** Before the first landing it is free, as a new run would be. */
export function costOfGivingUp(run: Run): number {
  return run.leg > 1 ? CRASH_FUEL_COST : 0;
}

export function isRunOver(run: Run): boolean {
  return run.fuel < leastFuel(setupOfLeg(run));
}

/** Every leg burns fuel, so a run that has moved on is never the same again. */
export function isSameRun(a: Run | null, b: Run | null): boolean {
  return a?.seed === b?.seed && a?.leg === b?.leg && a?.fuel === b?.fuel && a?.score === b?.score;
}

/** Whole hundredths keep links short. */
function carried(fuel: number): number {
  return roundTo(Math.max(0, fuel), 100);
}
