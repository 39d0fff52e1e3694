// Paints one range of background hills from a height field, as a panorama that tiles sideways.

import { lerp, shortestWay } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import type { Region } from '../../sim/regions.ts';
import { PLAIN_LIGHT, TONES } from '../regions/tones.ts';
import { digCraters } from './craters.ts';
import { createHeightField, fillHeights, sunlight } from './height-field.ts';
import { LANDSCAPES, type Range } from './landscapes.ts';
import { fbm } from './noise.ts';
import { createCpuContext, paintPixels } from './pixels.ts';

const COLUMNS = 1400;
const ROWS = 96;
const ROW_DEPTH = 4;
/** Pixels that level ground climbs in the picture for each row further off. */
const ROW_RISE = 0.78;
const DEPTH = (ROWS * ROW_DEPTH) / COLUMNS;
/** A range fades over its lowest pixels into the even light of the plain below it. */
const FOOT = 24;

function heightOf(range: Range, x: number, y: number): number {
  const rough = fbm(x, y + range.light, 8, 6, 0.5);
  const forward = y / DEPTH - 0.15;
  let mountains = 0;
  for (const { centre, halfWidth, height } of range.peaks) {
    const aside = shortestWay(centre, x + 0.015 * rough, 1) / halfWidth;
    const climb = 1.25 - Math.sqrt(aside * aside + 2 * forward * forward + 0.06);
    if (climb > 0) mountains += height * climb * (0.6 + 0.4 * climb);
  }
  return (
    mountains * (1 + 0.09 * rough) +
    (range.roll * (1 + rough)) / 2 +
    (range.carve?.(x, y / DEPTH) ?? 0)
  );
}

/** The panorama is painted twice side by side, so that any stretch of it is in one piece. */
export function paintHills(region: Region, which: 'far' | 'near'): OffscreenCanvas {
  const range = LANDSCAPES[region][which];
  const field = createHeightField(COLUMNS, ROWS, ROW_DEPTH);
  fillHeights(field, (x, y) => heightOf(range, x, y));
  digCraters(field, createRandom(range.craters), 2 * range.craters, 3.5);
  const light = sunlight(field);
  const height = Math.ceil(field.heights.reduce((a, b) => Math.max(a, b)) + ROWS * ROW_RISE);
  const ctx = createCpuContext(2 * COLUMNS, height);
  const tone = TONES[region];

  // The floating horizon algorithm: paint from the front, and only what shows over nearer rows.
  paintPixels(ctx, (plot) => {
    for (let column = 0; column < COLUMNS; column++) {
      let skyline = 0;
      let before = 1;
      for (let row = ROWS - 1; row >= 0; row--) {
        const at = row * COLUMNS + column;
        const top = (field.heights[at] ?? 0) + (ROWS - row) * ROW_RISE;
        // Ambient light keeps a shaded mountain distinct from the black sky.
        const lit = range.light * (0.16 + 0.84 * (light[at] ?? 0));
        for (let up = Math.floor(skyline); up < top && top > skyline; up++) {
          const shade = lerp(before, lit, Math.min(1, (up + 1 - skyline) / (top - skyline)));
          const faded = lerp(PLAIN_LIGHT, shade, Math.min(1, up / FOOT));
          plot(column, height - 1 - up, tone, faded, top - up);
        }
        skyline = Math.max(skyline, top);
        before = lit;
      }
    }
  });
  ctx.drawImage(ctx.canvas, COLUMNS, 0);
  return ctx.canvas;
}
