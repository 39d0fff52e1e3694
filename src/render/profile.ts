// The terrain's outline as a polyline, at a level of detail that suits the zoom.

import type { Point } from '../sim/pose.ts';
import type { Terrain } from '../sim/terrain.ts';
import { polyline, type Context } from './canvas.ts';
import type { RenderState } from './state.ts';
import { project, visibleSpan, type Size, type View } from './view.ts';

/** Pixels between corners, at the least. */
const FINEST = 3;
const MAX_CACHED = 8192;
const SKYLINE_MARGIN = 8;

/** In metres: the ground's height at even strides along it. */
export interface Outline {
  from: number;
  stride: number;
  heights: number[];
}

export interface Profile {
  outline: Outline;
  /** The same on the screen, and the y of its highest corner. */
  rim: Point[];
  top: number;
  /** The rim, or the land above it where there are caves. */
  skyline: Point[];
}

/** A cache of heights. From high up, the samples lie too far apart for the terrain's own cache. */
const heightCaches = new WeakMap<Terrain, Map<number, number>>();

/**
 * It runs `margin` pixels past each side of the screen. Vertices are snapped to the same terrain
 * samples in every frame, so that the outline does not shimmer.
 */
export function profileOf({ scene: { terrain }, view }: RenderState, margin = 12): Profile {
  const known = heightCaches.get(terrain) ?? new Map<number, number>();
  heightCaches.set(terrain, known);
  if (known.size > MAX_CACHED) known.clear();

  const { from, to } = visibleSpan(view, margin);
  const posts = 2 ** Math.max(0, Math.ceil(Math.log2(FINEST / view.scale)));
  const stride = posts * terrain.postSpacing;
  const first = Math.floor(from / stride);
  const outline: Outline = { from: first * stride, stride, heights: [] };
  for (let corner = first; corner <= Math.ceil(to / stride); corner++) {
    const height = known.get(corner * posts) ?? terrain.postHeight(corner * posts);
    known.set(corner * posts, height);
    outline.heights.push(height);
  }
  const rim = rimOf(outline, view);
  return { outline, rim, skyline: rim, top: Math.min(...rim.map(({ y }) => y)) };
}

/** Whether the land fills the screen, so that nothing behind it need be shown. */
export function isUnderground({ skyline }: Profile): boolean {
  return skyline.every(({ y }) => y < -SKYLINE_MARGIN);
}

export function rimOf({ from, stride, heights }: Outline, view: View): Point[] {
  return heights.map((height, corner) => project(view, from + corner * stride, height));
}

/** Starts a path round all the ground that is on the screen. */
export function traceGround(ctx: Context, rim: Point[], screen: Size): void {
  polyline(ctx, rim);
  // Where the rim runs off a side of the screen, the ground reaches the corner below it.
  for (const end of [rim.at(-1), rim[0]]) {
    if (end && (end.x <= 0 || end.x >= screen.width))
      ctx.lineTo(end.x, Math.max(end.y, screen.height));
  }
}
