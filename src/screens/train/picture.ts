// The picture of a swarm. Each lander is a sprite, since fifty drawn in full would cost fifty times one.

import { cached } from '../../render/cache.ts';
import type { Framing } from '../../render/camera.ts';
import { createContext, polylines, stroke, type Context } from '../../render/canvas.ts';
import { ACT_NOW, GOLD, PLAIN, SAFE } from '../../render/colours.ts';
import { drawPart, LUNAR_MODULE_ART } from '../../render/craft/art.ts';
import type { Box, Picture, Scene } from '../../render/scene.ts';
import { inFrameOf, nearby, type RenderState } from '../../render/state.ts';
import { project } from '../../render/view.ts';
import type { Point } from '../../sim/pose.ts';
import type { Status, Telemetry } from '../../sim/telemetry.ts';
import type { Member, Swarm } from './swarm.ts';

/** Metres in view around the start and the target. */
const MARGIN = { side: 22, top: 12, bottom: 8 };
/** A sprite's side in metres, and its pixels a metre. */
const SPRITE = { side: 10, resolution: 8 };
const WRECKED = '#a8483a';
const TINTS: Record<Status, string | null> = { flying: null, landed: SAFE, crashed: WRECKED };

export function swarmPicture(swarm: () => Swarm): Picture {
  return { framing, draw: (ctx, state) => draw(ctx, state, swarm()) };
}

/** The frame's own lander stays at the start, so the camera holds still. */
function framing({ targetX, terrain }: Scene, start: Telemetry, clear: Box): Framing {
  const across = Math.abs(targetX - start.x) + 2 * MARGIN.side;
  const drop = start.height - terrain.heightAt(targetX) + MARGIN.bottom;
  const [width, height] = [clear.right - clear.left, clear.bottom - clear.top];
  const scale = Math.min(width / across, height / (drop + MARGIN.top));
  const x = clear.left + (width + (start.x - targetX) * scale) / 2;
  return { scale, anchor: { x, y: clear.bottom - drop * scale } };
}

function draw(ctx: Context, state: RenderState, { candidates, pilot }: Swarm): void {
  polylines(
    ctx,
    candidates.map((each) => trailOf(state, each)),
  );
  stroke(ctx, `${PLAIN}22`, 1);
  polylines(ctx, [trailOf(state, pilot)]);
  stroke(ctx, GOLD, 2);

  ctx.imageSmoothingEnabled = true;
  ctx.fillStyle = ACT_NOW;
  for (const member of [...candidates, pilot]) {
    const lander = member.flight.telemetry;
    const sprite = spriteOf(member === pilot ? GOLD : TINTS[lander.status]);
    inFrameOf(ctx, state, lander, () => {
      if (lander.throttle > 0) ctx.fillRect(-0.4, 0, 0.8, -4 * lander.throttle);
      ctx.drawImage(sprite, -SPRITE.side / 2, 0, SPRITE.side, SPRITE.side);
    });
  }
}

/** The world wraps, so a trail that strays is cut short before it can come back from the other side. */
function trailOf(state: RenderState, { trail, flight }: Member): Point[] {
  const points: Point[] = [];
  for (const { x, height } of [...trail, flight.telemetry]) {
    const near = nearby(state, x);
    if (Math.abs(near - state.view.x) > flight.terrain.width / 3) break;
    points.push(project(state.view, near, height));
  }
  return points;
}

/** It is upside down, as the lander's own frame has y upward. */
function spriteOf(tint: string | null): OffscreenCanvas {
  return cached(`swarm-${tint}`, () => {
    const { side, resolution } = SPRITE;
    const { legs, body } = LUNAR_MODULE_ART;
    const ctx = createContext(side * resolution, side * resolution);
    ctx.setTransform(resolution, 0, 0, resolution, (side * resolution) / 2, 0);
    for (const part of [...legs, ...body]) drawPart(ctx, part, (colour) => tint ?? colour);
    return ctx.canvas;
  });
}
