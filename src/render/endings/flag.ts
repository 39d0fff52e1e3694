// The flag, in metres from the foot of its pole with y up, and its planting.

import { clamp, ease } from '../../sim/maths.ts';
import { polyline, stroke, type Context } from '../canvas.ts';
import { drawPart, WHITE, type SvgPath } from '../craft/art.ts';
import { STANCES } from '../craft/astronaut.ts';
import { SHADOW, shadowOf } from './ground.ts';
import { walkerAt, type Move, type Walk } from './walk.ts';

const POLE = 3.7;
const [WIDTH, DROP] = [1.9, 1.15];
/** The pole is held this far from its foot. */
const GRIP = 1.3;

const stripes = [0, 1, 2, 3].map((row) => `M0 ${-0.08 - 0.33 * row}q.5 -.1.95 0t.95 0`);
const stars = [0, 1, 2].map((row) => `M.1 ${-0.14 - 0.18 * row}${'h.06m.13 0'.repeat(4)}`);

/** It hangs from a rod, since there is no wind, and keeps the ripples that it was packed with. */
const CLOTH: SvgPath[] = [
  ['M0 0H1.9V-1.15q-.45 .1-.95 0t-.95 0', WHITE],
  [stripes.join(''), '#c23b34', 0.165],
  ['M0 0H.85V-.67Q.4-.74 0-.66', '#27408b'],
  [stars.join(''), WHITE, 0.06],
  ['M.5 0H.72L.66-1.2H.4M1.35 0H1.6L1.55-1.1H1.25', '#00001830'],
  ['M0 0H1.9', '#ddd', 0.05],
];

/** `open` is from 0, when it is furled, to 1. */
export function drawFlag(ctx: Context, x: number, y: number, open = 1, height = POLE): void {
  polyline(ctx, [
    { x, y },
    { x, y: y + height },
  ]);
  stroke(ctx, '#e4e2da', 0.08);
  ctx.save();
  ctx.transform(0.08 + 0.92 * open, 0, 0, height / POLE, x, y + height - 0.05);
  drawPart(ctx, { paths: CLOTH });
  ctx.restore();
}

/** The flag is in the ground when these moves end. */
export function planting(pace: number): Move[] {
  return [
    [0.25 * pace, { stance: STANCES.reach }],
    [0.18 * pace, { stance: STANCES.plant }],
  ];
}

export interface Planting {
  walk: Walk;
  /** When the flag is taken in hand, and when it is in the ground. */
  taken: number;
  planted: number;
}

/** Seconds after it is planted by which the flag has stopped swinging. */
export const FLAG_SECONDS = 1.5;

/** Null until it is taken. */
export function flagAt(
  { walk, taken, planted }: Planting,
  seconds: number,
): Record<'x' | 'y' | 'depth' | 'height' | 'open', number> | null {
  const bearer = walkerAt(walk, Math.min(seconds, planted));
  const hand = bearer?.hands[1];
  if (!bearer || !hand || seconds < taken) return null;
  const floor = walk.ground(hand.x) - bearer.depth;
  // The pole is telescopic.
  const length = ease((seconds - taken) / 0.4);
  const since = clamp((seconds - planted) / FLAG_SECONDS, 0, 1);
  return {
    x: hand.x,
    y: seconds < planted ? Math.max(floor, hand.y - GRIP * length) : floor,
    depth: bearer.depth,
    height: POLE * length,
    open: 1 - (1 - since) ** 4 * Math.cos(8 * since),
  };
}

export function drawPlanting(ctx: Context, plan: Planting, seconds: number): void {
  const flag = flagAt(plan, seconds);
  if (!flag) return;
  const { x, y, depth, height, open } = flag;
  const corners = [
    { x, y },
    { x, y: y + height },
    { x: x + WIDTH * open, y: y + height },
    { x: x + WIDTH * open, y: y + height * (1 - DROP / POLE) },
    { x, y: y + height * (1 - DROP / POLE) },
  ];
  polyline(
    ctx,
    corners.map((corner) => shadowOf(plan.walk.ground, corner, depth)),
  );
  stroke(ctx, SHADOW, 0.04);
  ctx.fillStyle = SHADOW;
  ctx.fill();
  drawFlag(ctx, x, y, open, height);
}
