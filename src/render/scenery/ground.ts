// Paints the ground below the terrain's outline (the rim) as a lit height field. The outline is
// extruded toward the viewer and blurred more with each row, and the regolith's detail is added to it.

import { clamp, lerp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import type { Context } from '../canvas.ts';
import { rimOf, traceGround, type Outline } from '../profile.ts';
import { TONES } from '../regions/tones.ts';
import { project, unproject, type View } from '../view.ts';
import { drawGlobe } from './globe.ts';
import { lightRow, rowOf, shadowPast } from './height-field.ts';
import type { GroundJob } from './jobs.ts';
import { createCpuContext, paletteOf, SHADES_TO_A_LIGHT } from './pixels.ts';
import { createRegolith } from './regolith.ts';

/** How much of the rim is averaged, to each side, for each pixel toward the viewer. */
const BLUR_PER_ROW = 0.42;
/** Lit at their true height, the rim's everyday bumps would each throw a long black shadow. */
const LIT_HEIGHT = 0.6;
/** Speed blurs the rim not at all, and the ground fully from this many metres below it. */
const SHARP = 22;
/** A round world is laid in tiles of this many pixels, each of which is as good as flat. */
const TILE = 64;

/** A picture of the ground as if the world were flat. Its corner is in pixels from x = 0 and up from height 0. */
interface Face {
  left: number;
  top: number;
  image: ImageData;
}

export function paintGround(job: GroundJob): OffscreenCanvas {
  const { view, outline, globeFade } = job;
  const ctx = createCpuContext(view.screen.width, view.screen.height);
  const rim = rimOf(outline, view);
  const rimTop = clamp(Math.min(...rim.map(({ y }) => y)), 0, view.screen.height - 1);
  if (globeFade < 1) layFace(ctx, view, lightFace(job, rimTop));
  if (globeFade > 0) drawGlobe(ctx, view, globeFade);

  // Erase whatever was painted above the rim.
  traceGround(ctx, rim, view.screen);
  ctx.rect(0, 0, view.screen.width, view.screen.height);
  ctx.globalCompositeOperation = 'destination-out';
  ctx.fill('evenodd');
  return ctx.canvas;
}

function layFace(ctx: Context, view: View, { left, top, image }: Face): void {
  const at = (x: number, y: number): Point =>
    project(view, (left + x) / view.scale, (top - y) / view.scale);
  if (view.radius === 0)
    return ctx.putImageData(image, Math.round(at(0, 0).x), Math.round(at(0, 0).y));

  const flat = createCpuContext(image.width, image.height);
  flat.putImageData(image, 0, 0);
  for (let y = 0; y < image.height; y += TILE) {
    for (let x = 0; x < image.width; x += TILE) {
      const [corner, right, below] = [at(x, y), at(x + 1, y), at(x, y + 1)];
      ctx.setTransform(
        right.x - corner.x,
        right.y - corner.y,
        below.x - corner.x,
        below.y - corner.y,
        corner.x,
        corner.y,
      );
      // Each overlaps its neighbours, so that no seam opens.
      ctx.drawImage(flat.canvas, x - 3, y - 3, TILE + 6, TILE + 6, -3, -3, TILE + 6, TILE + 6);
    }
  }
  ctx.resetTransform();
}

function lightFace({ view, outline, seed, region, blur, rock }: GroundJob, rimTop: number): Face {
  const { scale, screen } = view;
  const corners = [0, view.anchor.x, screen.width].flatMap((x) =>
    [rimTop, screen.height].map((y) => unproject(view, x, y)),
  );
  const xs = corners.map(({ x }) => x * scale);
  const heights = corners.map(({ height }) => height * scale);
  const left = Math.floor(Math.min(...xs));
  const columns = Math.ceil(Math.max(...xs)) - left;
  const bottom = Math.floor(Math.min(...heights));

  // Slopes and shadows reach in from beyond the picture's sides.
  const margin = Math.ceil(screen.height / 3);
  const level = createBoxBlur(outline, scale, left - 2 * margin, columns + 3 * margin);
  const levels = new Float32Array(margin + columns);
  const land = levels.subarray(margin);
  level(levels, margin, 0);
  const peak = land.reduce((a, b) => Math.max(a, b));
  const top = Math.ceil(Math.min(peak, Math.max(...heights))) + 2;
  const lines = Math.max(1, top - bottom);
  const rows = Math.ceil(clamp(peak - bottom, 2, 1.5 * screen.height));

  const field = createRegolith({ left, columns, rows, scale, seed });
  const image = new ImageData(columns, lines);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = paletteOf(TONES[region]);
  const totals = new Float32Array(columns + 1);
  const lit = rock?.hasCaves ? new Float32Array(levels.length) : levels;
  const [beyond, litLand] = [lit.subarray(0, margin), lit.subarray(margin)];
  const filled = new Int32Array(columns);
  let [light, lastLight] = [new Float32Array(columns), new Float32Array(columns)];

  for (let row = 0; row < rows; row++) {
    level(levels, margin, Math.min(margin - 2, BLUR_PER_ROW * row));
    if (lit !== levels) flattenCliffs(levels, lit, top);
    const ground = rowOf(field, row);
    for (let column = 0; column < columns; column++)
      ground[column] = (ground[column] ?? 0) + LIT_HEIGHT * ((litLand[column] ?? 0) - top);
    // A little low, or the regolith's own hollows along the edge would all be in shadow.
    const shadow = LIT_HEIGHT * (shadowPast(beyond, LIT_HEIGHT) - top) - 0.06 * row;
    [light, lastLight] = [lastLight, light];
    lightRow(field, row, shadow, light);
    smear(light, Math.round((blur * scale * Math.min(1, row / (SHARP * scale))) / 2), totals);
    if (row === 0) lastLight.set(light);

    // Each row is drawn at its own height, and fills the lines since the row before.
    for (let column = 0; column < columns; column++) {
      const line = row === rows - 1 ? lines : top - (land[column] ?? 0) + row;
      const now = light[column] ?? 0;
      const change = (lastLight[column] ?? 0) - now;
      let next = filled[column] ?? 0;
      for (; next <= line && next < lines; next++) {
        const shade = (now + change * Math.min(1, line - next)) * SHADES_TO_A_LIGHT;
        pixels[next * columns + column] = palette[shade | 0] ?? 0;
      }
      filled[column] = next;
    }
  }
  return { left, top, image };
}

/** The low sun would leave a pit's whole floor in the shadow of its wall, where no lamp could light it. */
function flattenCliffs(levels: Float32Array, lit: Float32Array, start: number): void {
  lit[0] = start;
  for (let at = 1; at < levels.length; at++) {
    const slope = (levels[at] ?? 0) - (levels[at - 1] ?? 0);
    lit[at] = (lit[at - 1] ?? 0) + slope / (1 + 4 * Math.abs(slope));
  }
}

/** Motion blur: averages a row over `reach` columns to each side. `totals` is room for its prefix sums. */
function smear(light: Float32Array, reach: number, totals: Float32Array): void {
  if (reach === 0) return;
  for (let at = 0; at < light.length; at++) totals[at + 1] = (totals[at] ?? 0) + (light[at] ?? 0);
  for (let at = 0; at < light.length; at++) {
    const start = Math.max(0, at - reach);
    const end = Math.min(light.length, at + reach + 1);
    light[at] = ((totals[end] ?? 0) - (totals[start] ?? 0)) / (end - start);
  }
}

/**
 * A box blur. The function returned fills `levels` with the rim's height in pixels, from column `first`
 * on, averaged over `reach` columns to each side.
 */
function createBoxBlur(
  { from, stride, heights }: Outline,
  scale: number,
  left: number,
  columns: number,
): (levels: Float32Array, first: number, reach: number) => void {
  // With prefix sums, an average over any stretch takes one subtraction.
  const totals = new Float64Array(columns + 1);
  for (let column = 0; column < columns; column++) {
    const corner = clamp(((left + column) / scale - from) / stride, 0, heights.length - 1.001);
    const height = lerp(heights[corner | 0] ?? 0, heights[(corner | 0) + 1] ?? 0, corner % 1);
    totals[column + 1] = (totals[column] ?? 0) + height * scale;
  }
  return (levels, first, reach) => {
    const whole = Math.floor(reach);
    const part = reach - whole;
    for (let at = 0; at < levels.length; at++) {
      const start = first + at - whole;
      const end = first + at + whole + 1;
      const inner = (totals[end] ?? 0) - (totals[start] ?? 0);
      const outer = (totals[end + 1] ?? 0) - (totals[start - 1] ?? 0);
      levels[at] = (inner + (outer - inner) * part) / (2 * reach + 1);
    }
  };
}
