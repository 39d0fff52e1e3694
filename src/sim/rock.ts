// Rock is what a height map cannot be: arches, overhangs and roofs. Each piece is a polygon that can
// be hit from any side, and nobody lands on it. contact.ts sweeps the craft against these tests.

import { clamp } from './maths.ts';
import type { Point } from './pose.ts';

export interface Corner {
  x: number;
  /** Above the datum. */
  height: number;
}

/** Its corners, once round in either direction. They lie within the world's width, and may be underground. */
export type Rock = Corner[];

/** A rock ready for testing: its outline, and how far left and right that reaches. */
export interface Solid {
  outline: Point[];
  left: number;
  right: number;
}

/** The world wraps round, so each rock is also one width to the left and to the right. */
export function solidsOf(rocks: Rock[] = [], worldWidth: number): Solid[] {
  return [0, -worldWidth, worldWidth].flatMap((shift) =>
    rocks.map((rock) => {
      const outline = rock.map(({ x, height }) => ({ x: x + shift, y: height }));
      const xs = outline.map(({ x }) => x);
      return { outline, left: Math.min(...xs), right: Math.max(...xs) };
    }),
  );
}

/** From a point to the nearest rock, or `most` if that is nearer. It is 0 inside rock. */
export function distanceToRock(solids: Solid[], point: Point, most: number): number {
  let squared = most * most;
  for (const { outline, left, right } of solids) {
    if (point.x < left - most || point.x > right + most) continue;
    let isInside = false;
    // Pilots ask this thousands of times for one plan, so it is one loop that passes over far edges.
    let a = outline.at(-1) ?? point;
    for (const b of outline) {
      if (Math.min(a.x, b.x) < point.x + most && Math.max(a.x, b.x) > point.x - most) {
        squared = Math.min(squared, squaredDistance(point, a, b));
        if (edgeAbove(point, a, b) < Infinity) isInside = !isInside;
      }
      a = b;
    }
    if (isInside) return 0;
  }
  return Math.sqrt(squared);
}

/** Two polygons overlap if their edges cross, or if one lies wholly inside the other. */
export function touchesRock(solids: Solid[], polygon: Point[]): boolean {
  const xs = polygon.map(({ x }) => x);
  const [from, to] = [Math.min(...xs), Math.max(...xs)];
  return solids.some(({ outline, left, right }) => {
    if (to < left || from > right) return false;
    let isCrossed = false;
    forEachEdge(outline, (a, b) => {
      if (Math.max(a.x, b.x) < from || Math.min(a.x, b.x) > to) return;
      forEachEdge(polygon, (c, d) => (isCrossed ||= segmentsCross(a, b, c, d)));
    });
    return isCrossed || isWithin(polygon, outline) || isWithin(outline, polygon);
  });
}

/** The height of the lowest rock straight above a point. Under an open sky it is Infinity. */
export function roofAbove(solids: Solid[], point: Point): number {
  let roof = Infinity;
  for (const { outline, left, right } of solids) {
    if (point.x < left || point.x > right) continue;
    forEachEdge(outline, (a, b) => (roof = Math.min(roof, edgeAbove(point, a, b))));
  }
  return roof;
}

/** The same for the highest rock straight below it, or -Infinity. */
export function rockBelow(solids: Solid[], { x, y }: Point): number {
  let top = -Infinity;
  for (const { outline } of solids) {
    forEachEdge(outline, (a, b) => {
      const height = edgeAbove({ x, y: top }, a, b);
      if (height <= y) top = height;
    });
  }
  return top;
}

function forEachEdge(polygon: Point[], visit: (a: Point, b: Point) => unknown): void {
  let previous = polygon.at(-1);
  for (const corner of polygon) {
    if (previous) visit(previous, corner);
    previous = corner;
  }
}

/**
 * Ray casting: the height at which a ray going up from the point meets an edge, or Infinity if it
 * misses. From inside a polygon, it meets an odd number of edges.
 */
function edgeAbove({ x, y }: Point, a: Point, b: Point): number {
  if (a.x > x === b.x > x) return Infinity;
  const height = a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);
  return height > y ? height : Infinity;
}

/** For polygons whose edges do not cross, so that one corner tells for all. */
function isWithin([corner]: Point[], outer: Point[]): boolean {
  let isInside = false;
  forEachEdge(outer, (a, b) => {
    if (corner && edgeAbove(corner, a, b) < Infinity) isInside = !isInside;
  });
  return isInside;
}

function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return isLeftOf(a, b, c) !== isLeftOf(a, b, d) && isLeftOf(c, d, a) !== isLeftOf(c, d, b);
}

/** The sign of a cross product says which side of the line from a to b the point is on. */
function isLeftOf(a: Point, b: Point, { x, y }: Point): boolean {
  return (b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x);
}

/** From a point to the nearest point of the segment from a to b. */
function squaredDistance({ x, y }: Point, a: Point, b: Point): number {
  const run = b.x - a.x;
  const rise = b.y - a.y;
  const along = clamp(((x - a.x) * run + (y - a.y) * rise) / (run * run + rise * rise || 1), 0, 1);
  const across = x - a.x - along * run;
  const up = y - a.y - along * rise;
  return across * across + up * up;
}
