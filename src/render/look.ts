// What gives a site its character, and the look of Classic. The others are in sites/.

import type { Pen, Rgb } from './canvas.ts';
import type { Shot } from './shot.ts';

/** A mountain. All three are parts of the panorama's width, and x = 0 is ahead at the start. */
export type Peak = readonly [x: number, halfWidth: number, height: number];

export interface Range {
  peaks: readonly Peak[];
  /** How high the ground between the peaks rolls, as a part of the panorama's width. */
  roll: number;
  craters: number;
  /** Against the ground that can be hit, which is always brighter. */
  light: number;
  /** A winding channel along the range. */
  rille?: boolean;
}

export interface Look {
  /** Level ground in sunlight. */
  tone: Rgb;
  far: Range;
  near: Range;
  /** Its place as parts of the screen, and its phase from -1 (new) to 1 (full). */
  earth: { x: number; y: number; phase: number };
  /** Whatever else stands on the ground. */
  drawProps?: (pen: Pen, shot: Shot) => void;
}

export const CLASSIC_LOOK: Look = {
  tone: [166, 161, 152],
  far: {
    peaks: [
      [-0.2, 0.17, 0.075],
      [-0.07, 0.1, 0.035],
      [0.27, 0.2, 0.06],
    ],
    roll: 0.02,
    craters: 90,
    light: 0.5,
  },
  near: { peaks: [], roll: 0.022, craters: 260, light: 0.46 },
  earth: { x: 0.24, y: 0.25, phase: 0.35 },
};

export const SAFE = '#8fe8a6';
export const ACT_NOW = '#ffb347';
export const PLAIN = '#f1eee4';
export const DANGER = '#ff6a5c';
