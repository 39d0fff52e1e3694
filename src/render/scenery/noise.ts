// Smooth noise, from one table of random numbers.

import { randomAt } from '../../sim/random.ts';

const SIDE = 128;
const TABLE = Float32Array.from({ length: SIDE * SIDE }, (_, at) => 2 * randomAt(1, at) - 1);

/** Within ±1, and unrelated from one place to the next. */
function grain(column: number, row: number): number {
  return TABLE[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))] ?? 0;
}

const smooth = (part: number): number => part * part * (3 - 2 * part);

/** Noise within about ±1 that repeats when x grows by 1. `cells` is a power of two. */
export function fractal(x: number, y: number, cells: number, octaves: number, gain = 0.5): number {
  let sum = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, cells *= 2, weight *= gain) {
    const column = Math.floor(x * cells);
    const across = smooth(x * cells - column);
    const down = smooth(y * cells - Math.floor(y * cells));
    const left = column & (cells - 1);
    const right = (column + 1) & (cells - 1);
    const top = Math.floor(y * cells) + 17 * octave;
    const above = grain(left, top) * (1 - across) + grain(right, top) * across;
    const below = grain(left, top + 1) * (1 - across) + grain(right, top + 1) * across;
    sum += weight * (above + (below - above) * down);
  }
  return sum;
}

/**
 * Adds one octave to a whole row of heights, from `x` on in steps of `stride`. Each corner of the
 * lattice holds a slope and not a height, which leaves no squares for a low sun to show up.
 */
export function addBumps(
  heights: Float32Array,
  { x, y, stride, size }: Record<'x' | 'y' | 'stride' | 'size', number>,
): void {
  const row = Math.floor(y);
  const down = y - row;
  const share = smooth(down);
  const slopeAt = (column: number): number =>
    grain(column, row) * (1 - share) + grain(column, row + 1) * share;
  const levelAt = (column: number): number =>
    grain(column + 41, row + 59) * down * (1 - share) +
    grain(column + 41, row + 60) * (down - 1) * share;

  let column = Math.floor(x);
  let across = x - column;
  let [nextSlope, nextLevel] = [slopeAt(column), levelAt(column)];
  for (let at = 0; at < heights.length; across--) {
    const slope = nextSlope;
    const level = nextLevel;
    nextSlope = slopeAt(++column);
    nextLevel = levelAt(column);
    for (; across < 1 && at < heights.length; at++, across += stride) {
      const left = level + slope * across;
      const right = nextLevel + nextSlope * (across - 1);
      heights[at] = (heights[at] ?? 0) + size * (left + (right - left) * smooth(across));
    }
  }
}
