// Small conveniences over Canvas 2D.

import type { Point } from '../sim/pose.ts';
import { cached } from './cache.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Rgb = readonly [red: number, green: number, blue: number];

export const TURN = 2 * Math.PI;
const GLOW_RADIUS = 96;

export function required<Context>(context: Context | null): Context {
  if (!context) throw new Error('This browser gave no canvas to draw on.');
  return context;
}

export function createPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return required(new OffscreenCanvas(width, height).getContext('2d'));
}

/** Starts a new path through the points. */
export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function disc(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  colour: string | CanvasGradient,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A soft ellipse of light or dust. The colour is six hex digits. */
export function glow(pen: Pen, at: Point, across: number, up: number, colour: string): void {
  const sprite = cached(colour, () => {
    const spot = createPen(2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
    spot.translate(GLOW_RADIUS, GLOW_RADIUS);
    disc(
      spot,
      { x: 0, y: 0 },
      GLOW_RADIUS,
      blend(
        spot.createRadialGradient(0, 0, 0, 0, 0, GLOW_RADIUS),
        colour,
        `${colour}44`,
        `${colour}00`,
      ),
    );
    return spot.canvas;
  });
  pen.drawImage(sprite, at.x - across, at.y - up, 2 * across, 2 * up);
}
