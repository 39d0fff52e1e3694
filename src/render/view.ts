// The world-to-screen projection and its inverse, for both flat and round worlds.

import type { Point } from '../sim/pose.ts';
import type { Box } from './scene.ts';

export interface Size {
  width: number;
  height: number;
}

export interface View {
  /** The place in the world that the camera follows. Its x runs on without wrapping. */
  x: number;
  height: number;
  /** Where on the screen that place is. */
  anchor: Point;
  /** CSS pixels a metre. */
  scale: number;
  /** What the camera is easing toward. */
  aim?: Pick<View, 'anchor' | 'scale'>;
  /** The radius that the world is drawn with, or 0 for a flat one. */
  radius: number;
  /** Near another craft: the pixels a metre between the two, and at which they are drawn. */
  gap?: number | undefined;
  craft?: number | undefined;
  /** The vertical exaggeration of heights in orbit, including the camera's own. */
  yScale?: number | undefined;
  screen: Size;
  clear: Box;
}

export function project(view: View, x: number, height: number): Point {
  const { anchor, scale, radius } = view;
  let across = x - view.x;
  let up = height - view.height;
  if (radius > 0) {
    const around = across / radius;
    across = (radius + height) * Math.sin(around);
    up -= (radius + height) * (1 - Math.cos(around));
  }
  return { x: anchor.x + across * scale, y: anchor.y - up * scale };
}

/** The place in the world that a pixel shows. */
export function unproject(view: View, x: number, y: number): { x: number; height: number } {
  const { anchor, scale, radius } = view;
  const [across, height] = [(x - anchor.x) / scale, view.height + (anchor.y - y) / scale];
  if (radius === 0) return { x: view.x + across, height };
  return {
    x: view.x + radius * Math.atan2(across, radius + height),
    height: Math.sqrt(across ** 2 + (radius + height) ** 2) - radius,
  };
}

/** How far the vertical at x leans to the right on the screen, in radians. */
export function leanAt(view: View, x: number): number {
  return view.radius > 0 ? (x - view.x) / view.radius : 0;
}

/** The stretch of ground that spans the screen, or once round a world whose side is in sight. */
export function visibleSpan(view: View, margin = 0): { from: number; to: number } {
  const { anchor, scale, radius, screen } = view;
  const left = (anchor.x + margin) / scale;
  const right = (screen.width - anchor.x + margin) / scale;
  const reach = (metres: number): number => {
    if (radius === 0) return metres;
    return radius * (Math.max(left, right) < radius ? Math.asin(metres / radius) : Math.PI);
  };
  return { from: view.x - reach(left), to: view.x + reach(right) };
}
