// Words in the picture, on a dark plate so that they read over sky and ground alike.

import type { Point } from '../../sim/pose.ts';
import type { Pen } from '../canvas.ts';

export const LABEL_FONT = '600 13px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace';
const PADDING = 4;

export function halfWidthOf(pen: Pen, text: string): number {
  return pen.measureText(text).width / 2 + PADDING;
}

/** Centred on a point. */
export function drawLabel(pen: Pen, text: string, { x, y }: Point, colour: string): void {
  const half = halfWidthOf(pen, text);
  pen.fillStyle = '#020308b8';
  pen.beginPath();
  pen.roundRect(x - half, y - 9, 2 * half, 18, PADDING);
  pen.fill();
  pen.fillStyle = colour;
  pen.fillText(text, x - half + PADDING, y + 4.5);
}
