// What gives a site its character. sites/looks.ts has each site's.

import type { Rgb } from './canvas.ts';
import type { Marking } from './craft/art.ts';

/** A mountain. All three are parts of the panorama's width, and a centre of 0 is ahead at the start. */
interface Peak {
  centre: number;
  halfWidth: number;
  height: number;
}

export interface Range {
  peaks: readonly Peak[];
  /** How high the ground between the peaks rolls, as a part of the panorama's width. */
  roll: number;
  craters: number;
  /** Against the ground that can be hit, which is always brighter. */
  light: number;
  /** Adds a landform. Its x is as a peak's centre, and y runs from 0 at the back to 1 at the front. */
  carve?: (x: number, y: number) => number;
}

export interface Look {
  /** Level ground in sunlight. */
  tone: Rgb;
  far: Range;
  near: Range;
  /** Its place as parts of the screen, and its phase from -1 (new) to 1 (full). */
  earth: { x: number; y: number; phase: number };
  /** Something that stands beside the place to land. */
  prop?: Marking[];
}

export const SAFE = '#8fe8a6';
export const ACT_NOW = '#ffb347';
export const PLAIN = '#f1eee4';
