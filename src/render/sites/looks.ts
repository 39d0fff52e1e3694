// The sites: the horizon, tone and sky of each, and what stands there.

import { ease } from '../../sim/maths.ts';
import type { Site } from '../../sim/sites.ts';
import { fractal } from '../land/relief.ts';
import type { Look, Range } from '../look.ts';
import { CART, HOUSE_ROCK, ROVER, SPLIT_ROCK, SURVEYOR } from './props.ts';

const LEVEL: Range = { peaks: [], roll: 0.003, craters: 150, light: 0.42 };

/** A channel that winds along the middle of a range. */
function rille(x: number, y: number): number {
  const course = 0.42 + 0.17 * Math.sin(6 * Math.PI * x) + 0.08 * fractal(x, 0, 16, 1);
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

export const LOOKS: Record<Site, Look> = {
  // No real place: low mountains behind a rolling plain.
  classic: {
    tone: [166, 161, 152],
    far: {
      peaks: [
        { centre: -0.2, halfWidth: 0.19, height: 0.058 },
        { centre: -0.07, halfWidth: 0.12, height: 0.024 },
        { centre: 0.27, halfWidth: 0.2, height: 0.045 },
      ],
      roll: 0.02,
      craters: 90,
      light: 0.36,
    },
    near: { peaks: [], roll: 0.016, craters: 260, light: 0.36 },
    earth: { x: 0.17, y: 0.24, phase: 0.35 },
  },
  // A blue-grey plain, level to the horizon.
  tranquility: {
    tone: [156, 159, 164],
    far: LEVEL,
    near: { ...LEVEL, roll: 0.006, craters: 700 },
    earth: { x: 0.11, y: 0.32, phase: 0.2 },
  },
  // Dark, brown lava under a crescent Earth, with crater upon crater.
  procellarum: {
    tone: [150, 138, 124],
    far: { ...LEVEL, light: 0.36 },
    near: { ...LEVEL, craters: 400, light: 0.5, carve: craterChain },
    earth: { x: 0.62, y: 0.2, phase: -0.3 },
    prop: SURVEYOR,
  },
  // Rolling ridges, and Cone crater on top of one.
  'fra-mauro': {
    tone: [176, 169, 150],
    far: {
      peaks: [
        { centre: 0.08, halfWidth: 0.25, height: 0.1 },
        { centre: 0.08, halfWidth: 0.09, height: -0.05 },
      ],
      roll: 0.012,
      craters: 60,
      light: 0.42,
    },
    near: {
      peaks: [],
      roll: 0.012,
      craters: 120,
      light: 0.36,
      carve: (x, y) => 0.007 * (1 + Math.sin(14 * Math.PI * x + 9 * y)),
    },
    earth: { x: 0.12, y: 0.3, phase: -0.05 },
    prop: CART,
  },
  // Mount Hadley fills the sky, over the rille.
  hadley: {
    tone: [166, 166, 164],
    far: {
      peaks: [
        { centre: 0.03, halfWidth: 0.36, height: 0.16 },
        { centre: -0.3, halfWidth: 0.2, height: 0.06 },
        { centre: 0.36, halfWidth: 0.18, height: 0.05 },
      ],
      roll: 0.012,
      craters: 200,
      light: 0.36,
    },
    near: { ...LEVEL, light: 0.42, carve: rille },
    earth: { x: 0.14, y: 0.22, phase: 0.1 },
    prop: ROVER,
  },
  // Bright, battered highlands.
  descartes: {
    tone: [204, 200, 192],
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
      light: 0.46,
    },
    near: { peaks: [], roll: 0.03, craters: 900, light: 0.4 },
    earth: { x: 0.84, y: 0.34, phase: 0.6 },
    prop: HOUSE_ROCK,
  },
  // A dark valley floor, with the Earth between two massifs.
  'taurus-littrow': {
    tone: [140, 131, 128],
    far: {
      peaks: [
        { centre: -0.25, halfWidth: 0.23, height: 0.165 },
        { centre: 0.26, halfWidth: 0.24, height: 0.15 },
      ],
      roll: 0.014,
      craters: 160,
      light: 0.46,
    },
    near: { ...LEVEL, roll: 0.01, light: 0.3 },
    earth: { x: 0.45, y: 0.2, phase: 0.85 },
    prop: SPLIT_ROCK,
  },
};
