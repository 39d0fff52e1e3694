// The rock round a wreck, in metres from the craft's base with y up.

import type { Point, Pose } from '../../sim/pose.ts';
import type { Terrain } from '../../sim/terrain.ts';

export type Edge = [from: Point, to: Point];

export interface Contact {
  /** Of length 1, out of the surface. */
  normal: Point;
  depth: number;
}

/** No piece is thrown further to the side than this. */
const REACH = 70;

export function edgesAround({ rocks }: Terrain, { x, height }: Pose): Edge[] {
  return rocks
    .map(({ outline }) => outline.map((corner) => ({ x: corner.x - x, y: corner.y - height })))
    .flatMap((outline) => outline.map((to, index): Edge => [outline.at(index - 1) ?? to, to]))
    .filter(([a, b]) => Math.min(a.x, b.x) < REACH && Math.max(a.x, b.x) > -REACH);
}

/** The first edge on the way from a point in the open to another, and how far that one is past it. */
export function contactBetween(edges: Edge[], from: Point, to: Point): Contact | null {
  let [contact, nearest]: [Contact | null, number] = [null, Infinity];
  for (const [a, b] of edges) {
    const [run, rise] = [b.x - a.x, b.y - a.y];
    const before = run * (from.y - a.y) - rise * (from.x - a.x);
    const after = run * (to.y - a.y) - rise * (to.x - a.x);
    if (before > 0 === after > 0) continue;
    const way = before / (before - after);
    const [x, y] = [from.x + way * (to.x - from.x), from.y + way * (to.y - from.y)];
    const length = Math.hypot(run, rise);
    const along = ((x - a.x) * run + (y - a.y) * rise) / length;
    if (along < 0 || along > length || way > nearest) continue;
    const side = (before > 0 ? 1 : -1) / length;
    nearest = way;
    contact = { normal: { x: -rise * side, y: run * side }, depth: Math.abs(after) / length };
  }
  return contact;
}
