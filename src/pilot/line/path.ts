// The shape of a racing line. A spline through the waypoints alone is the smoothest. Wherever that
// comes too near ground or rock, it is pinned to a path that is known to be clear, and fitted again.

import { clamp, magnitude } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Room } from './room.ts';
import { distance, findPath } from './search.ts';
import { splineThrough } from './spline.ts';

/** `speed` is the most to fly at on the way to it. */
export interface Waypoint extends Point {
  speed: number;
}

/** A point of the line. `waypoint` is the index of the one that it leads to. */
export interface Mark extends Waypoint {
  waypoint: number;
}

export interface Journey {
  from: Point;
  velocity: Point;
  waypoints: Waypoint[];
  /** The room to keep, in metres, and about how hard the craft speeds up and slows down. */
  margin: number;
  acceleration: number;
}

/** A point of the clear path, with a guess at when it is reached. */
interface Guide extends Mark {
  time: number;
  room: number;
  isPinned: boolean;
}

const MARKS_A_SECOND = 4;

export function shapeLine(room: Room, journey: Journey): Mark[] {
  const guides = guidesOf(room, journey);
  for (;;) {
    const knots = guides.filter(({ isPinned }) => isPinned);
    const fit = (axis: keyof Point): ReturnType<typeof splineThrough> =>
      splineThrough(
        knots.map((knot) => ({ time: knot.time, value: knot[axis] })),
        journey.velocity[axis],
      );
    const [xAt, yAt] = [fit('x'), fit('y')];

    const line: Mark[] = guides.slice(0, 1);
    knots.slice(1).forEach((to, piece) => {
      const from = knots[piece] ?? to;
      const seconds = to.time - from.time;
      const at = (fraction: number): Point => ({
        x: xAt(piece, fraction),
        y: yAt(piece, fraction),
      });
      const count = Math.ceil(seconds * MARKS_A_SECOND);
      for (let mark = 1; mark <= count; mark++) line.push({ ...to, ...at(mark / count) });

      // Where even the clear path is tight, as near a pad, the line need only do about as well.
      const lackAt = (guide: Guide): number =>
        Math.min(journey.margin, guide.room - 1) - room(at((guide.time - from.time) / seconds));
      const between = guides.slice(guides.indexOf(from) + 1, guides.indexOf(to));
      const lacks = between.map(lackAt);
      const most = Math.max(...lacks);
      // Inside rock every place is as bad, so the middle one is taken.
      const worst = between.filter((_, index) => most > 0 && lacks[index] === most);
      const pin = worst[Math.floor(worst.length / 2)];
      if (pin) pin.isPinned = true;
    });
    if (guides.filter(({ isPinned }) => isPinned).length === knots.length) return line;
  }
}

function guidesOf(room: Room, { from, velocity, waypoints, acceleration }: Journey): Guide[] {
  const start = { ...from, speed: waypoints[0]?.speed ?? 0, waypoint: 0, isPinned: true };
  const points = [
    start,
    ...waypoints.flatMap((to, waypoint) =>
      findPath(room, waypoints[waypoint - 1] ?? from, to).map((point) => ({
        x: point.x,
        y: point.y,
        speed: to.speed,
        waypoint,
        isPinned: point === to,
      })),
    ),
  ];
  const steps = points.map((point, index) => distance(points[index - 1] ?? point, point));

  // A trapezoidal profile: speed up, cruise, and slow down.
  let left = steps.reduce((sum, step) => sum + step);
  let speed = magnitude(velocity.x, velocity.y);
  let time = 0;
  return points.map((point, index) => {
    const step = steps[index] ?? 0;
    left -= step;
    const most = Math.min(point.speed, Math.sqrt(2 * acceleration * Math.max(0, left)));
    const change = 2 * acceleration * step;
    const next = Math.sqrt(clamp(most * most, speed * speed - change, speed * speed + change));
    if (index > 0) time += Math.max(0.1, (2 * step) / Math.max(1, speed + next));
    speed = next;
    return { ...point, time, room: room(point) };
  });
}
