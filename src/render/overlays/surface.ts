// Draws the bright outline of the ground (the rim) and of rock, and the landing pads.

import { openStops, type Stop } from '../../sim/goals.ts';
import { clamp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Pad } from '../../sim/terrain.ts';
import { addStops, disc, stroke, polyline, polylines, type Context } from '../canvas.ts';
import { FUEL, SAFE } from '../colours.ts';
import { destinationAt } from '../destinations.ts';
import { courseOf } from '../lazy.ts';
import { profileOf } from '../profile.ts';
import { rocksInView } from '../rock/geometry.ts';
import type { Box } from '../scene.ts';
import { gapBetween, nearby, onGround, type RenderState } from '../state.ts';
import { drawLabel, halfWidthOf, labelBox, LINE_HEIGHT } from './label.ts';
import { isSeen, nameOf, visibilityOf } from './places.ts';

const IDLE_PAD = '#b9bcc4';

export function drawSurface(ctx: Context, state: RenderState): void {
  const { scene, options } = state;
  const { rim } = profileOf(state);
  const loops = (): Point[][] => rocksInView(state).map((each) => [...each, ...each.slice(0, 1)]);
  polylines(ctx, courseOf(state).edgesInView?.(state, rim) ?? [rim, ...loops()]);
  if (options.highContrast) stroke(ctx, '#fff', 2.5);
  else stroke(ctx, scene.deepShadow ? '#8791a6' : '#f4efe2', 1);

  const stops = openStops(scene, scene.terrain, state.frame.lander.done);
  const labels: Box[] = [];
  ctx.save();
  if (state.frame.lander.status !== 'flying') clipOutCovers(ctx, state);
  for (const pad of scene.terrain.pads) {
    const stop = stops.find((each) => each.pad === pad);
    drawPad(ctx, state, { pad, stop }, labels);
  }
  ctx.restore();
}

/** In a close-up the pad is wider than the picture, and its lights would shine through a panel's words. */
function clipOutCovers(ctx: Context, { covers, view: { screen } }: RenderState): void {
  for (const { left, top, right, bottom } of covers) {
    ctx.beginPath();
    ctx.rect(0, 0, screen.width, screen.height);
    ctx.rect(left - 1, top - 1, right - left + 2, bottom - top + 2);
    ctx.clip('evenodd');
  }
}

/** With no `stop`, there is nothing to do on it now. Its label keeps clear of `labels`, and joins them. */
function drawPad(
  ctx: Context,
  state: RenderState,
  { pad, stop }: { pad: Pad; stop: Stop | undefined },
  labels: Box[],
): void {
  const hasFuel = state.scene.depots?.includes(state.scene.terrain.pads.indexOf(pad));
  const colour = stop ? SAFE : hasFuel ? FUEL : IDLE_PAD;
  const x = nearby(state, pad.x);
  const left = onGround(state, x - pad.width / 2);
  const right = onGround(state, x + pad.width / 2);
  if (right.x < 0 || left.x > state.view.screen.width) return;
  const post = 4 + 0.5 * state.view.scale;
  const place = destinationAt(state.scene, { x: pad.x, pad });
  ctx.globalAlpha = visibilityOf(state, place);

  ctx.save();
  ctx.transform(right.x - left.x, right.y - left.y, 0, -1.6 * post, left.x, left.y);
  ctx.fillStyle = addStops(
    ctx.createLinearGradient(0, 0, 0, 1),
    `${colour}55`,
    `${colour}14`,
    `${colour}00`,
  );
  ctx.fillRect(0, 0, 1, 1);
  ctx.restore();
  polyline(ctx, [left, right]);
  stroke(ctx, colour === SAFE ? '#2fd56a50' : `${colour}20`, 7);
  const lamps = [left, right].map((end) => ({ x: end.x, y: end.y - post }));
  polyline(ctx, lamps.toSpliced(1, 0, left, right));
  stroke(ctx, colour, state.options.highContrast ? 3.5 : 2);
  for (const lamp of lamps) {
    disc(ctx, lamp, 6, `${colour}38`);
    disc(ctx, lamp, 2.6, colour === SAFE ? '#e4ffea' : colour);
  }
  // Landings are measured from here.
  const middle = onGround(state, x);
  polyline(
    ctx,
    [-post, post].map((down) => ({ x: middle.x, y: middle.y + 0.7 * down })),
  );
  stroke(ctx, colour, 2.5);
  const hasPointer = stop && state.frame.showsEdgeArrows && !isSeen(state, place);
  const name = hasPointer ? '' : nameOf(state, stop ?? { x, pad });
  const { lander } = state.frame;
  const isOverhead = Math.abs(state.view.x - x) < pad.width / 2 + 4 && lander.altitude < 12;
  // A depot's tank stands at its left end.
  const labelX = hasFuel ? middle.x : left.x + 6;
  if (name && lander.status === 'flying' && !(lander.done && isOverhead)) {
    const half = halfWidthOf(ctx, name);
    // It stays on the screen for as long as it can also stay over its pad.
    const onScreen = clamp(labelX, half, state.view.screen.width - half);
    const at = { x: clamp(onScreen, left.x, Math.max(right.x, labelX)), y: left.y - post - 17 };
    while (labels.some((other) => gapBetween(labelBox(at, half), other) < 0)) at.y -= LINE_HEIGHT;
    labels.push(labelBox(at, half));
    drawLabel(ctx, name, at, colour);
  }
  ctx.globalAlpha = 1;
}
