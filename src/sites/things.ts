// The things that stand on a site, and where each is.

import { createFlight } from '../sim/flight.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Setup } from '../sim/setup.ts';

/** `index` is its place in the setup's list of its kind. The target matters only where there is no pad. */
export interface Thing {
  kind: 'start' | 'target' | 'pad' | 'boulders' | 'goal';
  index: number;
}

export interface Placed extends Thing {
  /** Its y is a height. A goal on a pad is where the pad is. */
  at: Point;
}

export function isSameThing(a: Thing, b: Thing | null): boolean {
  return a.kind === b?.kind && a.index === b.index;
}

export function thingsOn(setup: Setup): Placed[] {
  const { terrain, telemetry } = createFlight(setup);
  const { pads, hazards } = terrain;
  const over = (x: number, altitude = 0): Point => ({ x, y: terrain.heightAt(x) + altitude });
  const placed = (kind: Thing['kind'], places: Point[]): Placed[] =>
    places.map((at, index) => ({ kind, index, at }));
  return [
    ...placed('start', [{ x: telemetry.x, y: telemetry.height }]),
    ...placed('target', pads.length === 0 ? [over(setup.targetX)] : []),
    ...placed(
      'pad',
      pads.map(({ x }) => over(x)),
    ),
    ...placed(
      'boulders',
      hazards.map(({ from, to }) => over((from + to) / 2)),
    ),
    ...placed(
      'goal',
      (setup.goals ?? []).map((goal) =>
        goal.kind === 'gate'
          ? over(goal.x, goal.altitude)
          : over(('pad' in goal ? pads[goal.pad]?.x : undefined) ?? setup.targetX),
      ),
    ),
  ];
}

/** -1 if no pad's edge is within `reach` metres. */
export function nearestPad(
  { terrain: { pads, width } }: Setup,
  x: number,
  reach = Infinity,
): number {
  const gaps = pads.map((pad) => Math.abs(shortestWay(pad.x, x, width)) - pad.width / 2);
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : -1;
}
