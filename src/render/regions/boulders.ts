// Draws a boulder field. Each rock has a lit face, a dark side and a shadow, all from a hash of its
// index.

import { clamp } from '../../sim/maths.ts';
import type { Point } from '../../sim/pose.ts';
import { randomAt } from '../../sim/random.ts';
import type { Hazard } from '../../sim/terrain.ts';
import type { Context } from '../canvas.ts';
import { nearby, onGround, type RenderState } from '../state.ts';
import { visibleSpan } from '../view.ts';

/** Boulders stand this many metres apart, or from far off at least as far as they look. */
const SPACING = 1.5;
/** From far off, boulders are drawn this much larger than life, within these pixels a metre. */
const ENLARGED = { times: 5, least: 1.1, most: 4.6 };
/** Metres below the rim in the picture, from the back row to the front. */
const ROWS = [0.1, 1.6];

export function drawBoulders(ctx: Context, state: RenderState, hazard: Hazard): void {
  const { view } = state;
  const width = hazard.to - hazard.from;
  const enlarged = clamp(ENLARGED.times * view.scale, ENLARGED.least, ENLARGED.most);
  const unit = Math.max(view.scale, enlarged);
  if (width * view.scale < 4 * unit) return;
  const start = nearby(state, hazard.from + width / 2) - width / 2;
  const { from, to } = visibleSpan(view, 60);
  const skip = 2 ** Math.max(0, Math.ceil(Math.log2(unit / view.scale)));
  const first = skip * Math.max(0, Math.floor((from - start) / SPACING / skip));
  const last = Math.min(width, to - start) / SPACING;
  ROWS.forEach((forward, row) => {
    const rocks: Rock[] = [];
    for (let index = first; index <= last; index += skip) {
      const seed = 2 * index + row;
      const chance = (kind: number): number => randomAt(kind, seed);
      if (chance(3) < 0.45 * row) continue;
      const { x, y } = onGround(state, start + (index + 0.8 * chance(6) - 0.4) * SPACING);
      const at = { x, y: y + (forward + (0.5 + 2.5 * row) * chance(4)) * unit };
      rocks.push({ at, size: unit * (0.55 + 1.3 * chance(5) ** 3), seed });
    }
    drawRocks(ctx, rocks);
  });
}

interface Rock {
  /** The middle of its base. */
  at: Point;
  size: number;
  seed: number;
}

type Corner = [x: number, y: number];

/** The shadow, the dark side, the lit side and the highlight. */
const COLOURS = ['#000a', '#232221', '#817d75', '#d3cec2'];

function facetsOf(seed: number): Corner[][] {
  const vary = (index: number): number => 0.6 + 0.7 * randomAt(seed, index);
  const foot: Corner = [-1, 0];
  const shoulder: Corner = [-0.9 * vary(0), 0.7 * vary(1)];
  const top: Corner = [0.9 * vary(2) - 1, 1.15 * vary(3)];
  const back: Corner = [0.7 * vary(4), 0.9 * vary(3) * vary(5)];
  const toe: Corner = [vary(6) - 1, -0.2];
  return [
    [toe, [0, 0.05], [2.2, -0.05], [3.6 * vary(3), -0.35], [1.8, -0.45]],
    [foot, shoulder, top, back, [1, 0], toe],
    [foot, shoulder, top, [0.4 * vary(7) - 0.1, 0.55], toe],
    [foot, shoulder, top, [-0.45, 0.45]],
  ];
}

/** One path for each colour is far quicker than four for each rock. */
function drawRocks(ctx: Context, rocks: Rock[]): void {
  const shapes = rocks.map((rock) => ({ ...rock, facets: facetsOf(rock.seed) }));
  COLOURS.forEach((colour, facet) => {
    ctx.beginPath();
    for (const { at, size, facets } of shapes) {
      facets[facet]?.forEach(([x, y], corner) =>
        ctx[corner ? 'lineTo' : 'moveTo'](at.x + x * size, at.y - y * size),
      );
    }
    ctx.fillStyle = colour;
    ctx.fill();
  });
}
