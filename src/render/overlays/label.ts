// Words in the picture, edged in black so that they read over sky and ground alike.

import { createFormat } from '../../i18n/format.ts';
import type { Point } from '../../sim/pose.ts';
import { cached } from '../cache.ts';
import type { Pen } from '../canvas.ts';
import type { RenderOptions } from '../scene.ts';

export const LABEL_FONT = '500 15px Jost,system-ui,sans-serif';
const PADDING = 4;

/** A name, and a distance in the player's units. */
export function withDistance(name: string, metres: number, options: RenderOptions): string {
  const { language, units } = options;
  const format = cached(`${language} ${units}`, () => createFormat(language, units));
  return `${name} ${format.length(metres)}`.trim();
}

export function halfWidthOf(pen: Pen, text: string): number {
  return pen.measureText(text).width / 2 + PADDING;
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
