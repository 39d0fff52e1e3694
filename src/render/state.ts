// The state that every drawing function is given for one frame, and helpers to place things with it.

import { clamp, RADIANS_PER_DEGREE, shortestWay } from '../sim/maths.ts';
import type { Point, Pose } from '../sim/pose.ts';
import { landerScale } from './camera.ts';
import type { Context } from './canvas.ts';
import type { Box, Frame, RenderOptions, Scene } from './scene.ts';
import { leanAt, project, type View } from './view.ts';

export interface RenderState {
  scene: Scene;
  frame: Frame;
  view: View;
  options: RenderOptions;
  quality: number;
  covers: Box[];
  /** Real seconds since the scene was set. */
  clock: number;
  /** Pixels that the ground has moved to the left since then. */
  scrolled: number;
  /** Where an ending wants the Earth's middle, and how wide. */
  earth?: (Point & { size: number }) | undefined;
}

/** The world wraps, so many x name the same place. This is the one nearest to the camera. */
export function nearby({ scene, view }: RenderState, x: number): number {
  // A world that is drawn smaller than it is must not bring far places round into sight again.
  const furthest = Math.PI * view.radius || Infinity;
  return view.x + clamp(shortestWay(view.x, x, scene.terrain.width), -furthest, furthest);
}

/** In pixels. It is negative where they overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** Where on the screen the ground at x is. */
export function onGround({ scene, view }: RenderState, x: number): Point {
  return project(view, x, scene.terrain.heightAt(x));
}

/** Draws in metres from a pose, with y up. */
export function inFrameOf(ctx: Context, state: RenderState, pose: Pose, draw: () => void): void {
  const x = nearby(state, pose.x);
  const at = project(state.view, x, pose.height * (state.view.yScale ?? 1));
  const scale = landerScale(state.view);
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(pose.angle * RADIANS_PER_DEGREE + leanAt(state.view, x));
  ctx.scale(scale, -scale);
  draw();
  ctx.restore();
}
