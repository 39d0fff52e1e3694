// The ground's texture: one long strip of craters and rocks, which fades out at top and bottom.

import { createRandom } from '../../sim/random.ts';
import { createPen, paintPixels } from '../canvas.ts';
import { createRelief, digCraters, fractal, grain, sunlight } from './relief.ts';
import { drawRock } from './rocks.ts';

const STRIP_WIDTH = 2048;
const STRIP_HEIGHT = 192;
/** The ground is seen at a slant, which makes a crater this many times as wide as it is high. */
const SLANT = 3.2;
const SUNLIGHT = [255, 250, 240] as const;

interface Recipe {
  roughness: number;
  craters: number;
  /** The smallest crater's radius, in the strip's pixels. */
  smallest: number;
  rocks: number;
}

/** A strip at full size, then at a half, a quarter and so on, since shrinking far shimmers. */
export type Regolith = OffscreenCanvas[];

/** It holds only highlights and shadows, so it serves every site's tone. */
export function createRegolith(recipe: Recipe): Regolith {
  const random = createRandom(11);
  const relief = createRelief(
    STRIP_WIDTH,
    STRIP_HEIGHT,
    SLANT,
    (x, y) => recipe.roughness * fractal(x, y, 32, 4),
  );
  digCraters(relief, random, recipe.craters, recipe.smallest);
  const light = sunlight(relief);
  const pen = paintPixels(createPen(STRIP_WIDTH, STRIP_HEIGHT), (plot) => {
    for (let at = 0; at < light.length; at++) {
      const row = Math.floor(at / STRIP_WIDTH);
      const fade = Math.min(1, Math.min(row, STRIP_HEIGHT - row) / (0.2 * STRIP_HEIGHT));
      const change = (light[at] ?? 1) - 1 + 0.09 * grain(at);
      if (change > 0) plot(at % STRIP_WIDTH, row, SUNLIGHT, 1, 0.55 * fade * change);
      else plot(at % STRIP_WIDTH, row, SUNLIGHT, 0, -0.92 * fade * change);
    }
  });
  for (let rock = 0; rock < recipe.rocks; rock++) {
    const at = {
      x: random.between(20, STRIP_WIDTH - 70),
      y: random.between(20, STRIP_HEIGHT - 10),
    };
    drawRock(pen, at, Math.min(11, 0.9 / random.between(0, 1) ** 0.5), rock);
  }
  let strip = pen.canvas;
  return [1, 2, 4, 8, 16].map((divisor) => {
    const smaller = createPen(STRIP_WIDTH / divisor, STRIP_HEIGHT / divisor);
    smaller.drawImage(strip, 0, 0, STRIP_WIDTH / divisor, STRIP_HEIGHT / divisor);
    return (strip = smaller.canvas);
  });
}
