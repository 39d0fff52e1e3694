// The shapes that ground is made of. Each changes the height that the shapes before it left.

import { ease, lerp, shortestWay, sin, wrap } from './maths.ts';
import { randomAt } from './random.ts';

export type Shape =
  /** Random heights within ±amplitude, joined by cosine interpolation. */
  | { kind: 'noise'; segments: number; amplitude: number }
  /** A sine that fits the world a whole number of times. */
  | { kind: 'wave'; cycles: number; amplitude: number; phase: number }
  /** A smooth mound, or with a negative height a valley. */
  | { kind: 'hill'; x: number; width: number; height: number }
  /** A bowl with a raised rim. Its width is from rim to rim. */
  | { kind: 'crater'; x: number; width: number; depth: number }
  /** Ground of one height, which meets the ground around it over `blend` metres each side. */
  | { kind: 'level'; x: number; width: number; blend: number; height: number }
  /** Heights to add, evenly spaced from x = 0 once round the world, and smoothed. */
  | { kind: 'drawn'; heights: number[] };

const RIM_PER_DEPTH = 0.25;

/** From the height so far at an x within the world, to the height with the shape applied. */
export type Shaper = (height: number, x: number) => number;

export function shaperOf(shape: Shape, worldWidth: number, seed: number): Shaper {
  if (shape.kind === 'noise') {
    return (height, x) => height + shape.amplitude * noise(seed, x / worldWidth, shape.segments);
  }
  if (shape.kind === 'wave') {
    const { amplitude, cycles, phase } = shape;
    return (height, x) => height + amplitude * sin(360 * cycles * (x / worldWidth) + phase);
  }
  if (shape.kind === 'drawn')
    return (height, x) => height + smoothed(shape.heights, x / worldWidth);

  const centre = shape.x;
  const radius = shape.width / 2;
  const distance = (x: number): number => Math.abs(shortestWay(centre, x, worldWidth));
  switch (shape.kind) {
    case 'hill':
      return (height, x) => height + shape.height * ease(1 - distance(x) / radius);
    case 'crater':
      return (height, x) => height + shape.depth * craterProfile(distance(x) / radius);
    case 'level':
      return (height, x) => lerp(shape.height, height, ease((distance(x) - radius) / shape.blend));
  }
}

/** A height that ground no higher than `ceiling` cannot pass once the shape is applied. */
export function raiseCeiling(ceiling: number, shape: Shape): number {
  switch (shape.kind) {
    case 'noise':
    case 'wave':
      return ceiling + Math.abs(shape.amplitude);
    case 'hill':
      return ceiling + Math.max(0, shape.height);
    case 'crater':
      return ceiling + Math.max(shape.depth * RIM_PER_DEPTH, -shape.depth);
    case 'level':
      return Math.max(ceiling, shape.height);
    case 'drawn':
      return ceiling + Math.max(0, ...shape.heights);
  }
}

function noise(seed: number, around: number, segments: number): number {
  const position = around * segments;
  const segment = Math.floor(position);
  const from = randomAt(seed, wrap(segment, segments));
  const to = randomAt(seed, wrap(segment + 1, segments));
  return 2 * lerp(from, to, ease(position - segment)) - 1;
}

/** A quadratic B-spline, which never goes beyond the heights that it is given. */
function smoothed(heights: number[], around: number): number {
  const position = around * heights.length + 0.5;
  const nearest = Math.floor(position);
  const at = (offset: number): number => heights[wrap(nearest + offset, heights.length)] ?? 0;
  const part = position - nearest;
  return lerp(lerp(at(-1), at(0), (1 + part) / 2), lerp(at(0), at(1), part / 2), part);
}

/** From -1 on the floor up to the rim at one radius, and down to nothing at two. */
function craterProfile(radii: number): number {
  if (radii < 1) return lerp(-1, RIM_PER_DEPTH, ease(radii * radii));
  return RIM_PER_DEPTH * ease(2 - radii);
}
