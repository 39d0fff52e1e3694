// Paints the star field, and the Earth as a shaded sphere with noise for its land and clouds.

import { clamp, lerp } from '../../sim/maths.ts';
import { createRandom } from '../../sim/random.ts';
import { disc, type Rgb } from '../canvas.ts';
import type { Size } from '../view.ts';
import { fbm } from './noise.ts';
import { createCpuContext, paintPixels } from './pixels.ts';

const PIXELS_PER_STAR = 2600;
const OCEAN: Rgb = [30, 78, 168];
const DESERT: Rgb = [158, 128, 88];

export function paintStars({ width, height }: Size, ratio: number): OffscreenCanvas {
  const ctx = createCpuContext(Math.ceil(width * ratio), Math.ceil(height * ratio));
  ctx.scale(ratio, ratio);
  const random = createRandom(1969);
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
    const brightness = random.between(0, 1) ** 4;
    const at = { x: random.between(0, width), y: random.between(0, height) };
    disc(ctx, at, 0.45 + 0.5 * brightness, `rgba(225,232,255,${0.16 + 0.55 * brightness})`);
  }
  return ctx.canvas;
}

/** Its phase runs from -1 when new to 1 when full. */
export function paintEarth(phase: number, size: number): OffscreenCanvas {
  const sideways = Math.sqrt(1 - phase * phase);
  return paintPixels(createCpuContext(size, size), (plot) => {
    for (let at = 0; at < size * size; at++) {
      const [column, row] = [at % size, Math.floor(at / size)];
      const [x, y] = [(2 * column + 1) / size - 1, (2 * row + 1) / size - 1];
      const out = Math.hypot(x, y);
      const z = Math.sqrt(Math.max(0, 1 - out * out));
      const [u, v] = [x / (1 + z) / 3 + 0.5, y / (1 + z) / 3 + 0.5];
      const swirl = 0.05 * fbm(u, v + 3, 8, 2);
      const cloud = clamp(0.3 + 1.1 * fbm(u + swirl, 1.8 * v + u + swirl, 8, 4, 0.7), 0, 1);
      const [red, green, blue] = fbm(u, v + 5, 8, 3) > 0.4 ? DESERT : OCEAN;
      const haze = 0.6 * (1 - z) ** 2;
      const tint = (part: number, air: number): number => lerp(lerp(part, 250, cloud), air, haze);
      const sun = z * phase - sideways * (0.92 * x + 0.39 * y);
      const light = 0.07 + clamp(1.5 * sun, 0, 1) ** 0.7;
      const colour: Rgb = [tint(red, 120), tint(green, 175), tint(blue, 255)];
      plot(column, row, colour, light, ((1 - out) * size) / 2);
    }
  });
}
