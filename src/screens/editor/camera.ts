// The editor's camera: pan, zoom, and conversion between world metres and screen pixels.

import type { Box } from '../../render/scene.ts';
import { clamp, lerp, shortestWay } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Setup } from '../../sim/setup.ts';
import { createTerrain } from '../../sim/terrain.ts';
import { objectsOn, unwrapper } from '../../sites/objects.ts';
import { extent } from '../../ui/chart.ts';

/** The place at the middle of the screen, and the pixels to a metre. Its x runs on without wrapping. */
export interface Camera extends Point {
  scale: number;
}

const CLOSEST = 12;
/** Metres kept in view around a site's objects, and the least width that is shown. */
const MARGIN = 22;
const LEAST_ACROSS = 150;
/** Metres from the site's base that the view may go up and down. */
const REACH = { up: 1200, down: 400 };

export function toScreen({ x, y, scale }: Camera, at: Point, worldWidth: number): Point {
  return {
    x: innerWidth / 2 + shortestWay(x, at.x, worldWidth) * scale,
    y: innerHeight / 2 - (at.y - y) * scale,
  };
}

export function toWorld({ x, y, scale }: Camera, pixel: Point): Point {
  return { x: x + (pixel.x - innerWidth / 2) / scale, y: y - (pixel.y - innerHeight / 2) / scale };
}

/** Pans `from` to `to`, and zooms about it. The view is never wider than the world. */
export function moved(
  camera: Camera,
  { terrain }: Setup,
  from: Point,
  to: Point,
  zoom = 1,
): Camera {
  const scale = Math.max(Math.min(camera.scale * zoom, CLOSEST), innerWidth / terrain.width);
  const held = toWorld(camera, from);
  const under = toWorld({ x: 0, y: 0, scale }, to);
  const y = clamp(held.y - under.y, terrain.base - REACH.down, terrain.base + REACH.up);
  return { x: held.x - under.x, y, scale };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Zooms to fit every object, and the ground between them, inside a part of the screen. */
export function fitted(setup: Setup, freeArea: Box): Camera {
  const terrain = createTerrain(setup.terrain);
  const places = objectsOn(setup).map(({ at }) => at);
  const across = extent(places.map(({ x }) => x).map(unwrapper(setup)));
  const ground = Array.from({ length: 41 }, (_, step) =>
    terrain.heightAt(lerp(across.from, across.to, step / 40)),
  );
  const up = extent([...places.map(({ y }) => y), ...ground]);
  const scale = Math.min(
    (freeArea.right - freeArea.left) / Math.max(LEAST_ACROSS, across.to - across.from + 2 * MARGIN),
    Math.max(1, freeArea.bottom - freeArea.top) / (up.to - up.from + 2 * MARGIN),
  );
  const centred = { x: (across.from + across.to) / 2, y: (up.from + up.to) / 2, scale };
  return moved(centred, setup, { x: innerWidth / 2, y: innerHeight / 2 }, middleOf(freeArea));
}
