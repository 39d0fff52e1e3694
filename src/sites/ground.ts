// Drawing the ground. A stroke becomes heights that are added to whatever shapes the site began with.

import { clamp, lerp, roundTo, wrap } from '../sim/maths.ts';
import type { Point } from '../sim/pose.ts';
import type { Setup } from '../sim/setup.ts';
import type { Shape } from '../sim/shapes.ts';
import { createTerrain } from '../sim/terrain.ts';

/** Metres between drawn heights, and their steps to a metre. Finer ones would only lengthen a link. */
const SPACING = 5;
const STEPS = 2;
const MAX_OFFSET = 300;

/** Brings the ground to a line between two places. Their x may run on past the edge of the world. */
export function drawGround(setup: Setup, from: Point, to: Point): Setup {
  const { terrain } = setup;
  const drawn = terrain.shapes.find((shape) => shape.kind === 'drawn');
  const heights = drawn
    ? [...drawn.heights]
    : Array<number>(Math.ceil(terrain.width / SPACING)).fill(0);
  // Noise is seeded by its place in the list, so no shape may change places.
  const shapesWith = (added: number[]): Shape[] =>
    drawn
      ? terrain.shapes.map((shape) => (shape === drawn ? { ...drawn, heights: added } : shape))
      : [...terrain.shapes, { kind: 'drawn', heights: added }];
  const bare = createTerrain({ ...terrain, shapes: shapesWith([0]), pads: [] });

  const spacing = terrain.width / heights.length;
  const last = Math.round(Math.max(from.x, to.x) / spacing);
  for (let index = Math.round(Math.min(from.x, to.x) / spacing); index <= last; index++) {
    const x = index * spacing;
    const along = from.x === to.x ? 1 : clamp((x - from.x) / (to.x - from.x), 0, 1);
    const offset = lerp(from.y, to.y, along) - bare.heightAt(x);
    heights[wrap(index, heights.length)] = roundTo(clamp(offset, -MAX_OFFSET, MAX_OFFSET), STEPS);
  }
  return { ...setup, terrain: { ...terrain, shapes: shapesWith(heights) } };
}
