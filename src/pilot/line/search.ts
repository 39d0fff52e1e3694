// Pathfinding: A* on a grid finds a way round ground and rock, which is then pulled smooth.

import { magnitude } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { AMPLE_ROOM, type Room } from './room.ts';

/** Metres between the grid's points. */
const CELL = 4;
/** A metre that touches something costs this many clear ones. So there is always a path, if a bad one. */
const TOUCHING_COST = 40;
/** Overrating what is left makes the search greedy: much quicker, for a path that is a little longer. */
const GREED = 1.3;
const MOST_VISITS = 20_000;
const SMOOTHING_PASSES = 12;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

interface Node extends Point {
  cost: number;
  estimate: number;
  previous?: Node;
}

export const distance = (a: Point, b: Point): number => magnitude(a.x - b.x, a.y - b.y);

/** The points after `from`, up to and including `to`. */
export function findPath(room: Room, from: Point, to: Point): Point[] {
  const path = [to];
  for (let node = search(room, from, to); node?.previous; node = node.previous) path.unshift(node);
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    path.forEach((point, index) => {
      const [before = from, after] = [path[index - 1], path[index + 1]];
      if (!after) return;
      const middle = { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 };
      if (room(middle) >= Math.min(AMPLE_ROOM - 1, room(point))) path[index] = middle;
    });
  }
  return path;
}

/** Gives the node next to `to`, which leads back to `from`. */
function search(room: Room, from: Point, to: Point): Node | undefined {
  // The most promising node is kept last.
  const open: Node[] = [{ ...from, cost: 0, estimate: 0 }];
  const seen = new Set<number>();
  while (seen.size < MOST_VISITS) {
    const node = open.pop();
    if (!node || distance(node, to) < 1.5 * CELL) return node;
    for (const step of NEIGHBOURS) {
      const [x, y] = [node.x + step.x * CELL, node.y + step.y * CELL];
      const key = Math.round((x - from.x) / CELL) * MOST_VISITS + Math.round((y - from.y) / CELL);
      if (seen.has(key)) continue;
      seen.add(key);
      const cost = node.cost + distance(node, { x, y }) * costOf(room({ x, y }));
      const estimate = cost + GREED * distance({ x, y }, to);
      const place = open.findLastIndex((other) => other.estimate > estimate) + 1;
      open.splice(place, 0, { x, y, cost, estimate, previous: node });
    }
  }
  return undefined;
}

function costOf(room: number): number {
  if (room <= 0) return TOUCHING_COST * (1 - room);
  const lack = 1 - room / AMPLE_ROOM;
  return 1 + 6 * lack * lack;
}
