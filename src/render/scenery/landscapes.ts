// The shapes of the background hills in each region.

import { ease } from '../../sim/maths.ts';
import type { Region } from '../../sim/regions.ts';
import { fbm } from './noise.ts';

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
  /** Its brightness relative to the terrain in front, which is always brighter. */
  light: number;
  /** Adds a landform. Its x is as a peak's centre, and y runs from 0 at the back to 1 at the front. */
  carve?: (x: number, y: number) => number;
}

const LEVEL: Range = { peaks: [], roll: 0.003, craters: 150, light: 0.33 };

/** The Sea of Tranquility: a blue-grey plain, level to the horizon. */
const MARE = { far: LEVEL, near: { ...LEVEL, roll: 0.006, craters: 700 } };

/** A channel that winds along the middle of a range. */
function rille(x: number, y: number): number {
  const course = 0.42 + 0.17 * Math.sin(6 * Math.PI * x) + 0.08 * fbm(x, 0, 16, 1);
  return -0.014 * ease(1.4 - 8 * Math.abs(y - course));
}

/** Wide craters that touch one another, all along a range. */
function craterChain(x: number, y: number): number {
  const radii = Math.hypot(
    (((x * 6 + 1) % 1) - 0.5) * 2.5,
    (y - 0.4 - 0.1 * Math.sin(4 * Math.PI * x)) * 3,
  );
  return 0.011 * Math.min(1.7 * radii * radii - 0.7, 2.8 * Math.max(0, 1.6 - radii) ** 2);
}

export const LANDSCAPES: Record<Region, Record<'far' | 'near', Range>> = {
  // No real place: low mountains behind a rolling plain.
  classic: {
    far: {
      peaks: [
        { centre: -0.2, halfWidth: 0.19, height: 0.058 },
        { centre: -0.07, halfWidth: 0.12, height: 0.024 },
        { centre: 0.27, halfWidth: 0.2, height: 0.045 },
      ],
      roll: 0.02,
      craters: 90,
      light: 0.28,
    },
    near: { peaks: [], roll: 0.016, craters: 260, light: 0.28 },
  },
  tranquility: MARE,
  pit: MARE,
  // Dark, brown lava, with crater upon crater.
  procellarum: {
    far: { ...LEVEL, light: 0.28 },
    near: { ...LEVEL, craters: 400, light: 0.39, carve: craterChain },
  },
  // Rolling ridges, and Cone crater on top of one.
  'fra-mauro': {
    far: {
      peaks: [
        { centre: 0.08, halfWidth: 0.25, height: 0.1 },
        { centre: 0.08, halfWidth: 0.09, height: -0.05 },
      ],
      roll: 0.012,
      craters: 60,
      light: 0.33,
    },
    near: {
      peaks: [],
      roll: 0.012,
      craters: 120,
      light: 0.28,
      carve: (x, y) => 0.007 * (1 + Math.sin(14 * Math.PI * x + 9 * y)),
    },
  },
  // Mount Hadley fills the sky, over the rille.
  hadley: {
    far: {
      peaks: [
        { centre: 0.03, halfWidth: 0.36, height: 0.16 },
        { centre: -0.3, halfWidth: 0.2, height: 0.06 },
        { centre: 0.36, halfWidth: 0.18, height: 0.05 },
      ],
      roll: 0.012,
      craters: 200,
      light: 0.28,
    },
    near: { ...LEVEL, light: 0.33, carve: rille },
  },
  // Bright, battered highlands.
  descartes: {
    far: {
      peaks: [
        { centre: -0.3, halfWidth: 0.12, height: 0.05 },
        { centre: -0.13, halfWidth: 0.1, height: 0.06 },
        { centre: 0.02, halfWidth: 0.09, height: 0.04 },
        { centre: 0.17, halfWidth: 0.11, height: 0.06 },
        { centre: 0.36, halfWidth: 0.12, height: 0.045 },
      ],
      roll: 0.035,
      craters: 1100,
      light: 0.36,
    },
    near: { peaks: [], roll: 0.03, craters: 900, light: 0.31 },
  },
  // A dark valley floor, with the Earth between two massifs.
  'taurus-littrow': {
    far: {
      peaks: [
        { centre: -0.25, halfWidth: 0.23, height: 0.165 },
        { centre: 0.26, halfWidth: 0.24, height: 0.15 },
      ],
      roll: 0.014,
      craters: 160,
      light: 0.36,
    },
    near: { ...LEVEL, roll: 0.01, light: 0.23 },
  },
};
