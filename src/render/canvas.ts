// Drawing helpers for Canvas 2D: paths, discs, gradients and a cached glow sprite.

import type { Point } from '../sim/pose.ts';
import { cached } from './cache.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Rgb = readonly [red: number, green: number, blue: number];

export const TAU = 2 * Math.PI;
const GLOW_RADIUS = 96;

export function required<T>(context: T | null): T {
  if (!context) throw new Error('This browser gave no canvas to draw on.');
  return context;
}

export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return required(new OffscreenCanvas(width, height).getContext('2d'));
}

/** Starts a new path through the points. */
export function polyline(ctx: Context, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

/** Starts a path along several lines. */
export function polylines(ctx: Context, lines: Point[][]): void {
  ctx.beginPath();
  for (const line of lines)
    line.forEach(({ x, y }, index) => ctx[index ? 'lineTo' : 'moveTo'](x, y));
}

export function stroke(ctx: Context, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.stroke();
}

export function disc(
  ctx: Context,
  { x, y }: Point,
  radius: number,
  colour: string | CanvasGradient,
): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TAU);
  ctx.fill();
}

/** Spreads colours evenly along a gradient. */
export function addStops(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A soft ellipse of light or dust. The colour is six hex digits. */
export function glow(ctx: Context, at: Point, across: number, up: number, colour: string): void {
  const sprite = cached(colour, () => {
    const spot = createContext(2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
    spot.translate(GLOW_RADIUS, GLOW_RADIUS);
    disc(
      spot,
      { x: 0, y: 0 },
      GLOW_RADIUS,
      addStops(
        spot.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS),
        colour,
        `${colour}44`,
        `${colour}00`,
      ),
    );
    return spot.canvas;
  });
  ctx.drawImage(sprite, at.x - across, at.y - up, 2 * across, 2 * up);
}
