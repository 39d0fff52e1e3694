// What a pilot must see of the ground: its rim, the boulder fields, the pads and the place to land.

import { ease } from '../../sim/maths.ts';
import { randomAt } from '../../sim/random.ts';
import type { Hazard, Pad } from '../../sim/terrain.ts';
import { blend, disc, stroke, trace, type Pen } from '../canvas.ts';
import type { Profile } from '../land/profile.ts';
import { drawRock } from '../land/rocks.ts';
import { DANGER, PLAIN, SAFE } from '../look.ts';
import { nearby, onGround, type Shot } from '../shot.ts';
import { leanAt, visibleSpan } from '../view.ts';
import { drawLabel } from './label.ts';

/** Boulders stand this many metres apart, or from far off at least this many pixels. */
const ROCK_SPACING = 1.1;
const LEAST_ROCK_PIXELS = 4;

export function drawGroundMarks(pen: Pen, shot: Shot, { rim }: Profile): void {
  const { scene, frame, options } = shot;
  trace(pen, rim);
  if (options.highContrast) stroke(pen, '#fff', 2.5);
  else stroke(pen, scene.deepShadow ? '#8791a6' : '#f4efe2', 1);

  for (const hazard of scene.terrain.hazards) drawBoulders(pen, shot, hazard);
  for (const pad of scene.terrain.pads) drawPad(pen, shot, pad);
  if (frame.lander.status !== 'flying') return;
  const { aimX } = frame;
  if (scene.terrain.pads.length === 0)
    drawPin(pen, shot, scene.targetX, options.labels.site, SAFE, 26);
  if (typeof aimX === 'number') drawPin(pen, shot, aimX, options.labels.aim, PLAIN, -16);
}

/** A labelled line from the ground at x, some pixels up, or if they are negative, down. */
export function drawPin(
  pen: Pen,
  shot: Shot,
  x: number,
  text: string,
  colour: string,
  length: number,
): void {
  const place = nearby(shot, x);
  const foot = onGround(shot, place);
  const lean = leanAt(shot.view, place);
  const along = (pixels: number): typeof foot => ({
    x: foot.x + pixels * Math.sin(lean),
    y: foot.y - pixels * Math.cos(lean),
  });
  // It gives way to a lander that is about to stand on it.
  const { anchor } = shot.view;
  pen.globalAlpha =
    length > 0 ? ease(Math.hypot(anchor.x - foot.x, anchor.y - foot.y) / 30 - 1) : 1;
  trace(pen, [foot, along(length)]);
  stroke(pen, colour, 1.5);
  const end = along(length + 10 * Math.sign(length));
  end.x += 3.5 * text.length * Math.sin(lean) * Math.sign(length);
  drawLabel(pen, text, end, colour);
  pen.globalAlpha = 1;
  disc(pen, foot, 4.5, '#020308');
  disc(pen, foot, 3, colour);
}

function drawPad(pen: Pen, shot: Shot, pad: Pad): void {
  const x = nearby(shot, pad.x);
  const left = onGround(shot, x - pad.width / 2);
  const right = onGround(shot, x + pad.width / 2);
  if (right.x < 0 || left.x > shot.view.screen.width) return;
  const post = 5 + shot.view.scale;

  pen.save();
  pen.transform(right.x - left.x, right.y - left.y, 0, -1.6 * post, left.x, left.y);
  pen.fillStyle = blend(
    pen.createLinearGradient(0, 0, 0, 1),
    `${SAFE}55`,
    `${SAFE}14`,
    `${SAFE}00`,
  );
  pen.fillRect(0, 0, 1, 1);
  pen.restore();
  trace(pen, [left, right]);
  stroke(pen, '#2fd56a50', 7);
  const lamps = [left, right].map((end) => ({ x: end.x, y: end.y - post }));
  trace(pen, lamps.toSpliced(1, 0, left, right));
  stroke(pen, SAFE, shot.options.highContrast ? 3.5 : 2);
  for (const lamp of lamps) {
    disc(pen, lamp, 6, `${SAFE}38`);
    disc(pen, lamp, 2.6, '#e4ffea');
  }
  drawLabel(pen, `×${pad.multiplier}`, { x: left.x + 10, y: left.y + 16 }, SAFE);
}

function drawBoulders(pen: Pen, shot: Shot, hazard: Hazard): void {
  const { view } = shot;
  const half = (hazard.to - hazard.from) / 2;
  const start = nearby(shot, hazard.from + half) - half;
  const { from, to } = visibleSpan(view, 60);
  const skip =
    2 ** Math.max(0, Math.ceil(Math.log2(LEAST_ROCK_PIXELS / (ROCK_SPACING * view.scale))));
  const first = skip * Math.max(0, Math.floor((from - start) / ROCK_SPACING / skip));
  const last = Math.min(2 * half, to - start) / ROCK_SPACING;
  if (2 * half * view.scale < LEAST_ROCK_PIXELS) return;

  const warning = [];
  for (let rock = first; rock <= last; rock += skip) {
    const at = onGround(shot, start + rock * ROCK_SPACING);
    const unit = Math.max(view.scale, 2.6);
    warning.push({ x: at.x, y: at.y + 2.2 * unit });
    at.y += 1.6 * unit * randomAt(4, rock) ** 2;
    drawRock(pen, at, unit * (0.45 + 1.25 * randomAt(5, rock) ** 3), rock);
  }
  trace(pen, warning);
  stroke(pen, DANGER, 1.5);
}
