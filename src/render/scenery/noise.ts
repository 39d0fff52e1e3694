// Value noise and gradient (Perlin) noise, both from one table of random numbers.

import { randomAt } from '../../sim/random.ts';

const SIDE = 128;
const TABLE = Float32Array.from({ length: SIDE * SIDE }, (_, at) => 2 * randomAt(1, at) - 1);

/** Within ±1, and unrelated from one place to the next. */
function lattice(column: number, row: number): number {
  return TABLE[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))] ?? 0;
}

const smoothstep = (part: number): number => part * part * (3 - 2 * part);

/** Fractal value noise (fBm), within about ±1, with a period of 1 in x. `cells` is a power of two. */
export function fbm(x: number, y: number, cells: number, octaves: number, gain = 0.5): number {
  let sum = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, cells *= 2, weight *= gain) {
    const column = Math.floor(x * cells);
    const across = smoothstep(x * cells - column);
    const down = smoothstep(y * cells - Math.floor(y * cells));
    const left = column & (cells - 1);
    const right = (column + 1) & (cells - 1);
    const top = Math.floor(y * cells) + 17 * octave;
    const above = lattice(left, top) * (1 - across) + lattice(right, top) * across;
    const below = lattice(left, top + 1) * (1 - across) + lattice(right, top + 1) * across;
    sum += weight * (above + (below - above) * down);
  }
  return sum;
}

/**
 * Adds one octave of gradient noise to a row of heights, from `x` on in steps of `stride`. Value noise
 * would not do, because a low sun shows up the squares of its lattice.
 */
export function addBumps(
  heights: Float32Array,
  { x, y, stride, size }: Record<'x' | 'y' | 'stride' | 'size', number>,
): void {
  const row = Math.floor(y);
  const down = y - row;
  const share = smoothstep(down);
  const slopeAt = (column: number): number =>
    lattice(column, row) * (1 - share) + lattice(column, row + 1) * share;
  const levelAt = (column: number): number =>
    lattice(column + 41, row + 59) * down * (1 - share) +
    lattice(column + 41, row + 60) * (down - 1) * share;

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
      heights[at] = (heights[at] ?? 0) + size * (left + (right - left) * smoothstep(across));
    }
  }
}
