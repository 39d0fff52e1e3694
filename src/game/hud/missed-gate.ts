// Notices a gate that has been flown past, and not through.

import type { Flight } from '../../sim/flight.ts';
import type { Goal } from '../../sim/goals.ts';
import { shortestWay } from '../../sim/maths.ts';
import { nextStop } from '../../sim/stops.ts';

/** Metres past it, so that a gate that is being passed is not called missed. */
const PAST = 2;

/** The function returned says whether the next gate is now on the other side from where it was. */
export function watchGates(flight: Flight): () => boolean {
  let first: { goal: Goal; side: number } | undefined;
  return () => {
    const { setup, terrain, telemetry } = flight;
    const goal = nextStop(setup, terrain, telemetry)?.goal;
    if (goal?.kind !== 'gate') return false;
    const way = shortestWay(telemetry.x, goal.x, terrain.width);
    if (first?.goal !== goal) first = { goal, side: Math.sign(way) };
    return first.side * way < -PAST;
  };
}
