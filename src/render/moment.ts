// All that a part of the picture needs to know in order to draw itself.

import type { Point, Pose } from '../sim/pose.ts';
import { clamp, RADIANS_PER_DEGREE, shortestWay } from '../sim/maths.ts';
import { landerScale } from './camera.ts';
import type { Pen } from './canvas.ts';
import type { Box, Frame, RenderOptions, Scene } from './scene.ts';
import { leanAt, project, type View } from './view.ts';

export interface Moment {
  scene: Scene;
  frame: Frame;
  view: View;
  options: RenderOptions;
  quality: number;
  covers: Box[];
  /** Real seconds since the scene was set. */
  clock: number;
  /** Pixels that the ground has moved to the left since then. */
  slid: number;
}

/** Of all the x that name one place on a world that wraps, the one nearest to the camera. */
export function nearby({ scene, view }: Moment, x: number): number {
  // A world that is drawn smaller than it is must not bring far places round into sight again.
  const furthest = Math.PI * view.radius || Infinity;
  return view.x + clamp(shortestWay(view.x, x, scene.terrain.width), -furthest, furthest);
}

/** In pixels. It is negative where they overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** Where on the screen the ground at x is. */
export function onGround({ scene, view }: Moment, x: number): Point {
  return project(view, x, scene.terrain.heightAt(x));
}

/** Draws in metres from a pose, with y up. */
export function inFrameOf(pen: Pen, moment: Moment, pose: Pose, draw: () => void): void {
  const x = nearby(moment, pose.x);
  const at = project(moment.view, x, pose.height * (moment.view.tall ?? 1));
  const scale = landerScale(moment.view);
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(pose.angle * RADIANS_PER_DEGREE + leanAt(moment.view, x));
  pen.scale(scale, -scale);
  draw();
  pen.restore();
}
