// The front layer: everything that is drawn again on every frame, from the back to the front.

import type { Context } from './canvas.ts';
import type { Craft } from './craft/craft.ts';
import { drawGhost, drawCraft } from './craft/lander.ts';
import { endingOf } from './endings/ending.ts';
import { flightRatio } from './layers.ts';
import { courseOf, extras } from './lazy.ts';
import { drawGates, drawTanks } from './overlays/errand.ts';
import { LABEL_FONT } from './overlays/label.ts';
import { drawOrbit } from './overlays/orbit.ts';
import { drawPointers } from './overlays/pointers.ts';
import { drawSurface } from './overlays/surface.ts';
import { drawAids, drawTrail } from './overlays/trajectory.ts';
import { drawLandingPins, drawProps } from './regions/region.ts';
import type { RenderState } from './state.ts';

export function drawFlight(ctx: Context, state: RenderState, craft: Craft): void {
  clear(ctx, state);
  drawSurface(ctx, state);
  drawProps(ctx, state);
  if (state.view.radius > 0) drawOrbit(ctx, state);
  const drawAction = state.scene.picture?.draw ?? drawLanding;
  drawAction(ctx, state, craft);
}

function drawLanding(ctx: Context, state: RenderState, craft: Craft): void {
  const { lander, showsPath, path, ghost } = state.frame;
  const { drawWake, drawBrakingMark } = courseOf(state);
  drawWake?.(ctx, state);
  drawLandingPins(ctx, state);
  if (showsPath && lander.status === 'flying' && !lander.resting) {
    drawAids(ctx, state);
    drawBrakingMark?.(ctx, state);
  }
  if (path) drawTrail(ctx, state, craft.secondsOver);
  drawTanks(ctx, state);
  if (ghost) drawGhost(ctx, state, ghost);
  (endingOf(state.scene, lander)?.draw ?? drawCraft)(ctx, state, craft);
  extras.drawLoads?.(ctx, state, craft);
  drawGates(ctx, state, craft);
  drawPointers(ctx, state);
}

/** Empties the canvas, and sets it up to be drawn on in CSS pixels. */
function clear(ctx: Context, state: RenderState): void {
  const { screen } = state.view;
  const ratio = flightRatio(state);
  const [width, height] = [Math.ceil(screen.width * ratio), Math.ceil(screen.height * ratio)];
  if (ctx.canvas.width !== width || ctx.canvas.height !== height)
    Object.assign(ctx.canvas, { width, height });
  // A new size or a lost context resets these. The only images are glows, which need no smoothing.
  Object.assign(ctx, {
    lang: state.options.language,
    font: LABEL_FONT,
    lineJoin: 'round',
    imageSmoothingEnabled: false,
  });
  ctx.setTransform(width / screen.width, 0, 0, height / screen.height, 0, 0);
  ctx.clearRect(0, 0, screen.width + 1, screen.height + 1);
}
