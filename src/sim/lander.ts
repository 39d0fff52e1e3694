// The lander's size and outline, measured from the centre of its base.

import { cos, sin } from './maths.ts';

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

export const LANDER_SPAN = 9.45;
export const LANDER_HEIGHT = 7;
export const HALF_SPAN = LANDER_SPAN / 2;

/** The three points that may touch the ground: left foot, centre and right foot. */
export const CONTACT_OFFSETS = [-HALF_SPAN, 0, HALF_SPAN] as const;

/** Once round the lander. The corners at y = 0 are the contact points, and the rest is hull. */
export const OUTLINE: readonly Point[] = [
  { x: -HALF_SPAN, y: 0 },
  { x: -2.1, y: 1.3 },
  { x: -0.8, y: 1.3 },
  { x: 0, y: 0 },
  { x: 0.8, y: 1.3 },
  { x: 2.1, y: 1.3 },
  { x: HALF_SPAN, y: 0 },
  { x: 3.4, y: 2.6 },
  { x: 2.1, y: 5.6 },
  { x: 0, y: LANDER_HEIGHT },
  { x: -2.1, y: 5.6 },
  { x: -3.4, y: 2.6 },
];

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
