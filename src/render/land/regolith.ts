// The ground's texture: one long strip of craters, laid in bands under the rim. Each band is larger
// than the one above it. That gives perspective, and the same look at every scale from orbit down.

import { wrap } from '../../sim/maths.ts';
import { createRandom, mix } from '../../sim/random.ts';
import { cached } from '../cache.ts';
import { createPen, paintPixels, type Pen } from '../canvas.ts';
import type { Shot } from '../shot.ts';
import { leanAt, project, visibleSpan } from '../view.ts';
import type { Profile } from './profile.ts';
import { createRelief, digCraters, fractal, grain, sunlight } from './relief.ts';
import { drawRock } from './rocks.ts';

const STRIP_WIDTH = 2048;
const STRIP_HEIGHT = 192;
/** A band bends with the ground at the joints of its pieces. Wider bands lie on smoother ground. */
const piecesPerStrip = (size: number): number => (size < 200 ? 8 : 4);
/** In metres. */
const FIRST_BAND = 5;
const LAST_ROCKY_BAND = 45;
const GROWTH = 1.4;
/** The next band starts this far down the one above, so that their faded edges overlap. */
const BAND_STEP = 0.72;
/** In pixels. A thinner band is not worth drawing. */
const THINNEST_BAND = 3;

/** In pixels. A world of this radius is as good as flat. */
const FLAT_RADIUS = 2500;

const CLOSE_UP = { roughness: 0.0014, craters: 900, smallest: 4.5, rocks: 220 };
const SUNLIGHT = [255, 250, 240] as const;

/** A strip at full size, then at a half, a quarter and so on, since shrinking far shimmers. */
export type Regolith = OffscreenCanvas[];

/** It holds only highlights and shadows, so it serves every site's tone. */
export function createRegolith(recipe: typeof CLOSE_UP): Regolith {
  const random = createRandom(11);
  const relief = createRelief(
    STRIP_WIDTH,
    STRIP_HEIGHT,
    3.2,
    (x, y) => recipe.roughness * fractal(x, y, 32, 4),
  );
  digCraters(relief, random, recipe.craters, recipe.smallest);
  const light = sunlight(relief);
  const pen = paintPixels(createPen(STRIP_WIDTH, STRIP_HEIGHT), (plot) => {
    for (let at = 0; at < light.length; at++) {
      const row = Math.floor(at / STRIP_WIDTH);
      const fade = Math.min(1, Math.min(row, STRIP_HEIGHT - row) / (0.2 * STRIP_HEIGHT));
      const change = (light[at] ?? 1) - 1 + 0.09 * grain(at);
      plot(
        at % STRIP_WIDTH,
        row,
        SUNLIGHT,
        change > 0 ? 1 : 0,
        fade * change * (change > 0 ? 0.55 : -0.92),
      );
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

export function drawRegolith(pen: Pen, shot: Shot, profile: Profile): void {
  const { view, scene } = shot;
  const { from, to } = visibleSpan(view);
  const regolith = cached('regolith', () => createRegolith(CLOSE_UP));
  const ratio = pen.canvas.width / view.screen.width;
  // Toward the middle of a round world the bands would crowd together, so they fade out before it.
  const core = view.radius / 2.5 || Infinity;
  const deepest = Math.min((view.screen.height - profile.top) / view.scale, core);

  // Upright pieces join without a seam, so they lean only on a world that looks small.
  const bend = Math.max(0, 1 - (view.radius * view.scale) / FLAT_RADIUS);

  let depth = -0.2 * FIRST_BAND;
  for (
    let band = 0, size = FIRST_BAND;
    depth < deepest;
    band++, depth += BAND_STEP * size, size *= GROWTH
  ) {
    const pixels = size * view.scale;
    if (pixels < THINNEST_BAND) continue;
    const strips = size > LAST_ROCKY_BAND && shot.round ? shot.round.highlands() : regolith;
    const strip = strips.findLast((each) => each.height * 1.3 > pixels * ratio) ?? strips[0];
    if (!strip) continue;
    const opacity =
      Math.min(1, pixels / THINNEST_BAND - 1) *
      (1 - depth / core) *
      (shot.options.highContrast ? 0.4 : 1);

    const pieces = piecesPerStrip(size);
    const length = (size * STRIP_WIDTH) / STRIP_HEIGHT / pieces;
    const shift = (mix(scene.seed, band) % 1000) / 100;
    const pieceWidth = strip.width / pieces;
    for (let piece = Math.floor(from / length + shift); (piece - shift) * length < to; piece++) {
      const x = (piece - shift) * length;
      const top = scene.terrain.heightAt(x) - depth;
      const nextTop = scene.terrain.heightAt(x + length) - depth;
      const left = project(view, x, top);
      const right = project(view, x + length, nextTop);
      const lean = bend * leanAt(view, x);
      // Joints on whole pixels leave no seam.
      const [start, end] = [
        Math.round(left.x * ratio) / ratio,
        Math.round(right.x * ratio) / ratio,
      ];
      pen.save();
      // A steep piece would show how it is stretched, so it is fainter.
      pen.globalAlpha = opacity / Math.max(1, 1.6 * Math.abs((nextTop - top) / length));
      pen.transform(
        end - start,
        right.y - left.y,
        -pixels * Math.sin(lean),
        pixels * Math.cos(lean),
        start,
        left.y,
      );
      pen.drawImage(
        strip,
        wrap(piece, pieces) * pieceWidth,
        0,
        pieceWidth,
        strip.height,
        0,
        0,
        1,
        1,
      );
      pen.restore();
    }
  }
}
