// A second, see-through lander to race against.

import type { Telemetry } from '../../sim/telemetry.ts';
import { glow, type Pen } from '../canvas.ts';
import { inFrameOf, type Shot } from '../shot.ts';
import { BODY, drawPart, LEGS } from './art.ts';

const TINT = '#9cc8ff';

export function drawGhost(pen: Pen, shot: Shot, ghost: Telemetry): void {
  inFrameOf(pen, shot, ghost, () => {
    pen.globalAlpha = shot.options.highContrast ? 0.45 : 0.2;
    for (const part of [...LEGS, ...BODY]) drawPart(pen, part, TINT);
    glow(pen, { x: 0, y: -2 * ghost.throttle }, 1, 4 * ghost.throttle, TINT);
  });
}
