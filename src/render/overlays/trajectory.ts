// Trajectories: the predicted path, the point where full thrust would stop the fall, and the trail
// that the lander has flown.

import { predictBraking, predictPath } from '../../sim/forecast.ts';
import { loadedParams } from '../../sim/goals.ts';
import { disc, stroke, polyline, type Context } from '../canvas.ts';
import { ACT_NOW, PLAIN } from '../colours.ts';
import { nearby, type RenderState } from '../state.ts';
import { project } from '../view.ts';

const DOTS = 26;
/** Higher than this, stopping the fall is not yet the question. */
const BRAKING_CEILING = 400;
/** The stopping point turns amber when less than this part of the altitude would be left. */
const THIN_MARGIN = 0.2;

export function drawAids(
  ctx: Context,
  { scene: unladen, frame, view, options }: RenderState,
): void {
  const { lander } = frame;
  const scene = { ...unladen, params: loadedParams(unladen, lander) };
  const shift = view.x - lander.x;
  const command = { throttle: lander.throttle, turn: 0 };
  const secondsPerStep = 0.25 + Math.sqrt(lander.altitude) / 80;
  // A spin is left out: the path shows where the present attitude leads.
  const path = predictPath(scene, { ...lander, spin: 0 }, { command, steps: DOTS, secondsPerStep });
  path.slice(1, -1).forEach(({ x, height }, dot) => {
    ctx.globalAlpha = options.highContrast ? 1 : 0.75 * (1 - dot / DOTS);
    disc(ctx, project(view, x + shift, height), 1.3, '#cfe2ff');
  });
  ctx.globalAlpha = 1;

  if (-lander.vy < scene.params.maxSink / 2 || lander.altitude > BRAKING_CEILING) return;
  const stop = predictBraking(scene, lander);
  const margin = stop.height - scene.terrain.heightAt(stop.x);
  const urgent =
    -lander.vy >= scene.params.maxSink && (stop.sink > 0 || margin < THIN_MARGIN * lander.altitude);
  const { x, y } = project(view, stop.x + shift, stop.height);
  for (const side of [-1, 1]) {
    polyline(ctx, [
      { x: x + 5 * side, y },
      { x: x + 16 * side, y },
      { x: x + 16 * side, y: y - 5 },
    ]);
    stroke(ctx, urgent ? ACT_NOW : PLAIN, urgent ? 3 : 1.5);
  }
}

/** It is traced from end to end in this many seconds. */
const TRAIL_SECONDS = 1;
/** Pixels between its dots, at the least. */
const TRAIL_SPACING = 14;

export function drawTrail(ctx: Context, state: RenderState, secondsOver: number): void {
  const { frame, view, options } = state;
  const states = frame.path ?? [];
  const part = options.reducedMotion ? 1 : Math.min(1, secondsOver / TRAIL_SECONDS);
  const drawn = states.slice(0, Math.ceil(part * states.length));
  let last = view.anchor;
  for (const { x, height } of drawn) {
    const dot = project(view, nearby(state, x), height);
    if (dot.y < 0 || Math.hypot(dot.x - last.x, dot.y - last.y) < TRAIL_SPACING) continue;
    disc(ctx, dot, 1.5, '#e3c57999');
    last = dot;
  }
}
