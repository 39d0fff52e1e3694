// Made-up ground seen from above, and the low sun on it. All scenery is lit this way, once.

import { randomAt, type Random } from '../../sim/random.ts';

/** Heights in columns' widths. The columns wrap, and row 0 is the furthest. */
export interface Relief {
  columns: number;
  rows: number;
  /** How many columns' widths one row is deep. Above 1, the ground is seen at a slant. */
  rowDepth: number;
  heights: Float32Array;
}

const LATTICE_SIZE = 128;
const LATTICE = Float32Array.from(
  { length: LATTICE_SIZE ** 2 },
  (_, at) => 2 * randomAt(1, at) - 1,
);
/** The tangent of the sun's height. It shines from the left. */
const SUN_SLOPE = 0.27;
const SHADOW_LIGHT = 0.1;

/** Within ±1, and unrelated from one whole number to the next. */
export function grain(index: number): number {
  return LATTICE[Math.imul(index, index + 0x9e37_79b1) >>> 18] ?? 0;
}

/** Noise within about ±1 that repeats when x grows by 1. `cells` is a power of two. */
export function fractal(x: number, y: number, cells: number, octaves: number, gain = 0.5): number {
  let sum = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, cells *= 2, weight *= gain) {
    const column = Math.floor(x * cells);
    const row = Math.floor(y * cells);
    const across = x * cells - column;
    const down = y * cells - row;
    const mask = Math.min(cells, LATTICE_SIZE) - 1;
    // This runs millions of times before the first frame, so it calls nothing.
    for (let corner = 0; corner < 4; corner++) {
      const u = corner & 1 ? across : 1 - across;
      const v = corner & 2 ? down : 1 - down;
      const at =
        ((row + 17 * octave + (corner >> 1)) & (LATTICE_SIZE - 1)) * LATTICE_SIZE +
        ((column + (corner & 1)) & mask);
      sum += weight * u * u * (3 - 2 * u) * v * v * (3 - 2 * v) * (LATTICE[at] ?? 0);
    }
  }
  return sum;
}

/** `heightAt` takes and gives parts of the relief's width. */
export function createRelief(
  columns: number,
  rows: number,
  rowDepth: number,
  heightAt: (x: number, y: number) => number,
): Relief {
  const heights = new Float32Array(columns * rows);
  for (let at = 0; at < heights.length; at++) {
    const y = (Math.floor(at / columns) * rowDepth) / columns;
    heights[at] = columns * heightAt((at % columns) / columns, y);
  }
  return { columns, rows, rowDepth, heights };
}

/** As on the Moon, halving the size gives four times as many, and most are worn shallow. */
export function digCraters(relief: Relief, random: Random, count: number, smallest: number): void {
  const { columns, rows, rowDepth, heights } = relief;
  for (let dug = 0; dug < count; dug++) {
    const radius = Math.min(
      smallest / Math.sqrt(random.between(0, 1)),
      (rows * rowDepth) / 5,
      22 * smallest,
    );
    const depth = radius * (0.06 + 0.24 * random.between(0, 1) ** 3);
    const reach = Math.ceil(1.7 * radius);
    const rowReach = Math.ceil(reach / rowDepth);
    const x = Math.floor(random.between(0, columns));
    const y = Math.floor(random.between(rowReach, rows - rowReach));
    for (let down = -rowReach; down <= rowReach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const radii = Math.sqrt(across * across + (down * rowDepth) ** 2) / radius;
        const bowl = Math.min(1.25 * radii * radii - 1, 0.5 * Math.max(0, 1.7 - radii) ** 2);
        const at = (y + down) * columns + ((x + across + columns) % columns);
        heights[at] = (heights[at] ?? 0) + depth * bowl;
      }
    }
  }
}

/** How bright each point is, where level ground is 1. Each row casts its shadows to the right. */
export function sunlight({ columns, rows, rowDepth, heights }: Relief): Float32Array {
  const light = new Float32Array(heights.length);
  for (let row = 0; row < rows; row++) {
    let shadowTop = -Infinity;
    let before = 0;
    // Going on past the edge lets shadows fall across it.
    for (let column = 0; column < 1.2 * columns; column++) {
      const at = row * columns + (column % columns);
      const height = heights[at] ?? 0;
      const facing = ((heights[at - columns] ?? height) - height) / rowDepth;
      const sunward = 2.6 * (height - before) + 0.5 * facing;
      const lit = 1 + (0.8 * sunward) / Math.sqrt(1 + sunward * sunward);
      shadowTop = Math.max(shadowTop - SUN_SLOPE, height);
      light[at] = lit + (SHADOW_LIGHT - lit) * Math.min(1, shadowTop - height);
      before = height;
    }
  }
  return light;
}
