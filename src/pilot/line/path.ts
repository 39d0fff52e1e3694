// The shape of a racing line. A spline through the waypoints alone is the smoothest. Wherever that
// comes too near ground or rock, it is pinned to a path that is known to be clear, and fitted again.

import { clamp, lerp, magnitude } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { largest } from './largest.ts';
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
  /** The room that the line must have there. */
  need: number;
  isPinned: boolean;
}

const MARKS_A_SECOND = 4;
/** Metres more than the margin that a pinned point is given, so that its neighbours are clear too. */
const SPARE = 0.7;

type Curve = (time: number) => Point;

export function shapeLine(room: Room, journey: Journey): Mark[] {
  const guides = guidesOf(room, journey);
  for (;;) {
    const pieces = piecesOf(guides, journey.velocity);
    const pinned = pieces.filter(({ between, curve }) => pinWorst(room, between, curve));
    if (pinned.length > 0) continue;
    return pieces.flatMap(({ from, to, curve }) => {
      const count = Math.ceil((to.time - from.time) * MARKS_A_SECOND);
      return Array.from({ length: count }, (_, mark) => ({
        ...to,
        ...curve(lerp(from.time, to.time, mark / count)),
      }));
    });
  }
}

/** The spline through the pinned guides, as one piece between each two. */
function piecesOf(
  guides: Guide[],
  velocity: Point,
): { from: Guide; to: Guide; between: Guide[]; curve: Curve }[] {
  const knots = guides.filter(({ isPinned }) => isPinned);
  const fit = (axis: keyof Point): ReturnType<typeof splineThrough> =>
    splineThrough(
      knots.map((knot) => ({ time: knot.time, value: knot[axis] })),
      velocity[axis],
    );
  const [xAt, yAt] = [fit('x'), fit('y')];
  return knots.slice(1).map((to, piece) => {
    const from = knots[piece] ?? to;
    const curve: Curve = (time) => {
      const fraction = (time - from.time) / (to.time - from.time);
      return { x: xAt(piece, fraction), y: yAt(piece, fraction) };
    };
    return { from, to, curve, between: guides.slice(guides.indexOf(from) + 1, guides.indexOf(to)) };
  });
}

/** Pins the guide at which the curve most lacks room, as near to the curve as is safe. False if none does. */
function pinWorst(room: Room, guides: Guide[], curve: Curve): boolean {
  const lacks = guides.map(({ need, time }) => need - room(curve(time)));
  const most = Math.max(...lacks);
  // Inside rock every place is as bad, so the middle one is taken.
  const worst = guides.filter((_, index) => most > 0 && lacks[index] === most);
  const guide = worst[Math.floor(worst.length / 2)];
  if (!guide) return false;
  const { x, y } = curve(guide.time);
  const toward = (part: number): Point => ({
    x: lerp(guide.x, x, part),
    y: lerp(guide.y, y, part),
  });
  const part = largest(1, (each) => room(toward(each)) >= guide.need + SPARE);
  Object.assign(guide, toward(part), { isPinned: true });
  return true;
}

function guidesOf(room: Room, journey: Journey): Guide[] {
  const { from, velocity, waypoints, margin, acceleration } = journey;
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

  const rooms = waypoints.map(room);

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
    // Where the clear path or a waypoint is itself in a tight place, the line need only do as well.
    const allowances = waypoints.map((each, at) => (rooms[at] ?? 0) + distance(each, point) / 20);
    const need = Math.min(margin, room(point) - 1, Math.max(1, Math.min(...allowances) - 1));
    return { ...point, time, need };
  });
}
