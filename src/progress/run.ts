// A run: leg after leg on one tank, until there is too little fuel to land the next.

import type { Leg } from '../modes/mode.ts';
import { RUN_MISSION } from '../modes/modes.ts';
import { createFlight } from '../sim/flight.ts';
import { roundTo, magnitude, shortestWay, sin, tan } from '../sim/maths.ts';
import type { Params } from '../sim/params.ts';
import type { Setup } from '../sim/setup.ts';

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

const SECONDS_TRIED = { step: 0.1, most: 60 };

/**
 * A lower bound on the fuel to reach the easiest pad, in percent of the tank. It assumes a flat
 * world, constant mass, an engine stronger than gravity, and perfect flying.
 */
export function leastFuel(setup: Setup): number {
  const { params } = setup;
  const { telemetry: start, terrain, vehicle } = createFlight(setup);
  let least = Infinity;
  for (const pad of terrain.pads) {
    const way = shortestWay(start.x, pad.x, terrain.width);
    const distance = Math.max(0, Math.abs(way) - (pad.width - vehicle.span) / 2);
    const drop = start.height - pad.height - (pad.width / 2) * Math.abs(tan(pad.slope));
    const soonest = quickestDrop(params, drop, -start.vy);

    // A longer flight pays more to stay up, and less to hurry across.
    for (let seconds = soonest; seconds < SECONDS_TRIED.most; seconds += SECONDS_TRIED.step) {
      const upward = params.gravity * seconds - start.vy - params.maxSink;
      const sideways = leastSideways(params, {
        distance,
        drift: start.vx * Math.sign(way),
        seconds,
      });
      const needed = magnitude(upward, sideways);
      const isPossible =
        needed <= params.enginePower * seconds && sideways <= upward * tan(params.maxTilt);
      if (isPossible) least = Math.min(least, needed);
    }
  }
  return (least / params.enginePower) * params.fuelRate;
}

/** All the sideways speed to gain and lose: speed up at full lean, coast, and brake at full lean. */
function leastSideways(
  { enginePower, maxTilt, maxDrift }: Params,
  { distance, drift, seconds }: { distance: number; drift: number; seconds: number },
): number {
  const push = enginePower * sin(maxTilt);
  // With no coast at all, the speed would peak at this.
  const peak = (push * seconds + drift + maxDrift) / 2;
  const spare = peak * peak - push * distance - (drift * drift + maxDrift * maxDrift) / 2;
  if (spare < 0) return Infinity;
  const cruise = Math.max(drift, peak - Math.sqrt(spare));
  return cruise - drift + Math.max(0, cruise - maxDrift);
}

/** Seconds to fall freely, and then brake at full thrust to the fastest sink that the gear takes. */
function quickestDrop(
  { gravity, enginePower, maxSink }: Params,
  drop: number,
  sink: number,
): number {
  const braking = enginePower - gravity;
  const squared =
    (2 * drop + (sink * sink) / gravity + (maxSink * maxSink) / braking) /
    (1 / gravity + 1 / braking);
  const fastest = Math.sqrt(squared);
  return (fastest - sink) / gravity + (fastest - maxSink) / braking;
}
