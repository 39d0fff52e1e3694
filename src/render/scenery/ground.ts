// The ground under the rim. The rim's hills and hollows run on toward the viewer and slowly level
// out, with the regolith laid over them, and the sun lights the two together.

import { clamp, lerp } from '../../sim/maths.ts';
import { rimOf, traceGround, type Outline } from '../profile.ts';
import { unproject, type View } from '../view.ts';
import { drawGlobe } from './globe.ts';
import type { GroundOrder } from './orders.ts';
import { createSheet, paintPixels } from './pixels.ts';
import { createRegolith, type Patch } from './regolith.ts';
import { rowOf, shadowPast, sunlight } from './relief.ts';
import { TONES } from '../sites/tones.ts';

/** How much of the rim is averaged, to each side, for each pixel toward the viewer. */
const LEVELLING = 0.42;
/** Lit at their true height, the rim's everyday bumps would each throw a long black shadow. */
const LIT_HEIGHT = 0.6;
/** Over this many pixels a round world is as good as flat, which saves most of the trigonometry. */
const RUN = 16;

/** The ground's brightness as if the world were flat, a pixel to a cell, from `top` down. */
interface Face extends Pick<Patch, 'left' | 'columns'> {
  top: number;
  lines: number;
  light: Float32Array;
}

export function paintGround(order: GroundOrder): OffscreenCanvas {
  const { view, outline, wholeness } = order;
  const sheet = createSheet(view.screen.width, view.screen.height);
  const rim = rimOf(outline, view);
  if (wholeness < 1) paintFace(sheet, order, Math.min(...rim.map(({ y }) => y)));
  if (wholeness > 0) drawGlobe(sheet, view, wholeness);
  sheet.globalCompositeOperation = 'destination-in';
  traceGround(sheet, rim, view.screen);
  sheet.fill();
  return sheet.canvas;
}

function paintFace(
  sheet: OffscreenCanvasRenderingContext2D,
  order: GroundOrder,
  rimTop: number,
): void {
  const { view } = order;
  const { width, height } = view.screen;
  const firstRow = clamp(Math.floor(rimTop), 0, height - 1);
  const { left, columns, top, lines, light } = lightFace(order, firstRow);
  const tone = TONES[order.site];
  paintPixels(sheet, (plot) => {
    for (let y = firstRow; y < height; y++) {
      for (let start = 0; start < width; start += RUN) {
        const [from, to] = [unproject(view, start, y), unproject(view, start + RUN, y)];
        for (let x = start; x < Math.min(width, start + RUN); x++) {
          const part = (x - start) / RUN;
          const column = clamp(lerp(from.x, to.x, part) * view.scale - left, 0, columns - 1.01);
          const line = clamp(
            top - lerp(from.height, to.height, part) * view.scale,
            0,
            lines - 1.01,
          );
          const at = (line | 0) * columns + (column | 0);
          const above = lerp(light[at] ?? 0, light[at + 1] ?? 0, column - (column | 0));
          const under = lerp(
            light[at + columns] ?? 0,
            light[at + columns + 1] ?? 0,
            column - (column | 0),
          );
          plot(x, y, tone, lerp(above, under, line - (line | 0)), 1);
        }
      }
    }
  });
}

function lightFace({ view, outline, seed }: GroundOrder, firstRow: number): Face {
  const { scale, screen } = view;
  const corners = [0, view.anchor.x, screen.width].flatMap((x) =>
    [firstRow, screen.height].map((y) => unproject(view, x, y)),
  );
  const xs = corners.map(({ x }) => x * scale);
  const heights = corners.map(({ height }) => height * scale);
  const left = Math.floor(Math.min(...xs));
  const columns = Math.ceil(Math.max(...xs)) - left + 2;
  const bottom = Math.floor(Math.min(...heights));

  const margin = Math.ceil(screen.height / 2);
  const levelled = createLeveller(outline, view, left - margin, columns + 2 * margin);
  const peak = levelled(0)
    .subarray(margin, -margin)
    .reduce((a, b) => Math.max(a, b));
  const top = Math.ceil(Math.min(peak, Math.max(...heights))) + 2;
  const lines = Math.max(2, top - bottom + 1);
  const rows = clamp(Math.ceil(peak - bottom) + 2, 2, 1.5 * screen.height) | 0;

  const relief = createRegolith({ left, columns, rows, scale, seed });
  const land = Array.from({ length: rows }, (_, row) =>
    levelled(Math.min(margin, LEVELLING * row)),
  );
  land.forEach((levels, row) => {
    const small = rowOf(relief, row);
    for (let at = 0; at < columns; at++)
      small[at] = (small[at] ?? 0) + LIT_HEIGHT * ((levels[margin + at] ?? 0) - top);
  });
  const rowLight = sunlight(relief, (row) =>
    // A little low, or the regolith's own hollows along the edge would all be in shadow.
    shadowPast(
      land[row]?.slice(0, margin).map((level) => LIT_HEIGHT * (level - top) - 0.1 * row) ??
        new Float32Array(),
    ),
  );

  // Each row hangs at its own height in the picture, and fills the lines since the row before.
  const light = new Float32Array(columns * lines);
  const filled = new Int32Array(columns);
  land.forEach((levels, row) => {
    for (let column = 0; column < columns; column++) {
      const line = row === rows - 1 ? lines : top - (levels[margin + column] ?? 0) + row;
      const now = rowLight[row * columns + column] ?? 0;
      const before = row > 0 ? (rowLight[(row - 1) * columns + column] ?? 0) : now;
      let next = filled[column] ?? 0;
      for (; next <= line && next < lines; next++)
        light[next * columns + column] = lerp(now, before, Math.min(1, line - next));
      filled[column] = next;
    }
  });
  return { left, columns, top, lines, light };
}

/** The function returned gives the rim's height in pixels, averaged over a reach to each side. */
function createLeveller(
  { from, stride, heights }: Outline,
  { scale }: View,
  left: number,
  columns: number,
): (reach: number) => Float32Array {
  // Running totals make an average over any stretch one subtraction.
  const totals = new Float64Array(columns + 1);
  for (let column = 0; column < columns; column++) {
    const corner = clamp(((left + column) / scale - from) / stride, 0, heights.length - 1.001);
    const height = lerp(heights[corner | 0] ?? 0, heights[(corner | 0) + 1] ?? 0, corner % 1);
    totals[column + 1] = (totals[column] ?? 0) + height * scale;
  }
  const totalAt = (place: number): number =>
    lerp(totals[place | 0] ?? 0, totals[(place | 0) + 1] ?? 0, place - (place | 0));
  return (reach) => {
    const levels = new Float32Array(columns);
    for (let column = 0; column < columns; column++) {
      const [start, end] = [
        Math.max(0, column - reach),
        Math.min(columns - 0.01, column + 1 + reach),
      ];
      levels[column] = (totalAt(end) - totalAt(start)) / (end - start);
    }
    return levels;
  };
}
