// A boulder field: rocks that stand up over the rim, and lie thick in front of it.

import { clamp } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import type { Hazard } from '../../sim/terrain.ts';
import type { Pen } from '../canvas.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { visibleSpan } from '../view.ts';
import { drawRocks, type Rock } from './rocks.ts';

/** Boulders stand this many metres apart, or from far off at least as far as they look. */
const SPACING = 1.5;
/** From far off, boulders are drawn this much larger than life, within these pixels a metre. */
const ENLARGED = { times: 5, least: 1.1, most: 4.6 };
/** Metres below the rim in the picture, from the back row to the front. */
const ROWS = [0.1, 1.6];

export function drawBoulders(pen: Pen, moment: Moment, hazard: Hazard): void {
  const { view } = moment;
  const width = hazard.to - hazard.from;
  const enlarged = clamp(ENLARGED.times * view.scale, ENLARGED.least, ENLARGED.most);
  const unit = Math.max(view.scale, enlarged);
  if (width * view.scale < 4 * unit) return;
  const start = nearby(moment, hazard.from + width / 2) - width / 2;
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
      const { x, y } = onGround(moment, start + (index + 0.8 * chance(6) - 0.4) * SPACING);
      const at = { x, y: y + (forward + (0.5 + 2.5 * row) * chance(4)) * unit };
      rocks.push({ at, size: unit * (0.55 + 1.3 * chance(5) ** 3), seed });
    }
    drawRocks(pen, rocks);
  });
}
