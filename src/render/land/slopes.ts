// The broad light on the ground: slopes that face the sun are bright, and the others dark.
// It is worked out on a coarse grid and stretched, which smooths it for nothing.

import { clamp, lerp } from '../../sim/maths.ts';
import { createPen, paintPixels, type Pen, type Rgb } from '../canvas.ts';
import type { View } from '../view.ts';
import type { Profile } from './profile.ts';

const COLUMNS = 160;
const ROWS = 48;
/** How far light and shade slant to the right, and how far they spread, for each pixel down. */
const SLANT = 0.9;
const SPREAD = 0.45;

export function drawSlopes(pen: Pen, view: View, profile: Profile, tone: Rgb): void {
  const { rim, heights } = profile;
  const { width, height } = view.screen;
  const top = Math.max(0, profile.top - 1);
  const left = rim[0]?.x ?? 0;
  const last = rim.length - 1;
  const spacing = Math.max(1, ((rim[last]?.x ?? 0) - left) / last);
  const cornerAt = (x: number): number => clamp((x - left) / spacing, 0, last - 1);
  const riseAt = (x: number): number => {
    const corner = cornerAt(x);
    const before = Math.floor(corner);
    return view.scale * lerp(heights[before] ?? 0, heights[before + 1] ?? 0, corner - before);
  };

  const grid = paintPixels(createPen(COLUMNS, ROWS), (plot) => {
    for (let column = 0; column < COLUMNS; column++) {
      const x = ((column + 0.5) * width) / COLUMNS;
      const rimY = rim[Math.round(cornerAt(x))]?.y ?? 0;
      for (let row = 0; row < ROWS; row++) {
        const down = (row + 0.5) / ROWS;
        const depth = Math.max(0, lerp(top, height, down) - rimY);
        const source = x - SLANT * depth;
        const reach = width / COLUMNS + SPREAD * depth;
        const slope = (riseAt(source + reach) - riseAt(source - reach)) / (2 * reach);
        const sun = 1 + ((slope > 0 ? 0.9 : 2.1) * slope) / (1 + 2.2 * Math.abs(slope));
        plot(column, row, tone, sun * (1.04 - (0.62 * depth) / (depth + 0.4 * height)), 1);
      }
    }
  });
  pen.drawImage(grid.canvas, 0, top, width, height - top);
}
