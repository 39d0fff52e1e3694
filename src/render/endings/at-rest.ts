// The craft after a good landing, as a close camera sees it: its fine lines, its open hatch, and the
// last of its dust coming down.

import { ease } from '../../sim/maths.ts';
import { glow, type Context } from '../canvas.ts';
import { artOf, BLACK, drawPart } from '../craft/art.ts';
import type { Craft } from '../craft/craft.ts';
import { detailsOf } from '../craft/details.ts';
import { drawCraft, sinkOf } from '../craft/lander.ts';
import { inFrameOf, type RenderState } from '../state.ts';
import { drawSpray, groundAround } from './ground.ts';

/** In metres from the craft's base. */
const HATCH = { left: -0.33, bottom: 3.37, width: 0.7, height: 0.76 };
/** Seconds in which the last of the dust comes down. */
const DUST_FALL = 2.4;

/** `out` passes from 0 to 1 as the way out opens. A pilot who rides in the open has then left the deck. */
export function drawAtRest(ctx: Context, state: RenderState, craft: Craft, out: number): void {
  const { vehicle } = state.scene;
  drawCraft(ctx, state, craft, out < 1);
  inFrameOf(ctx, state, state.frame.lander, () => {
    ctx.translate(0, -sinkOf(craft));
    if (!artOf(vehicle).deck) drawHatch(ctx, ease(out));
    ctx.globalAlpha = ease(2 * craft.secondsOver);
    drawPart(ctx, { paths: detailsOf(vehicle) }, state.options.paint);
  });
  if (craft.secondsOver < DUST_FALL) drawFallingDust(ctx, state, craft.secondsOver);
}

/** The door swings inward, and shows the cabin's light. */
function drawHatch(ctx: Context, open: number): void {
  const { left, bottom, width, height } = HATCH;
  ctx.fillStyle = '#ffd98a';
  ctx.fillRect(left, bottom, 0.85 * width * open, height);
  ctx.fillStyle = `${BLACK}60`;
  ctx.fillRect(left, bottom, 0.85 * width * open, height / 4);
}

function drawFallingDust(ctx: Context, state: RenderState, seconds: number): void {
  const { lander } = state.frame;
  const ground = groundAround(state.scene.terrain, lander);
  const left = 1 - seconds / DUST_FALL;
  const seen = Math.min(0.8, 8 * seconds);
  inFrameOf(ctx, state, { ...lander, angle: 0 }, () => {
    ctx.globalAlpha = seen * left ** 2;
    glow(ctx, { x: 0, y: 0.5 * left }, 13 - 4 * left, 0.3 + 1.7 * left, '#d8d2c4');
    ctx.globalAlpha = Math.min(seen, 3 * left);
    drawSpray(ctx, ground, { grains: 160, across: 11, up: 2.6, size: 0.06 }, seconds + 0.8);
  });
}
