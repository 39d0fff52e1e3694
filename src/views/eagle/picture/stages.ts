// The descent stage, which is left on the Moon at lift-off.

import type { Pen } from '../../../render/canvas.ts';
import {
  JOINT,
  DESCENT_STAGE,
  drawPart,
  FLAG,
  LUNAR_MODULE_ART,
} from '../../../render/craft/art.ts';
import { nearby, onGround, type Moment } from '../../../render/moment.ts';
import { randomAt } from '../../../sim/random.ts';

const FOIL = { pieces: 70, seconds: 6, gravity: 1.62 };
const FOIL_COLOURS = ['#ffdf85', '#d9a238', '#f2f1ec'];
/** Pixels a metre. From further off than this, it is not drawn any smaller. */
const LEAST_SCALE = 1.2;

/** `seconds` is the time since lift-off, or 0 before it. */
export function drawLeftBehind(pen: Pen, moment: Moment, seconds: number): void {
  const { scene, view } = moment;
  if (view.scale < 0.01) return;
  const { x, y } = onGround(moment, nearby(moment, scene.targetX));
  const scale = Math.max(view.scale, LEAST_SCALE);
  pen.save();
  pen.transform(scale, 0, 0, -scale, x, y);
  drawPart(pen, { markings: [['M-4 0H4.7L11-1.2 3-1.3', '#000a']] });
  for (const part of [...LUNAR_MODULE_ART.legs, DESCENT_STAGE]) drawPart(pen, part);
  if (seconds > 0 && seconds < FOIL.seconds) drawFoil(pen, seconds);
  pen.translate(-8, -0.7);
  drawPart(pen, FLAG);
  pen.restore();
}

/** The blast tears the foil off the stage below. With no air, it flies as far as stones would. */
function drawFoil(pen: Pen, seconds: number): void {
  for (let piece = 0; piece < FOIL.pieces; piece++) {
    const chance = (kind: number): number => randomAt(kind, piece);
    const age = seconds - 0.8 * chance(1) ** 2;
    const x = (piece % 2 ? 1 : -1) * (1 + (3 + 15 * chance(2)) * age);
    const y = JOINT + (8 * chance(3) - 1.5) * age - (FOIL.gravity * age * age) / 2;
    if (age < 0 || y < -1) continue;
    const size = 0.15 + 0.45 * chance(4);
    const turned = size * Math.cos(age * (5 + 9 * chance(5)));
    pen.fillStyle = FOIL_COLOURS[piece % FOIL_COLOURS.length] ?? '';
    pen.fillRect(x, y, size, turned);
  }
}
