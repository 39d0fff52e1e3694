// Where the lander is and how it leans, and where that puts each point of it.

import { cos, lerp, shortestWay, sin } from './maths.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Pose {
  /** The centre of the base. */
  x: number;
  /** Above the datum. */
  height: number;
  /** From the local vertical. Positive leans right. */
  angle: number;
}

/** Where points fixed to the lander are in the world. */
export function place(pose: Pose, points: readonly Point[]): Point[] {
  const lean = sin(pose.angle);
  const upright = cos(pose.angle);
  return points.map(({ x, y }) => ({
    x: pose.x + x * upright + y * lean,
    y: pose.height - x * lean + y * upright,
  }));
}

/** Where the point of the base at `offset` from its centre is in the world. */
export function basePoint(pose: Pose, offset: number): Point {
  return { x: pose.x + offset * cos(pose.angle), y: pose.height - offset * sin(pose.angle) };
}

/** The pose at any fraction of the way from one to another, turning the short way round. */
export function pathBetween(from: Pose, to: Pose): (fraction: number) => Pose {
  const turn = shortestWay(from.angle, to.angle, 360);
  return (fraction) => ({
    x: lerp(from.x, to.x, fraction),
    height: lerp(from.height, to.height, fraction),
    angle: from.angle + turn * fraction,
  });
}
