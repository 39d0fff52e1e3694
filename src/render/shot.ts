// All that a part of the picture needs to know in order to draw itself.

import type { Point } from '../sim/lander.ts';
import { shortestWay } from '../sim/maths.ts';
import type { Extras } from './extras.ts';
import type { Frame, RenderOptions, Scene } from './scene.ts';
import { project, type View } from './view.ts';

export interface Shot extends Extras {
  scene: Scene;
  frame: Frame;
  view: View;
  options: RenderOptions;
  quality: number;
  /** Real seconds since the scene was set. */
  clock: number;
  /** Pixels that the ground has moved to the left since then. */
  slid: number;
}

/** Of all the x that name one place on a world that wraps, the one nearest to the camera. */
export function nearby({ scene, view }: Shot, x: number): number {
  return view.x + shortestWay(view.x, x, scene.terrain.width);
}

/** Where on the screen the ground at x is. */
export function onGround({ scene, view }: Shot, x: number): Point {
  return project(view, x, scene.terrain.heightAt(x));
}
