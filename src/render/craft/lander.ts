// Draws the lander with its shadow and exhaust, and the see-through ghost that a player races against.

import type { Telemetry } from '../../sim/telemetry.ts';
import { glow, type Context } from '../canvas.ts';
import { courseOf } from '../lazy.ts';
import { inFrameOf, onGround, type RenderState } from '../state.ts';
import { drawPart, pathOf, artOf } from './art.ts';
import type { Craft } from './craft.ts';
import { drawDust, drawJets, drawPlume, drawPuffs, drawSparks } from './exhaust.ts';

/** Metres that the body sinks on its legs. */
export const STROKE = 0.28;
const SHADOW_REACH = 40;
/** A shadow runs this far right, and this far toward the viewer, for each metre of height. */
export const SHADOW_RUN = 1.9;
export const SHADOW_DROP = 0.36;

export function drawCraft(ctx: Context, state: RenderState, craft: Craft, hasCrew = true): void {
  const { lander } = state.frame;
  const { vehicle } = state.scene;
  const { paint } = state.options;
  const { legs, body, base = 0 } = artOf(vehicle);

  drawShadow(ctx, state);
  drawSparks(ctx, state, craft.exhaust);
  const sunk = sinkOf(craft);
  inFrameOf(ctx, state, lander, () => {
    drawPlume(ctx, state);
    ctx.save();
    ctx.scale(1, 1 - sunk / 3);
    for (const part of legs) drawPart(ctx, part, paint);
    ctx.restore();
    ctx.translate(0, -sunk - base);
    for (const part of body) {
      if (!part.isCrew) drawPart(ctx, part, paint);
      else if (hasCrew) drawPart(ctx, part);
    }
    ctx.translate(0, base);
    drawPuffs(ctx, state);
    drawJets(ctx, state);
    courseOf(state).drawFailures?.(ctx, state);
  });
  drawDust(ctx, state);
}

/** The legs compress and settle like a damped spring. */
export function sinkOf({ secondsDown }: Craft): number {
  return STROKE * (1 - Math.exp(-5 * secondsDown) * Math.cos(11 * secondsDown));
}

function drawShadow(ctx: Context, state: RenderState): void {
  const { view, frame, scene } = state;
  const { altitude } = frame.lander;
  const sunshine = courseOf(state).sunshineOn?.(state) ?? 1;
  if (altitude > SHADOW_REACH || scene.deepShadow || sunshine === 0) return;
  // The shadow closes on the lander as it comes down, and meets its feet.
  const x = view.x + 0.8 * altitude;
  const [left, foot, right, tip] = [
    onGround(state, x - 4),
    onGround(state, x),
    onGround(state, x + 4),
    onGround(state, x + 7 * SHADOW_RUN),
  ];
  const drop = Math.max(0, tip.y - foot.y) / 7 + SHADOW_DROP * view.scale;
  ctx.save();
  ctx.transform(
    view.scale,
    (right.y - left.y) / 8,
    SHADOW_RUN * view.scale,
    drop,
    foot.x,
    foot.y + 0.2 * altitude * view.scale,
  );
  ctx.fillStyle = `rgba(0,0,4,${0.72 * sunshine * (1 - altitude / SHADOW_REACH)})`;
  ctx.fill(pathOf(artOf(scene.vehicle).silhouette));
  ctx.restore();
}

const GHOST_TINT = '#9cc8ff';

export function drawGhost(ctx: Context, state: RenderState, ghost: Telemetry): void {
  const { legs, body } = artOf(state.scene.vehicle);
  inFrameOf(ctx, state, ghost, () => {
    ctx.globalAlpha = state.options.highContrast ? 0.45 : 0.2;
    for (const part of [...legs, ...body]) drawPart(ctx, part, () => GHOST_TINT);
    glow(ctx, { x: 0, y: -2 * ghost.throttle }, 1, 4 * ghost.throttle, GHOST_TINT);
  });
}
