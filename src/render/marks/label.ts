// Words in the picture, edged in black so that they read over sky and ground alike.

import type { Point } from '../../sim/lander.ts';
import type { Pen } from '../canvas.ts';

export const LABEL_FONT = '600 13px ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace';

export function drawLabel(
  pen: Pen,
  text: string,
  { x, y }: Point,
  colour: string,
  align: CanvasTextAlign = 'center',
): void {
  pen.textAlign = align;
  pen.strokeStyle = '#020308b0';
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.strokeText(text, x, y + 4);
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 4);
}
