// Puts a formation into the pixels of a view: for the worker to paint, and for the bright edges.

import type { Point } from '../../sim/pose.ts';
import { clamp } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import type { Profile } from '../profile.ts';
import type { RockShapes } from '../scenery/jobs.ts';
import type { RenderState } from '../state.ts';
import { project, type View } from '../view.ts';
import { uncovered } from './edges.ts';
import { coverAt, formationOf, hasCaves, SUN_RUN, type Shaft } from './formation.ts';
import { inView, lapOf, rocksInView } from './geometry.ts';

/** Metres below its lips to which a shaft of sunlight is drawn. The floor hides the rest. */
const SHAFT_DEPTH = 300;
/** Metres between the blocks on top of rock. */
const RUBBLE_SPACING = 0.7;
// prettier-ignore
const BLOCK = [[-1, -0.6], [-0.75, 0.2], [0, 0.8], [0.7, 0.2], [1, -0.6], [0.2, -0.8]] as const;

export function rockShapes(state: RenderState, view: View): RockShapes {
  const { walls, exposed, buried, shafts, tops } = formationOf(state.scene.terrain);
  const seen = (lines: Point[][]): Point[][] => inView(state, lines, view);
  return {
    hasCaves: hasCaves(state.scene.terrain),
    rocks: rocksInView(state, view),
    walls: seen(walls),
    exposed: seen(exposed),
    buried: seen(buried),
    shafts: seen(shafts.map(cornersOf)),
    rubble: seen(tops.flatMap(rubbleOn)),
  };
}

export function wallsInView(state: RenderState): Point[][] {
  return inView(state, formationOf(state.scene.terrain).walls);
}

/** Every line that can be hit, of the ground and of rock. */
export function edgesInView(state: RenderState, rim: Point[]): Point[][] {
  const { exposed, covered } = formationOf(state.scene.terrain);
  return [...uncovered(rim, inView(state, covered)), ...inView(state, exposed)];
}

/** The rim as it would be if every cave were filled in. */
export function skylineOf(state: RenderState, { outline }: Profile): Point[] {
  const { skylineAt } = formationOf(state.scene.terrain);
  const lap = lapOf(state);
  return outline.heights.map((_, corner) => {
    const x = outline.from + corner * outline.stride;
    return project(state.view, x, skylineAt(x - lap));
  });
}

/** From 1 where the craft is in the open, to 0 deep in a cave. */
export function sunshineOn({ scene, frame }: RenderState): number {
  return 1 - coverAt(formationOf(scene.terrain), frame.lander.x);
}

function cornersOf({ left, right, top }: Shaft): Point[] {
  const at = (ray: number, y: number): Point => ({ x: ray - SUN_RUN * y, y });
  return [at(left, top), at(right, top), at(right, top - SHAFT_DEPTH), at(left, top - SHAFT_DEPTH)];
}

/** Each block is six corners, clockwise from its left foot. Its peak is the third. */
function rubbleOn([from, to]: Point[]): Point[][] {
  if (!from || !to) return [];
  const slope = (to.y - from.y) / (to.x - from.x);
  const count = Math.round(clamp((to.x - from.x) / RUBBLE_SPACING, 0, 800));
  return Array.from({ length: count }, (_, block) => {
    const chance = (what: number): number => randomAt(Math.round(10 * from.y) + what, block);
    const size = 0.5 + 1.7 * chance(0) ** 3;
    const x = from.x + ((to.x - from.x) * (block + chance(1))) / count;
    const y = from.y + slope * (x - from.x) + 0.5 - 4.5 * chance(2) ** 2;
    return BLOCK.map(([across, up], corner) => ({
      x: x + size * (across + 0.5 * (chance(3 + corner) - 0.5)),
      y: y + size * (up + 0.6 * (chance(9 + corner) - 0.5)),
    }));
  });
}
