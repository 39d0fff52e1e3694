// The scenery behind the rim: two panoramas, painted once for a site and slid in parallax.

import { ease, lerp, shortestWay, wrap } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import { paintPixels, type Pen, type Rgb } from '../canvas.ts';
import { move, present, type Layer, type Layers } from '../layers.ts';
import type { Look, Range } from '../look.ts';
import type { Moment } from '../moment.ts';
import type { Profile } from './profile.ts';
import { createRelief, digCraters, fractal, grain, sunlight } from './relief.ts';

const COLUMNS = 1400;
const ROWS = 96;
const ROW_DEPTH = 4;
/** Pixels that level ground climbs in the picture for each row further off. */
const ROW_RISE = 0.78;
const DEPTH = (ROWS * ROW_DEPTH) / COLUMNS;
/** A range fades over its lowest pixels into the even light of the plain below it. */
const FOOT = 24;
const PLAIN_LIGHT = 0.6;
const PLAIN_ROWS = 32;
/** How far each range slides for a pixel that the ground does. */
const FAR_PARALLAX = 0.08;
const NEAR_PARALLAX = 0.3;
/** On a round world, the hills sink out of sight on the way up to this altitude. */
const HILLS_GONE = 2000;

export function paintHills({ far, near, plain }: Layers, look: Look): void {
  paintRange(far.pen, look.far, look.tone);
  paintRange(near.pen, look.near, look.tone);
  // Where a valley shows what is under the hills, it falls away into shadow.
  plain.pen.canvas.height = PLAIN_ROWS;
  paintPixels(plain.pen, (plot) => {
    for (let row = 0; row < PLAIN_ROWS; row++)
      plot(0, row, look.tone, (look.near.light * PLAIN_LIGHT) / (1 + row / 5), 1);
  });
  [far, near, plain].forEach(present);
}

export function showHills({ far, near, plain }: Layers, moment: Moment, { rim }: Profile): void {
  const { view, frame, options, slid } = moment;
  const { screen } = view;
  const sunk = view.radius > 0 ? ease(frame.lander.altitude / HILLS_GONE) : 0;
  if (sunk === 1) return [far, near, plain].forEach((layer) => move(layer));

  // They grow a little as the camera closes in, and always span the screen.
  const width =
    Math.max(screen.width, 0.85 * screen.height) * (1.05 + (0.4 * view.scale) / (view.scale + 8));
  const scale = width / COLUMNS;
  const mean = rim.reduce((sum, { y }) => sum + y, 0) / rim.length;
  const lowest = Math.max(...rim.map(({ y }) => y));
  const level = Math.min(lerp(mean, lowest, 0.4), view.clear.bottom);
  const foot = level + width * (0.034 + 0.07 * sunk);
  const slide = (layer: Layer, parallax: number, bottom: number): void => {
    const left = wrap(screen.width / 2 - parallax * slid, width) - width;
    move(layer, [scale, 0, 0, scale, left, bottom - layer.canvas.height * scale]);
  };
  slide(far, FAR_PARALLAX, foot - 0.02 * width);
  slide(near, NEAR_PARALLAX, foot);
  move(plain, [screen.width, 0, 0, screen.height / PLAIN_ROWS, 0, foot - 2]);
  for (const { canvas } of [far, near, plain])
    canvas.style.filter = options.highContrast ? 'brightness(.4)' : '';
}

function heightOf(range: Range, x: number, y: number): number {
  const rough = fractal(x, y + range.light, 8, 6, 0.45);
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
function paintRange(pen: Pen, range: Range, tone: Rgb): void {
  const relief = createRelief(COLUMNS, ROWS, ROW_DEPTH, (x, y) => heightOf(range, x, y));
  digCraters(relief, createRandom(range.craters), range.craters, 3.5);
  const light = sunlight(relief);
  const height = Math.ceil(relief.heights.reduce((a, b) => Math.max(a, b)) + ROWS * ROW_RISE);
  Object.assign(pen.canvas, { width: 2 * COLUMNS, height });

  // Each column is painted from the front, upward, with only what shows over the rows before.
  paintPixels(pen, (plot) => {
    for (let column = 0; column < COLUMNS; column++) {
      let skyline = 0;
      let before = 1;
      for (let row = ROWS - 1; row >= 0; row--) {
        const at = row * COLUMNS + column;
        const top = (relief.heights[at] ?? 0) + (ROWS - row) * ROW_RISE;
        // Light thrown back from the plain keeps a shaded mountain apart from the sky.
        const lit = 0.14 + 0.86 * (light[at] ?? 0);
        for (let up = Math.floor(skyline); up < top && top > skyline; up++) {
          const shade = lerp(before, lit, Math.min(1, (up + 1 - skyline) / (top - skyline)));
          const faded = lerp(PLAIN_LIGHT, shade, Math.min(1, up / FOOT));
          plot(
            column,
            height - 1 - up,
            tone,
            range.light * faded * (1 + 0.06 * grain(up * COLUMNS + column)),
            top - up,
          );
        }
        skyline = Math.max(skyline, top);
        before = lit;
      }
    }
  });
  pen.drawImage(pen.canvas, COLUMNS, 0);
}
