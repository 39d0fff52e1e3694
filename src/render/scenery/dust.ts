// A procedural texture of dust streaming out from under the engine: noise in polar coordinates.

import { clamp, ease } from '../../sim/maths.ts';
import { TAU, type Rgb } from '../canvas.ts';
import { fbm } from './noise.ts';
import { createCpuContext, paintPixels } from './pixels.ts';

const [WIDTH, HEIGHT] = [384, 160];
const COLOUR: Rgb = [206, 200, 188];

export function paintDust(): OffscreenCanvas {
  return paintPixels(createCpuContext(WIDTH, HEIGHT), (plot) => {
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [column, row] = [at % WIDTH, Math.floor(at / WIDTH)];
      const [x, y] = [(2 * column) / WIDTH - 1, (2 * row) / HEIGHT - 1];
      const out = Math.hypot(x, y);
      const streak = fbm(Math.atan2(y, x) / TAU, 0.04 * out, 32, 3, 0.7);
      // Little of it rises: most of what shows lies between the blast and the viewer.
      const reach = y < 0 ? Math.hypot(x, 2.6 * y) : out;
      const thickness = ease(1.7 * (1 - reach)) * (0.9 + 0.45 * reach * streak);
      plot(column, row, COLOUR, 1 + 0.12 * streak - 0.2 * out, clamp(thickness, 0, 1));
    }
  });
}
