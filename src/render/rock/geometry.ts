// What the camera and the plain picture need to know of rock. The rest of this folder is downloaded later.

import type { Point } from '../../sim/pose.ts';
import type { Terrain } from '../../sim/terrain.ts';
import type { RenderState } from '../state.ts';
import { project, visibleSpan, type View } from '../view.ts';

/** The heights at which a vertical line crosses an outline. */
export function crossingsAt(outline: Point[], x: number): number[] {
  const heights: number[] = [];
  let b = outline.at(-1);
  for (const a of outline) {
    if (b && a.x > x !== b.x > x) heights.push(a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x));
    b = a;
  }
  return heights;
}

/** The height of what is straight below a point: the ground, or rock. */
export function floorUnder({ rocks, heightAt }: Terrain, { x, y }: Point): number {
  const crossings = rocks.flatMap(({ outline, left, right }) =>
    x < left || x > right ? [] : crossingsAt(outline, x),
  );
  return Math.max(heightAt(x), ...crossings.filter((height) => height <= y));
}

/** The camera's x runs on round the world, but rock is kept only for one lap and its neighbours. */
export function lapOf({ scene, view }: Pick<RenderState, 'scene' | 'view'>): number {
  return scene.terrain.width * Math.floor(view.x / scene.terrain.width);
}

/** Those of some lines in the world that reach into a view, in its pixels. */
export function inView(state: RenderState, lines: Point[][], view: View = state.view): Point[][] {
  if (lines.length === 0) return [];
  const lap = lapOf(state);
  const { from, to } = visibleSpan(view);
  return lines
    .filter((line) => line.some(({ x }) => x + lap > from) && line.some(({ x }) => x + lap < to))
    .map((line) => line.map(({ x, y }) => project(view, x + lap, y)));
}

export function rocksInView(state: RenderState, view?: View): Point[][] {
  const outlines = state.scene.terrain.rocks.map(({ outline }) => outline);
  return inView(state, outlines, view);
}
