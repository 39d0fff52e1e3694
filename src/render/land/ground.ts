// The ground that can be hit. It is painted a little larger than the screen, then slid, scaled and
// turned with the camera, and painted afresh only when an edge is about to show.

import { trace, type Pen } from '../canvas.ts';
import { move, present, type Backdrop } from '../layers.ts';
import type { Moment } from '../moment.ts';
import { drawGlobe } from '../round/globe.ts';
import { leanAt, project, type Size, type View } from '../view.ts';
import { drawBands } from './bands.ts';
import { profileOf } from './profile.ts';
import { drawSlopes } from './slopes.ts';

/** Pixels painted beyond each edge of the screen. */
const BLEED = 40;

export function withBleed({ width, height }: Size): Size {
  return { width: width + 2 * BLEED, height: height + 2 * BLEED };
}

/** `painted` is the view that the layer holds, and the result is the one that it holds after. */
export function showGround(layer: Backdrop, moment: Moment, painted: View | null): View {
  const { view } = moment;
  if (!painted || hasStrayed(painted, view)) {
    const anchor = { x: view.anchor.x + BLEED, y: view.anchor.y + BLEED };
    painted = { ...view, anchor, screen: withBleed(view.screen) };
    paintGround(layer.pen, { ...moment, view: painted });
    present(layer);
  }
  move(layer, matrixBetween(painted, view));
  return painted;
}

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** Takes a picture of the world in one view to where it belongs in another. */
export function matrixBetween(from: View, to: View): Matrix {
  const lean = leanAt(to, from.x);
  const cosine = (Math.cos(lean) * to.scale) / from.scale;
  const sine = (Math.sin(lean) * to.scale) / from.scale;
  const { x, y } = from.anchor;
  const at = project(to, from.x, from.height);
  return [cosine, sine, -sine, cosine, at.x - cosine * x + sine * y, at.y - sine * x - cosine * y];
}

function hasStrayed(painted: View, view: View): boolean {
  const [a, b, c, d, e, f] = matrixBetween(painted, view);
  const { width, height } = painted.screen;
  return [0, width].some((x) =>
    [0, height].some(
      (y) => Math.hypot(a * x + c * y + e + BLEED - x, b * x + d * y + f + BLEED - y) > BLEED,
    ),
  );
}

function paintGround(pen: Pen, moment: Moment): void {
  const { view } = moment;
  const profile = profileOf(moment);

  pen.save();
  trace(pen, profile.rim);
  // Where the rim runs off a side of the screen, the ground reaches the corner below it.
  for (const end of [profile.rim.at(-1), profile.rim[0]]) {
    if (end && (end.x <= 0 || end.x >= view.screen.width))
      pen.lineTo(end.x, Math.max(end.y, view.screen.height));
  }
  pen.clip();
  drawSlopes(pen, view, profile, moment.look.tone);
  if (view.radius > 0) drawGlobe(pen, view);
  drawBands(pen, moment, profile);
  pen.restore();
}
