// The shape of what is flown, in metres from the centre of its base. How it flies is in params.ts.

import type { Point } from './pose.ts';

export interface Vehicle {
  /** What it is drawn as. Left out, it is the lunar module. */
  look?: 'hopper' | 'ascent-stage';
  /** From foot to foot. */
  span: number;
  /** No corner is further than this from the centre of the base. */
  reach: number;
  /** Once round. The two feet and the centre of the base are corners, and the rest is hull. */
  outline: Point[];
}

export const LUNAR_MODULE: Vehicle = {
  span: 9.45,
  reach: 7,
  outline: [
    { x: -4.725, y: 0 },
    { x: -2.1, y: 1.3 },
    { x: -0.8, y: 1.3 },
    { x: 0, y: 0 },
    { x: 0.8, y: 1.3 },
    { x: 2.1, y: 1.3 },
    { x: 4.725, y: 0 },
    { x: 3.4, y: 2.6 },
    { x: 2.1, y: 5.6 },
    { x: 0, y: 7 },
    { x: -2.1, y: 5.6 },
    { x: -3.4, y: 2.6 },
  ],
};

/** A light open frame, with a seat between two tanks. */
export const HOPPER: Vehicle = {
  look: 'hopper',
  span: 7,
  reach: 4.6,
  outline: [
    { x: -3.5, y: 0 },
    { x: -1.6, y: 1.1 },
    { x: -0.6, y: 1.1 },
    { x: 0, y: 0 },
    { x: 0.6, y: 1.1 },
    { x: 1.6, y: 1.1 },
    { x: 3.5, y: 0 },
    { x: 2.2, y: 2.8 },
    { x: 0, y: 4.6 },
    { x: -2.2, y: 2.8 },
  ],
};

/** A craft docks by the middle of its roof. */
export function portOf({ outline }: Vehicle): Point {
  return { x: 0, y: outline.reduce((top, { y }) => Math.max(top, y), 0) };
}

/** Of a setup or a briefing. One that names no vehicle flies the lunar module. */
export function vehicleOf({ vehicle }: { vehicle?: Vehicle }): Vehicle {
  return vehicle ?? LUNAR_MODULE;
}

/** The three points of the base that may touch the ground: left foot, centre and right foot. */
export function contactOffsets({ span }: Vehicle): number[] {
  return [-span / 2, 0, span / 2];
}
