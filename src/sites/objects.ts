// The objects on a site that the editor can select, and their positions.

import { createFlight } from '../sim/flight.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Rock } from '../sim/rock.ts';
import type { Setup } from '../sim/setup.ts';
import type { Box } from './rocks.ts';

/** `index` is its place in the setup's list of its kind. The target matters only where there is no pad. */
export interface SiteObject {
  kind: 'start' | 'target' | 'pad' | 'boulders' | 'rock' | 'goal';
  index: number;
}

export interface PlacedObject extends SiteObject {
  /** Its y is a height. A goal on a pad is where the pad is. */
  at: Point;
}

export function isSameObject(a: SiteObject, b: SiteObject | null): boolean {
  return a.kind === b?.kind && a.index === b.index;
}

export function objectsOn(setup: Setup): PlacedObject[] {
  const { terrain, telemetry } = createFlight(setup);
  const { pads, hazards } = terrain;
  const over = (x: number, altitude = 0): Point => ({ x, y: terrain.heightAt(x) + altitude });
  const placed = (kind: SiteObject['kind'], places: Point[]): PlacedObject[] =>
    places.map((at, index) => ({ kind, index, at }));
  const padPlaces = pads.map(({ x }) => over(x));
  const boulderPlaces = hazards.map(({ from, to }) => over((from + to) / 2));
  const goalPlaces = (setup.goals ?? []).map((goal) => {
    if (goal.kind === 'gate') return over(goal.x, goal.altitude);
    const pad = 'pad' in goal ? pads[goal.pad] : undefined;
    return over(pad?.x ?? setup.targetX);
  });
  return [
    ...placed('start', [{ x: telemetry.x, y: telemetry.height }]),
    ...placed('target', pads.length === 0 ? [over(setup.targetX)] : []),
    ...placed('pad', padPlaces),
    ...placed('boulders', boulderPlaces),
    ...placed('rock', (setup.terrain.rocks ?? []).map(middleOfRock)),
    ...placed('goal', goalPlaces),
  ];
}

/**
 * Lays the round world flat, cut on the side furthest from the way through the goals. A course may
 * be longer than half the world, so its end can be nearer to the start by the back way.
 */
export function unwrapper(setup: Setup): (x: number) => number {
  const { width } = setup.terrain;
  const stops = setup.anyOrder ? [] : objectsOn(setup).filter(({ kind }) => kind === 'goal');
  let [last, left, right] = [setup.start.x, setup.start.x, setup.start.x];
  for (const { at } of stops) {
    last += shortestWay(last, at.x, width);
    [left, right] = [Math.min(left, last), Math.max(right, last)];
  }
  const middle = (left + right) / 2;
  return (x) => middle + shortestWay(middle, x, width);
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

export function boxOf(rock: Rock): Box {
  const [xs, heights] = [rock.map(({ x }) => x), rock.map(({ height }) => height)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    bottom: Math.min(...heights),
    top: Math.max(...heights),
  };
}

export function middleOfRock(rock: Rock): Point {
  const { left, right, bottom, top } = boxOf(rock);
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}
