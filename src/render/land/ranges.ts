// The scenery behind the rim: panoramas of hills, each painted once and slid in parallax.

import { ease, lerp, shortestWay, wrap } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import { createPen, paintPixels, type Pen, type Rgb } from '../canvas.ts';
import type { Range } from '../look.ts';
import { createRelief, digCraters, fractal, sunlight } from './relief.ts';

const COLUMNS = 1280;
const ROWS = 90;
const ROW_DEPTH = 3;
/** Pixels that level ground climbs in the picture for each row further off. */
const ROW_RISE = 0.55;
const DEPTH = (ROWS * ROW_DEPTH) / COLUMNS;

export function paintRange(range: Range, tone: Rgb): HTMLCanvasElement {
  const relief = createRelief(COLUMNS, ROWS, ROW_DEPTH, (x, y) => {
    const rough = fractal(x, y + range.light, 8, 6, 0.46);
    let mountains = 0;
    for (const [centre, halfWidth, height] of range.peaks) {
      const out = shortestWay(centre, x + 0.02 * rough, 1) / halfWidth;
      const forward = y / DEPTH - 0.1;
      mountains +=
        height * Math.max(0, 1.15 - Math.sqrt(out * out + 1.5 * forward * forward + 0.02)) ** 1.25;
    }
    const channel = range.rille
      ? ease(1.5 - 55 * Math.abs(y - DEPTH * (0.5 + 0.3 * fractal(x, 0, 8, 1))))
      : 0;
    return mountains * (1 + 0.13 * rough) + range.roll * (0.5 + 0.5 * rough) - 0.016 * channel;
  });
  digCraters(relief, createRandom(range.craters), range.craters, 3.5);
  const light = sunlight(relief);
  const height = Math.ceil(relief.heights.reduce((a, b) => Math.max(a, b)) + ROWS * ROW_RISE);

  // Each column is painted from the front, upward, with only what shows over the rows before.
  return paintPixels(createPen(COLUMNS, height), (plot) => {
    for (let column = 0; column < COLUMNS; column++) {
      let skyline = 0;
      let before = 1;
      for (let row = ROWS - 1; row >= 0; row--) {
        const at = row * COLUMNS + column;
        const top = (relief.heights[at] ?? 0) + (ROWS - row) * ROW_RISE;
        const lit = light[at] ?? 0;
        for (let up = Math.floor(skyline); up < top && top > skyline; up++) {
          const shade = lerp(before, lit, Math.min(1, (up + 1 - skyline) / (top - skyline)));
          // The foot of the range fades into the even tone that is filled in below it.
          const detail = lerp(FOOT_LIGHT, shade, Math.min(1, up / 30));
          plot(column, height - 1 - up, tone, range.light * detail, Math.min(1, top - up));
        }
        skyline = Math.max(skyline, top);
        before = lit;
      }
    }
  }).canvas;
}

/** How bright a range is along its lower edge. */
export const FOOT_LIGHT = 0.6;

/** `centre` is the screen x of the panorama's x = 0, and `foot` the screen y of its lower edge. */
export function drawRange(
  pen: Pen,
  panorama: HTMLCanvasElement,
  { centre, foot, width }: { centre: number; foot: number; width: number },
  screenWidth: number,
): void {
  const height = (panorama.height * width) / COLUMNS;
  // Neighbours overlap by a pixel, or the sky would show through the join.
  for (let left = wrap(centre, width) - width; left < screenWidth; left += width) {
    pen.drawImage(panorama, left, foot - height, width + 1, height);
  }
}
