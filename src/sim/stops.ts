// Where a flight should go next. Pilots, prompts, pointers and the camera all ask here.

import { openGoals, type Done, type Errand, type Goal } from './goals.ts';
import { shortestWay } from './maths.ts';
import type { Telemetry } from './telemetry.ts';
import type { Pad } from './terrain.ts';

/** A pad or a gate. */
export interface Stop {
  x: number;
  pad?: Pad | undefined;
  goal?: Exclude<Goal, { kind: 'dock' }>;
}

interface Ground {
  pads: Pad[];
  width: number;
}

export function stopOf(goal: Goal, pads: Pad[]): Stop | undefined {
  if (goal.kind === 'gate') return { x: goal.x, goal };
  if (goal.kind === 'dock') return undefined;
  const pad = pads[goal.pad];
  return pad && { x: pad.x, pad, goal };
}

/** The places of the goals that can be met now. With no goal left, any pad will do. */
export function openStops(errand: Errand, { pads }: Ground, done?: Done): Stop[] {
  const stops = openGoals(errand, done).flatMap((goal) => stopOf(goal, pads) ?? []);
  return stops.length > 0 ? stops : pads.map((pad) => ({ x: pad.x, pad }));
}

/** The nearest of the open stops. */
export function nextStop(
  errand: Errand,
  ground: Ground,
  { x, done }: Pick<Telemetry, 'x' | 'done'>,
): Stop | undefined {
  const distance = (stop: Stop): number => Math.abs(shortestWay(x, stop.x, ground.width));
  return openStops(errand, ground, done).sort((a, b) => distance(a) - distance(b))[0];
}
