// Crater and rock profiles as lookup tables, and how one is stamped into a height field.

import { ease } from '../../sim/maths.ts';
import type { Random } from '../../sim/random.ts';
import { rowOf, type HeightField } from './height-field.ts';

/** Nothing reaches further from its middle than this many radii. */
export const REACH = 1.7;
const STEPS = 256;

/** Heights for a depth of 1, by the square of the distance from the middle, which saves a root. */
export type Shape = Float32Array;

function shape(heightAt: (radii: number) => number): Shape {
  return Float32Array.from({ length: STEPS + 2 }, (_, step) =>
    heightAt(REACH * Math.sqrt(step / STEPS)),
  );
}

/** The rim of ejecta is a fifth as high as the crater is deep. */
const rim = (radii: number): number => 0.2 * Math.max(0, (REACH - radii) / (REACH - 1)) ** 3;

const WORN = shape((radii) => 1.2 * ease(radii / 1.1) - 1 - 0.2 * ease((radii - 1) / 0.7));
const FRESH = shape((radii) => Math.min(1.2 * radii ** 2 - 1, rim(radii)));
/** The largest have a flat floor, with a peak in the middle. */
const WALLED = shape((radii) => {
  const floor = 0.3 * ease(1 - radii / 0.2) - 0.5;
  return Math.min(floor + 0.7 * ease((radii - 0.6) / 0.42), rim(radii));
});
export const ROCK = shape((radii) => Math.max(0, 1 - radii ** 3));

/** `freshness` is from 0 to 1. Most craters are worn shallow, so few hold a black shadow. */
export function craterOf(freshness: number, isHuge = false): { shape: Shape; depth: number } {
  const depth = 0.05 + 0.26 * freshness ** 5;
  return { depth, shape: isHuge ? WALLED : freshness > 0.8 ? FRESH : WORN };
}

export interface Stamp {
  shape: Shape;
  /** All three are in columns. */
  column: number;
  radius: number;
  depth: number;
}

/** Adds to one row the slice of a stamp that lies `aside` radii from its middle. */
export function applyStamp(heights: Float32Array, stamp: Stamp, aside: number): void {
  const { shape: table, column, radius, depth } = stamp;
  const half = radius * Math.sqrt(Math.max(0, REACH * REACH - aside * aside));
  const last = Math.min(heights.length, column + half);
  for (let at = Math.max(0, Math.ceil(column - half)); at < last; at++) {
    const across = (at - column) / radius;
    const place = (across * across + aside * aside) * (STEPS / (REACH * REACH));
    const step = place | 0;
    const height = table[step] ?? 0;
    heights[at] =
      (heights[at] ?? 0) + depth * (height + ((table[step + 1] ?? 0) - height) * (place - step));
  }
}

/** Sizes follow a power law, as on the Moon: half the size, four times as many. Columns wrap. */
export function digCraters(
  field: HeightField,
  random: Random,
  count: number,
  smallest: number,
): void {
  const { columns, rows, rowDepth } = field;
  for (let dug = 0; dug < count; dug++) {
    const radius = Math.min(smallest / Math.sqrt(random.between(0, 1)), 22 * smallest);
    const { shape: table, depth } = craterOf(random.between(0.3, 1));
    const [x, y] = [random.between(0, columns), random.between(0, rows)];
    const reach = (REACH * radius) / rowDepth;
    for (const column of [x, x < columns / 2 ? x + columns : x - columns]) {
      const stamp = { shape: table, column, radius, depth: depth * radius };
      for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(rows, y + reach); row++)
        applyStamp(rowOf(field, row), stamp, ((row - y) * rowDepth) / radius);
    }
  }
}
