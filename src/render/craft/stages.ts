// The lunar module in two: the cabin that flies home, and the stage that it leaves on the Moon.

import { randomAt } from '../../sim/random.ts';
import type { Pen } from '../canvas.ts';
import { nearby, onGround, type Moment } from '../moment.ts';
import { ASCENT_STAGE, DESCENT_STAGE, drawPart, FLAG, LUNAR_MODULE_ART, type Art } from './art.ts';

/** Metres up the whole lander at which the two part. */
const JOINT = 3.2;
const FOIL = { pieces: 70, seconds: 6, gravity: 1.62 };
const FOIL_COLOURS = ['#ffdf85', '#d9a238', '#f2f1ec'];
/** Pixels a metre. From further off than this, it is not drawn any smaller. */
const LEAST_SCALE = 1.2;

export const ASCENT_STAGE_ART: Art = {
  legs: [],
  body: [
    {
      centre: [0, 6.4],
      rest: 0.3,
      markings: [
        ['M-.5 6H.5V7H-.5', '#686c75'],
        ['M-.5 6H.1V7H-.5', '#cfd0d1'],
        ['M-.55 6.93H.55', '#d9a238', 0.14],
        ['M-1.1 5.7-1.55 6.4M1 5.8 1.4 6.6m-.2.1.4-.2', '#b4b6ba', 0.07],
        ['M-1.95 6.25Q-1.3 6.15-1.3 6.8z', '#f2f1ec'],
      ],
    },
    ASCENT_STAGE,
  ],
  base: JOINT,
  silhouette: 'M-1.3 0-2.1.8-2.1 2-1.2 3.3 0 3.8 1.2 3.3 2.1 2 2.1.8 1.3 0',
  thruster: { x: 2.35, y: 4.7 - JOINT },
  nozzle: 0.6,
};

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
