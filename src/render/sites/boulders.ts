// A boulder field: rocks crowded along the rim, over a barred line that shows how far it runs.

import { randomAt } from '../../sim/random.ts';
import type { Hazard } from '../../sim/terrain.ts';
import { stroke, trace, type Pen } from '../canvas.ts';
import { drawRock } from '../land/rocks.ts';
import { PLAIN } from '../look.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { visibleSpan } from '../view.ts';

const DASHES = [5, 5];
/** Boulders stand this many metres apart, or from far off at least this many pixels. */
const SPACING = 1.5;
const LEAST_PIXELS = 6;
/** Pixels a metre below which boulders are drawn larger than life, so as to stay in sight. */
const LEAST_SCALE = 4;

export function drawBoulders(pen: Pen, moment: Moment, hazard: Hazard): void {
  const { view } = moment;
  const width = hazard.to - hazard.from;
  if (width * view.scale < LEAST_PIXELS) return;
  const start = nearby(moment, hazard.from + width / 2) - width / 2;
  const { from, to } = visibleSpan(view, 60);
  const skip = 2 ** Math.max(0, Math.ceil(Math.log2(LEAST_PIXELS / (SPACING * view.scale))));
  const first = skip * Math.max(0, Math.floor((from - start) / SPACING / skip));
  const last = Math.min(width, to - start) / SPACING;
  const unit = Math.max(view.scale, LEAST_SCALE);

  const warning = [];
  for (let rock = first; rock <= last; rock += skip) {
    const { x, y } = onGround(moment, start + rock * SPACING);
    const forward = 1.6 * randomAt(4, rock) ** 2;
    drawRock(pen, { x, y: y + forward * unit }, unit * (0.7 + 1.2 * randomAt(5, rock) ** 3), rock);
    warning.push({ x, y: y + 2.4 * unit });
  }
  trace(pen, warning);
  stroke(pen, '#020308', 4);
  pen.setLineDash(DASHES);
  pen.lineDashOffset = first * SPACING * view.scale;
  stroke(pen, PLAIN, 2.5);
  pen.setLineDash([]);
}
