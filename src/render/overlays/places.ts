// The places to go: their names and colours, and whether each is seen. One that is not gets a pointer.

import type { Stop } from '../../sim/goals.ts';
import { clamp } from '../../sim/maths.ts';
import { nearHazard } from '../../sim/terrain.ts';
import { PLAIN, SAFE } from '../colours.ts';
import type { Destination } from '../destinations.ts';
import type { Box } from '../scene.ts';
import { gapBetween, nearby, type RenderState } from '../state.ts';
import { project } from '../view.ts';

/** A place fades as a panel or a control comes within this many pixels. */
const FADE_MARGIN = 10;
/** Pixels that a pad's lights and label stand above the ground, and that any place glows around it. */
const LABEL = 40;
const GLOW = 5;

/** What a place takes up on the screen. */
export function boxOf(state: RenderState, { x, width, low, high }: Destination): Box {
  const { view } = state;
  const foot = project(view, nearby(state, x), low);
  const half = (width / 2) * view.scale + GLOW;
  const top = foot.y - (high > low ? (high - low) * view.scale + GLOW : LABEL);
  return { left: foot.x - half, right: foot.x + half, top, bottom: foot.y + GLOW };
}

/** From 1 in the open to 0 under something. */
export function visibilityOf(state: RenderState, place: Destination): number {
  const { anchor, clear } = state.view;
  const box = boxOf(state, place);
  const middle = (clear.left + clear.right) / 2;
  // A pad may be wider than the clear area. It shows if it is under the craft, or across the middle.
  const isAhead = [anchor.x, middle].some((x) => x > box.left && x < box.right);
  if (isAhead && box.top > clear.top && box.bottom < clear.bottom) return 1;
  return clamp(Math.min(...state.covers.map((each) => gapBetween(box, each))) / FADE_MARGIN, 0, 1);
}

/** Its middle is on the screen, above the thumbs, and nothing covers it. */
export function isSeen(state: RenderState, place: Destination): boolean {
  const { view } = state;
  const { x, y } = project(view, nearby(state, place.x), (place.low + place.high) / 2);
  const isInView = x > 0 && x < view.screen.width && y > 0 && y < view.clear.bottom;
  return isInView && visibilityOf(state, place) === 1;
}

/** A place among boulders is not green. */
export function colourOf({ scene }: RenderState, { x, goal }: Stop): string {
  const isOnBoulders =
    goal?.kind !== 'gate' && nearHazard(scene.terrain, x, scene.vehicle.span / 2);
  return isOnBoulders ? PLAIN : SAFE;
}

/** What to call a place that counts now. A pad's multiplier says something only where there is a choice. */
export function nameOf({ scene, options: { labels } }: RenderState, { pad, goal }: Stop): string {
  const { pads } = scene.terrain;
  const hasFuel = pad && scene.depots?.includes(pads.indexOf(pad));
  const isChoice = pad && pads.some(({ multiplier }) => multiplier !== pad.multiplier);
  const names = [
    goal && labels[goal.kind],
    hasFuel && labels.fuel,
    isChoice && `×${pad.multiplier}`,
  ];
  return names.filter(Boolean).join(' · ');
}
