// Procedural detail for the ground's height field: octaves of bumps, craters and rocks. Each is
// hashed from its position in the world, so zooming in shows the same ones and adds smaller ones.

import { clamp, ease } from '../../sim/maths.ts';
import { mix, randomAt } from '../../sim/random.ts';
import { craterOf, applyStamp, REACH, ROCK, type Shape } from './craters.ts';
import { createHeightField, rowOf, type HeightField } from './height-field.ts';
import { addBumps } from './noise.ts';

/** A stretch of ground. Its rows run from the rim toward the viewer. */
export interface Patch {
  /** Its first column, counted from x = 0. */
  left: number;
  columns: number;
  rows: number;
  /** Columns a metre. */
  scale: number;
  seed: number;
}

/** The features of one size, on a grid of their own. */
interface Octave {
  seed: number;
  /** A cell's width, in columns. */
  cell: number;
  /** From 0 to 1: the finest grow out of the ground as the camera closes in. */
  strength: number;
}

/** The ground is seen at a slant, and more so toward the rim, as it would be toward a horizon. */
const SLANT = 2.1;
const GRAZING = 1.5;
/** The width of a cell, in the radii of the one crater or rock that it holds. */
const SPACING = { craters: 6.2, rocks: 13 };
/** In metres. */
const RADII = { leastCrater: 0.25, mostRock: 0.25, huge: 2000 };

/** From cells below the rim in the picture to cells along the ground, and back. */
const along = (below: number): number => SLANT * below + GRAZING * Math.sqrt(below);
const below = (y: number): number =>
  ((Math.sqrt(GRAZING ** 2 + 4 * SLANT * Math.max(0, y)) - GRAZING) / (2 * SLANT)) ** 2;

/** Fades out large features near the rim, so that the painted ground matches its outline. */
const roomAt = (cellsBelow: number): number =>
  cellsBelow > 0.15 ? 1 : ease(9 * cellsBelow - 0.35);

export function createRegolith(patch: Patch): HeightField {
  const field = createHeightField(patch.columns, patch.rows, 1.3 * SLANT);
  const finest = Math.floor(Math.log2(1.5 / patch.scale));
  for (let power = finest; 2 ** power * patch.scale < 6 * patch.rows; power++) {
    const metres = 2 ** power;
    const size = metres * patch.scale;
    const octave = (kind: number, cell: number): Octave => ({
      seed: mix(mix(patch.seed, power), kind),
      cell,
      strength: clamp(size / 0.75 - 1, 0, 1),
    });
    roughen(field, patch, octave(0, 2.5 * size), roughnessOf(metres));
    if (metres >= RADII.leastCrater) {
      scatter(field, patch, octave(1, SPACING.craters * size), size, (chance) =>
        // Small craters are more eroded.
        craterOf(metres > 60 ? chance ** 0.55 : chance, metres >= RADII.huge),
      );
    }
    if (metres <= RADII.mostRock) {
      scatter(field, patch, octave(2, SPACING.rocks * size), size, (chance) => ({
        shape: ROCK,
        depth: chance > 2.4 * metres + 0.2 ? 0.7 : 0,
      }));
    }
  }
  return field;
}

/** Soil is lumpy underfoot, and the lava plains are smooth from high up. */
function roughnessOf(metres: number): number {
  return metres < 1 ? 0.062 : metres < 100 ? 0.052 : 0.03;
}

function roughen(field: HeightField, { left, rows }: Patch, octave: Octave, slope: number): void {
  const { seed, cell, strength } = octave;
  for (let row = 0; row < rows; row++) {
    const size = slope * cell * strength * roomAt(row / cell);
    const y = along(row / cell);
    // Each octave is skewed and shifted, so that no two lattices line up.
    const x = left / cell + 0.37 * y + 128 * randomAt(seed, 0);
    if (size > 0) addBumps(rowOf(field, row), { x, y: y + (seed & 127), stride: 1 / cell, size });
  }
}

/** A jittered grid. Radii are from `size` to twice that, and `pick` takes a number from 0 to 1. */
function scatter(
  field: HeightField,
  { left, columns, rows }: Patch,
  { seed, cell, strength }: Octave,
  size: number,
  pick: (chance: number) => { shape: Shape; depth: number },
): void {
  const lines = Array.from({ length: rows }, (_, row) => rowOf(field, row));
  const ys = lines.map((_, row) => along(row / cell));
  for (let j = 0; j < along(rows / cell) + 1; j++) {
    for (let i = Math.floor(left / cell) - 1; i < (left + columns) / cell + 1; i++) {
      const key = mix(mix(seed, i), j);
      const y = j + randomAt(key, 0);
      const radius = size * (1 + randomAt(key, 1) ** 2);
      const { shape, depth } = pick(randomAt(key, 2));
      const column = (i + randomAt(key, 3)) * cell - left;
      const stamp = { shape, column, radius, depth: depth * radius * strength * roomAt(below(y)) };
      if (stamp.depth === 0) continue;
      const reach = (REACH * radius) / cell;
      for (let row = Math.ceil(cell * below(y - reach)); (ys[row] ?? Infinity) < y + reach; row++) {
        const line = lines[row];
        if (line) applyStamp(line, stamp, (((ys[row] ?? 0) - y) * cell) / radius);
      }
    }
  }
}
