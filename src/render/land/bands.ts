// Lays the ground's texture in bands under the rim, each larger than the one above it. That gives
// perspective, and detail at every scale from orbit down.

import { wrap } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import { cached } from '../cache.ts';
import type { Pen } from '../canvas.ts';
import type { Moment } from '../moment.ts';
import { leanAt, project, visibleSpan } from '../view.ts';
import type { Profile } from './profile.ts';
import { createRegolith } from './regolith.ts';

const CLOSE_UP = { roughness: 0.0014, craters: 900, smallest: 4.5, rocks: 220 };
/** No rock can be seen, and craters lie on craters. */
const FROM_HIGH_UP = { roughness: 0.0016, craters: 900, smallest: 8, rocks: 0 };
/** In metres. */
const FIRST_BAND = 5;
const LAST_ROCKY_BAND = 45;
const GROWTH = 1.4;
/** The next band starts this far down the one above, so that their faded edges overlap. */
const BAND_STEP = 0.72;
/** In pixels: a band too thin to be worth drawing, and the radius of a world as good as flat. */
const THINNEST_BAND = 3;
const FLAT_RADIUS = 2500;

interface Band {
  /** Metres from the rim down to its top, and from its top to its bottom. */
  depth: number;
  size: number;
  opacity: number;
}

export function drawBands(pen: Pen, moment: Moment, profile: Profile): void {
  const { view, options } = moment;
  // Toward the middle of a round world the bands would crowd together, so they fade out before it.
  const core = view.radius / 2.5 || Infinity;
  const deepest = Math.min((view.screen.height - profile.top) / view.scale, core);
  let depth = -0.2 * FIRST_BAND;
  for (let size = FIRST_BAND; depth < deepest; size *= GROWTH) {
    const seen = Math.min(1, (size * view.scale) / THINNEST_BAND - 1);
    const opacity = seen * (1 - depth / core) * (options.highContrast ? 0.4 : 1);
    if (seen > 0) drawBand(pen, moment, { depth, size, opacity });
    depth += BAND_STEP * size;
  }
}

/** A band is a chain of straight pieces, which bends with the ground at their joints. */
function drawBand(pen: Pen, moment: Moment, { depth, size, opacity }: Band): void {
  const { view, scene } = moment;
  const ratio = pen.canvas.width / view.screen.width;
  const pixels = size * view.scale;
  const strips =
    view.radius > 0 && size > LAST_ROCKY_BAND
      ? cached('highlands', () => createRegolith(FROM_HIGH_UP))
      : cached('regolith', () => createRegolith(CLOSE_UP));
  const strip = strips.reduce((best, next) => (1.3 * next.height > pixels * ratio ? next : best));

  // Larger bands lie on smoother ground, and need fewer joints.
  const pieces = size < 200 ? 8 : 4;
  const cut = strip.width / pieces;
  const length = (size * cut) / strip.height;
  const shift = pieces * randomAt(scene.seed, size);
  // Upright pieces that meet on whole pixels leave no seam. They lean only on a world that looks small.
  const bend = Math.max(0, 1 - (view.radius * view.scale) / FLAT_RADIUS);
  const whole = (x: number): number => Math.round(x * ratio) / ratio;

  const { from, to } = visibleSpan(view);
  for (let piece = Math.floor(from / length + shift); (piece - shift) * length < to; piece++) {
    const x = (piece - shift) * length;
    const top = scene.terrain.heightAt(x) - depth;
    const rise = scene.terrain.heightAt(x + length) - depth - top;
    const left = project(view, x, top);
    const right = project(view, x + length, top + rise);
    const lean = bend * leanAt(view, x);
    pen.save();
    // A steep piece would show how it is stretched, so it is fainter.
    pen.globalAlpha = opacity / Math.max(1, (1.6 * Math.abs(rise)) / length);
    pen.translate(whole(left.x), left.y);
    const across = whole(right.x) - whole(left.x);
    pen.transform(across, right.y - left.y, -Math.sin(lean), Math.cos(lean), 0, 0);
    pen.drawImage(strip, wrap(piece, pieces) * cut, 0, cut, strip.height, 0, 0, 1, pixels);
    pen.restore();
  }
}
