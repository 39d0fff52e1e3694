// Words in the picture, edged in black so that they read over sky and ground alike.

import type { Point } from '../../sim/pose.ts';
import type { Pen } from '../canvas.ts';

export const LABEL_FONT = '500 15px Jost,system-ui,sans-serif';
const PADDING = 4;
const MOST_WIDTHS = 50;

const widths = new Map<string, number>();

export function halfWidthOf(pen: Pen, text: string): number {
  // Measuring is slow, and the same few words come on every frame. They change when the typeface arrives.
  const key = `${text} ${document.fonts.status}`;
  if (widths.size > MOST_WIDTHS) widths.clear();
  const width = widths.get(key) ?? pen.measureText(text).width;
  widths.set(key, width);
  return width / 2 + PADDING;
}

/** Centred on a point. */
export function drawLabel(pen: Pen, text: string, { x, y }: Point, colour: string): void {
  const left = x - halfWidthOf(pen, text) + PADDING;
  pen.strokeStyle = '#020308d0';
  pen.lineWidth = 4;
  pen.strokeText(text, left, y + 5);
  pen.fillStyle = colour;
  pen.fillText(text, left, y + 5);
}
