// The names of the places to land, and whether each is visible. One that is hidden gets a pointer.

import type { Stop } from '../../sim/goals.ts';
import { clamp, shortestWay } from '../../sim/maths.ts';
import { gapBetween, nearby, onGround, type RenderState } from '../state.ts';

/** A pad's lights and label fade as a panel or a control comes within this many pixels. */
const FADE_MARGIN = 10;
/** Pixels that they stand above and below the ground. */
const PAD_LIGHTS = { above: 40, below: 4 };

/** From 1 in the open to 0 under something. A place that the lander is over always shows. */
export function visibilityOf(state: RenderState, x: number, width: number): number {
  const { view, scene, covers } = state;
  if (Math.abs(shortestWay(view.x, x, scene.terrain.width)) < width / 2) return 1;
  const middle = nearby(state, x);
  const [left, right] = [onGround(state, middle - width / 2), onGround(state, middle + width / 2)];
  const box = {
    left: left.x - 6,
    right: right.x + 6,
    top: Math.min(left.y, right.y) - PAD_LIGHTS.above,
    bottom: Math.max(left.y, right.y) + PAD_LIGHTS.below,
  };
  return clamp(Math.min(...covers.map((each) => gapBetween(box, each))) / FADE_MARGIN, 0, 1);
}

export function isFullyVisible(state: RenderState, x: number, width: number): boolean {
  const at = onGround(state, nearby(state, x));
  const { screen } = state.view;
  const isOnScreen = at.x > 0 && at.x < screen.width && at.y > 0 && at.y < screen.height;
  return isOnScreen && visibilityOf(state, x, width) === 1;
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
