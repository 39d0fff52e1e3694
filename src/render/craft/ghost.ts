// A second, see-through lander to race against.

import type { Telemetry } from '../../sim/telemetry.ts';
import { glow, type Pen } from '../canvas.ts';
import { inFrameOf, type Moment } from '../moment.ts';
import { drawPart } from './art.ts';
import { artOf } from './looks.ts';

const TINT = '#9cc8ff';

export function drawGhost(pen: Pen, moment: Moment, ghost: Telemetry): void {
  const { legs, body } = artOf(moment.scene.vehicle);
  inFrameOf(pen, moment, ghost, () => {
    pen.globalAlpha = moment.options.highContrast ? 0.45 : 0.2;
    for (const part of [...legs, ...body]) drawPart(pen, part, TINT);
    glow(pen, { x: 0, y: -2 * ghost.throttle }, 1, 4 * ghost.throttle, TINT);
  });
}
